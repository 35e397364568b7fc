#include "core/present/diff/Diff.h"

#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/rewrite/Opsets.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Networks.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> changesOf(const Model& before, const Model& after, ChangeKind least = ChangeKind::Renamed)
{
    const Diff diff = diffModels(outlineOf(before), outlineOf(after));
    std::vector<std::string> lines;
    for (const Change& change : diff.changes)
        if (change.kind >= least)
            lines.push_back((QStringList{qstr(nameOf(change.kind)), diff.nameBefore(change), diff.nameAfter(change)} +
                             change.details)
                                .join('|')
                                .toStdString());
    return lines;
}

Node& nodeNamed(Model& model, const std::string& name)
{
    return *std::ranges::find(model.graph.nodes, name, &Node::name);
}

TEST(Diff, AModelEqualsItself)
{
    for (const Model& model :
         {residualNetwork({.quantized = true}), branchingNetwork(), tangledNetwork(1, 80), tangledNetwork(2, 80)})
        EXPECT_THAT(changesOf(model, model), IsEmpty());
}

TEST(Diff, MatchesThroughQdqAndRenames)
{
    const Model before = residualNetwork({.blocks = 6});
    const Diff diff =
        diffModels(outlineOf(before), outlineOf(residualNetwork({.blocks = 6, .scoped = false, .quantized = true})));
    EXPECT_EQ(diff.count(ChangeKind::Added) + diff.count(ChangeKind::Removed) + diff.count(ChangeKind::Changed), 0);
    const ItemId partner = diff.partnersOfBefore[diff.before->findSelected("/layer.4/conv2/Conv")];
    ASSERT_NE(partner, noItem);
    EXPECT_EQ((*diff.after)[partner].node->name, "Conv_10");
    EXPECT_THAT(std::ranges::find(diff.changes, partner, &Change::after)->details,
                ElementsAre("type: float32 → uint8", "weights: float32 → int8", "name: /layer.4/conv2/Conv → Conv_10"));
}

TEST(Diff, SeesOperandsInAnotherOrderAndAnotherOutputOfASplit)
{
    const auto make = [](const char* op, std::size_t half, bool constantFirst) {
        GraphBuilder b;
        const auto halves = b.nodeWithOutputs("Split", {b.input("x", {4})}, 2);
        std::vector operands{halves[half], b.scalar(2)};
        if (constantFirst)
            std::ranges::reverse(operands);
        return b.model({b.node(op, operands)});
    };
    EXPECT_THAT(changesOf(make("Sub", 0, false), make("Sub", 0, true)), ElementsAre(HasSubstr("changed|Sub|")));
    EXPECT_THAT(changesOf(make("Add", 0, false), make("Add", 1, false)), ElementsAre(HasSubstr("changed|Add|")));
    EXPECT_THAT(changesOf(make("Add", 0, false), make("Add", 0, true)), IsEmpty());
}

TEST(Diff, SeesAWeightBehindConstantArithmetic)
{
    const auto make = [](unsigned seed) {
        GraphBuilder b(13, seed);
        return b.model({b.node("MatMul", {b.input("x", {1, 4}), b.node("Mul", {b.weight({4, 4}), b.scalar(2)})})});
    };
    EXPECT_THAT(changesOf(make(1), make(1)), IsEmpty());
    EXPECT_THAT(changesOf(make(1), make(2)),
                ElementsAre(testing::StartsWith("changed|MatMul|MatMul|constant values differ|by up to 0.")));
}

TEST(Diff, ANewerOpsetChangesNoComputedConstant)
{
    GraphBuilder b(11);
    const std::string size = b.node("Unsqueeze", {b.constant(Tensor::fromIntegers({}, {4}))}, {{"axes", Ints{0}}});
    const std::string shape = b.node("Concat", {size, b.ints({1})}, {{"axis", std::int64_t(0)}});
    const Model before = b.model({b.node("Reshape", {b.input("x", {2, 2}), shape})});
    Model after = before;
    raiseOpset(after, 13);
    EXPECT_THAT(changesOf(before, after), IsEmpty());
}

TEST(Diff, NamesEachKindOfChange)
{
    const Model before = residualNetwork();
    Model after = before;
    nodeNamed(after, "/layer.0/conv2/Conv").attributes["pads"] = Ints{2, 0, 0, 2};
    nodeNamed(after, "/layer.0/conv1/Conv").attributes["dilations"] = Ints{1, 1};
    nodeNamed(after, "/layer.1/Add").op = "Mul";
    after.graph.initializers["w"] = Tensor::fromFloats({4, 4, 3, 3}, std::vector(144, 0.5F));
    nodeNamed(after, "/layer.2/conv2/Conv").inputs[0] = "squashed";
    after.graph.nodes.push_back(
        {.name = "squash", .op = "Tanh", .inputs = {"/layer.2/Relu_out"}, .outputs = {"squashed"}});
    sortNodes(after.graph);

    EXPECT_THAT(changesOf(before, after),
                ElementsAre(testing::StartsWith("changed|/stem/Conv|/stem/Conv|constant values differ|by up to"),
                            "changed|/layer.0/conv2/Conv|/layer.0/conv2/Conv|pads: 1,1,1,1 → 2,0,0,2",
                            "changed|/layer.1/Add|/layer.1/Add|operator: Add → Mul", "added||squash"));
    EXPECT_EQ(changesOf(after, before).back(), "removed|squash|");
}

TEST(Diff, SeesSwappedOperandsAndNewScales)
{
    const auto network = [](bool swapped, float scale) {
        GraphBuilder builder;
        const std::string a = builder.input("a", {4});
        const std::string b = builder.qdq(builder.node("Tanh", {a}), scale, 0);
        return builder.model({builder.node("Sub", swapped ? std::vector{b, a} : std::vector{a, b})});
    };
    EXPECT_THAT(changesOf(network(false, 0.1F), network(true, 0.1F)),
                ElementsAre("changed|Sub|Sub|reads: a, Tanh → Tanh, a"));
    EXPECT_THAT(changesOf(network(false, 0.1F), network(false, 0.2F)),
                ElementsAre("retyped|Tanh|Tanh|scales or zero points differ"));
}

TEST(Diff, ANewerOpsetIsAPropertyAndChangesNoOperator)
{
    const auto network = [](std::int64_t axis) {
        GraphBuilder builder(11);
        const std::string x = builder.node("Unsqueeze", {builder.input("x", {2, 4})}, {{"axes", Ints{axis}}});
        return builder.model({builder.node("Softmax", {x}, {{"axis", std::int64_t(2)}})});
    };
    Model before = network(0);
    Model after = before;
    raiseOpset(after, 13);
    before.metadata = {{"author", "a"}, {"gone", ""}};
    after.metadata = {{"author", "b"}};

    const Diff diff = diffModels(outlineOf(before), outlineOf(after));
    EXPECT_THAT(diff.changes, IsEmpty());
    QStringList lines;
    for (const PropertyChange& change : diff.properties)
        lines << change.property + ' ' + change.text();
    EXPECT_THAT(lines,
                testing::IsSupersetOf({"metadata:author a → b", "metadata:gone  → none", "opset:ai.onnx 11 → 13"}));
    EXPECT_THAT(changesOf(network(1), after), testing::Contains(HasSubstr("axes: 1 → 0")));
}

TEST(Diff, LooksIntoFunctionsAndTensorAttributes)
{
    const auto network = [](const std::string& op, const std::string& inner, float fill) {
        GraphBuilder builder;
        const std::string filled = builder.node("ConstantOfShape", {builder.input("size", {1}, DataType::Int64)},
                                                {{"value", Tensor::fromFloats({1}, {fill})}});
        Model model = builder.model({builder.node("local.Outer", {filled})});
        const auto function = [&](const char* name, const std::string& first, const char* domain) {
            return Function{
                .name = name,
                .domain = "local",
                .body = {
                    .nodes =
                        {{.name = name + inner, .op = first, .domain = domain, .inputs = {"in"}, .outputs = {inner}}},
                    .inputs = {"in"},
                    .outputs = {inner}}};
        };
        model.functions = {function("Outer", "Inner", "local"), function("Inner", op, "")};
        return model;
    };
    const Model before = network("Tanh", "a", 1);
    EXPECT_THAT(changesOf(before, network("Tanh", "b", 1)), IsEmpty());
    EXPECT_THAT(changesOf(before, network("Sin", "a", 1)), ElementsAre(HasSubstr("the function's body differs")));
    EXPECT_THAT(changesOf(before, network("Tanh", "a", 2)), ElementsAre(HasSubstr("value: values differ")));
}

TEST(Diff, NumberedNamesThatShiftedDoNotMislead)
{
    const auto network = [](const std::vector<std::string>& ops) {
        GraphBuilder builder;
        std::string x = builder.input("x", {4});
        for (std::size_t at = 0; at < ops.size(); ++at)
            x = builder.node(ops[at], {x}, {}, ops[at] + "_" + std::to_string(at));
        return builder.model({x});
    };
    EXPECT_THAT(changesOf(network({"Abs", "Abs", "Exp", "Abs"}), network({"Neg", "Abs", "Abs", "Exp", "Abs"}),
                          ChangeKind::Retyped),
                ElementsAre("added||Neg_0"));
}

} // namespace
} // namespace qs::test
