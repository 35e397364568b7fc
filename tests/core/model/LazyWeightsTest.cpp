#include "core/graph/onnx/ModelFile.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class LazyWeights : public testing::Test {
protected:
    void SetUp() override
    {
        GraphBuilder b;
        saveModel(b.model({b.conv(b.conv(b.input("x", {1, 48, 4, 4}), 48, 48, 3), 48, 2, 1)}), file);
    }

    /// Absent if the file is refused.
    std::optional<decltype(Graph::initializers)> weightsRead(WeightReading reading) const
    {
        try {
            return loadModel(file, {}, reading).graph.initializers;
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    Scratch scratch;
    Path file = scratch / "m.onnx";
};

TEST_F(LazyWeights, DamagedFilesAreTakenOrRefusedJustAsProtobufDoes)
{
    const QByteArray whole = contentsOf(file);
    std::mt19937 random(1);
    int taken = 0;
    constexpr int trials = 600;
    for (int trial = 0; trial < trials; ++trial) {
        // The structure lies at the two ends, around the weights.
        const auto distance = qsizetype(random() % 700);
        const qsizetype at = trial % 2 == 0 ? distance : whole.size() - 1 - distance;
        QByteArray damaged = trial % 5 == 0 ? whole.first(at) : whole;
        if (at < damaged.size())
            damaged[at] = char(random());
        scratch.write("m.onnx", damaged);
        const auto expected = weightsRead(WeightReading::AtOnce);
        ASSERT_TRUE(weightsRead(WeightReading::WhenUsed) == expected) << "trial " << trial;
        taken += expected ? 1 : 0;
    }
    EXPECT_THAT(taken, AllOf(testing::Gt(trials / 10), testing::Lt(trials * 9 / 10)));
}

TEST_F(LazyWeights, AFileThatChangesIsNamedInsteadOfMisread)
{
    const auto weights = loadModel(file, {}, WeightReading::WhenUsed).graph.initializers;
    const Tensor largest = std::ranges::max(weights | std::views::values, {}, &Tensor::size);
    EXPECT_EQ(largest.uncached().elements<float>().size(), 48 * 48 * 9U);
    last_write_time(file, last_write_time(file) + std::chrono::seconds(1));
    EXPECT_THAT(errorOf([&] { largest.bytes(); }), AllOf(HasSubstr("m.onnx"), HasSubstr("was changed")));
}

} // namespace
} // namespace qs::test
