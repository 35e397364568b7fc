#include "app/gui/ExportController.h"

#include "app/gui/CalibrationController.h"
#include "views/common/FileDialogs.h"

namespace qs {

ExportController::ExportController(const Context& context, CalibrationController& calibration)
    : Controller(context), m_calibration(calibration)
{
    for (const auto signal : {&Document::outcomeChanged, &Document::choicesChanged})
        connect(&document(), signal, this, [this] {
            ++m_stateCount;
            setExported({});
        });
    connect(&document(), &Document::opened, this, [this] { m_lastFile.clear(); });
}

void ExportController::exportModel()
{
    feedback().dismiss();
    const bool isPlainFloat = !document().model()->isQuantized() && document().fixes().empty();
    if (document().view() == Document::View::File && !isPlainFloat)
        return write(Document::View::File);
    m_calibration.whenQuantizable([this] { write(Document::View::Planned); });
}

void ExportController::exportEncodings(EncodingsVersion version)
{
    feedback().dismiss();
    m_calibration.whenQuantizable([this, version] {
        const Workspace workspace = document().workspace();
        const auto file = askSaveFile(window(), tr("Export Encodings"), tr("Encodings (*.encodings *.json)"),
                                      besideModel(".encodings"));
        if (!file)
            return;
        m_exportingEncodings->start(
            tr("Exporting"),
            [workspace, version, file = *file](const Task& task) {
                return qs::exportEncodings(*workspace.result(task), file, version, task);
            },
            [this, file = *file](const Path& floatModel) {
                feedback().succeed(tr("Exported %1, and %2, the float model that they belong to.")
                                       .arg(pathText(file.filename()), pathText(floatModel.filename())));
            });
    });
}

void ExportController::write(Document::View view)
{
    const int state = m_stateCount;
    const Workspace workspace = document().workspace();
    const Path suggestion = besideModel(view == Document::View::File ? ".fixed.onnx" : ".quantized.onnx");
    const auto file =
        askSaveFile(window(), tr("Export the Model"), modelFilter(), m_lastFile.empty() ? suggestion : m_lastFile);
    if (!file)
        return;
    job().start(
        tr("Exporting"),
        [workspace, view, file = *file](const Task& task) { return workspace.exportModel(view, file, task); },
        [this, state, file = *file](std::int64_t bytes) {
            m_lastFile = file;
            const bool isCurrent = state == m_stateCount;
            if (isCurrent)
                setExported(file);
            const bool isKnown = isCurrent && document().isAnalyzed();
            if (const int rejected =
                    isKnown ? int(document().analysis()->diagnosis->summary.count(Status::Rejected)) : 0;
                rejected > 0)
                return feedback().warn(
                    tr("Exported %1, but %2 is predicted to reject %Ln node(s) of it.", nullptr, rejected)
                        .arg(pathText(file.filename()), document().target().title()));
            feedback().succeed(tr("Exported %1 (%2). It passed the checker and ran in ONNX Runtime.")
                                   .arg(pathText(file.filename()), formatBytes(bytes)),
                               tr("Open It"), [this, file] { emit openRequested(file); });
        });
}

void ExportController::setExported(const Path& file)
{
    m_exported = file;
    emit exportedChanged();
}

} // namespace qs
