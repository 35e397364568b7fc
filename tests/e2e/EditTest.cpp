#include "app/gui/Document.h"
#include "core/graph/onnx/ModelFile.h"
#include "tests/e2e/WindowTest.h"
#include "tests/support/GraphBuilder.h"
#include "views/graph/GraphView.h"
#include "views/inspector/WeightMaps.h"

#include <QAbstractItemModelTester>

namespace qs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Editing : public WindowTest {
protected:
    const Graph& edited() const { return document().model()->model()->graph; }
    static void accept(QWidget* dialog) { static_cast<QDialog*>(dialog)->accept(); }
};

TEST_F(Editing, ThePortsDialogIsOneStepThatUndoesSavesAndQuantizes)
{
    openSample();
    expectDialog([&](QWidget* dialog) {
        find<QLineEdit>("Name of logits", dialog)->setText("scores");
        choose("Type of image", "uint8, with the data's preprocessing", dialog);
        click("Channels last", dialog);
        accept(dialog);
    });
    runCommand("inputs and outputs");
    const ValueType pixels = edited().types.at("image");
    EXPECT_EQ(std::pair(pixels.element, pixels.shapeAssuming(1)), std::pair(DataType::UInt8, Shape{1, 48, 48, 3}));
    EXPECT_THAT(edited().outputs, ElementsAre("scores"));
    press("Ctrl+Z");
    EXPECT_THAT(edited().outputs, ElementsAre("logits"));
    press("Ctrl+Y");

    document().workspace().save(scratch / "edited.qsproj");
    const Workspace again = Workspace::open(scratch / "edited.qsproj");
    EXPECT_EQ(again.project().fixes, document().fixes());
    EXPECT_EQ(again.model()->graph.types.at("image"), pixels);
    calibrate();
    EXPECT_EQ(loadModel(exportAs("edited.onnx")).graph.types.at("image"), pixels);
}

TEST_F(Editing, ARefusedEditChangesNothingAndSaysWhy)
{
    openSample();
    expectDialog([&](QWidget* dialog) {
        find<QLineEdit>("Shape of image", dialog)->setText("1, 5, 48, 48");
        accept(dialog);
    });
    runCommand("inputs and outputs");
    EXPECT_THAT(message().toStdString(), HasSubstr("breaks the model"));
    EXPECT_TRUE(document().fixes().empty());
}

TEST_F(Editing, AHeadThatFallsBackIsSplitFromItsFinding)
{
    GraphBuilder b;
    const std::string features = b.conv(b.input("image", {1, 3, 8, 8}), 3, 4);
    saveModel(b.model({b.node("Softsign", {features})}), scratch / "detector.onnx");
    open(scratch / "detector.onnx");
    chooseTarget("qnn-htp");
    settle();
    auto* findings = find<QTreeWidget>("Findings");
    const auto advice = findings->findItems("The last part could run apart", Qt::MatchExactly);
    ASSERT_EQ(advice.size(), 1);
    findings->setCurrentItem(advice.front());
    expectFileDialog(scratch / "head.onnx");
    click("Split…");
    settle();
    EXPECT_THAT(edited().outputs, ElementsAre(features));
    EXPECT_THAT(loadModel(scratch / "head.onnx").graph.inputs, ElementsAre(features));
    EXPECT_EQ(document().analysis()->diagnosis->summary.count(Status::Fallback), 0);
}

TEST_F(Editing, AWeightShowsBesideItsCodesAndTheirDifference)
{
    openSample();
    const Node& conv = *std::ranges::find(edited().nodes, "Conv", &Node::op);
    document().select({.tensor = conv.input(1)});
    settle();
    const auto& maps = find<WeightMaps>("Heat map")->maps();
    ASSERT_EQ(maps.size(), 3);
    EXPECT_NEAR(maps[1].reach, maps[0].reach, maps[0].reach / 50);
    EXPECT_THAT(maps[2].reach / maps[0].reach, testing::AllOf(testing::Gt(0), testing::Lt(0.02)));
}

TEST_F(Editing, MessagesCoverNothingAndStayWithTheirModel)
{
    openSample();
    find<QLineEdit>("Search the graph")->setText("Conv");
    window->parts().feedback->warn("Mind this");
    settle();
    const QWidget* bar = find<QWidget>("message");
    EXPECT_GE(bar->mapToGlobal(QPoint()).y(), graph().mapToGlobal(graph().rect().bottomLeft()).y());

    GraphBuilder b;
    saveModel(b.model({b.conv(b.input("image", {1, 3, 8, 8}), 3, 4)}), scratch / "other.onnx");
    open(scratch / "other.onnx");
    EXPECT_EQ(find<QLineEdit>("Search the graph")->text(), "");
    for (const QPushButton* button : window->statusBar()->findChildren<QPushButton*>())
        EXPECT_FALSE(button->isVisible()) << button->text().toStdString();
}

TEST_F(Editing, EveryItemModelKeepsQtsRules)
{
    const auto models = window->findChildren<QAbstractItemView*>() | std::views::transform(&QAbstractItemView::model) |
                        std::ranges::to<std::set>();
    std::vector<std::unique_ptr<QAbstractItemModelTester>> testers;
    for (QAbstractItemModel* model : models)
        if (model && !QByteArray(model->metaObject()->className()).endsWith("EmptyItemModel"))
            testers.push_back(std::make_unique<QAbstractItemModelTester>(
                model, QAbstractItemModelTester::FailureReportingMode::Fatal));
    EXPECT_GT(testers.size(), 5);
    openSample();
    clickTab("Nodes");
    find<QLineEdit>("Search the graph")->setText("Conv");
    calibrate();
    runCommand("measure accuracy");
    runCommand("diff with the planned");
    EXPECT_TRUE(document().isAnalyzed());
}

} // namespace
} // namespace qs::test
