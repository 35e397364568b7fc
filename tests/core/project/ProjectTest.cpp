#include "core/workspace/project/Project.h"

#include "core/graph/onnx/ModelFile.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/run/data/Npy.h"
#include "core/workspace/Workspace.h"
#include "core/workspace/project/NodeRows.h"
#include "core/workspace/project/TensorValues.h"
#include "tests/support/GraphBuilder.h"
#include "tests/support/Running.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Model twoConvs(const std::string& secondName = "second", unsigned seed = 1, std::int64_t batch = 1)
{
    GraphBuilder builder(13, seed);
    const std::string first = builder.conv(builder.input("x", {batch, 3, 8, 8}), 3, 4, 1, "first");
    return builder.model({builder.conv(builder.node("Relu", {first}), 4, 16, 3, secondName)});
}

Statistics saveCalibrated(const Project& project, const Path& file)
{
    Workspace workspace = Workspace::open(project);
    const ModelPtr prepared = workspace.prepared();
    workspace.setStatistics(std::make_shared<const Statistics>(calibrate(*prepared, syntheticData(*prepared))));
    workspace.save(file);
    return *workspace.statistics();
}

TEST(Project, TheFirstVersionAlwaysOpens)
{
    Project project = loadProject(fixture("project-v1.qsproj"));
    EXPECT_EQ(project.target.id(), "qnn-htp");
    EXPECT_EQ(project.fixes.at(0).dims.at("batch"), 1);
    EXPECT_EQ(project.recipe.nodes.at("/stem/conv/Conv").activations, DataType::UInt16);
    const Dataset data = project.data->open(*Workspace::open(project).model());
    EXPECT_EQ(data.size(), 8U);
    EXPECT_TRUE(readLabels(project.data->labels, data).find(data.name(0)));
}

TEST(Project, MovesWithItsFolder)
{
    const Scratch scratch;
    create_directories(scratch / "before/projects");
    saveModel(twoConvs(), scratch / "before/model.onnx");
    Project project{.model = scratch / "before/model.onnx",
                    .target = Target::load("tensorrt"),
                    .data = DataSource{.path = scratch / "before/data/", .limit = 5},
                    .recipe = {.nodes = {{"first", {.format = Format::Float}}}}};
    const Statistics statistics = saveCalibrated(project, scratch / "before/projects/p.qsproj");
    rename(scratch / "before", scratch / "after");

    Warnings warnings;
    Project moved = loadProject(scratch / "after/projects/p.qsproj");
    EXPECT_EQ(moved.data->path, canonical(scratch / "after") / "data");
    EXPECT_EQ(moved.data->limit, 5U);
    EXPECT_EQ(moved.target, project.target);
    const Workspace workspace = Workspace::open(moved, warnings.task());
    workspace.prepared(warnings.task());
    const StatisticsPtr cached = workspace.statistics();
    EXPECT_TRUE(cached && *cached == statistics);
    EXPECT_EQ(moved.recipe, project.recipe);
    EXPECT_THAT(warnings.texts(), ElementsAre());
}

TEST(Project, KeepsWhatStillMatchesARetrainedModelAndListsTheRest)
{
    const Scratch scratch;
    saveModel(twoConvs(), scratch / "model.onnx");
    const Choices inFloat{.format = Format::Float};
    Project project{.model = scratch / "model.onnx", .recipe = {.nodes = {{"first", inFloat}, {"second", inFloat}}}};
    saveCalibrated(project, scratch / "p.qsproj");
    saveModel(twoConvs("renamed", 2), scratch / "model.onnx");

    Warnings warnings;
    const Workspace workspace = Workspace::open(scratch / "p.qsproj", warnings.task());
    workspace.prepared(warnings.task());
    EXPECT_FALSE(workspace.statistics());
    EXPECT_THAT(workspace.project().recipe.nodes, ElementsAre(testing::Key("first")));
    EXPECT_THAT(warnings.texts(),
                ElementsAre(HasSubstr("has changed"), HasSubstr("“second”"), HasSubstr("calibrated again")));
}

TEST(Project, ReplaysItsFixes)
{
    const Scratch scratch;
    const Model model = twoConvs("second", 1, -1);
    saveModel(model, scratch / "model.onnx");
    const std::string batch = model.graph.types.at("x").dims->front().symbol;
    saveProject({.model = scratch / "model.onnx", .fixes = {{.dims = {{batch, 4}}}}}, nullptr, scratch / "p.qsproj");
    EXPECT_EQ(Workspace::open(scratch / "p.qsproj").model()->graph.types.at("x").fixedShape(), (Shape{4, 3, 8, 8}));
}

TEST(Project, ABadFileNamesThePlaceAndTheCause)
{
    const Scratch scratch;
    const auto errorFor = [&](const QByteArray& members) {
        const Path file = scratch.write("p.qsproj", R"({"format": "quantscope-project", )" + members + '}');
        return errorOf([&] { loadProject(file); });
    };
    const QByteArray start = R"("version": 1, "model": {"path": "m.onnx"}, )";
    EXPECT_THAT(errorFor(R"("version": 99)"), HasSubstr("p.qsproj"));
    EXPECT_THAT(errorFor(start + R"("recipie": {})"), HasSubstr("recipie"));
    EXPECT_THAT(errorFor(start + R"("target": {"id": "abacus"})"), HasSubstr("abacus"));
    EXPECT_THAT(errorFor(start + R"("data": {"path": "d", "samples": 0})"), HasSubstr("data.samples"));
}

TEST(NodeRows, AreFilteredAndSortedByWhatThePlanGives)
{
    const Workspace workspace(shared(twoConvs()), {.recipe = {.nodes = {{"first", {.format = Format::Float}}}}});
    const Analysis analysis = workspace.analyze(Workspace::View::Planned);
    const auto rows = nodeRows(analysis, {.filter = "CONV", .sortBy = NodeRow::Column::Macs, .descending = true});
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(std::tuple(rows[0].name, rows[0].weights, rows[0].edited), std::tuple("second", DataType::Int8, false));
    EXPECT_EQ(std::tuple(rows[1].name, rows[1].weights, rows[1].edited), std::tuple("first", DataType::Float32, true));
    EXPECT_EQ(nodeRows(analysis, {.filter = "conv integer"}).size(), 1U);
}

TEST(TensorValues, LeaveOutWhatIsNotFinite)
{
    const ValueStatistics found = measureValues(Tensor::fromFloats({5}, {0, 2, 4, NAN, INFINITY}));
    EXPECT_EQ(found.bounds, (Range{0, 4}));
    EXPECT_DOUBLE_EQ(found.mean, 2);
    EXPECT_NEAR(found.deviation, std::sqrt(8.0 / 3), 1e-12);
    EXPECT_EQ(std::pair(found.zeros, found.nonFinite), (std::pair<std::int64_t, std::int64_t>(1, 2)));
    EXPECT_THAT(measureValues(Tensor::fromIntegers({3}, {-1, 1, 1}, DataType::Int4)).bins, ElementsAre(1, 0, 2));
}

TEST(TensorValues, AreWrittenInNumPysFormat)
{
    const Scratch scratch;
    saveNpy(Tensor::fromIntegers({3}, {-8, 0, 7}, DataType::Int4), scratch / "w.npy");
    const QByteArray bytes = contentsOf(scratch / "w.npy");
    EXPECT_THAT(bytes.toStdString(), HasSubstr("{'descr': '|i1', 'fortran_order': False, 'shape': (3,)}"));
    EXPECT_EQ(bytes.size() % 64, 3);
    EXPECT_EQ(bytes[8], bytes.size() - 13);
    EXPECT_EQ(bytes.right(4), QByteArray("\n\xF8\x00\x07", 4));
}

} // namespace
} // namespace qs::test
