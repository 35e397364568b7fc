#include "app/gui/MainWindow.h"

#include "app/gui/AccuracyController.h"
#include "app/gui/CalibrationController.h"
#include "app/gui/CheckController.h"
#include "app/gui/CommandPalette.h"
#include "app/gui/CutController.h"
#include "app/gui/DiffController.h"
#include "app/gui/Docks.h"
#include "app/gui/EditController.h"
#include "app/gui/ExportController.h"
#include "app/gui/FileController.h"
#include "app/gui/FixController.h"
#include "app/gui/HistogramController.h"
#include "app/gui/Menus.h"
#include "app/gui/Panes.h"
#include "app/gui/ProfileController.h"
#include "app/gui/ReportController.h"
#include "app/gui/StartPage.h"
#include "app/gui/TargetPicker.h"
#include "app/gui/TuneController.h"
#include "app/gui/WorkflowBar.h"
#include "app/gui/WorkflowStates.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/diff/DiffView.h"
#include "views/findings/FindingsPane.h"
#include "views/graph/GraphView.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScopeGuard>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace qs {
namespace {

constexpr auto geometryKey = "windowGeometry";

/// Empty unless it is one local file or folder.
QString droppedPath(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow() : m_pages(new QStackedWidget), m_start(new StartPage)
{
    // Under a style sheet, Qt styles a whole pane anew each time that it gets a parent. That doubles the time to start.
    const QString styleSheet = qApp->styleSheet();
    qApp->setStyleSheet({});
    const auto restyle = qScopeGuard([&] { qApp->setStyleSheet(styleSheet); });

    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(new QWidget);
    setPanel(centralWidget(), Panel::Surface);
    makeColumn(centralWidget(), 0)->addWidget(m_pages, 1);
    makeParts();
    makeTopBar();
    connect(new Menus(m_parts, this), &Menus::panesNeeded, this, [this] { showPage(m_parts.panes->centre()); });
    connectParts();
    m_parts.feedback->watchJobsOf(this);

    m_start->setRecentFiles(FileController::recentFiles());
    updateTitle();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        const QSize room = screen()->availableSize();
        // The window manager adds a frame, whose size is not known yet.
        const QSize inside = room.shrunkBy({8, 48, 8, 8});
        resize((room * 0.85).expandedTo({1366, 768}).boundedTo(inside));
        if (size() == inside)
            setWindowState(Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow()
{
    // Panes hand over focus and lose their models as they are destroyed, and nothing may answer that any more.
    for (QObject* child : findChildren<QObject*>())
        if (qobject_cast<Job*>(child) || child == m_parts.document)
            child->blockSignals(true);
}

void MainWindow::makeParts()
{
    Parts& parts = m_parts;
    parts.document = new Document(this);
    parts.feedback = new Feedback(this);
    const Context context{*parts.document, *parts.feedback, this};
    parts.panes = new Panes(context, this);
    parts.workflow = new WorkflowBar;
    parts.targets = new TargetPicker(context);
    parts.files = new FileController(context);
    parts.calibration = new CalibrationController(context);
    parts.fixes = new FixController(context);
    parts.edits = new EditController(context, parts.panes->graph());
    parts.histogram = new HistogramController(context, *parts.calibration);
    parts.accuracy = new AccuracyController(context, *parts.calibration, parts.panes->graph());
    parts.tuning = new TuneController(context, *parts.calibration);
    parts.profiling = new ProfileController(context, *parts.calibration, parts.panes->graph());
    parts.checking = new CheckController(context, *parts.calibration);
    parts.exporting = new ExportController(context, *parts.calibration, *parts.checking);
    parts.reporting = new ReportController(context, *parts.calibration);
    parts.diff = new DiffController(context);
    const auto* cutting = new CutController(context, *parts.calibration);
    connect(&parts.panes->graph(), &GraphView::cutRequested, cutting, &CutController::exportSelection);
    connect(parts.diff->view(), &DiffView::cutRequested, cutting, &CutController::exportSelection);

    parts.panes->addResultPane(parts.histogram->pane(), tr("Histogram"));
    parts.panes->addResultPane(parts.accuracy->pane(), tr("Accuracy"));
    parts.panes->addResultPane(parts.accuracy->samplesPane(), tr("Samples"));
    parts.panes->addResultPane(parts.tuning->pane(), tr("Tune"));
    parts.panes->addResultPane(parts.profiling->pane(), tr("Profile"));
    for (QWidget* page : std::initializer_list<QWidget*>{m_start, parts.panes->centre(), parts.diff->view()}) {
        page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_pages->addWidget(page);
    }
    m_pages->setMinimumSize(420, 180);
}

void MainWindow::makeTopBar()
{
    QToolButton* commands = makeToolButton(
        Icon::Command, tr("Command Palette (%1)").arg(QKeySequence("Ctrl+K").toString(QKeySequence::NativeText)));
    commands->setIconSize({18, 18});
    connect(commands, &QToolButton::clicked, this, [this] { new CommandPalette(menuBar()); });

    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QHBoxLayout* row = makeRow(content, spacing::tight);
    row->setContentsMargins(spacing::tight, 2, spacing::normal, spacing::tight);
    row->addWidget(m_parts.workflow);
    row->addSpacing(spacing::wide);
    row->addStretch(1);
    row->addWidget(m_parts.targets);
    row->addWidget(commands);

    QToolBar* bar = addToolBar(tr("Workflow"));
    bar->setObjectName("workflow");
    bar->setMovable(false);
    bar->addWidget(content);
}

void MainWindow::connectParts()
{
    const Parts& parts = m_parts;
    connect(m_start, &StartPage::browseRequested, parts.files, &FileController::askAndOpen);
    connect(m_start, &StartPage::sampleRequested, parts.files, &FileController::openSample);
    connect(m_start, &StartPage::openRequested, parts.files, &FileController::open);
    connect(m_start, &StartPage::recoveryRequested, parts.files, &FileController::recover);
    connect(parts.files, &FileController::recentFilesChanged, this,
            [this] { m_start->setRecentFiles(FileController::recentFiles()); });
    connect(parts.exporting, &ExportController::openRequested, parts.files, &FileController::open);

    const FindingsPane* findings = &parts.panes->findings();
    connect(findings, &FindingsPane::fixRequested, parts.fixes, &FixController::fix);
    connect(findings, &FindingsPane::fixAllRequested, this, [this] { m_parts.fixes->fix({}); });
    connect(findings, &FindingsPane::splitRequested, parts.edits, &EditController::split);
    connect(&parts.panes->graph(), &GraphView::contextMenuOpening, parts.edits, &EditController::addActionsTo);
    connect(findings, &FindingsPane::verifyRequested, parts.fixes, &FixController::verify);
    connect(findings, &FindingsPane::checkRequested, parts.checking, &CheckController::check);
    connect(parts.checking, &CheckController::changed, this,
            [this] { m_parts.panes->showCheck(m_parts.checking->current(), m_parts.checking->speed()); });
    const auto offerTuning = [this] {
        if (const CheckPtr& check = m_parts.checking->current(); check && check->has(CheckFinding::Kind::Slower))
            m_parts.tuning->suggest(Objective::Latency);
        m_parts.panes->showResultPane(m_parts.tuning->pane());
    };
    connect(findings, &FindingsPane::tuneRequested, this, offerTuning);
    connect(parts.exporting, &ExportController::tuneRequested, this, offerTuning);
    connect(parts.panes, &Panes::histogramRequested, this,
            [this] { m_parts.panes->showResultPane(m_parts.histogram->pane()); });
    connect(parts.calibration, &CalibrationController::accuracyRequested, this, [this] {
        m_parts.panes->showResultPane(m_parts.accuracy->pane());
        m_parts.accuracy->compareResult();
    });

    connect(parts.document, &Document::opened, this,
            [this] { showPage(m_parts.document->isOpen() ? m_parts.panes->centre() : m_start); });
    connect(parts.diff, &DiffController::shownChanged, this,
            [this](bool shown) { showPage(shown ? m_parts.diff->view() : m_parts.panes->centre()); });
    connect(parts.document, &Document::savedStateChanged, this, &MainWindow::updateTitle);
    followWorkflow(parts);
}

void MainWindow::open(const Path& file)
{
    m_parts.files->open(file);
}

void MainWindow::openSample()
{
    m_parts.files->openSample();
}

void MainWindow::showPage(QWidget* page)
{
    const bool isPanes = page == m_parts.panes->centre();
    const bool changes = page != m_pages->currentWidget();
    m_pages->setCurrentWidget(page);
    m_parts.panes->docks().setActive(isPanes);
    if (changes && isPanes)
        m_parts.panes->graph().canvasWidget()->setFocus();
}

void MainWindow::updateTitle()
{
    const Document& document = *m_parts.document;
    if (!document.isOpen()) {
        setWindowModified(false);
        return setWindowTitle(QStringLiteral("QuantScope"));
    }
    const Path file = document.projectFile().empty() ? document.model()->model()->path() : document.projectFile();
    setWindowTitle(tr("%1[*] – QuantScope").arg(pathText(file.filename()).replace("[*]", "[*][*]")));
    setWindowModified(document.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // Saving takes a while, so the window is asked to close again when the work is safe.
    if (!m_mayClose && m_parts.document->hasUnsavedWork()) {
        event->ignore();
        m_parts.files->whenWorkIsSafe([this] {
            m_mayClose = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
        return;
    }
    QSettings().setValue(geometryKey, saveGeometry());
    m_parts.panes->docks().save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (droppedPath(*event).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_start->setDropping(true);
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent*)
{
    m_start->setDropping(false);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_start->setDropping(false);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Queued, so that a dialog does not keep the other program waiting in its drag.
    QMetaObject::invokeMethod(
        this,
        [this, path = droppedPath(*event)] {
            if (m_parts.document->isOpen() && QFileInfo(path).isDir())
                m_parts.calibration->chooseData(toPath(path));
            else
                open(toPath(path));
        },
        Qt::QueuedConnection);
}

} // namespace qs
