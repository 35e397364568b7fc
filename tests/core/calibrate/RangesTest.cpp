#include "core/run/calibrate/Ranges.h"

#include "core/run/calibrate/Statistics.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

constexpr std::array allMethods{Method::Auto, Method::MinMax, Method::Percentile, Method::Entropy, Method::Mse};

template <typename Distribution>
std::vector<float> drawn(std::size_t count, Distribution distribution, unsigned seed = 1)
{
    std::mt19937 random(seed);
    std::vector<float> values(count);
    std::ranges::generate(values, [&] { return distribution(random); });
    return values;
}

std::vector<float> heavyTailed(unsigned seed = 1)
{
    return drawn(30'000, std::student_t_distribution<float>(4), seed);
}

/// By really rounding every value.
double measuredSqnr(const std::vector<float>& values, Range range, Grid grid)
{
    const Range covered = grid.covering(range);
    const double step = grid.step(range);
    double signal = 0;
    double noise = 0;
    for (const double value : values) {
        signal += value * value;
        noise += std::pow(std::clamp<double>(std::round(value / step) * step, covered.min, covered.max) - value, 2);
    }
    return 10 * std::log10(signal / noise);
}

TEST(Histogram, EveryValueLiesInItsBin)
{
    for (const std::size_t count : {7, 1023, 1024, 5003}) {
        auto values = drawn(count, std::cauchy_distribution<float>());
        std::ranges::copy(std::array{0.0F, -0.0F, 1e-38F, -3e17F}, values.begin());
        const Histogram histogram = Histogram::of(values);
        std::ranges::sort(values);
        EXPECT_EQ(histogram.bounds(), (Range{values.front(), values.back()}));
        auto value = values.begin();
        for (const auto& bin : histogram.bins())
            for (std::uint64_t taken = 0; taken < bin.count; ++taken, ++value)
                ASSERT_TRUE(bin.low <= *value && *value <= bin.high) << *value;
        EXPECT_EQ(value, values.end());
    }
}

TEST(Histogram, MergingAndRectifyingAreExact)
{
    auto values = heavyTailed();
    values[5] = -INFINITY;
    values[6] = NAN;
    Histogram parts = Histogram::of(std::span(values).first(100));
    parts.merge(Histogram::of(std::span(values).subspan(100)));
    EXPECT_TRUE(parts == Histogram::of(values));
    for (float& value : values)
        value = value < 0 ? 0 : value;
    EXPECT_TRUE(parts.rectified() == Histogram::of(values));
}

TEST(Histogram, ScalesAndResamples)
{
    const Histogram histogram = Histogram::of(drawn(20'000, std::uniform_real_distribution<float>(1, 3))).scaled(-2);
    EXPECT_NEAR(histogram.bounds().min, -6, 0.01);
    EXPECT_NEAR(histogram.quantile(0.5), -4, 0.05);
    EXPECT_THAT(histogram.resampled({-8, 0}, 4), testing::Pointwise(testing::DoubleNear(300), {0, 10'000, 10'000, 0}));
}

TEST(ExactSum, DoesNotDependOnOrder)
{
    const auto total = [](std::initializer_list<double> terms) {
        ExactSum sum;
        for (const double term : terms)
            sum += ExactSum::of(term);
        return sum;
    };
    EXPECT_EQ(total({1e17, -0.25, -1e17, 0.125}), total({0.125, 1e17, -1e17, -0.25}));
    EXPECT_EQ(total({1e17, -0.25, -1e17, 0.125}).value(), -0.125);
}

TEST(Ranges, PredictedErrorIsTheRealOne)
{
    const auto values = heavyTailed();
    const Histogram histogram = Histogram::of(values);
    for (const Grid grid : {Grid{4}, Grid{8}, Grid{8, true}, Grid{16}})
        for (const Range range : {histogram.bounds(), Range{-3, 5}, Range{0, 1}, Range{-900, 900}})
            if (grid.bits < 16 || range != histogram.bounds())
                EXPECT_NEAR(estimateError(histogram, range, grid).sqnr(), measuredSqnr(values, range, grid), 0.4);
    const auto outside = std::ranges::count_if(values, [](float value) { return value < -3 || value > 5; });
    EXPECT_NEAR(estimateError(histogram, {-3, 5}).clippedShare, double(outside) / values.size(), 0.001);
}

TEST(Ranges, MseIsAsGoodAsASearchOverTheValues)
{
    for (const Grid grid : {Grid{4}, Grid{4, true}, Grid{8}}) {
        const auto values = heavyTailed(grid.bits);
        const Histogram histogram = Histogram::of(values);
        const double found = measuredSqnr(values, chooseRange(histogram, Method::Mse, grid), grid);
        for (const float low : {0.1F, 0.2F, 0.4F, 0.7F, 1.0F})
            for (const float high : {0.1F, 0.2F, 0.4F, 0.7F, 1.0F})
                EXPECT_GT(found + 0.1,
                          measuredSqnr(values, {low * histogram.bounds().min, high * histogram.bounds().max}, grid));
    }
}

TEST(Ranges, PercentileCutsItsShare)
{
    const Histogram histogram = Histogram::of(drawn(100'000, std::uniform_real_distribution<float>(-1, 3)));
    const Range range = chooseRange(histogram, Method::Percentile, {}, 90);
    EXPECT_NEAR(range.min, -0.8, 0.02);
    EXPECT_NEAR(range.max, 2.8, 0.02);
    EXPECT_NEAR(chooseRange(histogram, Method::Percentile, {.symmetric = true}, 90).max, 2.6, 0.02);
}

TEST(Ranges, EntropyDropsAnOutlierButKeepsAFlatDistribution)
{
    auto values = drawn(200'000, std::normal_distribution<float>());
    values[0] = 60;
    EXPECT_THAT(chooseRange(Histogram::of(values), Method::Entropy).max,
                testing::AllOf(testing::Gt(3), testing::Lt(15)));
    const Histogram flat = Histogram::of(drawn(200'000, std::uniform_real_distribution<float>(0, 1)));
    EXPECT_GT(chooseRange(flat, Method::Entropy).max, 0.98);
    EXPECT_EQ(chooseRange(flat, Method::Auto).max, flat.bounds().max);
}

TEST(Ranges, EveryMethodHoldsZeroAndStaysWithinTheValues)
{
    for (const auto& values :
         std::vector<std::vector<float>>{{}, {0}, {5}, {-2, -2}, {1e-40F}, {-1e17F, 1}, heavyTailed()})
        for (const Method method : allMethods)
            for (const Grid grid : {Grid{4}, Grid{8, true}, Grid{16}}) {
                const Histogram histogram = Histogram::of(values);
                const Range range = chooseRange(histogram, method, grid);
                EXPECT_TRUE(range.min <= 0 && range.min >= std::min(0.0F, histogram.bounds().min));
                EXPECT_TRUE(range.max >= 0 && range.max <= std::max(0.0F, histogram.bounds().max));
                EXPECT_EQ(range.width() > 0, histogram.bounds() != Range());
            }
}

TEST(Ranges, AMaskDoesNotSetTheScaleButStaysBelowTheScores)
{
    for (const float mask : {-INFINITY, -3.4e38F, -1e9F, -65504.0F, -10000.0F}) {
        auto scores = drawn(4000, std::uniform_real_distribution<float>(-5, 5));
        for (float& score : std::span(scores).first(1000))
            score += mask;
        const Histogram histogram = Histogram::of(scores);
        EXPECT_TRUE(hasMask(histogram));
        const Range range = chooseRange(histogram, Method::Auto);
        EXPECT_NEAR(range.min, -15, 0.1);
        EXPECT_NEAR(range.max, 5, 0.1);
        EXPECT_EQ(chooseRange(Histogram::of(std::vector{0.0F, mask}), Method::Auto), (Range{-10000, 0}));
    }
}

TEST(Ranges, ARareOutlierIsNoMask)
{
    auto values = heavyTailed();
    values[0] = -2500;
    EXPECT_FALSE(hasMask(Histogram::of(values)));
}

} // namespace
} // namespace qs::test
