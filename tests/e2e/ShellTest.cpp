#include "app/gui/Menus.h"
#include "app/gui/Panes.h"
#include "core/graph/onnx/ModelFile.h"
#include "tests/e2e/WindowTest.h"
#include "tests/support/GraphBuilder.h"
#include "views/graph/GraphView.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTableWidget>
#include <QTextDocument>
#include <QToolTip>
#include <QTreeView>

namespace qs::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Shell = WindowTest;

constexpr auto conv = "/stem/conv/Conv";

/// All that Qt would show as a tooltip or a label within the widget, with any markup applied.
QStringList shownTexts(const QWidget& root)
{
    QStringList texts;
    const auto add = [&](const QString& text, Qt::TextFormat format = Qt::AutoText) {
        QTextDocument document;
        if (format == Qt::RichText || (format == Qt::AutoText && Qt::mightBeRichText(text)))
            document.setHtml(text);
        else
            document.setPlainText(text);
        texts << document.toPlainText();
    };
    for (const QWidget* widget : root.findChildren<QWidget*>()) {
        add(widget->toolTip());
        if (const auto* label = qobject_cast<const QLabel*>(widget))
            add(label->text(), label->textFormat());
        if (const auto* view = qobject_cast<const QAbstractItemView*>(widget); view && view->model())
            for (int row = 0; row < view->model()->rowCount(); ++row)
                for (int column = 0; column < view->model()->columnCount(); ++column)
                    add(view->model()->index(row, column).data(Qt::ToolTipRole).toString());
    }
    return texts;
}

TEST_F(Shell, ADroppedFileOpens)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(pathText(sampleModel()))});
    QDragEnterEvent enter(QPointF(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    ASSERT_TRUE(enter.isAccepted());
    QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &drop);
    settle();
    EXPECT_EQ(statusOf(conv), Status::Integer);
}

TEST_F(Shell, NamesStayTextAndAWeightShowsItsValues)
{
    const std::string name = "<img src=x>&amp;<b>bold</b>";
    GraphBuilder builder;
    const std::string weight = builder.constant(Tensor::fromFloats({2, 2}, {1, 2, 3, 4.5F}), name + "w");
    saveModel(builder.model({builder.node("MatMul", {builder.input("x", {1, 2}), weight}, {}, name)}),
              scratch / "names.onnx");
    open(scratch / "names.onnx");
    clickNode(name);
    EXPECT_EQ(find<QLabel>(qstr(name))->textFormat(), Qt::PlainText);

    click(qstr(weight));
    const auto* values = find<QTableWidget>("Values");
    EXPECT_EQ(values->item(3, 0)->text(), "[1,1]");
    EXPECT_EQ(values->item(3, 1)->text(), "4.5");
    find<QLabel>("2.625");
}

TEST_F(Shell, NamesStayTextInEveryTooltipLabelAndSpreadsheet)
{
    // Taken for markup, a name would lose its tags and show as "=bold".
    const std::string name = "=<b>bold</b>";
    GraphBuilder builder;
    const std::string x = builder.conv(builder.input(name + "x", {1, 3, 16, 16}), 3, 4, 3, name);
    Model model = builder.model({builder.conv(builder.node("Celu", {x}, {}, name + "2"), 4, 4, 1, name + "3")});
    model.metadata = {{name, name + " and more"}};
    saveModel(model, scratch / "names.onnx");
    open(scratch / "names.onnx");
    setData({.path = sampleImages(), .limit = 4});
    runCommand("measure accuracy");
    expectFileDialog(scratch / "layers.csv");
    click("Export the plot as a picture, or the layers as CSV");
    EXPECT_THAT(contentsOf(scratch / "layers.csv").toStdString(), HasSubstr("\n\"'" + name + "\","));

    clickNode(name);
    const QPoint card = graph().rectOf(name).center();
    QHelpEvent hover(QEvent::ToolTip, card, graph().canvasWidget()->mapToGlobal(card));
    QApplication::sendEvent(graph().canvasWidget(), &hover);
    EXPECT_THAT(QToolTip::text().toStdString(), HasSubstr("=&lt;b&gt;bold"));

    qsizetype seen = 0;
    for (const char* tab : {"Findings", "Targets", "Histogram", "Accuracy", "Model", "Selection", "Nodes"}) {
        clickTab(tab);
        const QStringList texts = shownTexts(*window);
        EXPECT_THAT(texts.filter("=bold"), testing::IsEmpty()) << tab;
        seen = texts.filter(qstr(name)).size();
    }
    EXPECT_GT(seen, 20);

    auto* table = find<QTreeView>("Nodes");
    clickRow(table, 0);
    table->setFocus();
    press("Ctrl+C");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("\t'" + name + "\t"));
}

TEST_F(Shell, SearchSelectsAndTheWindowsKeysStillWorkInItsField)
{
    openSample();
    press("Ctrl+F");
    QWidget* field = QApplication::focusWidget();
    QTest::keyClicks(field, "op:celu");
    QTest::keyClick(field, Qt::Key_Return);
    settle();
    EXPECT_THAT(document().selection().nodes, ElementsAre("/separable/celu/Celu"));

    expectExportDialog();
    expectFileDialog(scratch / "out.onnx");
    QTest::keyClick(field, Qt::Key_E, Qt::ControlModifier);
    settle();
    EXPECT_THAT(scratch.entries(), testing::Contains("out.onnx"));
}

TEST_F(Shell, ADockIsDraggedOutAndStaysThereUntilTheLayoutIsReset)
{
    const auto outline = [this] { return window->findChild<QDockWidget*>("outline"); };
    openSample();
    runCommand("move panes");
    QTest::mousePress(outline(), Qt::LeftButton, {}, {60, 8});
    for (const int step : {40, 300})
        QTest::mouseMove(outline(), {60 + step, 8 + step / 2});
    QTest::mouseRelease(outline(), Qt::LeftButton, {}, {60, 8});
    waitFor([&] { return outline()->isFloating(); }, "the dock to float");
    window->addDockWidget(Qt::LeftDockWidgetArea, window->findChild<QDockWidget*>("inspector"));
    window->close();

    restart();
    EXPECT_FALSE(outline()->isVisible()) << "the start page has no docks";
    openSample();
    EXPECT_TRUE(outline()->isVisible() && outline()->isFloating());
    auto* inspector = window->findChild<QDockWidget*>("inspector");
    EXPECT_EQ(window->dockWidgetArea(inspector), Qt::LeftDockWidgetArea);
    runCommand("reset layout");
    EXPECT_FALSE(outline()->isFloating());
    EXPECT_EQ(window->dockWidgetArea(inspector), Qt::RightDockWidgetArea);
}

TEST_F(Shell, ThemeAndDocksAreRemembered)
{
    openSample();
    runCommand("theme dark");
    EXPECT_TRUE(Theme::isDark());
    press("Ctrl+B");
    window->close();

    // The theme outlives the window, so it is undone here and restored as the program's start does it.
    Theme::instance().apply(Theme::Mode::Light);
    restoreTheme();
    restart();
    EXPECT_TRUE(Theme::isDark());
    openSample();
    EXPECT_FALSE(window->findChild<QDockWidget*>("outline")->isVisible());
    runCommand("reset layout");
    EXPECT_TRUE(window->findChild<QDockWidget*>("outline")->isVisible());
    runCommand("theme light");
    EXPECT_FALSE(Theme::isDark());
}

TEST_F(Shell, FitsASmallScreenAndNamesEveryControl)
{
    openSample();
    calibrate();
    clickNode(conv);
    for (const char* tab :
         {"Findings", "Nodes", "Targets", "Histogram", "Accuracy", "Samples", "Tune", "Profile", "Recipe"}) {
        clickTab(tab);
        EXPECT_EQ(window->size(), QSize(1366, 768)) << tab;
        for (const QAbstractButton* button : window->findChildren<QAbstractButton*>())
            if (button->isVisible())
                EXPECT_FALSE(button->text().isEmpty() && button->accessibleName().isEmpty())
                    << tab << ' ' << button->metaObject()->className();
        for (const QComboBox* box : window->findChildren<QComboBox*>())
            if (box->isVisible())
                EXPECT_FALSE(box->accessibleName().isEmpty()) << tab << ' ' << box->currentText().toStdString();
    }
}

TEST_F(Shell, EveryRealModelOpensDrawsAndGetsVerdicts)
{
    SKIP_WITHOUT_CORPUS();
    for (const Path& file : corpusModels()) {
        SCOPED_TRACE(file.string());
        open(file);
        ASSERT_TRUE(document().isOpen());
        ASSERT_TRUE(equivalent(document().model()->model()->path(), file)) << message().toStdString();
        ASSERT_TRUE(document().isAnalyzed()) << message().toStdString();
        EXPECT_EQ(document().analysis()->plan == nullptr, document().model()->isQuantized()) << message().toStdString();

        const auto& nodes = document().model()->model()->graph.nodes;
        document().select({.nodes = {nodes.back().name}});
        settle();
        EXPECT_FALSE(graph().rectOf(nodes.back().name).isEmpty());
        document().select({.tensor = nodes.back().inputs.back()});
        settle();
    }
}

} // namespace
} // namespace qs::test
