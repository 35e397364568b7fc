#include "core/present/diff/Cut.h"

#include "core/graph/onnx/ModelFile.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Networks.h"
#include "tests/support/Running.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST(Cut, ComputesWhatThePartComputed)
{
    for (const bool quantized : {false, true}) {
        Model whole = residualNetwork({.quantized = quantized});
        const OutlinePtr outline = outlineOf(whole);
        const Model part =
            cutOut(*outline, nodesBetween(*outline, "/layer.1/conv1/Conv", "/layer.1/Add"), CutWeights::Keep);
        EXPECT_EQ(checkerComplaint(part), std::nullopt);
        ASSERT_EQ(part.graph.inputs.size(), 1);
        ASSERT_EQ(part.graph.outputs.size(), 1);
        EXPECT_EQ(part.graph.types.at(part.graph.inputs[0]).element, quantized ? DataType::UInt8 : DataType::Float32);
        EXPECT_EQ(std::ranges::count(part.graph.nodes, "Conv", &Node::op), 2);

        const SessionSettings plain{.optimization = Optimization::None};
        const Feed feed = syntheticFeed(whole);
        whole.graph.outputs = {part.graph.inputs[0], part.graph.outputs[0]};
        const Feed expected = Session(whole, plain).run(feed);
        EXPECT_EQ(Session(part, plain).run({*expected.find(part.graph.inputs[0])}).at(part.graph.outputs[0]),
                  expected.at(part.graph.outputs[0]));
    }
}

TEST(Cut, RandomWeightsLeaveNoneOfTheRealOnes)
{
    GraphBuilder builder;
    const Tensor secret = Tensor::fromFloats({1, 2, 1, 1}, {0.25F, -3});
    std::string x = builder.conv(builder.input("x", {1, 8, 4, 4}), 8, 2, 3);
    x = builder.node("Add", {x, builder.node("Constant", {}, {{"value", secret}})});
    x = builder.node("Resize", {x, "", builder.constant(Tensor::fromFloats({4}, {1, 1, 2, 2}), "scales")});
    Model whole = builder.model({builder.qdq(x, 0.1F, 3)});
    whole.metadata = {{"owner", "us"}};
    const OutlinePtr outline = outlineOf(whole);
    const Model part = cutOut(*outline, nodesBetween(*outline, "", ""), CutWeights::Random);

    int replaced = 0;
    for (const auto& [name, tensor] : part.graph.initializers) {
        const bool isWeight = tensor.size() > 1 && name != "scales";
        EXPECT_EQ(tensor != whole.graph.initializers.at(name), isWeight) << name;
        replaced += isWeight;
    }
    EXPECT_EQ(replaced, 2);
    const auto constant = std::ranges::find(part.graph.nodes, "Constant", &Node::op);
    ASSERT_NE(constant, part.graph.nodes.end());
    EXPECT_NE(constantValue(*constant).value(), secret);
    EXPECT_THAT(part.metadata, IsEmpty());
    EXPECT_EQ(outputsOf(part).begin()->second.shape(), (Shape{1, 2, 8, 8}));
}

TEST(Cut, RandomWeightsReplaceThoseThatAnIndexIsComputedFrom)
{
    GraphBuilder b;
    const std::string weight = b.weight({4, 4});
    const std::string scores = b.node("MatMul", {b.input("x", {4, 4}), weight});
    const Model whole = b.model({b.node("Gather", {scores, b.node("ArgMax", {scores})})});
    const OutlinePtr outline = outlineOf(whole);
    const Model part = cutOut(*outline, nodesBetween(*outline, "", ""), CutWeights::Random);
    EXPECT_NE(part.graph.initializers.at(weight), whole.graph.initializers.at(weight));
}

TEST(Cut, ANodeInABodyTakesItsIf)
{
    const Model part = cutOut(*outlineOf(branchingNetwork()), {"negative"}, CutWeights::Keep);
    EXPECT_THAT(part.graph.inputs, testing::UnorderedElementsAre("flag", "Relu_out"));
    EXPECT_EQ(outputsOf(part).size(), 1);
}

TEST(Cut, SaysWhyItCannot)
{
    Model model = residualNetwork();
    EXPECT_THAT(errorOf([&] { cutOut(*outlineOf(model), {"nope"}, CutWeights::Keep); }),
                HasSubstr("no node named “nope”"));
    EXPECT_THAT(errorOf([&] { nodesBetween(*outlineOf(model), "/layer.2/Add", "/stem/Conv"); }),
                HasSubstr("No path leads"));
    forgetInferredTypes(model.graph);
    EXPECT_THAT(errorOf([&] { cutOut(*outlineOf(model), {"/stem/Conv"}, CutWeights::Keep); }),
                HasSubstr("“/stem/Conv_out”, whose type or rank is not known"));
}

} // namespace
} // namespace qs::test
