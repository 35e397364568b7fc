#include "core/graph/onnx/OnnxPasses.h"

#include "core/graph/onnx/ModelFile.h"
#include "core/graph/rewrite/Opsets.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Running.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

TEST(OnnxPasses, RaisingTheOpsetKeepsOutputsAndOrigins)
{
    GraphBuilder b(10);
    const auto scales = b.constant(Tensor::fromFloats({4}, {1, 1, 3, 3}));
    const auto resized = b.node("Resize", {b.conv(b.input("x", {1, 8, 4, 4}), 8, 8, 3), scales}, {{"mode", "linear"}});
    const auto squeezed = b.node("Squeeze", {resized}, {{"axes", Ints{0}}});
    const auto halves = b.nodeWithOutputs("Split", {b.node("Softmax", {squeezed})}, 2);
    const Model old = b.model({b.node("ReduceMean", {halves[0]}, {{"axes", Ints{1}}}), halves[1]});
    for (const int opset : {13, 21}) {
        Model raised = old;
        raiseOpset(raised, opset);
        EXPECT_EQ(checkerComplaint(raised).value_or("").toStdString(), "");
        for (const auto& [name, value] : outputsOf(old))
            EXPECT_GT(sqnr(value, outputsOf(raised).at(name)), 100);
        for (const Node& node : raised.graph.nodes)
            EXPECT_THAT(old.graph.nodes, testing::Contains(testing::Field(&Node::name, node.origins.at(0))));
    }
}

TEST(OnnxPasses, ALongGraphIsConvertedWhole)
{
    GraphBuilder b(11);
    std::string x = b.input("x", {1, 3, 2, 2});
    for (int i = 0; i < 150; ++i)
        x = b.node("Softmax",
                   {b.node("Unsqueeze", {b.node("Squeeze", {x}, {{"axes", Ints{0}}})}, {{"axes", Ints{0}}})});
    Model raised = b.model({x});
    raiseOpset(raised, 21);
    EXPECT_EQ(checkerComplaint(raised).value_or("").toStdString(), "");
    EXPECT_GT(sqnr(outputsOf(b.model({x})).at(x), outputsOf(raised).at(x)), 100);
}

TEST(OnnxPasses, ShapesAreInferredThroughContribOperators)
{
    GraphBuilder b;
    const auto scale = b.scalar(1);
    const auto zero = b.constant(Tensor::fromIntegers({}, {0}, DataType::UInt8));
    const auto sum = b.node("com.microsoft.QLinearAdd", {b.input("x", {1, 3, 1}, DataType::UInt8), scale, zero,
                                                         b.input("y", {5}, DataType::UInt8), scale, zero, scale, zero});
    const auto out = b.node("DequantizeLinear", {sum, scale, zero});
    EXPECT_EQ(b.model({out}).graph.types[out], ValueType::of(DataType::Float32, {1, 3, 5}));
}

} // namespace
} // namespace qs::test
