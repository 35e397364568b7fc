#include "app/gui/Panes.h"

#include "app/gui/Docks.h"
#include "app/gui/SummaryBar.h"
#include "views/common/Layouts.h"
#include "views/findings/FindingsPane.h"
#include "views/findings/TargetMatrix.h"
#include "views/graph/GraphView.h"
#include "views/graph/OutlinePane.h"
#include "views/inspector/ChoiceFields.h"
#include "views/inspector/Inspector.h"
#include "views/nodes/NodesPane.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>

namespace qs {
namespace {

PlannedTypesPtr annotationsOf(const Analysis& analysis)
{
    PlannedTypes types = plannedTypesOf(*analysis.plan);
    for (const auto& [node, choices] : analysis.recipe.nodes)
        types.nodes[node].edited = true;
    return std::make_shared<const PlannedTypes>(std::move(types));
}

} // namespace

Panes::Panes(const Context& context, QMainWindow* window)
    : QObject(window), m_document(context.document), m_centre(new QWidget), m_summary(new SummaryBar(m_document)),
      m_graph(new GraphView), m_outline(new OutlinePane(m_graph)), m_inspector(new Inspector),
      m_results(new QTabWidget), m_findings(new FindingsPane), m_nodes(new NodesPane), m_targets(new TargetMatrix),
      m_annotating(new Job(this)), m_docks(new Docks(window, m_outline, m_inspector, m_results))
{
    QVBoxLayout* column = makeColumn(m_centre, 0);
    column->addWidget(m_summary);
    column->addWidget(m_graph, 1);

    m_results->setAccessibleName(tr("Results"));
    addResultPane(m_findings, tr("Findings"));
    addResultPane(m_nodes, tr("Nodes"));
    addResultPane(m_targets, tr("Targets"));
    connectSelection();
    connect(&m_document, &Document::opened, this, [this] {
        m_inspector->showTab(Inspector::Tab::Model);
        m_results->setCurrentWidget(m_findings);
    });
    connect(&m_document, &Document::modelChanged, this, [this] {
        m_graph->setModel(m_document.isOpen() ? m_document.model()->model() : nullptr);
        m_graph->setColoring(Coloring::Status);
    });
    connect(&m_document, &Document::analysisChanged, this, &Panes::showAnalysis);
    connect(&m_document, &Document::choicesChanged, this, &Panes::updateInspector);
    connect(m_graph, &GraphView::pictureReady, this, &Panes::updateInspector);

    connect(m_inspector, &Inspector::recipeEdited, &m_document, &Document::setRecipe);
    connect(m_inspector, &Inspector::histogramRequested, this, &Panes::histogramRequested);
    connect(m_inspector, &Inspector::planningRequested, this, [this] { m_document.setView(Document::View::Planned); });
    connect(m_inspector, &Inspector::failed, &context.feedback, &Feedback::fail);
    connect(m_targets, &TargetMatrix::targetChosen, &m_document, &Document::setTarget);
    connect(m_graph, &GraphView::exported, this,
            [&feedback = context.feedback](const QString& text) { feedback.succeed(text); });
    connect(m_graph, &GraphView::contextMenuOpening, this, [this](QMenu* menu) { addChoicesTo(*menu); });
    connect(m_nodes, &NodesPane::editMenuOpening, this, [this](QMenu* menu) { addChoicesTo(*menu); });
}

QWidget* Panes::nodesPane() const
{
    return m_nodes;
}

QWidget* Panes::targetsPane() const
{
    return m_targets;
}

void Panes::connectSelection()
{
    const auto selectNodes = [this](const std::vector<std::string>& nodes) { m_document.select({.nodes = nodes}); };
    connect(m_graph, &GraphView::selectionChanged, &m_document, &Document::select);
    connect(m_inspector, &Inspector::selectionRequested, &m_document, &Document::select);
    connect(m_findings, &FindingsPane::nodesSelected, this, selectNodes);
    connect(m_nodes, &NodesPane::nodesSelected, this, selectNodes);
    connect(&m_document, &Document::selectionChanged, this, [this] {
        if (m_graph->selection() != m_document.selection())
            m_graph->setSelection(m_document.selection());
        m_nodes->setSelectedNodes(m_document.selection().nodes);
        updateInspector();
    });
}

void Panes::showAnalysis()
{
    const AnalysisPtr analysis = m_document.analysis();
    m_annotating->abandon();
    if (analysis && analysis->plan)
        m_annotating->start(
            {}, [analysis](const Task&) { return annotationsOf(*analysis); },
            [this](const PlannedTypesPtr& types) { m_graph->setPlannedTypes(types); });
    else
        m_graph->setPlannedTypes({});
    m_graph->setDiagnosis(analysis ? analysis->diagnosis : nullptr);
    m_findings->setAnalysis(analysis);
    countFindings();
    m_nodes->setAnalysis(analysis);
    m_targets->setSubject(analysis ? m_document.analyzer() : nullptr, m_document.target());
    updateInspector();
}

void Panes::showCheck(const CheckPtr& check, const std::optional<Speed>& speed)
{
    m_summary->setSpeed(speed);
    m_findings->setCheck(check);
    countFindings();
}

void Panes::countFindings()
{
    m_results->setTabText(m_results->indexOf(m_findings),
                          m_findings->count() > 0 ? tr("Findings (%L1)").arg(m_findings->count()) : tr("Findings"));
}

void Panes::updateInspector()
{
    const GraphSelection& selection = m_document.selection();
    m_inspector->setState({.model = m_document.model(),
                           .analysis = m_document.analysis(),
                           .recipe = m_document.recipe(),
                           .target = m_document.target(),
                           .planning = m_document.view() == Document::View::Planned,
                           .selection = selection,
                           .repeats = m_graph->inAllRepeats(selection.nodes)});
}

void Panes::addChoicesTo(QMenu& menu)
{
    if (m_document.selection().nodes.empty())
        return;
    addChoiceActions(menu, m_document.selection().nodes, *m_document.model(), m_document.recipe(), m_document.target(),
                     [this](const Recipe& recipe, const QString& title) { m_document.setRecipe(recipe, title); });
}

void Panes::addResultPane(QWidget* pane, const QString& title)
{
    // A tab that is not on show must not set a minimum for the whole dock.
    pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_results->addTab(pane, title);
}

void Panes::showResultPane(QWidget* pane)
{
    m_docks->bringToFront(Docks::Id::Results);
    m_results->setCurrentWidget(pane);
}

void Panes::showRecipe()
{
    m_docks->bringToFront(Docks::Id::Inspector);
    m_inspector->showTab(Inspector::Tab::Recipe);
}

void Panes::focusSearch()
{
    m_docks->bringToFront(Docks::Id::Outline);
    m_outline->focusSearch();
}

} // namespace qs
