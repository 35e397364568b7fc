#include "app/gui/ReportController.h"

#include "app/gui/CalibrationController.h"
#include "app/reproduce/Commands.h"
#include "views/common/FileDialogs.h"

#include <QDesktopServices>
#include <QUrl>

namespace qs {

ReportController::ReportController(const Context& context, CalibrationController& calibration)
    : Controller(context), m_calibration(calibration)
{
}

void ReportController::exportReport()
{
    feedback().dismiss();
    if (document().view() == Document::View::File)
        return write();
    m_calibration.whenQuantizable([this] { write(); });
}

void ReportController::write()
{
    // Verdicts from a build log cannot be asked for again.
    const bool isVerified = document().isAnalyzed() && !document().analysis()->diagnosis->verifiedBy.isEmpty() &&
                            (document().target().table().engine != EngineKind::Rknn ||
                             !document().workspace().verifyOptions().installation.empty());
    const ReportSubject subject{.workspace = document().workspace(), .view = document().view(), .verifies = isVerified};
    const auto page =
        askSaveFile(window(), tr("Export a Report"), tr("Web pages (*.html)"), besideModel(".report.html"));
    if (!page)
        return;
    job().start(
        tr("Writing the report"),
        [subject, page = *page](const Task& task) {
            const auto latency = defaultLatencySettings(subject.workspace.project().target);
            return writeReport(subject, latency, reproductionOf, page, task).savedStatistics;
        },
        [this, page = *page](const Path& statistics) {
            QString text = tr("Wrote %1.").arg(pathText(page.filename()));
            if (!statistics.empty())
                text += ' ' + tr("Its commands need the statistics in %1.").arg(pathText(statistics.filename()));
            feedback().succeed(text, tr("Open It"),
                               [page] { QDesktopServices::openUrl(QUrl::fromLocalFile(pathText(absolute(page)))); });
        });
}

} // namespace qs
