#include "core/workspace/Workspace.h"

#include "core/graph/onnx/FileSize.h"
#include "core/workspace/tune/TuneResult.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using enum Workspace::View;

Workspace calibratedSample()
{
    Workspace workspace = Workspace::open(Project{.model = sampleModel(), .data = DataSource{.path = sampleImages()}});
    workspace.calibrate();
    return workspace;
}

TEST(Workspace, AnEditMakesStaleWhatFollowsFromItAndNoMore)
{
    const Workspace before = calibratedSample();
    enum Kept { Nothing, Prepared, Statistics, Result };
    const auto keptAfter = [&](const std::function<void(Workspace&)>& edit) {
        Workspace after = before;
        edit(after);
        if (after.preparedIfKnown() != before.prepared())
            return Nothing;
        if (after.statistics() != before.statistics())
            return Prepared;
        return after.result() == before.result() ? Result : Statistics;
    };
    DataSource relabelled = *before.project().data;
    relabelled.labels = sampleImages() / "labels.csv";

    EXPECT_EQ(keptAfter([](Workspace& w) { w.setRuns({}); }), Result);
    EXPECT_EQ(keptAfter([](Workspace& w) { w.setTarget(Target()); }), Result);
    EXPECT_EQ(keptAfter([](Workspace& w) { w.setTarget(Target::load("qnn-htp")); }), Statistics);
    EXPECT_EQ(keptAfter([](Workspace& w) { w.setRecipe({.defaults = {.method = Method::Mse}}); }), Statistics);
    EXPECT_EQ(keptAfter([&](Workspace& w) { w.setData(relabelled); }), Statistics);
    EXPECT_EQ(keptAfter([](Workspace& w) { w.setData(DataSource{.path = sampleImages(), .limit = 4}); }), Prepared);
    EXPECT_EQ(keptAfter([](Workspace& w) {
                  Workspace::Revision revision = w.revision();
                  revision.model = std::make_shared<const Model>(*revision.model);
                  w.restore(revision);
              }),
              Nothing);
}

TEST(Workspace, JudgesOnSamplesThatCalibrationDidNotSeeOrSaysSo)
{
    Workspace workspace = calibratedSample();
    EXPECT_EQ(workspace.statistics()->samples.size(), 24U);
    EXPECT_EQ(workspace.check(Planned)->comparison->samples, 8);
    EXPECT_TRUE(workspace.check(Planned)->isHeldOut);

    workspace.setHoldOut(HoldOut::Never);
    workspace.calibrate();
    EXPECT_FALSE(workspace.check(Planned)->isHeldOut);
    for (const HoldOut holdOut : {HoldOut::Auto, HoldOut::Always}) {
        workspace.setHoldOut(holdOut);
        EXPECT_FALSE(workspace.compare(0).isHeldOut);
    }
    workspace.setEvaluationData(workspace.project().data);
    EXPECT_FALSE(workspace.compare(0).isHeldOut);
}

TEST(Workspace, EveryPointOfATuningIsTheModelThatItsRecipeExports)
{
    Workspace workspace =
        Workspace::open(Project{.model = sampleModel(), .data = DataSource{.path = sampleImages(), .limit = 12}});
    workspace.calibrate();
    const TuneResult result = workspace.tune({.minSqnr = workspace.compare(0).comparison.sqnr() + 8});
    ASSERT_GT(result.curve.size(), 1U);
    for (const TunePoint& point : result.curve) {
        workspace.setRecipe(point.recipe);
        const Measurement measured = workspace.compare(0);
        EXPECT_EQ(measured.comparison.sqnr(), point.sqnr);
        EXPECT_TRUE(measured.isHeldOut);
    }
}

TEST(Workspace, KnowsTheSizeOfAFileBeforeItIsWritten)
{
    const Scratch scratch;
    Workspace workspace = calibratedSample();
    for (const Target& target : Target::builtIn()) {
        workspace.setTarget(target);
        EXPECT_EQ(fileSizeOf(workspace.result()->model), workspace.exportModel(Planned, scratch / "q.onnx"))
            << target.id();
    }
    EXPECT_EQ(workspace.analyze(Planned).sourceBytes, std::int64_t(file_size(sampleModel())));
}

} // namespace
} // namespace qs::test
