#include "tests/e2e/WindowTest.h"

#include "app/gui/Menus.h"
#include "app/gui/Panes.h"
#include "app/gui/WorkflowBar.h"
#include "tests/support/Jobs.h"
#include "views/graph/GraphView.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>
#include <QTimer>
#include <QTreeView>

#include <iostream>

namespace qs::test {

void WindowTest::SetUp()
{
    QSettings().clear();
    static std::once_flag styled;
    std::call_once(styled, [] {
        restoreTheme();
        // The offscreen platform complains of every window that it cannot raise or size.
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                std::cerr << text.toStdString() << '\n';
        });
    });
    restart();
    m_dialogWatch = std::make_unique<QTimer>();
    QObject::connect(m_dialogWatch.get(), &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch->start(10);
}

void WindowTest::TearDown()
{
    EXPECT_TRUE(m_answers.empty()) << "a dialog that was expected never opened";
    window.reset();
    finishAllWork();
}

void WindowTest::restart()
{
    window.reset();
    window = std::make_unique<MainWindow>();
    window->resize(1366, 768);
    ASSERT_FALSE(window->isMaximized());
    window->show();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

void WindowTest::answerDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("answered").toBool())
        return;
    dialog->setProperty("answered", true);
    if (m_answers.empty()) {
        ADD_FAILURE() << "unexpected dialog: " << dialog->windowTitle().toStdString();
        return dialog->reject();
    }
    // From the event loop, so that this timer goes on watching for a dialog that the answer opens.
    QTimer::singleShot(0, dialog, [dialog, answer = m_answers.front()] {
        try {
            answer(dialog);
        } catch (const std::exception& error) {
            ADD_FAILURE() << error.what();
            dialog->reject();
        }
    });
    m_answers.erase(m_answers.begin());
}

void WindowTest::expectDialog(std::function<void(QWidget*)> answer)
{
    m_answers.push_back(std::move(answer));
}

void WindowTest::expectFileDialog(const Path& typed)
{
    expectDialog([this, typed](QWidget* dialog) {
        auto* name = find<QLineEdit>("fileNameEdit", dialog);
        name->setText(pathText(typed));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

GraphView& WindowTest::graph() const
{
    return window->parts().panes->graph();
}

QString WindowTest::message() const
{
    return window->findChild<Banner*>("message")->text();
}

void WindowTest::settle() const
{
    const auto isIdle = [this] {
        QApplication::processEvents();
        return std::ranges::none_of(window->findChildren<Job*>(), &Job::isRunning) &&
               (!document().isOpen() || graph().isReady());
    };
    // One job's result may start the next through a queued call, so a single idle moment is not enough.
    int idleRounds = 0;
    waitFor(
        [&] {
            idleRounds = isIdle() ? idleRounds + 1 : 0;
            return idleRounds > 1;
        },
        "the window to be idle");
}

bool WindowTest::isCalled(const QWidget& widget, const QString& name)
{
    const QString text = widget.property("text").toString();
    return widget.accessibleName() == name || widget.objectName() == name || text == name ||
           QString(text).remove('&') == name;
}

void WindowTest::click(const QString& button, const QWidget* within) const
{
    auto* found = find<QAbstractButton>(button, within);
    waitFor([found] { return found->isEnabled(); }, "the button to be enabled");
    // A check box reacts only on its box and its words.
    QTest::mouseClick(found, Qt::LeftButton, {}, QPoint(8, found->height() / 2));
}

void WindowTest::clickTab(const QString& title) const
{
    for (QTabBar* bar : window->findChildren<QTabBar*>())
        for (int tab = 0; tab < bar->count(); ++tab)
            if (bar->isVisible() && bar->tabText(tab).startsWith(title)) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                return settle();
            }
    throw std::runtime_error("there is no tab " + title.toStdString());
}

void WindowTest::clickNode(const std::string& node) const
{
    // Scrolls it into view, as the user would have.
    document().select({.nodes = {node}});
    settle();
    QWidget* canvas = graph().canvasWidget();
    for (QRect before; std::exchange(before, graph().rectOf(node)) != graph().rectOf(node);)
        QTest::qWait(40);
    document().select({});
    QTest::mouseClick(canvas, Qt::LeftButton, {}, graph().rectOf(node).center());
    ASSERT_THAT(document().selection().nodes, testing::ElementsAre(node));
}

void WindowTest::clickRow(QTreeView* table, int row)
{
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(table->model()->index(row, 0)).center());
}

void WindowTest::choose(const QString& box, const QString& option, const QWidget* within) const
{
    auto* list = find<QComboBox>(box, within);
    const int row = list->findText(option, Qt::MatchContains);
    ASSERT_GE(row, 0) << option.toStdString();
    QTest::mouseClick(list, Qt::LeftButton);
    QTest::keyClick(list->view(), Qt::Key_Home);
    for (int step = 0; step < row; ++step)
        QTest::keyClick(list->view(), Qt::Key_Down);
    QTest::keyClick(list->view(), Qt::Key_Return);
}

void WindowTest::chooseTarget(const QString& id) const
{
    choose("Target", Target::load(id).title());
}

void WindowTest::press(const char* keys) const
{
    window->activateWindow();
    waitFor([this] { return window->isActiveWindow(); }, "the window to be active");
    QTest::keySequence(window.get(), QKeySequence(keys));
}

void WindowTest::runCommand(const QString& typed) const
{
    press("Ctrl+K");
    auto* search = find<QLineEdit>("Type a command");
    QTest::keyClicks(search, typed);
    QTest::keyClick(search, Qt::Key_Return);
    settle();
}

void WindowTest::open(const Path& file)
{
    window->open(file);
    settle();
}

void WindowTest::openSample()
{
    click("Try the sample");
    settle();
}

void WindowTest::setData(const DataSource& data) const
{
    document().edit([&](Workspace& workspace) { workspace.setData(data); });
}

void WindowTest::calibrate() const
{
    click("Calibrate", window->parts().workflow);
    settle();
    ASSERT_TRUE(document().statistics()) << message().toStdString();
}

void WindowTest::expectExportDialog()
{
    expectDialog([this](QWidget* dialog) { click("export", dialog); });
}

Path WindowTest::exportAs(const Path& name)
{
    expectExportDialog();
    expectFileDialog(scratch / name);
    click("Export");
    settle();
    return scratch / name;
}

Status WindowTest::statusOf(const std::string& node) const
{
    settle();
    if (!document().isAnalyzed() || !document().analysis()->diagnosis->verdictOf(node))
        throw std::runtime_error("there is no verdict for " + node + ". " + message().toStdString());
    return document().analysis()->diagnosis->verdictOf(node)->status;
}

} // namespace qs::test
