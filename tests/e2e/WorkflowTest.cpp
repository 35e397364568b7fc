#include "app/gui/AccuracyController.h"
#include "core/base/Files.h"
#include "core/graph/onnx/ModelFile.h"
#include "tests/e2e/WindowTest.h"
#include "tests/support/GraphBuilder.h"
#include "views/data/DataDialog.h"
#include "views/graph/GraphCanvas.h"
#include "views/graph/GraphView.h"
#include "views/plots/HistogramPlot.h"
#include "views/plots/TensorPane.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QTreeView>
#include <QUndoStack>

namespace qs::test {
namespace {

using testing::HasSubstr;
using Workflow = WindowTest;

constexpr auto firstConv = "/residual/first/conv/Conv";
constexpr auto secondConv = "/residual/second/conv/Conv";

/// How often the real runtime runs each operator for the file.
std::map<std::string, std::int64_t> kernelsOf(const Path& file, const Path& optimized)
{
    const Session session(file, {.optimization = Optimization::Extended, .optimizedModelPath = optimized});
    std::map<std::string, std::int64_t> kernels;
    for (const Node& node : loadModel(optimized).graph.nodes)
        ++kernels[node.op];
    return kernels;
}

TEST_F(Workflow, OpensCalibratesKeepsANodeInFloatAndExportsAFileThatRuns)
{
    expectFileDialog(sampleModel());
    click("Open…");
    EXPECT_EQ(statusOf(firstConv), Status::Integer);

    expectDialog([](QWidget* widget) {
        auto* dialog = qobject_cast<DataDialog*>(widget);
        dialog->setFolder(sampleImages());
        waitFor([dialog] { return dialog->isAcceptable(); }, "the data to be read");
        QTest::keyClick(dialog, Qt::Key_Return);
    });
    click("Data");
    calibrate();

    clickNode(firstConv);
    click("Keep in float");
    EXPECT_EQ(statusOf(firstConv), Status::Float);
    auto* findings = find<QTreeView>("Findings");
    const QAbstractItemModel* rows = findings->model();
    const QModelIndexList choices = rows->match(rows->index(0, 0), Qt::DisplayRole, "In float, as you chose");
    ASSERT_EQ(choices.size(), 1);
    findings->scrollTo(choices.front());
    clickRow(findings, choices.front().row());
    find<QLabel>(QString("Your recipe keeps “%1” in float.").arg(firstConv));
    clickNode(firstConv);
    EXPECT_EQ(find<QLabel>("nodeStatus")->text(), titleOf(Status::Float));
    EXPECT_EQ(statusOf(secondConv), Status::Integer);

    const Path exported = exportAs("out.onnx");
    EXPECT_THAT(message().toStdString(), HasSubstr("Exported out.onnx"));
    const Model original = loadModel(sampleModel());
    const Feed image = Dataset::open(sampleImages(), original).sample(3);
    EXPECT_GT(sqnr(Session(original).run(image).at("logits"), Session(exported).run(image).at("logits")), 10);
    auto kernels = kernelsOf(exported, scratch / "optimized.onnx");
    EXPECT_EQ(kernels["Conv"] + kernels["FusedConv"], 1);
    EXPECT_EQ(kernels["QLinearConv"], summarize(original).operators.at("Conv") - 1);
}

TEST_F(Workflow, EachEditIsOneUndoStep)
{
    openSample();
    const QString share = find<QLabel>("integerShare")->text();
    clickNode(firstConv);
    choose("Granularity", "Per tensor");
    choose("Format", "Keep in float");
    EXPECT_EQ(statusOf(firstConv), Status::Float);
    EXPECT_NE(find<QLabel>("integerShare")->text(), share);

    press("Ctrl+Z");
    EXPECT_EQ(statusOf(firstConv), Status::Integer);
    EXPECT_EQ(find<QComboBox>("Granularity")->currentText(), "Per tensor");
    press("Ctrl+Z");
    settle();
    EXPECT_EQ(document().recipe(), Recipe());
    EXPECT_EQ(find<QLabel>("integerShare")->text(), share);
    EXPECT_FALSE(window->isWindowModified());
    press("Ctrl+Shift+Z");
    press("Ctrl+Shift+Z");
    EXPECT_EQ(statusOf(firstConv), Status::Float);
}

TEST_F(Workflow, AnotherTargetRecoloursAndItsFindingJumpsToTheNode)
{
    constexpr auto celu = "/separable/celu/Celu";
    openSample();
    EXPECT_EQ(statusOf(celu), Status::Float);
    chooseTarget("qnn-htp");
    EXPECT_EQ(statusOf(celu), Status::Fallback);

    clickRow(find<QTreeView>("Findings"), 0);
    EXPECT_THAT(graph().selection().nodes, testing::Contains(celu));
    EXPECT_EQ(find<QLabel>("nodeStatus")->text(), titleOf(Status::Fallback));

    clickTab("Targets");
    auto* targets = find<QTreeView>("Targets");
    EXPECT_EQ(targets->model()->rowCount(), std::ssize(Target::builtInIds()));
    clickRow(targets, 0);
    EXPECT_EQ(document().target().id(), Target::builtInIds().front());
}

TEST_F(Workflow, ChoicesThatTheTargetCannotRunAreMarkedBeforeTheyAreMade)
{
    openSample();
    chooseTarget("tensorrt");
    clickNode(firstConv);
    const auto* format = find<QComboBox>("Format");
    EXPECT_FALSE(format->itemIcon(format->findText("QOperator")).isNull());
    EXPECT_TRUE(format->itemIcon(format->findText("QDQ")).isNull());
}

TEST_F(Workflow, TheRecipeShowsWhatFollowsFromFourBitWeights)
{
    openSample();
    clickTab("Recipe");
    choose("Weights", "int4");
    settle();
    const auto* format = find<QComboBox>("Format");
    EXPECT_EQ(format->currentText(), "Weights only");
    EXPECT_EQ(find<QComboBox>("Granularity")->currentText(), "Blocks of 32");
    EXPECT_TRUE(format->itemIcon(format->currentIndex()).isNull());
    EXPECT_FALSE(format->itemIcon(format->findText("QDQ")).isNull());
}

TEST_F(Workflow, TheSummaryGivesNoShareOfIntegersForWeightsThatCanSaturate)
{
    openSample();
    document().setTarget(document().target().with("cpu", "x86"));
    settle();
    find<QLabel>("100.0% integer");
    document().setRecipe({.defaults = {.reducedRange = false}}, "All bits");
    settle();
    find<QLabel>("May compute wrongly");
}

TEST_F(Workflow, TheSummaryGivesNoShareOfIntegersForAFileThatDoesNotRun)
{
    openSample();
    clickTab("Recipe");
    choose("Format", "QOperator");
    calibrate();
    const Path exported = exportAs("qoperator.onnx");
    restart();
    open(exported);
    chooseTarget("tensorrt");
    find<QLabel>("Does not run");

    runCommand("fix all");
    expectFileDialog(exported);
    runCommand("diff another");
    find<QLabel>("qoperator.onnx, with your changes");
    EXPECT_EQ(summarize(*find<GraphView>("before")->canvas()->state()->model()).operators["Conv"], 0);
    EXPECT_GT(summarize(*find<GraphView>("after")->canvas()->state()->model()).operators["Conv"], 0);
}

TEST_F(Workflow, TheTableFiltersAndEditsManyNodesAtOnce)
{
    openSample();
    clickTab("Nodes");
    QTest::keyClicks(find<QLineEdit>("Filter by name, operator, status or type"), "RESIDUAL conv");
    settle();
    ASSERT_EQ(find<QTreeView>("Nodes")->model()->rowCount(), 2);
    click("Select All");
    EXPECT_THAT(graph().selection().nodes, testing::ElementsAre(firstConv, secondConv));
    choose("Format", "Keep in float");
    EXPECT_EQ(statusOf(firstConv), Status::Float);
    EXPECT_EQ(statusOf(secondConv), Status::Float);
    EXPECT_EQ(document().undoStack()->count(), 1);
}

TEST_F(Workflow, ARuleAppliesToTheNodesThatItMatchesAndIsNamedAsTheirSource)
{
    openSample();
    clickTab("Recipe");
    expectDialog([this](QWidget* dialog) {
        QTest::keyClicks(find<QLineEdit>("Name", dialog), "*first/conv*");
        find<QLabel>("Matches 1 node", dialog);
        choose("Format", "Keep in float", dialog);
        click("OK", dialog);
    });
    click("Add Rule…");
    EXPECT_EQ(statusOf(firstConv), Status::Float);
    clickNode(firstConv);
    find<QLabel>("Rule 1");
    find<QLabel>("The plan keeps it in float.");

    click("Keep in float");
    EXPECT_EQ(statusOf(firstConv), Status::Integer);
}

TEST_F(Workflow, DraggingAHandleOfTheHistogramOverridesTheRange)
{
    const std::string tensor = "/pool/MaxPool_output_0";
    openSample();
    calibrate();
    clickNode("/pool/MaxPool");
    clickTab("Histogram");
    const float before = document().analysis()->plan->tensors.at(tensor).range.max;
    const HistogramPlot* plot = window->findChild<TensorPane*>()->histogram();
    const auto at = [plot](double value) {
        return QPoint(plot->positionOf(value, 1).toPoint().x(), plot->height() / 2);
    };
    QTest::mousePress(plot->surface(), Qt::LeftButton, {}, at(before));
    QTest::mouseMove(plot->surface(), at(before * 0.75));
    QTest::mouseMove(plot->surface(), at(before / 2));
    QTest::mouseRelease(plot->surface(), Qt::LeftButton, {}, at(before / 2));
    settle();
    EXPECT_EQ(document().undoStack()->count(), 1);
    EXPECT_NEAR(document().analysis()->plan->tensors.at(tensor).range.max, before / 2, before / 50);
}

TEST_F(Workflow, TheHistogramShowsAWeightAsEqualizingLeftIt)
{
    openSample();
    calibrate();
    clickTab("Histogram");
    const AnalysisPtr analysis = document().analysis();
    int equalized = 0;
    for (const auto& [name, before] : document().prepared()->graph.initializers) {
        const auto& changed = analysis->plan->unquantized.graph.initializers;
        if (before.rank() < 2 || !changed.contains(name) || changed.at(name).toFloats() == before.toFloats())
            continue;
        ++equalized;
        document().select({.tensor = name});
        settle();
        EXPECT_EQ(find<QLabel>("clipped")->text(), "0%") << name;
    }
    EXPECT_GT(equalized, 0);
}

TEST_F(Workflow, ProfilingPaintsTheGraphAndItsRunsStayWithTheProject)
{
    openSample();
    click("Profile");
    settle();
    click("Run");
    settle();
    ASSERT_EQ(document().runs().size(), 2U) << message().toStdString();
    EXPECT_EQ(graph().coloring(), Coloring::Latency);

    expectFileDialog(scratch / "timed.qsproj");
    press("Ctrl+S");
    settle();
    EXPECT_EQ(loadProject(scratch / "timed.qsproj").runs.size(), 2U);
}

TEST_F(Workflow, ADiffTakesThePlaceOfThePanesUntilItIsClosed)
{
    openSample();
    runCommand("diff planned");
    EXPECT_FALSE(graph().isVisible());
    auto* changes = find<QTreeView>("Changes");
    const std::string node = changes->model()->index(1, 1).data().toString().toStdString();
    clickRow(changes, 1);
    for (const char* side : {"before", "after"})
        EXPECT_THAT(find<GraphView>(side)->selection().nodes, testing::ElementsAre(node));
    click("Close Comparison");
    EXPECT_TRUE(graph().isVisible());
    find<QTreeView>("Findings");
}

TEST_F(Workflow, ASelectionIsCutOutOfTheFileOrOfThePlannedResult)
{
    openSample();
    document().select({.nodes = {firstConv, secondConv}});
    for (const bool planned : {false, true}) {
        expectDialog([this, planned](QWidget* dialog) {
            if (planned)
                click("Quantized as planned", dialog);
            click("Save", dialog);
        });
        const Path file = scratch / (planned ? "planned.onnx" : "float.onnx");
        expectFileDialog(file);
        runCommand("export selection");
        ASSERT_THAT(message().toStdString(), HasSubstr("checked and run"));
        EXPECT_EQ(summarize(loadModel(file)).operators["Conv"], 2);
        EXPECT_EQ(kernelsOf(file, scratch / "optimized.onnx")["QLinearConv"], planned ? 2 : 0);
    }
}

TEST_F(Workflow, TheTutorialEndsInAFileWithoutFindings)
{
    openSample();
    chooseTarget("qnn-htp");
    settle();
    clickRow(find<QTreeView>("Findings"), 0);
    click("fix");
    settle();
    EXPECT_THAT(graph().selection().nodes, testing::ElementsAre("/separable/celu/Celu"));
    calibrate();
    const Path exported = exportAs("npu.onnx");
    restart();
    open(exported);
    chooseTarget("qnn-htp");
    find<QLabel>("No problem is predicted on Qualcomm HTP");
    EXPECT_EQ(document().analysis()->diagnosis->summary.partitions, 1);
}

TEST_F(Workflow, ExportingWhatTheTargetRejectsIsAWarning)
{
    openSample();
    const Path unsignedFile = exportAs("uint8.onnx");
    restart();
    open(unsignedFile);
    chooseTarget("tensorrt");
    settle();
    exportAs("again.onnx");
    EXPECT_THAT(message().toStdString(), HasSubstr("TensorRT is predicted to reject"));
}

TEST_F(Workflow, ANodeWithoutWeightsOffersNoChoiceForThem)
{
    openSample();
    clickNode(firstConv);
    const auto* weights = find<QComboBox>("Weights");
    clickNode("/pool/MaxPool");
    EXPECT_FALSE(weights->isVisible());
    find<QComboBox>("Activations");
}

TEST_F(Workflow, TuningReachesAGoalAboveThePlainResult)
{
    openSample();
    runCommand("measure accuracy");
    const double plain = window->parts().accuracy->sqnr().value();
    EXPECT_EQ(graph().coloring(), Coloring::Error);

    click("Tune");
    choose("Goal", "SQNR at least");
    find<QDoubleSpinBox>("Limit")->setValue(plain + 6);
    click("tune");
    settle();
    find<QLabel>("The goal is met");
    EXPECT_FALSE(document().recipe().nodes.empty());
    EXPECT_FALSE(window->parts().accuracy->sqnr());
    EXPECT_THAT(find<QWidget>("legend")->accessibleDescription().toStdString(), HasSubstr("before your last change"));
    runCommand("measure accuracy");
    EXPECT_GT(window->parts().accuracy->sqnr().value(), plain + 3);
}

TEST_F(Workflow, AFixIsUndoneAndExported)
{
    GraphBuilder builder;
    const std::string input = builder.qdq(builder.input("x", {-1, 4, 8, 8}), 0.1F, 128);
    saveModel(builder.model({builder.qdq(builder.node("Sigmoid", {input}), 1.0F / 256, 0)}), scratch / "open.onnx");
    open(scratch / "open.onnx");
    EXPECT_EQ(document().view(), Document::View::File);
    chooseTarget("qnn-htp");
    EXPECT_EQ(statusOf("Sigmoid"), Status::Fallback);

    expectDialog([this](QWidget* dialog) { click("OK", dialog); });
    click("fix");
    EXPECT_EQ(statusOf("Sigmoid"), Status::Integer);
    EXPECT_EQ(loadModel(exportAs("fixed.onnx")).graph.types.at("x").fixedShape(), (Shape{1, 4, 8, 8}));
    press("Ctrl+Z");
    EXPECT_EQ(statusOf("Sigmoid"), Status::Fallback);
}

TEST_F(Workflow, TheRuntimeConfirmsThePlannedVerdicts)
{
    openSample();
    calibrate();
    runCommand("verify");
    const Diagnosis& diagnosis = *document().analysis()->diagnosis;
    EXPECT_EQ(diagnosis.verdictOf(firstConv)->verification, Verification::Confirmed);
    EXPECT_EQ(diagnosis.count(Verification::Contradicted), 0);
}

TEST_F(Workflow, AFormatThatNeedsNoDataIsExportedWithoutAny)
{
    open(sampleModel());
    clickTab("Recipe");
    choose("Format", "Dynamic");
    EXPECT_GT(summarize(loadModel(exportAs("dynamic.onnx"))).operators["DynamicQuantizeLinear"], 0);
}

TEST_F(Workflow, AQuantizedFileIsChangedWithoutData)
{
    openSample();
    const Path first = exportAs("first.onnx");
    restart();
    open(first);
    clickNode(firstConv);
    click("Change the Quantization");
    click("Keep in float");
    EXPECT_EQ(statusOf(firstConv), Status::Float);
    const Path second = exportAs("second.onnx");
    EXPECT_EQ(kernelsOf(second, scratch / "b.onnx")["QLinearConv"],
              kernelsOf(first, scratch / "a.onnx")["QLinearConv"] - 1);
}

TEST_F(Workflow, ImportedRangesAreExportedAsEncodings)
{
    open(sampleModel());
    // 0x3c800000 is a scale of 1/64.
    expectFileDialog(scratch.write("trt.cache", "TRT-8601-EntropyCalibration2\nimage: 3c800000\n"));
    runCommand("import ranges");
    ASSERT_TRUE(document().statistics()) << message().toStdString();
    EXPECT_FLOAT_EQ(document().statistics()->tensors.at("image").histogram.bounds().max, 127.0F / 64);
    const StatisticsPtr imported = document().statistics();
    setData({.path = sampleImages()});
    EXPECT_EQ(document().statistics(), imported);

    restart();
    openSample();
    expectFileDialog(scratch / "out.encodings");
    runCommand("encodings 1.0.0");
    EXPECT_THAT(scratch.entries(), testing::IsSupersetOf({"out.encodings", "out.float.onnx"}));
}

TEST_F(Workflow, TheCommandLineWritesTheSameBytesFromTheProject)
{
    openSample();
    calibrate();
    clickNode(firstConv);
    choose("Granularity", "Per tensor");
    const Path exported = exportAs("window.onnx");
    expectFileDialog(scratch / "work");
    press("Ctrl+S");
    settle();

    ASSERT_EQ(QProcess::execute(pathText(siblingProgram("quantscope-cli")),
                                {"quantize", pathText(scratch / "work.qsproj"), "-o", pathText(scratch / "cli.onnx")}),
              0);
    EXPECT_TRUE(contentsOf(exported) == contentsOf(scratch / "cli.onnx"));
}

TEST_F(Workflow, ATunedExportIsTheFileThatTheCommandLineTunes)
{
    openSample();
    calibrate();
    runCommand("measure accuracy");
    const int goal = int(window->parts().accuracy->sqnr().value()) + 6;
    click("Tune");
    choose("Goal", "SQNR at least");
    find<QDoubleSpinBox>("Limit")->setValue(goal);
    click("tune");
    settle();
    ASSERT_FALSE(document().recipe().nodes.empty());
    const Path exported = exportAs("window.onnx");
    expectFileDialog(scratch / "work");
    press("Ctrl+S");
    settle();

    const auto written = [&](QStringList arguments) {
        arguments << "-o" << pathText(scratch / "cli.onnx");
        EXPECT_EQ(QProcess::execute(pathText(siblingProgram("quantscope-cli")), arguments), 0);
        return contentsOf(scratch / "cli.onnx");
    };
    EXPECT_TRUE(contentsOf(exported) == written({"tune", pathText(sampleModel()), "--data", pathText(sampleImages()),
                                                 "--min-sqnr", QString::number(goal)}));
    EXPECT_TRUE(contentsOf(exported) == written({"quantize", pathText(scratch / "work.qsproj")}));
}

} // namespace
} // namespace qs::test
