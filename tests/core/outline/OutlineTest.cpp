#include "core/graph/onnx/ModelFile.h"
#include "core/present/outline/Caption.h"
#include "core/present/outline/Navigation.h"
#include "core/targets/diagnose/Diagnose.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Networks.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// "x Conv layer×3(layer.0(Conv+Relu Conv Add) …)"; clusters are closed.
std::string print(const Outline& outline, ItemId parent = rootItem)
{
    std::string text;
    for (const ItemId id : outline.children(parent)) {
        const Caption caption = captionOf(outline, id);
        text += (text.empty() ? "" : " ") + (caption.title + QString(caption.suffix).remove(' ')).toStdString();
        if (outline.canOpen(id) && outline[id].kind != Item::Kind::Cluster)
            text += "(" + print(outline, id) + ")";
    }
    return text;
}

const Item& cardHolding(const Outline& outline, const std::string& node)
{
    return outline[outline.cardOf(outline.findNode(node))];
}

std::vector<std::string> found(const Outline& outline, const QString& query, const Diagnosis* diagnosis = nullptr)
{
    std::vector<std::string> names;
    for (const Match& match : search(outline, query, diagnosis))
        names.push_back(match.flow == noFlow ? outline[match.item].node->name
                                             : std::string(outline.flow(match.flow).name));
    return names;
}

TEST(Outline, GroupsByScopeAndFindsRepeats)
{
    EXPECT_EQ(print(*outlineOf(residualNetwork({.blocks = 2}))),
              "x Conv layer×2(layer.0(Conv+Relu Conv Add) layer.1(Conv+Relu Conv Add)) /layer.1/Add_out");
}

TEST(Outline, FoldsQdqIntoTheOperatorBetween)
{
    const OutlinePtr outline = outlineOf(residualNetwork({.blocks = 1, .quantized = true}));
    EXPECT_THAT(print(*outline), testing::StartsWith("x QuantizeLinear Conv layer.0(Conv+Relu Conv Add"));
    const Item& conv = cardHolding(*outline, "/layer.0/conv2/Conv");
    EXPECT_EQ(conv.nodes, 5) << "the input's DQ, the weight's Q and DQ, the Conv and its Q";
    // The stem's DQ has two readers, so it stays with the stem; its edges still say that the data is 8-bit.
    EXPECT_EQ(outline->flow(cardHolding(*outline, "/stem/Conv").outputs.at(0)).carried, DataType::UInt8);
}

TEST(Outline, FoldsShapeArithmeticAndConstants)
{
    GraphBuilder builder;
    const std::string x = builder.input("x", {-1, 4, 2});
    const std::string batch = builder.node("Gather", {builder.node("Shape", {x}), builder.ints({0})});
    const std::string rest = builder.node("Constant", {}, {{"value", Tensor::fromIntegers({1}, {8})}});
    const std::string shape = builder.node("Concat", {batch, rest}, {{"axis", std::int64_t(0)}});
    EXPECT_EQ(print(*outlineOf(builder.model({builder.node("Reshape", {x, shape})}))), "x Reshape Reshape_out");
}

TEST(Outline, AComputedReshapeHasAShapeInEveryOpset)
{
    for (const std::int64_t opset : {9, 11, 13, 17, 21}) {
        GraphBuilder builder(opset);
        const std::string x = builder.input("x", {-1, 12});
        const std::string batch = builder.node("Gather", {builder.node("Shape", {x}), builder.ints({0})});
        const std::string shape = builder.node("Concat", {batch, builder.ints({3, 4})}, {{"axis", std::int64_t(0)}});
        const OutlinePtr outline =
            outlineOf(builder.model({builder.node("Tanh", {builder.node("Reshape", {x, shape})})}));
        const ValueType* type = outline->flow(outline->findFlow("Reshape_out")).type;
        ASSERT_TRUE(type) << opset;
        EXPECT_EQ(type->shapeAssuming(-1), (Shape{-1, 3, 4})) << opset;
    }
}

TEST(Outline, ADequantizeBeforeAQuantizeIsAConvert)
{
    GraphBuilder builder;
    const std::string wide = builder.dequantize(builder.input("x", {4}, DataType::UInt8), 0.1F, 0, DataType::UInt8);
    EXPECT_THAT(print(*outlineOf(builder.model({builder.quantize(wide, 0.2F, 0, DataType::Int8)}))),
                testing::StartsWith("x Convert "));
}

TEST(Outline, FindsTheSameRepeatsWithoutNames)
{
    for (const bool scoped : {true, false}) {
        const OutlinePtr outline = outlineOf(residualNetwork({.blocks = 120, .scoped = scoped, .masked = true}));
        const std::vector<ItemId> top = outline->children(rootItem);
        ASSERT_EQ(top.size(), 5) << print(*outline).substr(0, 400);
        EXPECT_EQ((*outline)[top[3]].repeats, 120);
        EXPECT_EQ(outline->children(top[3]).size(), 4) << "the first block, and the others in sections of 50";
        EXPECT_EQ(inAllRepeats(*outline, {scoped ? "/layer.7/Add" : "Add_7"}).size(), 120);
    }
}

TEST(Outline, BlocksThatAreWiredDifferentlyAreNotRepeats)
{
    Model model = residualNetwork({.blocks = 2});
    model.graph.nodes.back().inputs[0] = "/layer.1/Relu_out";
    const OutlinePtr outline = outlineOf(model);
    EXPECT_THAT(print(*outline), testing::Not(testing::HasSubstr("×")));
    EXPECT_THAT(inAllRepeats(*outline, {"/layer.0/Add"}), ElementsAre("/layer.0/Add"));
}

TEST(Outline, RepeatsReachFoldedNodes)
{
    EXPECT_THAT(inAllRepeats(*outlineOf(residualNetwork({.quantized = true})), {"/layer.1/Relu", "/stem/Conv"}),
                ElementsAre("/layer.1/Relu", "/stem/Conv", "/layer.0/Relu", "/layer.2/Relu"));
}

TEST(Outline, BodiesAndFunctionsAreInside)
{
    EXPECT_EQ(print(*outlineOf(branchingNetwork())),
              "x flag Relu If(then_branch(Abs positive_out) else_branch(Neg negative_out)) choice_out");

    GraphBuilder inner;
    const Graph body = inner.model({inner.node("Neg", {inner.input("in", {4})})}).graph;
    GraphBuilder builder;
    Model model = builder.model({builder.node("Relu", {builder.input("x", {4})}, {}, "call")});
    model.graph.nodes[0].op = "Flip";
    model.graph.nodes[0].domain = "local";
    model.functions.push_back({.name = "Flip", .domain = "local", .body = body});
    const OutlinePtr outline = outlineOf(model);
    EXPECT_EQ(print(*outline), "x Flip(in Neg Neg_out) call_out");
    EXPECT_THAT(outline->namesOf(outline->findNode("call") + 2), ElementsAre("call"));

    model.functions[0].body.nodes[0].op = "Flip";
    model.functions[0].body.nodes[0].domain = "local";
    EXPECT_LT(outlineOf(model)->size(), 100) << "a function that calls itself";
}

TEST(Outline, HoldsEveryNodeOnceAndInOrder)
{
    for (unsigned seed = 0; seed < 60; ++seed) {
        const OutlinePtr outline = outlineOf(tangledNetwork(seed, 20 + int(seed) * 8));
        const std::vector<Node>& nodes = outline->model().graph.nodes;
        ASSERT_EQ((*outline)[rootItem].nodes, std::ssize(nodes)) << seed;
        for (const Node& node : nodes)
            ASSERT_EQ((*outline)[outline->findNode(node.name)].node, &node) << seed;
        for (FlowId flow = 0; flow < outline->flowCount(); ++flow)
            for (const ItemId reader : outline->flow(flow).readers)
                ASSERT_LT(outline->flow(flow).producer, reader) << seed << ' ' << outline->flow(flow).name;
    }
}

TEST(Outline, MobileNetIsSixtySevenCards)
{
    SKIP_WITHOUT_CORPUS();
    const OutlinePtr outline = outlineOf(loadModel(corpus() / "models/quantized/mobilenet_v2_qdq.onnx"));
    EXPECT_EQ((*outline)[rootItem].nodes, 724);
    EXPECT_EQ((*outline)[rootItem].cards, 52 + 10 + 3 + 2) << "Convs, Adds, the head, and the first Q and last DQ";
}

TEST(Search, FindsNamesOperatorsTensorsAndStatuses)
{
    const OutlinePtr outline = outlineOf(residualNetwork({.blocks = 2}));
    EXPECT_THAT(found(*outline, "LAYER.1 op:conv"), ElementsAre("/layer.1/conv1/Conv", "/layer.1/conv2/Conv"));
    EXPECT_THAT(found(*outline, "tensor:0/relu"), ElementsAre("/layer.0/Relu_out"));
    EXPECT_THAT(found(*outline, "w_1"), ElementsAre("/layer.0/conv1/Conv")) << "a weight leads to its reader";
    EXPECT_THAT(found(*outline, "no such thing"), IsEmpty());
    EXPECT_THAT(found(*outline, "status:float"), IsEmpty());

    const Diagnosis diagnosis = diagnose(outline->model(), Target());
    EXPECT_EQ(std::ssize(found(*outline, "status:float", &diagnosis)), diagnosis.summary.count(Status::Float));
    EXPECT_GT(diagnosis.summary.count(Status::Float), 0);
}

TEST(Trace, FollowsTheDataOneWay)
{
    const OutlinePtr outline = outlineOf(residualNetwork());
    const auto reaches = [&](Direction direction, const std::string& node) -> bool {
        return trace(*outline, {outline->findNode("/layer.1/conv2/Conv")}, direction)[outline->findNode(node)];
    };
    EXPECT_TRUE(reaches(Direction::Upstream, "/stem/Conv"));
    EXPECT_FALSE(reaches(Direction::Upstream, "/layer.1/Add"));
    EXPECT_TRUE(reaches(Direction::Downstream, "/layer.2/Relu"));
    EXPECT_FALSE(reaches(Direction::Downstream, "/layer.1/Relu"));
}

TEST(Trace, LeavesABodyThroughItsNode)
{
    const OutlinePtr outline = outlineOf(branchingNetwork());
    EXPECT_TRUE(trace(*outline, {outline->findNode("Relu")}, Direction::Downstream).back());
    EXPECT_TRUE(trace(*outline, {outline->findNode("positive")}, Direction::Downstream).back());
    EXPECT_FALSE(
        trace(*outline, {outline->findNode("positive")}, Direction::Downstream)[outline->findNode("negative")]);
}

TEST(Outline, WhatAnExporterSpelledOutIsOneStep)
{
    GraphBuilder b(13);
    const auto by = [&](const char* op, const std::string& x, float value) { return b.node(op, {x, b.scalar(value)}); };
    std::string x = b.conv(b.input("x", {1, 4, 6, 6}), 4, 4);
    x = b.conv(b.node("Mul", {x, b.node("Sigmoid", {x})}), 4, 5);
    x = b.conv(by("Div", b.node("Mul", {x, b.node("Clip", {by("Add", x, 3), b.scalar(0), b.scalar(6)})}), 6), 5, 6);
    x = b.conv(by("Mul", b.node("Mul", {x, by("Add", b.node("Erf", {by("Div", x, 1.414F)}), 1)}), 0.5F), 6, 7);
    x = b.node("Add", {b.node("Mul", {x, b.node("Sqrt", {b.weight({7, 1, 1})})}), b.weight({7, 1, 1})});
    x = b.node("Relu", {x});
    const auto mean = [&](const std::string& of) { return b.node("ReduceMean", {of}, {{"axes", Ints{-1}}}); };
    const std::string centred = b.node("Sub", {x, mean(x)});
    const std::string normal =
        b.node("Div", {centred, b.node("Sqrt", {by("Add", mean(by("Pow", centred, 2)), 1e-5F)})});
    const std::string fixed = b.node("MatMul", {b.weight({6, 6}), b.weight({6, 6})});
    const ModelPtr model = shared(b.model({b.node("Sum", {x, by("Mul", normal, 2), fixed})}));

    EXPECT_EQ(print(Outline(model, {}, FoldDepth::Layers)),
              "x Conv+SiLU Conv+HardSwish Conv+GELU Conv+BN+Relu LayerNorm Sum Sum_out");
    EXPECT_THAT(print(Outline(model)), testing::HasSubstr("Conv Sigmoid Mul"));
}

TEST(Outline, ModulesInMetadataGiveTheTreeThatNamesGive)
{
    const Model named = residualNetwork();
    Model noted = named;
    for (int number = 0; Node& node : noted.graph.nodes) {
        node.scope = node.name.contains('/') ? node.name.substr(0, node.name.rfind('/')) : "";
        node.name = "n" + std::to_string(number++);
    }
    EXPECT_EQ(print(*outlineOf(noted)), print(*outlineOf(named)));
    EXPECT_EQ(search(*outlineOf(noted), "name:layer.1", nullptr).size(),
              search(*outlineOf(named), "name:layer.1", nullptr).size());
}

} // namespace
} // namespace qs::test
