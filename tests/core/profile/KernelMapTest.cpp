#include "core/targets/profile/KernelMap.h"

#include "core/targets/profile/Analysis.h"
#include "core/targets/profile/Profiler.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

ProfileRun measure(Model model)
{
    return profile({{"test", shared(std::move(model))}}, {.threads = 1, .runs = 3}).front();
}

ProfileRun mapped(const Model& model, const Trace& trace)
{
    ProfileRun run{.provider = qnnProvider};
    mapKernels(model, trace, run);
    return run;
}

const ProfiledNode& nodeOf(const ProfileRun& run, const std::string& name)
{
    return run.nodes.at(std::ranges::find(run.nodes, name, &ProfiledNode::name) - run.nodes.begin());
}

const Kernel& kernelOf(const ProfileRun& run, const std::string& node)
{
    return run.kernels.at(nodeOf(run, node).kernel.value());
}

Model chain(std::initializer_list<const char*> ops)
{
    GraphBuilder graph;
    std::string last = graph.input("x", {4});
    for (const char* op : ops)
        last = graph.node(op, {last});
    return graph.model({last});
}

TEST(KernelMap, AFusedClusterIsTimedOnItsMainNode)
{
    GraphBuilder graph;
    const auto x = graph.qdq(graph.input("x", {1, 8, 32, 32}), 0.01F, 128);
    const auto weight = graph.constant(Tensor::fromFloats({8, 8, 3, 3}, std::vector(576, 3.0F), DataType::Int8));
    const auto conv = graph.node("Conv", {x, graph.dequantize(weight, 0.1F, 0, DataType::Int8)});
    const ProfileRun run = measure(graph.model({graph.qdq(graph.node("Relu", {conv}), 0.1F, 0)}));

    const Kernel& kernel = kernelOf(run, "Conv");
    EXPECT_EQ(kernel.op, "QLinearConv");
    EXPECT_THAT(kernel.nodes,
                UnorderedElementsAre("Conv", "Relu", "DequantizeLinear", "DequantizeLinear_1", "QuantizeLinear_1"));
    EXPECT_EQ(nodeOf(run, "Conv").ms, kernel.ms);
    EXPECT_EQ(nodeOf(run, "Relu").ms, 0);
    EXPECT_EQ(nodeOf(run, "Relu").provider, cpuProvider);
    EXPECT_EQ(kernelOf(run, "QuantizeLinear").kind, KernelKind::Qdq);
    for (const Kernel& added : run.kernels)
        EXPECT_EQ(added.nodes.empty(), added.kind == KernelKind::Layout) << added.name;
}

TEST(KernelMap, AFusionWithANewNameIsFoundByItsTensors)
{
    GraphBuilder graph(17);
    const auto x = graph.node("Sin", {graph.input("x", {1, 64, 64})});
    const auto erf = graph.node("Erf", {graph.node("Div", {x, graph.scalar(std::sqrt(2.0F))})});
    const auto product = graph.node("Mul", {x, graph.node("Add", {erf, graph.scalar(1)})});
    const ProfileRun run =
        measure(graph.model({graph.node("Cos", {graph.node("Mul", {product, graph.scalar(0.5F)})})}));

    EXPECT_EQ(kernelOf(run, "Erf").op, "Gelu");
    EXPECT_THAT(kernelOf(run, "Erf").nodes, UnorderedElementsAre("Div", "Erf", "Add", "Mul", "Mul_1"));
    EXPECT_THAT(kernelOf(run, "Sin").nodes, ElementsAre("Sin"));
}

TEST(KernelMap, AnOperatorThatRunsAsItsFunctionGetsAllItsKernels)
{
    GraphBuilder graph(14);
    const auto first = graph.node("HardSwish", {graph.input("x", {256, 256})});
    const ProfileRun run = measure(graph.model({graph.node("HardSwish", {graph.node("Sin", {first})})}));

    std::vector<std::string> mains;
    mains.reserve(run.kernels.size());
    for (const Kernel& kernel : run.kernels)
        mains.push_back(kernel.nodes.at(0));
    EXPECT_THAT(mains, ElementsAre("HardSwish", "HardSwish", "Sin", "HardSwish_1", "HardSwish_1"));
    EXPECT_DOUBLE_EQ(*nodeOf(run, "HardSwish").ms, run.kernels[0].ms + run.kernels[1].ms);
}

TEST(KernelMap, ADequantizeThatOnlyFeedsAQuantizeIsAConvert)
{
    GraphBuilder graph(21);
    const auto narrow = graph.qdq(graph.input("x", {64}), 0.1F, 128);
    const ProfileRun run = measure(graph.model({graph.qdq(narrow, 0.001F, 32768, DataType::UInt16)}));
    std::vector<KernelKind> kinds;
    kinds.reserve(run.kernels.size());
    for (const Kernel& kernel : run.kernels)
        kinds.push_back(kernel.kind);
    EXPECT_THAT(kinds, ElementsAre(KernelKind::Qdq, KernelKind::Convert, KernelKind::Convert, KernelKind::Qdq));
}

TEST(KernelMap, ANodeIsNotTakenForOneWithALikeName)
{
    const ProfileRun run =
        mapped(chain({"Transpose", "Sin"}), {.kernels = {{"Transpose_token_4", "Transpose", cpuProvider},
                                                         {"Sin_7", "Sin", cpuProvider},
                                                         {"Sin_token_2", "Sin", cpuProvider}}});
    EXPECT_THAT(run.kernels[0].nodes, IsEmpty());
    EXPECT_THAT(run.kernels[1].nodes, IsEmpty());
    EXPECT_THAT(run.kernels[2].nodes, Contains("Sin"));
}

TEST(KernelMap, PartitionsGetTheirMembersByNumberNotByTheOrderOfRunning)
{
    const Trace trace{.kernels = {{qnnProvider + "_a_10", "a", qnnProvider, {}, 1},
                                  {"Celu", "Celu", cpuProvider, {}, 2},
                                  {qnnProvider + "_b_9", "b", qnnProvider, {}, 3}},
                      .assignment = {{qnnProvider, {{"Cos", "Cos"}, {"Transpose_token_1", "Transpose"}}},
                                     {qnnProvider, {{"Sin_token_3", "Sin"}}},
                                     {cpuProvider, {{"Celu", "Celu"}}}}};
    const ProfileRun run = mapped(chain({"Sin", "Celu", "Cos"}), trace);
    EXPECT_THAT(run.kernels[0].nodes, ElementsAre("Sin"));
    EXPECT_THAT(run.kernels[2].nodes, ElementsAre("Cos"));
    EXPECT_EQ(nodeOf(run, "Sin").ms, std::nullopt);
    EXPECT_THAT(timeByOrigin(run), ElementsAre(std::pair<const std::string, double>("Celu", 2)));
}

TEST(KernelMap, MembersThatTheRuntimeDoesNotListAreInferredOnlyWhenThatIsSure)
{
    const Model model = chain({"Sin", "Celu", "Relu"});
    Trace trace{.kernels = {{qnnProvider + "_a_0", "a", qnnProvider}, {"Celu", "Celu", cpuProvider}}};
    EXPECT_THAT(mapped(model, trace).kernels[0].nodes, ElementsAre("Sin", "Relu"));

    trace.kernels.push_back({qnnProvider + "_b_1", "b", qnnProvider});
    const ProfileRun run = mapped(model, trace);
    EXPECT_THAT(run.kernels[0].nodes, IsEmpty());
    EXPECT_EQ(nodeOf(run, "Relu").provider, qnnProvider);
    EXPECT_EQ(nodeOf(run, "Relu").ms, std::nullopt);
    EXPECT_THAT(noticesOf(run), Contains(testing::Field(&Notice::id, "members-unknown")));
}

QJsonObject event(const QString& op, double start, double length)
{
    const bool isRun = op == "model_run";
    return {{"cat", isRun ? "Session" : "Node"},
            {"name", isRun ? op : op + "_kernel_time"},
            {"ts", start},
            {"dur", length},
            {"args", QJsonObject{{"op_name", op}, {"provider", qstr(cpuProvider)}}}};
}

TEST(Trace, ALoopsBodyIsCountedOnceAndTheFirstRunNotAtAll)
{
    const Trace trace =
        readTrace({QJsonArray{event("Sin", 10, 9000), event("Loop", 5, 9500), event("model_run", 0, 9900),
                              event("Sin", 10100, 200), event("Sin", 10400, 300), event("Loop", 10050, 800),
                              event("model_run", 10000, 1000)},
                   "p.json"});
    ASSERT_EQ(trace.kernels.size(), 2U);
    EXPECT_DOUBLE_EQ(trace.kernels[0].ms, 0.5);
    EXPECT_DOUBLE_EQ(trace.kernels[1].ms, 0.3);
    EXPECT_THAT(trace.timeline,
                ElementsAre(KernelSpan{1, 0.05, 0.8, 0}, KernelSpan{0, 0.1, 0.2, 1}, KernelSpan{0, 0.4, 0.3, 1}));
}

TEST(Trace, ABadProfileIsNamedWithItsCause)
{
    const Scratch scratch;
    const auto failure = [&](const QByteArray& text) {
        return errorOf([&] { importProfile(scratch.write("p.json", text), chain({"Sin"})); });
    };
    EXPECT_THAT(failure("[]"), testing::AllOf(HasSubstr("p.json"), HasSubstr("no kernel times")));
    EXPECT_THAT(failure("[{\"cat\":"), HasSubstr("not valid JSON"));
    EXPECT_THAT(failure(QJsonDocument(QJsonArray{event("Sin", 0, -1)}).toJson()), HasSubstr("not a time"));
    EXPECT_THAT(failure(QJsonDocument(QJsonArray{event("Tan", 0, 1)}).toJson()), HasSubstr("none of its kernels"));
}

} // namespace
} // namespace qs::test
