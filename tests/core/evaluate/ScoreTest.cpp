#include "core/run/metrics/Score.h"

#include "tests/support/Support.h"

#include <random>

namespace qs::test {
namespace {

Score scoreOf(const std::vector<double>& reference, const std::vector<double>& quantized)
{
    return measured({.labelled = true, .samples = std::ssize(reference)}, meanOf(reference), meanOf(quantized),
                    SampleStake::AllOrNothing);
}

TEST(Score, AgreeingSamplesProveLittle)
{
    const std::vector<double> right(25, 1);
    const Score score = scoreOf(right, right);
    EXPECT_EQ(score.drop, 0);
    // Clopper and Pearson's bound for none in 25.
    EXPECT_NEAR(score.interval.high, 13.72, 0.01);
    EXPECT_NEAR(double(score.samplesToProve(1).value()), 368, 20);
    EXPECT_FALSE(score.samplesToProve(0));
}

TEST(Score, TheIntervalHoldsTheTrueDrop)
{
    std::mt19937 random(1);
    for (const std::size_t samples : {10, 25, 200})
        for (const auto& [lost, won] : {std::pair(0.02, 0.0), {0.15, 0.0}, {0.1, 0.08}, {0.5, 0.02}}) {
            constexpr int trials = 100;
            int held = 0;
            double width = 0;
            for (int trial = 0; trial < trials; ++trial) {
                std::vector<double> reference;
                std::vector<double> quantized;
                for (std::size_t sample = 0; sample < samples; ++sample) {
                    const double draw = double(random()) / std::mt19937::max();
                    reference.push_back(draw < 1 - won ? 1 : 0);
                    quantized.push_back(draw < lost ? 0 : 1);
                }
                const auto [low, high] = scoreOf(reference, quantized).interval;
                held += low <= 100 * (lost - won) && 100 * (lost - won) <= high ? 1 : 0;
                width += (high - low) / trials;
            }
            EXPECT_GE(held, 92) << samples << " samples, " << lost << " lost";
            // Nor is it so wide as to say nothing.
            EXPECT_LT(width, 280 / std::sqrt(samples));
        }
}

} // namespace
} // namespace qs::test
