#include "app/gui/CalibrationController.h"

#include "core/quantize/exchange/Ranges.h"
#include "core/run/calibrate/Calibrate.h"
#include "views/common/FileDialogs.h"
#include "views/data/DataDialog.h"

namespace qs {

CalibrationController::CalibrationController(const Context& context) : Controller(context) {}

void CalibrationController::chooseData(const Path& folder, const Then& then)
{
    DataDialog dialog(document().model()->model(), document().data().value_or(DataSource()), window());
    if (!folder.empty())
        dialog.setFolder(folder);
    const ModelLookupPtr model = document().model();
    if (dialog.exec() != QDialog::Accepted || document().model() != model)
        return;
    if (document().data() != dialog.source())
        m_calibrating->cancel();
    document().setData(dialog.source());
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
    m_calibrating->start(
        tr("Calibrating"),
        [model = document().prepared(), source = *document().data()](const Task& task) {
            const Dataset data = source.open(*model, task);
            return std::make_shared<const Statistics>(
                qs::calibrate(*model, data, {.labels = source.labelsOf(data, task)}, task));
        },
        [this](const StatisticsPtr& statistics) {
            document().setStatistics(statistics);
            if (const Then next = std::exchange(m_afterCalibrating, {}))
                return next();
            feedback().succeed(tr("Calibrated on %Ln sample(s).", nullptr, int(statistics->samples.size())),
                               tr("Measure Accuracy"), [this] { emit accuracyRequested(); });
        });
}

void CalibrationController::whenCalibrated(const Then& then)
{
    document().whenPrepared([this, then] { document().statistics() ? then() : calibrate(then); });
}

void CalibrationController::whenQuantizable(const Then& then)
{
    document().whenPrepared([this, then] {
        if (document().hasRanges())
            return then();
        job().start(
            {},
            [quantizer = document().quantizer(), recipe = document().recipe(),
             target = document().target()](const Task&) { return quantizer.needsStatistics(recipe, target.scheme()); },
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
        m_loading->start(
            tr("Loading statistics"),
            [files, model = document().prepared()](const Task& task) {
                return std::make_shared<const Statistics>(qs::loadStatistics(files, *model, task));
            },
            [this](const StatisticsPtr& statistics) {
                document().setStatistics(statistics);
                feedback().succeed(
                    tr("Loaded the statistics of %Ln sample(s).", nullptr, int(statistics->samples.size())));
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
        m_loading->start(
            tr("Importing ranges"),
            [file, model = document().prepared()](const Task&) {
                return std::make_shared<const Statistics>(qs::importRanges(file, *model));
            },
            [this](const StatisticsPtr& ranges) {
                document().setStatistics(ranges);
                feedback().succeed(tr("Imported the ranges of %Ln tensor(s).", nullptr, int(ranges->tensors.size())));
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
