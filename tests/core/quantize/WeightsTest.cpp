#include "core/quantize/place/Weights.h"

#include "core/graph/onnx/ModelFile.h"
#include "core/run/runtime/Session.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using enum DataType;
using Kind = Granularity::Kind;

TEST(Weights, BlocksMatchOnnxConformanceBitForBit)
{
    SKIP_WITHOUT_CORPUS();
    const Path cases = corpus() / "models/quantized/blockwise";
    ASSERT_FALSE(is_empty(cases));
    for (const auto& entry : std::filesystem::directory_iterator(cases)) {
        SCOPED_TRACE(entry.path());
        const Node node = loadModel(entry.path() / "model.onnx").graph.nodes.at(0);
        const auto read = [&](const char* name) { return loadTensor(entry.path() / "test_data_set_0" / name).second; };
        const Tensor input = read("input_0.pb");
        const Tensor expected = read("output_0.pb");
        WeightGrid grid{.spec = {.codes = {(node.isQuantize() ? expected : input).type()},
                                 .granularity = {Kind::Block, int(node.intOr("block_size", 0))},
                                 .axis = int(node.intOr("axis", 1))},
                        .weightShape = input.shape(),
                        .scales = read("input_1.pb").toFloats()};
        if (node.inputs.size() > 2)
            for (const std::int64_t zeroPoint : read("input_2.pb").toIntegers())
                grid.zeroPoints.push_back(std::int32_t(zeroPoint));
        if (node.isQuantize()) {
            EXPECT_EQ(grid.quantize(input), expected);
        } else {
            EXPECT_EQ(grid.quantize(expected), input);
            EXPECT_EQ(grid.rounded(expected), expected.toFloats());
        }
    }
}

/// Includes odd element counts, short last blocks and exact ties.
TEST(Weights, EveryTypeAndLayoutMatchesTheRuntimesQuantizeLinear)
{
    std::mt19937 random(7);
    for (int round = 0; round < 120; ++round) {
        const Shape shape{1 + int(random() % 5), 1 + int(random() % 9), 1 + int(random() % 3)};
        std::vector<float> values(elementCount(shape));
        for (float& value : values)
            value = float(int(random() % 509) - 254) / 2;
        const Tensor weight = Tensor::fromFloats(shape, values);
        const DataType type = std::array{Int8, UInt8, Int16, UInt16, Int4, UInt4, Float8E4M3FN}[round % 7];
        const Granularity granularity =
            std::array{Granularity{Kind::Tensor}, Granularity{Kind::Channel}, Granularity{Kind::Block, 4}}[round % 3];
        const WeightGrid grid = WeightGrid::fit(
            weight, {.codes = {type, random() % 2 == 0}, .granularity = granularity, .axis = int(random() % 3)});

        GraphBuilder b(21);
        const Attributes layout{{"axis", std::int64_t(grid.spec.axis)},
                                {"block_size", std::int64_t(granularity.blockSize)}};
        const auto scale = b.constant(Tensor::fromFloats(grid.parameterShape(), grid.scales));
        const auto zero = b.constant(grid.zeroPointTensor());
        const auto theirs =
            b.node("DequantizeLinear",
                   {b.node("QuantizeLinear", {b.constant(weight), scale, zero}, layout), scale, zero}, layout);
        const auto ours = b.node("DequantizeLinear", {b.constant(grid.quantize(weight)), scale, zero}, layout);
        Feed outputs = Session(b.model({theirs, ours}), {.optimization = Optimization::None}).run({});
        EXPECT_EQ(outputs[ours].toFloats(), outputs[theirs].toFloats())
            << nameOf(type) << ' ' << granularity.text().toStdString();
        EXPECT_EQ(grid.rounded(weight), outputs[ours].toFloats());
    }
}

} // namespace
} // namespace qs::test
