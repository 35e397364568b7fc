#include "app/gui/ProfileController.h"

#include "app/gui/CalibrationController.h"
#include "views/graph/GraphView.h"
#include "views/profile/ProfilePane.h"

namespace qs {

ProfileController::ProfileController(const Context& context, CalibrationController& calibration, GraphView& graph)
    : Controller(context), m_calibration(calibration), m_pane(new ProfilePane)
{
    connect(&document(), &Document::modelChanged, this, [this] {
        m_pane->setWorkspace(document().workspace());
        m_pane->setRuns(document().runs());
    });
    connect(&document(), &Document::outcomeChanged, m_pane, &ProfilePane::noteRecipeChanged);
    for (const auto signal : {&Document::outcomeChanged, &Document::analysisChanged, &Document::choicesChanged})
        connect(&document(), signal, this, &ProfileController::offerModels);
    connect(&document(), &Document::selectionChanged, this,
            [this] { m_pane->setSelectedNodes(document().selection().nodes); });

    connect(m_pane, &ProfilePane::runsChanged, this,
            [this] { document().edit([this](Workspace& workspace) { workspace.setRuns(m_pane->runs()); }); });
    connect(m_pane, &ProfilePane::nodesSelected, this,
            [this](const std::vector<std::string>& nodes) { document().select({.nodes = nodes}); });
    connect(m_pane, &ProfilePane::heatChanged, &graph,
            [&graph](const std::unordered_map<std::string, double>& milliseconds) {
                const Overlay overlay{.title = tr("Measured time"), .unit = tr("ms"), .values = milliseconds};
                graph.setOverlay(Coloring::Latency,
                                 milliseconds.empty() ? nullptr : std::make_shared<const Overlay>(overlay));
            });
    connect(m_pane, &ProfilePane::measured, &graph, [&graph] { graph.setColoring(Coloring::Latency); });
}

QWidget* ProfileController::pane() const
{
    return m_pane;
}

void ProfileController::prepare()
{
    if (document().view() == Document::View::File || isQuantizable())
        return;
    if (document().data())
        m_calibration.whenQuantizable([] {});
    else
        feedback().inform(tr("Until the model is calibrated, only the float model can be profiled."), tr("Calibrate"),
                          [this] { m_calibration.calibrate(); });
}

bool ProfileController::isQuantizable() const
{
    const AnalysisPtr& analysis = document().analysis();
    return document().prepared() &&
           (document().statistics() || (analysis && analysis->plan && analysis->plan->calibrated));
}

void ProfileController::offerModels()
{
    m_pane->setWorkspace(document().workspace());
    if (document().view() == Document::View::Planned && isQuantizable())
        m_pane->setQuantized([workspace = document().workspace()](const Task& task) {
            return workspace.modelOf(Document::View::Planned, task);
        });
    else
        m_pane->setQuantized({});
}

} // namespace qs
