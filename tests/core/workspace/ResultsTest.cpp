// What a project keeps of its measurements, and what can be done about them.
#include "core/base/Files.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "core/run/evaluate/SampleViewer.h"
#include "core/workspace/Workspace.h"
#include "core/workspace/project/Remedies.h"
#include "core/workspace/project/ResultsFile.h"
#include "tests/support/Support.h"

namespace qs::test {
namespace {

using testing::HasSubstr;
namespace fs = std::filesystem;

Workspace measured(Project project)
{
    Workspace workspace = Workspace::open(std::move(project));
    workspace.calibrate();
    workspace.setMeasurement(std::make_shared<const Measurement>(workspace.compare(2)));
    return workspace;
}

Project sampleProject()
{
    return {.model = sampleModel(), .data = DataSource{.path = sampleImages(), .limit = 8}};
}

bool isMeasured(const Workspace& workspace)
{
    return workspace.isCurrent(*workspace.project().measurement);
}

TEST(Results, AreStaleAfterAnyEditThatTheyDependOn)
{
    Workspace before = measured(sampleProject());
    before.tune({.minSqnr = 1});
    before.setMeasurement(std::make_shared<const Measurement>(before.compare(0)));
    const auto currentAfter = [&](const std::function<void(Workspace&)>& edit) {
        Workspace after = before;
        edit(after);
        return std::pair(isMeasured(after), after.isCurrent(*after.project().tuning));
    };
    EXPECT_EQ(currentAfter([](Workspace& w) { w.setRuns({}); }), std::pair(true, true));
    EXPECT_EQ(currentAfter([](Workspace& w) { w.calibrate(); }), std::pair(true, true));
    EXPECT_EQ(currentAfter([](Workspace& w) { w.setRecipe({.defaults = {.method = Method::Mse}}); }),
              std::pair(false, true));

    DataSource relabelled = *before.project().data;
    relabelled.labels = sampleImages() / "labels.csv";
    const std::function<void(Workspace&)> edits[] = {
        [](Workspace& w) { w.setTarget(Target::load("qnn-htp")); },
        [&](Workspace& w) { w.setData(relabelled); },
        [&](Workspace& w) { w.setEvaluationData(relabelled); },
        [](Workspace& w) { w.setHoldOut(HoldOut::Never); },
        [](Workspace& w) { w.setScoring({.task = TaskKind::Signal}); },
        [](Workspace& w) { w.setScoring({.command = "true", .isCommandConfirmed = true}); },
        [](Workspace& w) { w.setStatistics({}); },
        [](Workspace& w) {
            Workspace::Revision revision = w.revision();
            revision.fixes.push_back({FixKind::RaiseOpset});
            w.restore(revision);
        }};
    for (const auto& [index, edit] : std::views::enumerate(edits))
        EXPECT_EQ(currentAfter(edit), std::pair(false, false)) << index;
}

TEST(Results, ComeBackFromAMovedProjectAndAreCurrentOnceTheEditIsTakenBack)
{
    const Scratch scratch;
    fs::copy(sampleModel().parent_path(), scratch / "here", fs::copy_options::recursive);
    Workspace workspace = measured(
        {.model = scratch / "here/shapes.onnx", .data = DataSource{.path = scratch / "here/images", .limit = 8}});
    const Measurement original = *workspace.project().measurement;
    workspace.setRecipe({.defaults = {.method = Method::Mse}});
    workspace.save(scratch / "here/p.qsproj");
    fs::rename(scratch / "here", scratch / "there");

    Workspace opened = Workspace::open(scratch / "there/p.qsproj");
    EXPECT_FALSE(isMeasured(opened));
    opened.setRecipe({});
    EXPECT_TRUE(isMeasured(opened));
    const Measurement& kept = *opened.project().measurement;
    EXPECT_EQ(toJson(kept.comparison), toJson(original.comparison));
    EXPECT_EQ(opened.viewer(kept, opened.result()->model).view(3).name, original.samples.at(3));

    fs::remove(scratch / "there/images" / original.samples.at(3));
    EXPECT_THAT(errorOf([&] { opened.viewer(kept, opened.result()->model); }), HasSubstr("no longer among the data"));
}

TEST(Results, OfAProjectsCommandHoldWithoutRunningIt)
{
    const Scratch scratch;
    const Path script = scratch.write("score.sh", "touch \"$0.ran\"; echo 50\n");
    Project project = sampleProject();
    project.scoring = {.command = "sh " + pathText(script), .isCommandConfirmed = true};
    measured(project).save(scratch / "p.qsproj");
    ASSERT_TRUE(fs::remove(scratch / "score.sh.ran"));

    Workspace opened = Workspace::open(scratch / "p.qsproj");
    EXPECT_TRUE(isMeasured(opened));
    EXPECT_EQ(opened.project().measurement->comparison.score.value().quantized, 50);
    opened.viewer(*opened.project().measurement, opened.result()->model).view(0);
    opened.setMeasurement(std::make_shared<const Measurement>(opened.compare(0)));
    EXPECT_FALSE(exists(scratch / "score.sh.ran"));
    EXPECT_TRUE(isMeasured(opened));
    opened.setScoring(project.scoring);
    EXPECT_FALSE(isMeasured(opened));
}

TEST(Results, AProjectOfVersionThreeKeepsEveryMember)
{
    const Scratch scratch;
    const Project first = loadProject(fixture("project-v3.qsproj"));
    saveProject(first, nullptr, scratch / "again.qsproj");
    const Preprocessing expected{.text = {fixture("tokens/tokenizer.json"), 64, "review", "stars"},
                                 .sound = {SoundForm::Frames, 8000, 256, 32, fixture("encoder.onnx")},
                                 .state = {{"carry", "kept"}},
                                 .sequences = true};
    for (const Project& project : {first, loadProject(scratch / "again.qsproj")}) {
        EXPECT_EQ(project.data.value().preprocessing, expected);
        EXPECT_EQ(project.recipe.maxBytes, 110'000'000);
        EXPECT_EQ(project.otherRecipes.at("qnn-htp").defaults.activations, DataType::UInt16);
        EXPECT_EQ(project.fixes.back().ranges.at("stem"), (Range{-1, 2}));
        const std::vector<std::optional<ModelEdit>> edits{
            SetDimensions{{{"image:0", {.symbol = "n"}}, {"image:2", {.size = 64}}}},
            TakePixels{"image", {0.5, 0.5, 0.5}, {0, 1, 2}},
            TakeChannelsLast{"image"},
            AddOutput{"features"},
            DropOutput{"logits"},
            SplitAt{{"stem"}},
            RenamePort{"image", "pixels"},
            std::nullopt};
        EXPECT_TRUE(std::ranges::equal(project.fixes, edits, {}, &FixStep::edit));
        EXPECT_EQ(project.recipe, loadRecipe(fixture("recipe-v2.json")));
    }
}

TEST(Results, EachTargetKeepsItsOwnRecipe)
{
    const Scratch scratch;
    Workspace workspace = Workspace::open(sampleModel());
    const Recipe wide{.defaults = {.activations = DataType::UInt16}};
    workspace.setTarget(Target::load("qnn-htp"));
    workspace.setRecipe(wide);
    workspace.setTarget(Target::load("tensorrt"));
    EXPECT_EQ(workspace.project().recipe, Recipe());
    workspace.save(scratch / "both.qsproj");
    workspace = Workspace::open(scratch / "both.qsproj");
    workspace.setTarget(Target::load("qnn-htp"));
    EXPECT_EQ(workspace.project().recipe, wide);
}

TEST(Results, AProjectOfVersionTwoKeepsEveryMember)
{
    const Path file = fixture("project-v2.qsproj");
    const Project project = loadProject(file);
    EXPECT_EQ(project.holdOut, HoldOut::Always);
    EXPECT_TRUE(isSameFile(project.evaluationData.value().labels, sampleImages() / "labels.csv"));
    EXPECT_EQ(project.scoring.classMap.filename(), "map.csv");
    EXPECT_EQ(project.scoring.command, "python3 score.py");
    EXPECT_FALSE(project.scoring.isCommandConfirmed);
    EXPECT_DOUBLE_EQ(project.measurement->comparison.sqnr(), 20);
    EXPECT_EQ(project.measurement->comparison.score.value().interval.low, -INFINITY);
    EXPECT_EQ(project.tuning->curve.at(0).recipe.nodes.at("/stem/conv/Conv").format, Format::Float);

    const JsonReader json = JsonReader::open(file);
    EXPECT_EQ(writeMeasurement(*project.measurement), json["measurement"].value().toObject());
    EXPECT_EQ(writeTuning(*project.tuning), json["tuning"].value().toObject());
    EXPECT_FALSE(isMeasured(Workspace::open(project)));
}

TEST(Results, ThatContradictThemselvesAreRefusedByName)
{
    const Scratch scratch;
    const auto errorWith = [&](const char* good, const char* bad) {
        return errorOf([&] {
            loadProject(scratch.write("p.qsproj", contentsOf(fixture("project-v2.qsproj")).replace(good, bad)));
        });
    };
    EXPECT_THAT(errorWith("[0.25, 0.5]", "[0.25]"), HasSubstr("at measurement: each of “sample_names”"));
    EXPECT_THAT(errorWith("\"chosen\": 0", "\"chosen\": 1"), HasSubstr("at tuning: “chosen”"));
    EXPECT_THAT(errorWith("\"max_drop\": 1,", ""), HasSubstr("“max_drop”"));
    EXPECT_THAT(errorWith("\"cost\": 21000", "\"cost\": \"much\""), HasSubstr("tuning.curve[0].cost: a number"));
}

TEST(Remedies, OfClippingTakeTheNarrowRangeAway)
{
    Workspace workspace = measured(sampleProject());
    const Comparison plain = workspace.compare(2).comparison;
    const std::string tensor = std::ranges::find(plain.tensors, "Conv", &TensorComparison::op)->name;
    workspace.setRecipe({.tensors = {{tensor, {.range = Range{0, 0.05F}}}}});
    const Comparison clipped = workspace.compare(2).comparison;
    ASSERT_LT(clipped.sqnr(), plain.sqnr() - 10);

    const TensorComparison worst = std::ranges::max(clipped.tensors, {}, &TensorComparison::blame);
    ASSERT_EQ(worst.cause, Cause::Clipping);
    workspace.setRecipe(remediesFor(worst, *workspace.lookup(), workspace.project().recipe, Target()).at(0).recipe);
    EXPECT_GT(workspace.compare(0).comparison.sqnr(), plain.sqnr() - 3);
}

TEST(Remedies, ExistForEveryCauseAddNoFallbackAndAreOfferedOnce)
{
    Project project = sampleProject();
    project.target = Target::load("qnn-htp");
    Workspace workspace = measured(project);
    const auto fallbacks = [&] {
        return workspace.analyze(Workspace::View::Planned).diagnosis->summary.count(Status::Fallback);
    };
    const auto before = fallbacks();
    TensorComparison layer =
        *std::ranges::find(workspace.project().measurement->comparison.tensors, "Conv", &TensorComparison::op);
    for (const auto& [cause, name] : spellings(Cause())) {
        layer.cause = cause;
        const auto remedies = remediesFor(layer, *workspace.lookup(), {}, project.target);
        ASSERT_FALSE(remedies.empty()) << name;
        for (const Remedy& remedy : remedies) {
            workspace.setRecipe(remedy.recipe);
            EXPECT_EQ(fallbacks(), before) << name;
            EXPECT_FALSE(std::ranges::contains(remediesFor(layer, *workspace.lookup(), remedy.recipe, project.target),
                                               remedy.title, &Remedy::title))
                << name;
        }
    }
    const auto widened = workspace.compare(2).comparison.tensors;
    EXPECT_GT(std::ranges::find(widened, layer.name, &TensorComparison::name)->own.sqnr(), layer.own.sqnr() + 1);
    EXPECT_EQ(bitWidth(std::ranges::find(widened, layer.name, &TensorComparison::name)->type), 16);
}

} // namespace
} // namespace qs::test
