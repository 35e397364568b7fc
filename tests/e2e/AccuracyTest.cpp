#include "app/gui/AccuracyController.h"
#include "tests/e2e/WindowTest.h"
#include "views/data/DataDialog.h"
#include "views/samples/SampleCanvas.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QTabWidget>
#include <QTreeView>
#include <QUndoStack>

namespace qs::test {
namespace {

using Measuring = WindowTest;

constexpr auto staleFigures = "These figures are from before your last change.";

TEST_F(Measuring, ARemedyIsOneUndoStepAndUndoingItMakesTheFiguresCurrentAgain)
{
    openSample();
    runCommand("measure accuracy");
    const MeasurementPtr measured = window->parts().accuracy->current();
    ASSERT_TRUE(measured);
    find<QLabel>("Unseen by calibration");
    const TensorComparison worst = std::ranges::max(measured->comparison.tensors, {}, &TensorComparison::blame);
    EXPECT_EQ(find<QTreeView>("Error by layer")->model()->index(0, 1).data(), formatShare(worst.blame));

    click("Keep in Float", find<QWidget>("layerCard"));
    settle();
    EXPECT_EQ(document().undoStack()->count(), 1);
    EXPECT_FALSE(document().recipe().nodes.empty());
    EXPECT_FALSE(window->parts().accuracy->current());
    const QLabel* notice = find<QLabel>(staleFigures);

    press("Ctrl+Z");
    settle();
    EXPECT_EQ(window->parts().accuracy->current(), measured);
    EXPECT_FALSE(notice->isVisible());
}

TEST_F(Measuring, ASavedProjectBringsBackItsFiguresSamplesAndCurve)
{
    openSample();
    click("Tune");
    choose("Goal", "SQNR at least");
    find<QDoubleSpinBox>("Limit")->setValue(10);
    click("tune");
    settle();
    runCommand("measure accuracy");
    const double sqnr = window->parts().accuracy->sqnr().value();
    expectFileDialog(scratch / "p.qsproj");
    press("Ctrl+S");
    settle();

    restart();
    open(scratch / "p.qsproj");
    EXPECT_EQ(window->parts().accuracy->sqnr(), sqnr);
    clickTab("Samples");
    EXPECT_FALSE(find<SampleCanvas>("Float and quantized on the sample")->picture().isNull());
    clickTab("Tune");
    find<QLabel>("The goal is met");
    EXPECT_FALSE(document().hasUnsavedWork());

    chooseTarget("qnn-htp");
    find<QLabel>("The curve is out of date");
    clickTab("Accuracy");
    find<QLabel>(staleFigures);
    press("Ctrl+Z");
    clickTab("Tune");
    find<QLabel>("The goal is met");
}

TEST_F(Measuring, AProjectsCommandRunsOnlyOnceItIsConfirmed)
{
    const Path script = scratch.write("score.sh", "touch \"$0.ran\"; echo 50\n");
    saveProject({.model = sampleModel(),
                 .data = DataSource{.path = sampleImages(), .limit = 6},
                 .scoring = {.command = "sh " + pathText(script)}},
                nullptr, scratch / "p.qsproj");
    open(scratch / "p.qsproj");
    const auto acceptData = [this](bool confirms) {
        expectDialog([this, confirms](QWidget* widget) {
            auto* dialog = qobject_cast<DataDialog*>(widget);
            auto* tabs = dialog->findChild<QTabWidget*>();
            tabs->setCurrentIndex(tabs->count() - 2);
            if (confirms)
                click("Run this command on this computer", dialog);
            click("Use This Data", dialog);
        });
        click("Data");
        runCommand("measure accuracy");
        clickTab("Samples");
    };
    acceptData(false);
    ASSERT_TRUE(window->parts().accuracy->current());
    EXPECT_FALSE(exists(scratch / "score.sh.ran"));

    acceptData(true);
    EXPECT_TRUE(exists(scratch / "score.sh.ran"));
    EXPECT_EQ(window->parts().accuracy->current()->comparison.score.value().quantized, 50);
}

} // namespace
} // namespace qs::test
