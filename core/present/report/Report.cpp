#include "core/present/report/Report.h"

#include "core/base/Files.h"
#include "core/base/Staging.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/present/picture/PictureFile.h"
#include "core/present/report/Commands.h"
#include "core/present/report/GraphFigure.h"
#include "core/present/report/Page.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/run/runtime/Export.h"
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
void describeModels(Report& report, const Dataset& data, const Path& scratch, const Task& task)
{
    const ReportSubject& subject = report.subject;
    const Target& target = subject.project.target;
    const bool isFixed = !subject.project.fixes.empty();
    const auto load = [&](const Path& file) { return std::make_shared<const Model>(loadModel(file, task.quiet())); };
    ModelPtr before;
    if (!subject.original.empty())
        before = load(subject.original);
    else if (subject.quantized || isFixed)
        before = isFixed ? load(subject.project.model) : subject.model;
    if (before)
        report.before = sideOf(before, diagnose(*before, target, task.quiet()));

    const ModelPtr result = subject.quantized ? ModelPtr(subject.quantized, &subject.quantized->model) : subject.model;
    Diagnosis diagnosis = diagnose(*result, target, task);
    report.after = sideOf(result, diagnosis);
    const Path written = scratch / reproducedName(subject);
    if (subject.quantized) {
        diagnosis = projectOntoSource(diagnosis, *result, *subject.model);
        report.after.name = Tr::tr("Quantized");
        report.after.fileBytes =
            exportModel(*result, written, data.empty() ? std::nullopt : std::optional(data.sample(0)), task).bytes;
        report.sha256 = sha256Of(written);
    } else if (isFixed) {
        report.after.name = Tr::tr("Fixed");
        report.after.fileBytes = saveModel(*result, written, {}, task);
    }
    report.diagnosis = std::make_shared<const Diagnosis>(std::move(diagnosis));
}

void measureAccuracy(Report& report, const Dataset& data, const Task& task)
{
    const ReportSubject& subject = report.subject;
    if (!report.before) {
        report.whyNoAccuracy = Tr::tr("The report is about one model, with nothing to compare it with.");
        return;
    }
    if (data.empty()) {
        report.whyNoAccuracy = Tr::tr("No data was given.");
        return;
    }
    const auto labels = subject.project.data->labelsOf(data, task);
    try {
        const ModelPtr& original = report.before->model;
        const CompareSettings settings{.exactIntegers = !subject.project.target.scheme().saturates,
                                       .original = original};
        // Before its fixes a model may be quantized already, and then has no float layers to judge the others by.
        if (subject.quantized || !subject.original.empty())
            report.accuracy = compareModels(prepare(subject.quantized ? *subject.model : *original, task.quiet()),
                                            *report.after.model, data, labels, settings, task);
        else
            report.accuracy = Reference(*original, data, labels, task).compare(*report.after.model, settings, task);
        report.judgedOnCalibrationData = subject.statistics && shareSamples(*subject.statistics, data);
    } catch (const Error& error) {
        report.whyNoAccuracy = error.message();
        task.warn(Tr::tr("Accuracy was not measured. %1").arg(error.message()));
    }
}

void measureLatency(Report& report, const Dataset& data, const std::optional<ProfileSettings>& settings,
                    const Task& task)
{
    if (!settings) {
        report.whyNoLatency = defaultLatencySettings(report.subject.project.target)
                                  ? Tr::tr("It was not asked for.")
                                  : Tr::tr("It needs a device with this target: “report --device” measures there.");
        return;
    }
    try {
        const Feed inputs = data.empty() ? madeUpInputs(*report.after.model, {}, task) : data.sample(0);
        std::vector<ProfileCase> cases;
        if (report.before)
            cases.push_back({Tr::tr("Before"), report.before->model, inputs});
        cases.push_back({report.before ? Tr::tr("After") : report.after.name, report.after.model, inputs});
        const std::vector<ProfileRun> runs = profile(cases, *settings, task);
        if (report.before)
            report.before->run = std::make_shared<const ProfileRun>(runs.front());
        report.after.run = std::make_shared<const ProfileRun>(runs.back());
    } catch (const Error& error) {
        report.whyNoLatency = error.message();
        task.warn(Tr::tr("Latency was not measured. %1").arg(error.message()));
    }
}

/// Ranges that were loaded in the window come from no file that a command could name.
void keepStatistics(Report& report, const Dataset& data, const Path& page)
{
    ReportSubject& subject = report.subject;
    if (!subject.statistics || !subject.statisticsFiles.empty() || !subject.rangesFile.empty() ||
        cameFrom(*subject.statistics, data))
        return;
    report.savedStatistics = statisticsFileOf(page);
    saveStatistics(*subject.statistics, report.savedStatistics);
    subject.statisticsFiles = {report.savedStatistics};
}

QJsonObject toJson(const ReportSide& side)
{
    QJsonValue latency;
    if (side.run)
        latency = QJsonObject{{"median", latencyOf(*side.run).median}, {"p90", latencyOf(*side.run).p90}};
    return {{"bytes", qint64(side.fileBytes)}, {"summary", qs::toJson(side.verdicts)}, {"latency_ms", latency}};
}

} // namespace

std::optional<ProfileSettings> defaultLatencySettings(const Target& target)
{
    if (providerOf(target) != cpuProvider)
        return std::nullopt;
    return ProfileSettings{.target = target};
}

Report writeReport(ReportSubject subject, const std::optional<ProfileSettings>& latency, const Path& page,
                   const Task& task)
{
    requireDestination(*subject.model, page);
    if (!QStringList{".html", ".htm"}.contains(pathText(page.extension()), Qt::CaseInsensitive))
        throw Error(page, Tr::tr("a report's name must end in .html."));
    requireFonts(page);
    const StagingFolder scratch(page);

    Report report{.subject = std::move(subject)};
    const std::optional<DataSource>& source = report.subject.project.data;
    const Dataset data = source ? source->open(*report.subject.model, task.quiet()) : Dataset();
    describeModels(report, data, scratch.path(), task);
    measureAccuracy(report, data, task);
    measureLatency(report, data, latency, task);
    const Html graph = graphFigure(report, scratch.path(), task);

    task.throwIfStopped();
    keepStatistics(report, data, page);
    if (report.subject.quantized)
        report.quantizeCommand = quantizeCommand(report.subject, page);
    report.reportCommand = reportCommand(report.subject, latency, page);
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
            {"findings", findings},
            {"command", textOrNull(report.quantizeCommand)},
            {"sha256", textOrNull(report.sha256)}};
}

} // namespace qs
