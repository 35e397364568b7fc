// No bad file, and no unmeasured one, leaves the window with a green tick.
#include "app/gui/CheckController.h"
#include "app/gui/WorkflowBar.h"
#include "core/graph/onnx/ModelFile.h"
#include "tests/e2e/WindowTest.h"
#include "tests/support/GraphBuilder.h"
#include "views/common/Banner.h"

#include <QLabel>
#include <QTreeWidget>

namespace qs::test {
namespace {

using enum WorkflowBar::State;

class Checking : public WindowTest {
protected:
    WorkflowBar::State exportStep() const { return window->parts().workflow->state(WorkflowStep::Export); }
    Banner::Kind messageKind() const { return window->findChild<Banner*>("message")->kind(); }

    /// Exports, and gives the verdict that stood in the dialog.
    QString verdictOfExport()
    {
        QString verdict;
        expectDialog([&](QWidget* dialog) {
            verdict = find<QLabel>("verdict", dialog)->text();
            click("export", dialog);
        });
        expectFileDialog(scratch / ("out" + std::to_string(scratch.entries().size()) + ".onnx"));
        click("Export");
        settle();
        return verdict;
    }
};

TEST_F(Checking, ThePlanShowsTheLayersThatTheDataWidened)
{
    GraphBuilder b;
    const auto scaled = [&](const std::string& x, float red, const char* name) {
        const Tensor weight = Tensor::fromFloats({3, 3, 1, 1}, {red, 0, 0, 0, 1, 0, 0, 0, 1});
        return b.node("Conv", {x, b.constant(weight)}, {}, name);
    };
    const std::string even = scaled(scaled(b.input("image", {1, 3, 48, 48}), 100, "stretch"), 0.01F, "shrink");
    saveModel(b.model({b.conv(b.conv(even, 3, 16, 3), 16, 16, 3)}), scratch / "uneven.onnx");
    open(scratch / "uneven.onnx");
    chooseTarget("qnn-htp");
    setData({.path = sampleImages(), .limit = 8});
    document().setRecipe({.recovery = {{Recovery::Equalization, false}}}, "No equalization");
    settle();
    const auto activations = [this] { return document().analysis()->plan->nodes.at("shrink").activations; };
    EXPECT_EQ(activations(), DataType::UInt8);
    runCommand("check the result");
    EXPECT_EQ(activations(), DataType::UInt16);
}

TEST_F(Checking, OnlyAMeasuredGoodFileGetsATickAndAnEditTakesItAway)
{
    openSample();
    chooseTarget("qnn-htp");
    EXPECT_EQ(verdictOfExport(), "Good");
    EXPECT_EQ(exportStep(), Done);

    document().setRecipe({.tensors = {{"image", {.range = Range{0, 0.05F}}}}}, "Ruin");
    settle();
    EXPECT_FALSE(window->parts().checking->current());
    EXPECT_NE(exportStep(), Done);
    runCommand("check the result");
    EXPECT_EQ(exportStep(), Failed);
    EXPECT_EQ(find<QTreeWidget>("Findings")->topLevelItem(0)->text(1), "Broken");
    EXPECT_EQ(verdictOfExport(), "Broken");
    EXPECT_EQ(exportStep(), Failed);
    EXPECT_EQ(messageKind(), Banner::Kind::Warning);
}

TEST_F(Checking, AFileWithoutSamplesIsNotMeasured)
{
    open(sampleModel());
    document().setRecipe({.defaults = {.format = Format::WeightOnly}}, "Weights");
    EXPECT_EQ(verdictOfExport(), "Not measured");
    EXPECT_EQ(exportStep(), Warning);
    EXPECT_EQ(messageKind(), Banner::Kind::Warning);
}

TEST_F(Checking, ItFollowsACalibrationUnlessItIsTurnedOff)
{
    openSample();
    calibrate();
    EXPECT_TRUE(window->parts().checking->current());

    runCommand("check automatically");
    calibrate();
    EXPECT_FALSE(window->parts().checking->current());
    EXPECT_EQ(verdictOfExport(), "Not measured");
    EXPECT_EQ(exportStep(), Warning);
}

TEST_F(Checking, TheHeaderShowsThePlansTimeOnThisComputerOnly)
{
    openSample();
    QLabel* time = find<QLabel>("expectedTime");
    EXPECT_TRUE(time->text().contains(" ms"));
    chooseTarget("qnn-htp");
    calibrate();
    EXPECT_FALSE(time->isVisible());
}

} // namespace
} // namespace qs::test
