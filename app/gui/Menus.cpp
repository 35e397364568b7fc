#include "app/gui/Menus.h"

#include "app/gui/AccuracyController.h"
#include "app/gui/CalibrationController.h"
#include "app/gui/CheckController.h"
#include "app/gui/CommandPalette.h"
#include "app/gui/DiffController.h"
#include "app/gui/Docks.h"
#include "app/gui/EditController.h"
#include "app/gui/ExportController.h"
#include "app/gui/FileController.h"
#include "app/gui/FixController.h"
#include "app/gui/HistogramController.h"
#include "app/gui/LanguageMenu.h"
#include "app/gui/Panes.h"
#include "app/gui/ProfileController.h"
#include "app/gui/ReportController.h"
#include "app/gui/TargetPicker.h"
#include "app/gui/TuneController.h"
#include "app/gui/WorkflowBar.h"
#include "views/common/Widgets.h"
#include "views/findings/FindingsPane.h"
#include "views/graph/GraphView.h"
#include "views/inspector/ChoiceFields.h"
#include "views/theme/Theme.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QUndoStack>

namespace qs {
namespace {

constexpr auto themeKey = "theme";
constexpr std::array<std::pair<Theme::Mode, const char*>, 3> themeNames{
    {{Theme::Mode::System, "system"}, {Theme::Mode::Light, "light"}, {Theme::Mode::Dark, "dark"}}};

} // namespace

void restoreTheme()
{
    const QString saved = QSettings().value(themeKey).toString();
    const auto found = std::ranges::find_if(themeNames, [&](const auto& entry) { return saved == entry.second; });
    Theme::instance().apply(found == themeNames.end() ? Theme::Mode::System : found->first);
}

Menus::Menus(const Parts& parts, QMainWindow* window) : QObject(window), m_parts(parts), m_window(window)
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addGraphMenu();
    window->menuBar()->addMenu(parts.targets->menu());
    addQuantizeMenu();
    addCheckMenu();
    addHelpMenu();
    connect(parts.document, &Document::selectionChanged, this, &Menus::updateEnabled);
    connect(parts.files, &FileController::recentFilesChanged, this, &Menus::fillRecentFiles, Qt::QueuedConnection);
    fillRecentFiles();
    updateEnabled();
}

QAction* Menus::add(QMenu* menu, const Command& command)
{
    QAction* action = menu->addAction(command.text, this, command.run);
    if (command.icon)
        action->setIcon(iconOf(*command.icon));
    action->setShortcut(command.keys);
    const QString help = command.help.isEmpty() ? action->iconText() : command.help;
    action->setToolTip(plainToolTip(
        command.keys.isEmpty() ? help : tr("%1 (%2)").arg(help, command.keys.toString(QKeySequence::NativeText))));
    m_conditional.emplace_back(action, command.needs);
    return action;
}

void Menus::updateEnabled()
{
    const Document& document = *m_parts.document;
    for (const auto& [action, needs] : m_conditional)
        action->setEnabled(needs == Needs::Nothing ||
                           (needs == Needs::Model ? document.isOpen() : !document.selection().nodes.empty()));
}

void Menus::showPane(QWidget* pane)
{
    emit panesNeeded();
    m_parts.panes->showResultPane(pane);
}

void Menus::addFileMenu()
{
    FileController* files = m_parts.files;
    QMenu* menu = m_window->menuBar()->addMenu(tr("&File"));
    m_parts.workflow->setAction(WorkflowStep::Open,
                                add(menu, {tr("&Open…"), [files] { files->askAndOpen(); }, Icon::Folder,
                                           QKeySequence::Open, Needs::Nothing, tr("Open a model or a project")}));
    m_recent = menu->addMenu(tr("Open &Recent"));
    add(menu, {tr("Open the Sa&mple"), [files] { files->openSample(); }, Icon::Sample, {}, Needs::Nothing});
    menu->addSeparator();
    add(menu, {tr("&Save Project"), [files] { files->save(); }, Icon::Save, QKeySequence::Save});
    add(menu, {tr("Save Project &As…"), [files] { files->saveAs(); }, {}, QKeySequence("Ctrl+Shift+S")});
    menu->addSeparator();
    m_parts.workflow->setAction(
        WorkflowStep::Export,
        add(menu, {tr("&Export Model…"), [this] { m_parts.exporting->exportModel(); }, Icon::Export,
                   QKeySequence("Ctrl+E"), Needs::Model, tr("Measure the model against its source, and write it")}));
    QMenu* encodings = menu->addMenu(tr("Export AIMET/QAIRT E&ncodings"));
    for (const auto& spelling : spellings(EncodingsVersion{}))
        add(encodings, {tr("Version %1…").arg(qstr(spelling.name)),
                        [this, version = spelling.value] { m_parts.exporting->exportEncodings(version); }});
    add(menu, {tr("Export Repor&t…"), [this] { m_parts.reporting->exportReport(); }, Icon::File});
    menu->addAction(m_parts.panes->graph().action(GraphView::Action::ExportPicture));
    menu->addAction(m_parts.panes->graph().action(GraphView::Action::ExportSelection));
    menu->addSeparator();
    add(menu, {tr("&Close"), [files] { files->close(); }, {}, QKeySequence("Ctrl+W")});
    add(menu, {tr("&Quit"), [this] { m_window->close(); }, {}, QKeySequence("Ctrl+Q"), Needs::Nothing});
}

void Menus::fillRecentFiles()
{
    m_recent->clear();
    for (const Path& file : FileController::recentFiles())
        m_recent
            ->addAction(pathText(file.filename()).replace('&', "&&"), this, [this, file] { m_parts.files->open(file); })
            ->setToolTip(plainToolTip(pathText(file)));
    m_recent->setToolTipsVisible(true);
    m_recent->setEnabled(!m_recent->isEmpty());
    m_recent->addSeparator();
    m_recent->addAction(tr("Clear the List"), m_parts.files, &FileController::clearRecentFiles);
}

void Menus::addEditMenu()
{
    Document* document = m_parts.document;
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document->undoStack()->createUndoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    undo->setIcon(iconOf(Icon::Undo));
    QAction* redo = document->undoStack()->createRedoAction(this);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    redo->setIcon(iconOf(Icon::Redo));
    menu->addActions({undo, redo});
    menu->addSeparator();

    const ChoiceEdit keepInFloat{Field::Format, {.format = Format::Float}};
    add(menu, {tr("Keep in &Float"),
               [document, keepInFloat] {
                   document->setRecipe(withNodeEdit(document->recipe(), document->selection().nodes, keepInFloat),
                                       keepInFloat.title());
               },
               {},
               QKeySequence("Ctrl+Shift+F"),
               Needs::Selection});
    add(menu, {tr("Reset &Choices"),
               [document] {
                   document->setRecipe(withoutNodeChoices(document->recipe(), document->selection().nodes),
                                       tr("Reset Choices"));
               },
               Icon::Reset,
               {},
               Needs::Selection});
    menu->addSeparator();
    EditController* edits = m_parts.edits;
    add(menu, {tr("Inputs and &Outputs…"), [edits] { edits->editPorts(); }, Icon::Edit});
    add(menu, {tr("&Make the Selection an Output"), [edits] { edits->addOutputs(); }, Icon::Add});
    add(menu, {tr("&Split the Model at the Selection…"), [edits] { edits->splitAtSelection(); }, Icon::Cut});
    menu->addSeparator();
    add(menu, {tr("F&ind…"),
               [this] {
                   emit panesNeeded();
                   m_parts.panes->focusSearch();
               },
               Icon::Search, QKeySequence::Find});
}

void Menus::addViewMenu()
{
    Document* document = m_parts.document;
    Panes* panes = m_parts.panes;
    QMenu* menu = m_window->menuBar()->addMenu(tr("&View"));
    QAction* palette = add(menu, {tr("&Command Palette…"),
                                  [this] { new CommandPalette(m_window->menuBar()); },
                                  Icon::Command,
                                  {},
                                  Needs::Nothing});
    palette->setShortcuts({QKeySequence("Ctrl+K"), QKeySequence("Ctrl+Shift+P")});
    menu->addSeparator();

    auto* views = new QActionGroup(this);
    for (const auto& [view, text] : {std::pair(Document::View::Planned, tr("&Planned Result")),
                                     std::pair(Document::View::File, tr("&File as It Is"))}) {
        QAction* action = views->addAction(add(menu, {text, [document, view] { document->setView(view); }}));
        action->setCheckable(true);
        connect(document, &Document::choicesChanged, action, [=] { action->setChecked(document->view() == view); });
    }
    menu->addSeparator();

    const std::tuple<QString, Icon, QWidget*> results[] = {
        {tr("Findings"), Icon::Warning, &panes->findings()},
        {tr("Nodes"), Icon::Table, panes->nodesPane()},
        {tr("All Targets"), Icon::Matrix, panes->targetsPane()},
        {tr("Histogram"), Icon::Histogram, m_parts.histogram->pane()},
        {tr("Accuracy"), Icon::Target, m_parts.accuracy->pane()},
        {tr("Samples"), Icon::Image, m_parts.accuracy->samplesPane()},
    };
    for (const auto& [index, entry] : std::views::enumerate(results))
        add(menu, {std::get<QString>(entry), [this, pane = std::get<QWidget*>(entry)] { showPane(pane); },
                   std::get<Icon>(entry), QKeySequence(QStringLiteral("Alt+%1").arg(index + 1))});
    menu->addSeparator();
    menu->addActions(panes->docks().actions());
    addThemeMenu(menu);
    menu->addMenu(new LanguageMenu(*m_parts.feedback, menu));
}

void Menus::addThemeMenu(QMenu* view)
{
    QMenu* menu = view->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(this);
    const QStringList titles{tr("Follow the &System"), tr("&Light"), tr("&Dark")};
    for (const auto& [index, theme] : std::views::enumerate(themeNames)) {
        QAction* action = group->addAction(menu->addAction(titles[index], this, [name = theme.second] {
            QSettings().setValue(themeKey, name);
            restoreTheme();
        }));
        action->setCheckable(true);
        action->setChecked(Theme::instance().mode() == theme.first);
    }
}

void Menus::addGraphMenu()
{
    using enum GraphView::Action;
    const GraphView& graph = m_parts.panes->graph();
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Graph"));
    m_conditional.emplace_back(menu->menuAction(), Needs::Model);
    menu->addMenu(tr("&Colour By"))->addActions(graph.coloringActions() << graph.action(ImportFigures));
    const std::vector<std::vector<GraphView::Action>> groups{{Back, Forward},
                                                             {ZoomIn, ZoomOut, ActualSize, Fit},
                                                             {OpenAll, CloseAll, RawGraph, Compact},
                                                             {SelectRepeats, TraceUpstream, TraceDownstream},
                                                             {Minimap, Legend}};
    for (const auto& group : groups) {
        menu->addSeparator();
        for (const GraphView::Action action : group)
            menu->addAction(graph.action(action));
    }
}

void Menus::addQuantizeMenu()
{
    CalibrationController* calibration = m_parts.calibration;
    WorkflowBar* workflow = m_parts.workflow;
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Quantize"));
    workflow->setAction(
        WorkflowStep::Data,
        add(menu, {tr("Choose &Data…"), [calibration] { calibration->chooseData(); }, Icon::Data,
                   QKeySequence("Ctrl+D"), Needs::Model, tr("Choose samples that are like the model's real inputs")}));
    workflow->setAction(
        WorkflowStep::Calibrate,
        add(menu, {tr("&Calibrate"), [calibration] { calibration->calibrate(); }, Icon::Calibrate,
                   QKeySequence("Ctrl+R"), Needs::Model, tr("Run the samples, to learn each activation's range")}));
    workflow->setAction(
        WorkflowStep::Tune,
        add(menu, {tr("&Tune…"), [this] { showPane(m_parts.tuning->pane()); }, Icon::Tune, QKeySequence("Ctrl+T"),
                   Needs::Model, tr("Find the cheapest mix of precisions that meets a goal for accuracy")}));
    menu->addSeparator();
    add(menu, {tr("Edit the &Recipe"),
               [this] {
                   emit panesNeeded();
                   m_parts.panes->showRecipe();
               },
               Icon::Recipe});
    add(menu, {tr("&Load Recipe…"), [this] { m_parts.files->loadRecipe(); }});
    add(menu, {tr("&Save Recipe…"), [this] { m_parts.files->saveRecipe(); }});
    menu->addSeparator();
    add(menu, {tr("Load Statistics…"), [calibration] { calibration->loadStatistics(); }});
    add(menu, {tr("Save Statistics…"), [calibration] { calibration->saveStatistics(); }});
    add(menu, {tr("&Import Ranges…"), [calibration] { calibration->importRanges(); }, Icon::Import});
    menu->addSeparator();

    QMenu* fixes = menu->addMenu(iconOf(Icon::Fix), tr("&Fix"));
    add(fixes, {tr("Fix &All"), [this] { m_parts.fixes->fix({}); }});
    fixes->addSeparator();
    for (const auto& spelling : spellings(FixKind{}))
        add(fixes, {titleOf(spelling.value), [this, kind = spelling.value] { m_parts.fixes->fix(kind); }});
}

void Menus::addCheckMenu()
{
    AccuracyController* accuracy = m_parts.accuracy;
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Measure"));
    add(menu,
        {tr("&Check the Result"), [this] { m_parts.checking->check(); }, Icon::Check, QKeySequence("Ctrl+Shift+R"),
         Needs::Model, tr("Measure the result's accuracy, speed and size against its source")});
    QAction* automatic = menu->addAction(tr("Check A&utomatically"));
    connect(automatic, &QAction::triggered, this, &CheckController::setAutomatic);
    automatic->setCheckable(true);
    automatic->setChecked(CheckController::isAutomatic());
    menu->addSeparator();
    add(menu, {tr("&Verify with the Runtime"), [this] { m_parts.fixes->verify(); }, Icon::Verify});
    add(menu, {tr("Your Own &Runtime…"), [this] { m_parts.fixes->chooseRuntime(); }});
    add(menu, {tr("Import a Build &Log…"), [this] { m_parts.fixes->importBuildLog(); }});
    add(menu, {tr("Measure &Accuracy"),
               [this, accuracy] {
                   showPane(accuracy->pane());
                   accuracy->compareResult();
               },
               Icon::Target, QKeySequence("Ctrl+M")});
    add(menu, {tr("Measure Accuracy Against a &File…"), [this, accuracy] {
                   showPane(accuracy->pane());
                   accuracy->compareFile();
               }});
    menu->addSeparator();
    m_parts.workflow->setAction(WorkflowStep::Profile,
                                add(menu, {tr("&Profile…"),
                                           [this] {
                                               showPane(m_parts.profiling->pane());
                                               m_parts.profiling->prepare();
                                           },
                                           Icon::Profile, QKeySequence("Ctrl+P"), Needs::Model,
                                           tr("Time the model on this computer or on a device")}));
    menu->addSeparator();
    add(menu, {tr("&Diff with Another Model…"), [this] { m_parts.diff->compareWithFile(); }, Icon::Diff});
    add(menu, {tr("Diff with the Planned &Result"), [this] { m_parts.diff->compareWithPlan(); }});
}

void Menus::addHelpMenu()
{
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Help"));
    add(menu,
        {tr("&About QuantScope"),
         [this] {
             QMessageBox::about(
                 m_window, tr("About QuantScope"),
                 tr("QuantScope %1\nA workbench for quantizing ONNX models.\n\nIt uses ONNX Runtime %2, Qt %3, "
                    "QCustomPlot and Graphviz.\nThis window is free software under the GNU GPL, version 3 or later.")
                     .arg(productVersion(), runtimeVersion(), qVersion()));
         },
         Icon::Info,
         {},
         Needs::Nothing});
}

} // namespace qs
