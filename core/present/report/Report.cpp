#include "core/present/report/Report.h"

#include "core/base/Files.h"
#include "core/base/Staging.h"
#include "core/present/picture/PictureFile.h"
#include "core/present/report/GraphFigure.h"
#include "core/present/report/Page.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/diagnose/Projection.h"
#include "core/targets/profile/Latency.h"

#include <QCryptographicHash>

namespace qs {
namespace {

QString sha256Of(const Path& path)
{
    QFile file;
    openToRead(file, path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!hash.addData(&file))
        throw Error(path, Tr::tr("it cannot be read: %1.").arg(file.errorString()));
    return QString::fromLatin1(hash.result().toHex());
}

ReportSide sideOf(ModelPtr model, const Diagnosis& diagnosis)
{
    ReportSide side{.model = std::move(model), .verdicts = diagnosis.summary};
    side.name = pathText(side.model->path().filename());
    for (const Path& file : side.model->sourceFiles)
        side.fileBytes += std::int64_t(file_size(file));
    side.summary = summarize(*side.model);
    return side;
}

/// Sizes are those of real files, so a model that was rewritten is written to `scratch`.
void describeModels(Report& report, const Path& scratch, const Task& task)
{
    const ReportSubject& subject = report.subject;
    const Workspace& workspace = subject.workspace;
    const bool isFixed = !workspace.project().fixes.empty();

    ModelPtr before;
    if (!subject.original.empty())
        before = std::make_shared<const Model>(loadModel(subject.original, task.quiet()));
    else if (subject.isResult() || isFixed)
        before = workspace.original();
    if (before)
        report.before = sideOf(before, workspace.withModel(before).diagnose(Workspace::View::File, task.quiet()));

    const ModelPtr after = workspace.modelOf(subject.view, task);
    Diagnosis diagnosis = workspace.diagnose(subject.view, task);
    if (subject.verifies)
        diagnosis = verify(*after, workspace.project().target, std::move(diagnosis), workspace.verifyOptions(), task);
    report.after = sideOf(after, diagnosis);
    const Path written = scratch / reproducedName(subject);
    if (subject.isResult()) {
        report.quantized = workspace.result(task);
        diagnosis = projectOntoSource(diagnosis, *after, *workspace.model());
        report.after.name = Tr::tr("Quantized");
        report.after.fileBytes = workspace.exportModel(subject.view, written, task);
        report.sha256 = sha256Of(written);
    } else if (isFixed) {
        report.after.name = Tr::tr("Fixed");
        report.after.fileBytes = saveModel(*after, written, {}, task);
    }
    report.diagnosis = std::make_shared<const Diagnosis>(std::move(diagnosis));
}

std::vector<ShownSample> worstSamplesOf(const Measurement& measured, const Workspace& source, const Model& candidate,
                                        const Task& task)
{
    constexpr std::size_t samplesShown = 3;
    task.report(Tr::tr("Drawing the worst samples"));
    const SampleViewer viewer = source.viewer(measured, candidate, task);
    std::vector<ShownSample> samples;
    for (const std::size_t index : worstFirst(measured.comparison) | std::views::take(samplesShown))
        if (measured.comparison.distances[index] > 0)
            samples.push_back(ShownSample::of(viewer, index, task));
    return samples;
}

void measureAccuracy(Report& report, const Task& task)
{
    const ReportSubject& subject = report.subject;
    const Workspace& workspace = subject.workspace;
    if (!report.before) {
        report.whyNoAccuracy = Tr::tr("The report is about one model, with nothing to compare it with.");
        return;
    }
    if (!workspace.hasSamples()) {
        report.whyNoAccuracy = Tr::tr("No data was given.");
        return;
    }
    // Bad labels are the user's to mend, and no reason for a page without figures.
    workspace.scoring(task);
    try {
        // Before its fixes a model may be quantized already, and then has no float layers to judge the others by.
        const std::size_t layerSamples =
            subject.isResult() || !subject.original.empty() ? usualLayerSamples(*subject.workspace.model()) : 0;
        Workspace source = subject.isResult() ? workspace : workspace.withModel(report.before->model);
        source.setScoring(workspace.project().scoring);
        Measurement measured = subject.isResult() ? source.compare(layerSamples, task)
                                                  : source.compare(*report.after.model, layerSamples, task);
        if (subject.showsSamples)
            report.worstSamples = worstSamplesOf(measured, source, *report.after.model, task);
        report.accuracy = std::move(measured.comparison);
        report.judgedOnCalibrationData = !measured.isHeldOut;
    } catch (const Error& error) {
        report.whyNoAccuracy = error.message();
        task.warn(Tr::tr("Accuracy was not measured. %1").arg(error.message()));
    }
}

void runCheck(Report& report, bool isTimed, const Task& task)
{
    const Workspace& workspace = report.subject.workspace;
    const CheckDepth depth = isTimed ? CheckDepth::AccuracyAndSpeed : CheckDepth::Accuracy;
    if (report.subject.isResult())
        report.check = workspace.check(report.subject.view, depth, task);
    else if (report.before)
        report.check = std::make_shared<const Check>(
            workspace.withModel(report.before->model).check(report.after.model, depth, task));
}

void measureLatency(Report& report, const std::optional<ProfileSettings>& settings, const Task& task)
{
    const Workspace& workspace = report.subject.workspace;
    if (!settings) {
        report.whyNoLatency = defaultLatencySettings(workspace.project().target)
                                  ? Tr::tr("It was not asked for.")
                                  : Tr::tr("It needs a device with this target: “report --device” measures there.");
        return;
    }
    try {
        ProfileRequest request{.settings = *settings};
        if (report.before)
            request.sides.push_back({Tr::tr("Before"), makerOf(report.before->model)});
        request.sides.push_back({report.before ? Tr::tr("After") : report.after.name, makerOf(report.after.model)});
        const std::vector<ProfileRun> runs = workspace.profile(request, task);
        if (report.before)
            report.before->run = std::make_shared<const ProfileRun>(runs.front());
        report.after.run = std::make_shared<const ProfileRun>(runs.back());
    } catch (const Error& error) {
        report.whyNoLatency = error.message();
        task.warn(Tr::tr("Latency was not measured. %1").arg(error.message()));
    }
}

/// A project's cached statistics come from no file that a command could name.
void keepStatistics(Report& report, const Path& page, const Task& task)
{
    Workspace& workspace = report.subject.workspace;
    const StatisticsPtr statistics = report.subject.isResult() ? workspace.statistics() : nullptr;
    if (!statistics || !workspace.rangeFiles().statistics.empty() || !workspace.rangeFiles().imported.empty() ||
        cameFrom(*statistics, workspace.samples(task.quiet()).calibration))
        return;
    report.savedStatistics = statisticsFileOf(page);
    saveStatistics(*statistics, report.savedStatistics);
    workspace.setStatistics(statistics, {.statistics = {report.savedStatistics}});
}

QJsonObject toJson(const ReportSide& side)
{
    QJsonValue latency;
    if (side.run)
        latency = QJsonObject{{"median", latencyOf(*side.run).median}, {"p90", latencyOf(*side.run).p90}};
    return {{"bytes", qint64(side.fileBytes)}, {"summary", qs::toJson(side.verdicts)}, {"latency_ms", latency}};
}

} // namespace

Path reproducedName(const ReportSubject& subject)
{
    return subject.workspace.project().model.stem().concat(".reproduced.onnx");
}

std::optional<ProfileSettings> defaultLatencySettings(const Target& target)
{
    if (providerOf(target) != cpuProvider)
        return std::nullopt;
    return ProfileSettings{.target = target};
}

Report writeReport(ReportSubject subject, const std::optional<ProfileSettings>& latency, Reproducer reproduce,
                   const Path& page, const Task& task)
{
    requireDestination(*subject.workspace.model(), page);
    if (!QStringList{".html", ".htm"}.contains(pathText(page.extension()), Qt::CaseInsensitive))
        throw Error(page, Tr::tr("a report's name must end in .html."));
    requireFonts(page);
    const StagingFolder scratch(page);

    Report report{.subject = std::move(subject)};
    describeModels(report, scratch.path(), task);
    measureAccuracy(report, task);
    runCheck(report, latency.has_value(), task);
    measureLatency(report, latency, task);
    const Html graph = graphFigure(report, scratch.path(), task);

    task.throwIfStopped();
    keepStatistics(report, page, task);
    report.commands = reproduce(report.subject, latency, page);
    writeAtomically(page, pageOf(report, graph).markup().toUtf8());
    return report;
}

QJsonObject toJson(const Report& report)
{
    const auto textOrNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    QJsonArray findings;
    for (const Finding& finding : report.diagnosis->findings)
        findings << toJson(finding);
    return {{"target", qstr(report.diagnosis->target)},
            {"before", report.before ? toJson(*report.before) : QJsonValue()},
            {"after", toJson(report.after)},
            {"accuracy", report.accuracy ? toJson(*report.accuracy) : QJsonValue()},
            {"check", report.check ? toJson(*report.check) : QJsonValue()},
            {"findings", findings},
            {"command", textOrNull(report.commands.quantize)},
            {"sha256", textOrNull(report.sha256)}};
}

} // namespace qs
