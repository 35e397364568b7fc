#include "app/gui/ReportController.h"

#include "app/gui/CalibrationController.h"
#include "core/present/report/Report.h"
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
        return write({});
    const auto writePlanned = [this] { write(document().outcome()); };
    // The page's command calibrates whenever there is data, and must give the same model.
    document().data() ? m_calibration.whenCalibrated(writePlanned) : m_calibration.whenQuantizable(writePlanned);
}

void ReportController::write(const std::optional<PlannedModel>& planned)
{
    const ReportSubject subject{.project = document().project(),
                                .model = document().model()->model(),
                                .statistics = planned ? document().statistics() : nullptr};
    const auto page =
        askSaveFile(window(), tr("Export a Report"), tr("Web pages (*.html)"), besideModel(".report.html"));
    if (!page)
        return;
    job().start(
        tr("Writing the report"),
        [subject, planned, page = *page](const Task& task) {
            ReportSubject reported = subject;
            if (planned)
                reported.quantized = planned->quantized(task);
            return writeReport(reported, defaultLatencySettings(subject.project.target), page, task).savedStatistics;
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
