#include "core/run/calibrate/Calibrate.h"
#include "core/run/evaluate/Compare.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

/// sum' = gain × (sum + x), and y = −sum'.
Model integrator(float gain)
{
    GraphBuilder b;
    const auto sum =
        b.node("Mul", {b.node("Add", {b.input("sum", {1}), b.input("x", {1})}), b.scalar(gain)}, {}, "next");
    return b.model({b.node("Neg", {sum}, {}, "y"), sum});
}

/// Sample n has n + 3 steps, each with x = 1.
class Ones : public SampleSource {
public:
    Kind kind() const override { return Kind::Memory; }
    const std::vector<std::string>& names() const override { return m_names; }
    std::string identity(std::size_t index) const override { return m_names[index]; }

    Sample read(std::size_t index) const override
    {
        Sample sample{.steps = std::vector(index + 3, Feed{{"x", Tensor::fromFloats({1}, {1})}}),
                      .state = {{"next_out", "sum"}}};
        sample.steps.front()["sum"] = Tensor::fromFloats({1}, {0});
        return sample;
    }

private:
    std::vector<std::string> m_names{"three", "four"};
};

TEST(Steps, CalibrationSeesEveryStep)
{
    const Statistics statistics = calibrate(integrator(1), Dataset(std::make_shared<Ones>()));
    EXPECT_EQ(statistics.samples.size(), 2);
    EXPECT_EQ(statistics.find("next_out")->observations, 7);
    EXPECT_EQ(statistics.find("next_out")->histogram.bounds().max, 4);
    EXPECT_EQ(statistics.find("sum")->histogram.bounds().max, 3);
}

TEST(Steps, EachModelGetsItsOwnStateBack)
{
    const Dataset data = Dataset(std::make_shared<Ones>()).subset({0});
    // Float gives 1, 2, 3 and the other 2, 6, 14. On float's state it would give 2, 4, 6.
    const double expected = 10 * std::log10((1 + 4 + 9) / double(1 + 16 + 121));
    EXPECT_NEAR(Reference(integrator(1), data).compare(integrator(2)).sqnr(), expected, 1e-9);
    EXPECT_NEAR(compareModels(integrator(1), integrator(2), data, {}, {.tensorSamples = 0}).sqnr(), expected, 1e-9);
}

TEST(Steps, LayersAreComparedOverAllSteps)
{
    const Dataset data = Dataset(std::make_shared<Ones>()).subset({0});
    GraphBuilder b;
    const auto sum = b.node("Add", {b.input("sum", {1}), b.input("x", {1})});
    const auto next = b.node("Mul", {b.qdq(sum, 0.75F, 0), b.scalar(1)}, {}, "next");
    const Comparison comparison = compareModels(integrator(1), b.model({b.node("Neg", {next}, {}, "y"), next}), data);
    // Rounding to 0.75 gives 0.75, 1.5 and 2.25: each step is off by a quarter, and they add up.
    ASSERT_EQ(comparison.tensors.at(0).name, "Add_out");
    EXPECT_NEAR(comparison.tensors[0].own.noise, 3 * 0.0625, 1e-6);
    EXPECT_NEAR(comparison.tensors[0].total.noise, (1 + 4 + 9) * 0.0625, 1e-6);
}

TEST(Steps, DatasetsOfEqualSizeHaveTheirOwnIdentities)
{
    const auto twoOf = [](float value) {
        return Dataset::fromFeeds(std::vector(2, Feed{{"x", Tensor::fromFloats({1}, {value})}}));
    };
    const Dataset data = twoOf(1);
    EXPECT_NE(data.identity(), twoOf(2).identity());
    EXPECT_NE(data.subset({0}).identity(), data.subset({1}).identity());
    EXPECT_EQ(data.limited(1).identity(), data.subset({0}).identity());
}

} // namespace
} // namespace qs::test
