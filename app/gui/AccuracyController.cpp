#include "app/gui/AccuracyController.h"

#include "app/gui/CalibrationController.h"
#include "views/accuracy/AccuracyPane.h"
#include "views/common/FileDialogs.h"
#include "views/graph/GraphView.h"

namespace qs {
namespace {

ViewerMaker viewerOf(const Workspace& workspace, const MeasurementPtr& measurement, const ModelPtr& candidate = {})
{
    return [=](const Task& task) {
        return workspace.viewer(*measurement, candidate ? *candidate : workspace.result(task)->model, task);
    };
}

} // namespace

AccuracyController::AccuracyController(const Context& context, CalibrationController& calibration, GraphView& graph)
    : Controller(context), m_calibration(calibration), m_graph(graph), m_pane(new AccuracyPane),
      m_samples(new SamplesPane)
{
    connect(&job(), &Job::runningChanged, m_pane, &AccuracyPane::setRunning);
    connect(&job(), &Job::runningChanged, m_samples, &SamplesPane::setRunning);
    connect(m_pane, &AccuracyPane::compareRequested, this, &AccuracyController::compareResult);
    connect(m_samples, &SamplesPane::compareRequested, this, &AccuracyController::compareResult);
    connect(m_pane, &AccuracyPane::compareFileRequested, this, &AccuracyController::compareFile);
    connect(m_pane, &AccuracyPane::dataRequested, this, [this] { m_calibration.chooseData(); });
    connect(m_pane, &AccuracyPane::remedyChosen, &document(), &Document::setRecipe);
    connect(m_pane, &AccuracyPane::layerSelected, this, [this](const std::string& node, const std::string& tensor) {
        document().select(node.empty() ? GraphSelection{.tensor = tensor} : GraphSelection{.nodes = {node}});
    });
    connect(&document(), &Document::modelChanged, this, [this] { show({document().project().measurement}); });
    connect(&document(), &Document::outcomeChanged, this, &AccuracyController::follow);
    connect(&document(), &Document::selectionChanged, this, [this] {
        if (!document().selection().nodes.empty())
            m_pane->showNode(document().selection().nodes.front());
    });
}

QWidget* AccuracyController::pane() const
{
    return m_pane;
}

std::optional<double> AccuracyController::sqnr() const
{
    if (!m_current || m_current->comparison.outputs.empty())
        return std::nullopt;
    return m_current->comparison.sqnr();
}

void AccuracyController::compareResult()
{
    if (document().view() == Document::View::File && document().model()->isQuantized())
        return compareFile();
    feedback().dismiss();
    m_calibration.whenDataIsChosen([this] {
        m_calibration.whenQuantizable([this] {
            compare([workspace = document().workspace()](const Task& task) {
                const auto measurement =
                    std::make_shared<const Measurement>(workspace.compare(usualLayerSamples(*workspace.model()), task));
                return Measured{measurement, viewerOf(workspace, measurement)};
            });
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
        compare([workspace = document().workspace(), isQuantized = opened->isQuantized(), file](const Task& task) {
            const auto other = std::make_shared<const Model>(loadModel(file, task));
            Workspace source = isQuantized ? workspace.withModel(other) : workspace;
            source.setScoring(workspace.project().scoring);
            const ModelPtr candidate = isQuantized ? workspace.model() : other;
            const auto measurement =
                std::make_shared<const Measurement>(source.compare(*candidate, usualLayerSamples(*candidate), task));
            return Measured{measurement, viewerOf(source, measurement, candidate)};
        });
    });
}

void AccuracyController::compare(const std::function<Measured(const Task&)>& measure)
{
    job().start(tr("Measuring accuracy"), measure, [this](const Measured& measured) {
        if (measured.measurement->isOfResult())
            document().edit([&](Workspace& workspace) { workspace.setMeasurement(measured.measurement); });
        show(measured);
        m_graph.setColoring(Coloring::Error);
    });
}

void AccuracyController::show(Measured measured)
{
    Job::discard(std::make_shared<const Measured>(std::exchange(m_shown, std::move(measured))));
    m_pane->setRemedies({});
    m_pane->setMeasurement(m_shown.measurement);
    m_samples->setMeasurement(m_shown.measurement, m_shown.viewer);
    follow();
    paintBlame();
}

void AccuracyController::follow()
{
    const Workspace& workspace = document().workspace();
    const MeasurementPtr& kept = workspace.project().measurement;
    m_current = kept && workspace.isCurrent(*kept) ? kept : nullptr;
    const bool showsKept = kept && kept == m_shown.measurement;
    // One that came from a project file can show its samples only in the state that it was made in.
    if (showsKept && m_current && !m_shown.viewer) {
        m_shown.viewer = viewerOf(workspace, kept);
        m_samples->setMeasurement(kept, m_shown.viewer);
    }
    if (const bool isStale = showsKept && !m_current; std::exchange(m_isStale, isStale) != isStale)
        paintBlame();
    m_pane->setStale(m_isStale);
    m_samples->setStale(m_isStale);
    if (showsKept)
        m_pane->setRemedies([this](const TensorComparison& layer) {
            return remediesFor(layer, *document().model(), document().recipe(), document().target());
        });
    emit measuredChanged();
}

void AccuracyController::paintBlame()
{
    if (!m_shown.measurement)
        return m_graph.setOverlay(Coloring::Error, nullptr);
    Overlay overlay = errorOverlay(m_shown.measurement->comparison);
    if (m_isStale)
        overlay.title = tr("Blame before your last change");
    m_graph.setOverlay(Coloring::Error, std::make_shared<const Overlay>(std::move(overlay)));
}

} // namespace qs
