#include "app/gui/CalibrationController.h"

#include "views/common/FileDialogs.h"
#include "views/data/DataDialog.h"

namespace qs {

CalibrationController::CalibrationController(const Context& context) : Controller(context) {}

void CalibrationController::chooseData(const Path& folder, const Then& then)
{
    DataDialog dialog(document().model()->model(), document().project(), window());
    if (!folder.empty())
        dialog.setFolder(folder);
    const ModelLookupPtr model = document().model();
    if (dialog.exec() != QDialog::Accepted || document().model() != model)
        return;
    const Project& project = document().project();
    const std::optional<DataSource> evaluation = dialog.evaluationSource();
    const bool isSplitAnew =
        project.holdOut != dialog.holdOut() || project.evaluationData.has_value() != evaluation.has_value();
    const bool outdatesRanges = project.data && (isSplitAnew || !project.data->hasSamplesOf(dialog.source()));
    if (outdatesRanges)
        m_calibrating->cancel();
    if (isSplitAnew || project.data != dialog.source() || project.evaluationData != evaluation ||
        project.scoring != dialog.scoring())
        document().edit([&](Workspace& workspace) {
            if (outdatesRanges)
                workspace.setStatistics({});
            workspace.setData(dialog.source());
            workspace.setEvaluationData(evaluation);
            workspace.setHoldOut(dialog.holdOut());
            workspace.setScoring(dialog.scoring());
        });
    if (then)
        then();
}

void CalibrationController::whenDataIsChosen(const Then& then)
{
    document().data() ? then() : chooseData({}, then);
}

void CalibrationController::calibrate(const Then& then)
{
    feedback().dismiss();
    whenDataIsChosen([this, then] { document().whenPrepared([this, then] { run(then); }); });
}

void CalibrationController::run(const Then& then)
{
    if (then || !m_calibrating->isRunning())
        m_afterCalibrating = then;
    if (m_calibrating->isRunning())
        return;
    m_calibrating->start(tr("Calibrating"),
                         editedCopy([](Workspace& workspace, const Task& task) { workspace.calibrate(task); }),
                         [this](const Workspace& calibrated) {
                             document().takeStatistics(calibrated);
                             if (const Then next = std::exchange(m_afterCalibrating, {}))
                                 return next();
                             feedback().succeed(tr("Calibrated on %Ln sample(s).", nullptr,
                                                   int(calibrated.statistics()->samples.size())),
                                                tr("Measure Accuracy"), [this] { emit accuracyRequested(); });
                             emit this->calibrated();
                         });
}

void CalibrationController::whenCalibrated(const Then& then)
{
    document().whenPrepared([this, then] { document().statistics() ? then() : calibrate(then); });
}

void CalibrationController::whenQuantizable(const Then& then)
{
    document().whenPrepared([this, then] {
        if (document().statistics())
            return then();
        job().start(
            {}, [workspace = document().workspace()](const Task& task) { return workspace.needsCalibration(task); },
            [this, then](bool needed) { needed ? calibrate(then) : then(); });
    });
}

void CalibrationController::loadStatistics()
{
    const std::vector<Path> files = askOpenFiles(window(), tr("Load Statistics"));
    if (files.empty())
        return;
    feedback().dismiss();
    document().whenPrepared([this, files] {
        m_loading->start(tr("Loading statistics"), editedCopy([files](Workspace& workspace, const Task& task) {
                             workspace.loadStatistics(files, task);
                         }),
                         [this](const Workspace& loaded) {
                             document().takeStatistics(loaded);
                             feedback().succeed(tr("Loaded the statistics of %Ln sample(s).", nullptr,
                                                   int(loaded.statistics()->samples.size())));
                         });
    });
}

void CalibrationController::importRanges()
{
    const auto file = askOpenFile(window(), tr("Import Ranges from ONNX Runtime or TensorRT"), tr("All files (*)"));
    if (!file)
        return;
    feedback().dismiss();
    document().whenPrepared([this, file = *file] {
        m_loading->start(tr("Importing ranges"), editedCopy([file](Workspace& workspace, const Task& task) {
                             workspace.importRanges(file, task);
                         }),
                         [this](const Workspace& imported) {
                             document().takeStatistics(imported);
                             feedback().succeed(tr("Imported the ranges of %Ln tensor(s).", nullptr,
                                                   int(imported.statistics()->tensors.size())));
                         });
    });
}

void CalibrationController::saveStatistics()
{
    whenCalibrated([this] {
        const StatisticsPtr statistics = document().statistics();
        const auto file =
            askSaveFile(window(), tr("Save Statistics"), tr("Statistics (*.stats)"), besideModel(".stats"));
        if (!file)
            return;
        m_saving->start(
            tr("Saving"),
            [statistics, file = *file](const Task&) {
                qs::saveStatistics(*statistics, file);
                return file;
            },
            [this](const Path& saved) { feedback().succeed(tr("Saved %1.").arg(pathText(saved.filename()))); });
    });
}

} // namespace qs
