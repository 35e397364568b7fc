#include "app/gui/AccuracyController.h"

#include "app/gui/CalibrationController.h"
#include "views/accuracy/AccuracyPane.h"
#include "views/common/FileDialogs.h"
#include "views/graph/GraphView.h"

namespace qs {

AccuracyController::AccuracyController(const Context& context, CalibrationController& calibration, GraphView& graph)
    : Controller(context), m_calibration(calibration), m_graph(graph), m_pane(new AccuracyPane)
{
    connect(&job(), &Job::runningChanged, m_pane, &AccuracyPane::setRunning);
    connect(m_pane, &AccuracyPane::compareRequested, this, &AccuracyController::compareResult);
    connect(m_pane, &AccuracyPane::compareFileRequested, this, &AccuracyController::compareFile);
    connect(m_pane, &AccuracyPane::layerSelected, this, [this](const std::string& node, const std::string& tensor) {
        document().select(node.empty() ? GraphSelection{.tensor = tensor} : GraphSelection{.nodes = {node}});
    });
    connect(&document(), &Document::modelChanged, this, [this] { show({}); });
    connect(&document(), &Document::selectionChanged, this, [this] {
        if (!document().selection().nodes.empty())
            m_pane->showNode(document().selection().nodes.front());
    });
    connect(&document(), &Document::outcomeChanged, this, [this] {
        ++m_outcomeCount;
        m_sqnr.reset();
        if (m_showsPlannedResult)
            markOutOfDate();
        emit measuredChanged();
    });
}

QWidget* AccuracyController::pane() const
{
    return m_pane;
}

void AccuracyController::compareResult()
{
    if (document().view() == Document::View::File && document().model()->isQuantized())
        return compareFile();
    feedback().dismiss();
    m_calibration.whenDataIsChosen([this] {
        m_calibration.whenQuantizable([this] {
            compare([workspace = document().workspace()](
                        const Task& task) { return workspace.compare(usualLayerSamples, task); },
                    true);
        });
    });
}

void AccuracyController::compareFile()
{
    const ModelLookupPtr opened = document().model();
    const auto file =
        askOpenFile(window(), opened->isQuantized() ? tr("Choose the Float Original") : tr("Choose a Quantized Model"),
                    modelFilter());
    if (!file)
        return;
    feedback().dismiss();
    m_calibration.whenDataIsChosen([this, opened, file = *file] {
        compare(
            [workspace = document().workspace(), isQuantized = opened->isQuantized(), file](const Task& task) {
                const auto other = std::make_shared<const Model>(loadModel(file, task));
                return isQuantized ? workspace.withModel(other).compare(*workspace.model(), usualLayerSamples, task)
                                   : workspace.compare(*other, usualLayerSamples, task);
            },
            false);
    });
}

void AccuracyController::compare(const std::function<Measurement(const Task&)>& measure, bool isPlannedResult)
{
    job().start(
        tr("Measuring accuracy"),
        [measure](const Task& task) { return std::make_shared<const Comparison>(measure(task).comparison); },
        [this, isPlannedResult, outcome = m_outcomeCount](const std::shared_ptr<const Comparison>& comparison) {
            show(comparison);
            m_showsPlannedResult = isPlannedResult;
            if (isPlannedResult && outcome == m_outcomeCount)
                m_sqnr = comparison->sqnr();
            else if (isPlannedResult)
                markOutOfDate();
            m_graph.setColoring(Coloring::Error);
            emit measuredChanged();
        });
}

void AccuracyController::show(const std::shared_ptr<const Comparison>& comparison)
{
    m_showsPlannedResult = false;
    m_sqnr.reset();
    m_pane->setComparison(comparison);
    m_overlay = comparison ? std::make_shared<const Overlay>(errorOverlay(*comparison)) : nullptr;
    m_graph.setOverlay(Coloring::Error, m_overlay);
}

void AccuracyController::markOutOfDate()
{
    m_showsPlannedResult = false;
    m_pane->markOutOfDate();
    Overlay overlay = *m_overlay;
    overlay.title = tr("Own SQNR before your last change");
    m_graph.setOverlay(Coloring::Error, std::make_shared<const Overlay>(std::move(overlay)));
}

} // namespace qs
