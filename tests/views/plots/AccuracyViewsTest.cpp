#include "tests/support/Support.h"
#include "views/accuracy/AccuracyPane.h"
#include "views/plots/DepthPlot.h"
#include "views/plots/HistogramPlot.h"
#include "views/plots/TradeOffPlot.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QSignalSpy>
#include <QSvgRenderer>
#include <QTest>
#include <QTreeWidget>

namespace qs::test {
namespace {

using testing::HasSubstr;

void present(QWidget& widget)
{
    widget.resize(1030, 220);
    widget.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&widget));
    QCoreApplication::processEvents();
}

/// Evenly spread from -1 to 3.
PlottedTensor ramp()
{
    std::vector<float> values(4001);
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = float(index) / 1000 - 1;
    return {.name = "ramp", .histogram = Histogram::of(values), .range = Range{-1, 3}, .editable = true};
}

Comparison twoLayers()
{
    const auto error = [](double noise) { return ErrorSums{.signal = 1, .noise = noise, .count = 1}; };
    return {
        .samples = 3,
        .outputs = {{"y", error(0.02)}},
        .tensors = {{.name = "a", .nodes = {"=first", "relu"}, .total = error(1e-4), .own = error(1e-4), .blame = 0.7},
                    {.name = "b", .nodes = {"second"}, .total = error(0.02), .own = error(0.01), .blame = 0.3}}};
}

TEST(TensorPane, ADragShowsTheErrorAtOnceAndIsOneEdit)
{
    TensorPane pane;
    pane.setTensor(ramp());
    present(pane);
    const QSignalSpy chosen(&pane, &TensorPane::rangeChosen);
    const auto text = [&](const char* name) { return pane.findChild<QLabel*>(name)->text(); };
    const auto at = [&](double value) { return pane.histogram()->positionOf(value, 2).toPoint(); };
    QWidget* surface = pane.histogram()->surface();
    EXPECT_EQ(text("sqnr"), "50.6 dB");

    QTest::mousePress(surface, Qt::LeftButton, {}, at(3));
    QTest::mouseMove(surface, at(2.5));
    QTest::mouseMove(surface, at(2));
    EXPECT_NEAR(text("clipped").chopped(1).toDouble(), 25, 0.5);
    EXPECT_NEAR(text("clipping").toDouble(), std::sqrt(1.0 / 12), 0.01);
    EXPECT_EQ(chosen.size(), 0);
    QTest::mouseRelease(surface, Qt::LeftButton, {}, at(2));
    ASSERT_EQ(chosen.size(), 1);
    EXPECT_EQ(chosen[0][0].value<Range>().min, -1);
    EXPECT_NEAR(chosen[0][0].value<Range>().max, 2, 0.01);

    QTest::mousePress(surface, Qt::LeftButton, {}, at(2));
    QTest::mouseMove(surface, at(1));
    QTest::keyClick(pane.histogram(), Qt::Key_Escape);
    QTest::mouseRelease(surface, Qt::LeftButton, {}, at(1));
    EXPECT_EQ(chosen.size(), 1);
}

TEST(TensorPane, KeysMoveBothEndsOfASymmetricRange)
{
    PlottedTensor tensor = ramp();
    tensor.grid.symmetric = true;
    TensorPane pane;
    pane.setTensor(tensor);
    const QSignalSpy chosen(&pane, &TensorPane::rangeChosen);
    QTest::keyClick(pane.histogram(), Qt::Key_Left);
    ASSERT_EQ(chosen.size(), 1);
    const auto range = chosen[0][0].value<Range>();
    EXPECT_LT(range.max, 3);
    EXPECT_EQ(range.min, -range.max);
}

TEST(Plot, ExportsPicturesAndNumbers)
{
    const Scratch scratch;
    DepthPlot plot;
    plot.setLayers(twoLayers().tensors);
    for (const char* name : {"a.png", "a.svg", "a.pdf", "a.CSV"})
        plot.exportTo(scratch / name);
    EXPECT_FALSE(QImage(pathText(scratch / "a.png")).allGray());
    EXPECT_TRUE(QSvgRenderer(pathText(scratch / "a.svg")).isValid());
    EXPECT_TRUE(contentsOf(scratch / "a.pdf").startsWith("%PDF"));
    EXPECT_THAT(contentsOf(scratch / "a.CSV").toStdString(), HasSubstr("\n\"'=first\",\"a\","));
    EXPECT_THAT(errorOf([&] { plot.exportTo(scratch / "a.doc"); }), HasSubstr(".csv"));
}

TEST(TradeOffPlot, AClickChoosesAPoint)
{
    TradeOffPlot plot;
    plot.setTradeOff({.points = {{0, 10}, {20, 25}, {70, 30}}, .goal = 24});
    present(plot);
    const QSignalSpy chosen(&plot, &TradeOffPlot::pointChosen);
    QTest::mouseClick(plot.surface(), Qt::LeftButton, {}, plot.positionOf(45, 15).toPoint());
    QTest::mouseClick(plot.surface(), Qt::LeftButton, {}, plot.positionOf(20, 25).toPoint());
    ASSERT_EQ(chosen.size(), 1);
    EXPECT_EQ(chosen[0][0].toInt(), 1);
}

TEST(AccuracyPane, RanksByBlameAndSharesTheSelection)
{
    AccuracyPane pane;
    pane.setMeasurement(std::make_shared<Measurement>(twoLayers()));
    present(pane);
    const auto* table = pane.findChild<QTreeWidget*>();
    EXPECT_EQ(table->topLevelItem(0)->text(0), "=first");
    EXPECT_EQ(table->topLevelItem(0)->text(1), "70.0%");

    std::vector<std::string> selected;
    QObject::connect(&pane, &AccuracyPane::layerSelected, [&](const std::string& node) { selected.push_back(node); });
    pane.showNode("relu");
    EXPECT_EQ(table->currentItem()->text(0), "=first");
    const auto* plot = pane.findChild<DepthPlot*>();
    QTest::mouseClick(plot->surface(), Qt::LeftButton, {}, plot->positionOf(2, 30).toPoint());
    EXPECT_THAT(selected, testing::ElementsAre("second"));
    EXPECT_DOUBLE_EQ(errorOverlay(twoLayers()).values.at("second"), 0.3);
}

TEST(AccuracyPane, LeadsWithTheScoreAndSaysWhatHasNoSqnr)
{
    Measurement measurement{.isHeldOut = false, .stamp = "1"};
    measurement.comparison.score = Score{"map", "mAP", 33.8, 30.5, 3.3, {1, 7}, true, 32};
    measurement.comparison.unequalOutputs = {"boxes"};
    AccuracyPane pane;
    const auto* table = pane.findChild<QTreeWidget*>();
    const QAbstractItemModelTester tester(table->model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    pane.setMeasurement(std::make_shared<Measurement>(measurement));
    present(pane);
    QStringList shown;
    for (const QLabel* label : pane.findChildren<QLabel*>())
        if (label->isVisible())
            shown << label->text();
    for (const char* text : {"mAP: 33.8 → 30.5", "Drop: 3.3 (95%: 1.0 to 7.0)", "Seen by calibration too", "No SQNR"})
        EXPECT_TRUE(shown.contains(text)) << text;
    EXPECT_EQ(table->topLevelItem(0)->text(3), "none");
}

} // namespace
} // namespace qs::test
