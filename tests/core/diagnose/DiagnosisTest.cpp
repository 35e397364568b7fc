#include "core/graph/onnx/ModelFile.h"
#include "core/graph/operators/Cost.h"
#include "core/quantize/emit/Quantizer.h"
#include "core/targets/diagnose/Clusters.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/diagnose/Projection.h"
#include "tests/support/QdqBuilder.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Pair;
using Kind = Boundary::Kind;

std::vector<std::pair<Kind, std::int64_t>> boundariesOf(const Diagnosis& diagnosis)
{
    std::vector<std::pair<Kind, std::int64_t>> list;
    list.reserve(diagnosis.boundaries.size());
    for (const Boundary& boundary : diagnosis.boundaries)
        list.emplace_back(boundary.kind, boundary.bytes);
    return list;
}

TEST(Diagnosis, OneSymbolicBatchIsOneFinding)
{
    QdqBuilder b;
    std::string x = b.source({-1, 4, 6, 6});
    for (int layer = 0; layer < 100; ++layer)
        x = b.unit("Conv", {x, b.stored({}), b.bias()});
    const Diagnosis diagnosis = diagnose(b.model({x}), Target::load("qnn-htp"));
    ASSERT_EQ(diagnosis.findings.size(), 1U);
    EXPECT_THAT(diagnosis.findings[0].cause.toStdString(), HasSubstr("[batch,4,6,6]"));
    EXPECT_EQ(diagnosis.findings[0].fix, FixKind::PinDimensions);
    EXPECT_EQ(diagnosis.findings[0].macs, 100 * 4 * 4 * 36);
    EXPECT_EQ(diagnosis.summary.macShare(Status::Fallback), 1);
}

TEST(Diagnosis, AFloatIslandHasItsFirstCauseAndItsConversions)
{
    QdqBuilder b;
    const std::string relu = b.node("Relu", {b.node("Conv", {b.source(), b.stored({})})});
    const std::string pooled = b.unit("MaxPool", {relu}, {{"kernel_shape", Ints{1, 1}}});
    const Diagnosis diagnosis = diagnose(b.model({b.unit("Conv", {pooled, b.stored({})})}), Target());
    ASSERT_EQ(diagnosis.findings.size(), 1U);
    EXPECT_EQ(diagnosis.findings[0].rule, "activation-kept");
    EXPECT_EQ(diagnosis.findings[0].nodes.front(), "Conv");
    ASSERT_EQ(diagnosis.regions.size(), 1U);
    EXPECT_THAT(diagnosis.regions[0].nodes, IsSupersetOf({"Conv", "Relu"}));
    EXPECT_EQ(diagnosis.verdictOf("MaxPool")->status, Status::Integer);
    EXPECT_EQ(diagnosis.summary.conversions, 4);
    EXPECT_DOUBLE_EQ(diagnosis.summary.macShare(Status::Integer), 0.5);
}

TEST(Diagnosis, ErrorsComeFirstAndThenTheCostliest)
{
    QdqBuilder b;
    const std::string small = b.unit("Tanh", {b.source({4})});
    const std::string large = b.unit("Conv", {b.source(), b.stored({.type = DataType::Int4})});
    const std::string wrong = b.unit("Gemm", {b.source({1, 2}), b.stored({{2, 2}}), b.bias(2, 1)});
    const auto rule = [](const char* id) { return testing::Field(&Finding::rule, id); };
    EXPECT_THAT(diagnose(b.model({small, large, wrong}), Target()).findings,
                ElementsAre(rule("bias-scale"), rule("weight-type"), rule("no-quantized-kernel")));
}

TEST(Diagnosis, OffloadingDecidesWhatCrossesToTheAccelerator)
{
    QdqBuilder b;
    const Model model = b.model({b.unit("Tanh", {b.source({10})})});
    const Target target = Target::load("qnn-htp");
    EXPECT_THAT(boundariesOf(diagnose(model, target)),
                IsSupersetOf({Pair(Kind::ToTarget, 10), Pair(Kind::ToHost, 10)}));
    EXPECT_THAT(boundariesOf(diagnose(model, target.with("offload_graph_io_quantization", "0"))),
                IsSupersetOf({Pair(Kind::ToTarget, 40), Pair(Kind::ToHost, 40)}));
}

TEST(Diagnosis, DequantizeThenQuantizeIsOneConvertEvenWithinAType)
{
    for (const DataType type : {DataType::UInt16, DataType::UInt8}) {
        QdqBuilder b;
        const std::string x = b.unit("Tanh", {b.source({10})});
        const std::string converted = b.qdq(x, 0.3F, 7, type);
        b.type = type;
        const std::string y = b.unit("Abs", {converted});
        const Diagnosis diagnosis = diagnose(b.model({y, x}), Target::load("qnn-htp"));
        EXPECT_EQ(std::ranges::count(diagnosis.boundaries, Kind::Convert, &Boundary::kind), 1);
        EXPECT_EQ(diagnosis.summary.count(Status::Float), 0);
    }
}

TEST(Diagnosis, TensorRtFusesAResidualBlockWithoutPairsInside)
{
    QdqBuilder b(DataType::Int8);
    const std::string x = b.source();
    const std::string sum = b.node("Add", {b.node("Conv", {x, b.stored({.axis = 0}), b.weight({4})}), x});
    const std::string pooled = b.unit("MaxPool", {b.node("Relu", {sum})}, {{"kernel_shape", Ints{2, 2}}});
    const Diagnosis diagnosis = diagnose(b.model({b.node("Conv", {pooled, b.stored({})})}), Target::load("tensorrt"));
    EXPECT_TRUE(diagnosis.findings.empty());
    EXPECT_EQ(diagnosis.verdictOf("Add")->status, Status::Absorbed);
    EXPECT_EQ(diagnosis.verdictOf("MaxPool")->status, Status::Integer);
    EXPECT_EQ(diagnosis.verdictOf("Conv_1")->confidence, Confidence::Expected);
}

TEST(Diagnosis, ClustersInsideABranchAreJudged)
{
    QdqBuilder b;
    const std::string x = b.input("x", {4});
    const auto body = [&](const char* op) { return b.subgraph([&] { return std::vector{b.unit(op, {b.pair(x)})}; }); };
    const std::string y = b.node("If", {b.input("c", {}, DataType::Bool)},
                                 {{"then_branch", body("Sigmoid")}, {"else_branch", body("Tanh")}});
    const Diagnosis diagnosis = diagnose(b.model({y}), Target());
    EXPECT_EQ(diagnosis.verdictOf("Sigmoid")->status, Status::Integer);
    EXPECT_EQ(diagnosis.verdictOf("Tanh")->status, Status::Float);
    EXPECT_EQ(diagnosis.clusters.size(), 2U);
}

TEST(Diagnosis, ReadsNoDeferredWeight)
{
    QdqBuilder b;
    const Tensor weight = Tensor::deferred(
        DataType::Int8, {1024, 4, 3, 3}, []() -> Tensor { throw std::logic_error("read"); }, Range{-127, 127});
    const Model model =
        b.model({b.unit("Conv", {b.source(), b.dequantize(b.constant(weight), 0.01F, 0, DataType::Int8)})});
    for (const Target& target : Target::builtIn())
        EXPECT_NO_THROW(diagnose(model, target));
    EXPECT_EQ(diagnose(model, Target().with("cpu", "x86")).verdictOf("Conv")->rule, "saturation");
}

TEST(Diagnosis, APreviewIsShownOnTheNodesOfTheOpenedFile)
{
    GraphBuilder b;
    const std::string relu = b.node("Relu", {b.conv(b.input("x", {1, 4, 6, 6}), 4, 4)});
    const Model source = b.model({b.conv(b.node("Celu", {relu}), 4, 4)});
    const Target target = Target::load("qnn-htp");
    const Model derived = Quantizer(shared(prepare(source)), nullptr).preview({}, target.scheme()).model;
    const Diagnosis shown = diagnoseOnSource(derived, source, target);
    EXPECT_EQ(toJson(shown), toJson(projectOntoSource(diagnose(derived, target), derived, source)));

    std::vector<Status> statuses;
    statuses.reserve(shown.verdicts.size());
    for (const Verdict& verdict : shown.verdicts)
        statuses.push_back(verdict.status);
    EXPECT_THAT(statuses, ElementsAre(Status::Integer, Status::Absorbed, Status::Fallback, Status::Integer));
    ASSERT_EQ(shown.findings.size(), 1U);
    EXPECT_THAT(shown.findings[0].nodes, ElementsAre("Celu"));
    EXPECT_EQ(shown.summary.partitions, 2);
    const auto leaving = std::ranges::find(shown.boundaries, Kind::ToHost, &Boundary::kind);
    ASSERT_NE(leaving, shown.boundaries.end());
    EXPECT_EQ(leaving->tensor, relu);
    EXPECT_THAT(leaving->to, ElementsAre("Celu"));
}

TEST(Diagnosis, EveryNodeOfEveryRealModelGetsAReasonAndAtMostOneCluster)
{
    SKIP_WITHOUT_CORPUS();
    for (const Path& path : corpusModels()) {
        const Model model = loadModel(path);
        for (const Target& target : Target::builtIn()) {
            const Diagnosis diagnosis = diagnose(model, target);
            forEachNode(model.graph, [&](const Node& node) {
                const Verdict* verdict = diagnosis.verdictOf(node.name);
                EXPECT_TRUE(verdict && !verdict->rule.empty() && !verdict->reason.isEmpty())
                    << path << target.id() << node.name;
            });
            EXPECT_EQ(std::ssize(diagnosis.verdicts), summarize(model).nodes) << path << target.id();
        }
        std::set<std::string> members;
        for (const Cluster& cluster : findClusters(model))
            for (const std::string& name : cluster.nodes)
                ASSERT_TRUE(members.insert(name).second) << path << name;
    }
}

} // namespace
} // namespace qs::test
