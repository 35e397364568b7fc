#include "app/cli/Quantizing.h"

#include "app/cli/DataOptions.h"
#include "app/cli/DiagnosisText.h"
#include "app/cli/Outputs.h"
#include "app/cli/RecipeOptions.h"
#include "app/cli/TargetOptions.h"
#include "core/base/Files.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/quantize/exchange/Ranges.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/run/runtime/Export.h"
#include "core/targets/diagnose/Diagnose.h"

namespace qs::cli {
namespace {

QString noteText(const PlanNote& note)
{
    constexpr std::size_t namesShown = 3;
    QStringList names;
    for (const std::string& name : note.nodes | std::views::take(namesShown))
        names << qstr(name);
    if (note.nodes.size() > namesShown)
        names << Tr::tr("and %n more", nullptr, int(note.nodes.size() - namesShown));
    return names.empty() ? note.text : QStringLiteral("%1 (%2)").arg(note.text, names.join(", "));
}

std::optional<DataSource> readDataSource(const Arguments& arguments, const std::optional<DataSource>& base)
{
    if (!arguments.has("data") && !base)
        return std::nullopt;
    DataSource source = base.value_or(DataSource());
    if (arguments.has("data"))
        source = {.path = arguments.path("data"), .preprocessing = source.preprocessing};
    source.preprocessing = readPreprocessing(arguments, source.preprocessing);
    if (arguments.has("samples"))
        source.limit = arguments.integer("samples", 1, INT32_MAX);
    return source;
}

} // namespace

std::optional<Dataset> Subject::openData(const Task& task) const
{
    return project.data ? std::optional(project.data->open(model, task)) : std::nullopt;
}

QList<QCommandLineOption> subjectOptions()
{
    return QList<QCommandLineOption>{{{"o", "output"}, Tr::tr("The quantized model to write."), "OUT.onnx"}} +
           targetOptions() + recipeOptions() + dataOptions();
}

Subject readSubject(const Arguments& arguments, const Task& task, const QStringList& inputs, std::vector<Path> outputs)
{
    Subject subject{.output = arguments.path("output")};
    const Path file = arguments.file(0);
    if (isProjectFile(file)) {
        subject.project = loadProject(file);
        subject.model = openProjectModel(subject.project, task);
    } else {
        subject.model = loadModel(file, task, WeightReading::WhenUsed);
    }
    std::vector<Path> read{file};
    for (const QString& option : inputs + QStringList{"data", "recipe"})
        for (const QString& name : arguments.texts(option))
            read.push_back(toPath(name));
    outputs.push_back(subject.output);
    // A recipe may be saved over the one that it started from.
    if (arguments.has("save-recipe") &&
        !(arguments.has("recipe") && isSameFile(arguments.path("recipe"), arguments.path("save-recipe"))))
        outputs.push_back(arguments.path("save-recipe"));
    requireSeparate(outputs, read, subject.model);
    subject.project.target = readTarget(arguments, subject.project.target);
    subject.project.recipe = readRecipeOptions(arguments, subject.model, subject.project.recipe);
    subject.project.data = readDataSource(arguments, subject.project.data);
    return subject;
}

Subject openSubject(const Arguments& arguments, const Task& task, const QStringList& inputs, std::vector<Path> outputs)
{
    Subject subject = readSubject(arguments, task, inputs, std::move(outputs));
    subject.prepared = std::make_shared<const Model>(prepare(subject.model, task));
    return subject;
}

QList<QCommandLineOption> statisticsOptions()
{
    return {
        {"stats", Tr::tr("Statistics from “calibrate”; several shards are merged."), "STATS..."},
        {"ranges", Tr::tr("Take the ranges from ONNX Runtime's calibration.json or a TensorRT calibration cache."),
         "FILE"},
    };
}

std::shared_ptr<const Statistics> statisticsFor(const Subject& subject, const std::optional<Dataset>& data,
                                                const Arguments& arguments, const Task& task)
{
    const Model& prepared = *subject.prepared;
    if (arguments.has("stats")) {
        std::vector<Path> files;
        for (const QString& file : arguments.texts("stats"))
            files.push_back(toPath(file));
        return std::make_shared<const Statistics>(loadStatistics(files, prepared, task));
    }
    if (arguments.has("ranges"))
        return std::make_shared<const Statistics>(importRanges(arguments.path("ranges"), prepared));
    if (auto cached = arguments.has("data") ? nullptr : openProjectStatistics(subject.project, prepared, task))
        return cached;
    if (auto existing = data ? std::nullopt : existingRanges(subject.model, prepared))
        return std::make_shared<const Statistics>(std::move(*existing));
    const bool isNeeded =
        Quantizer(subject.prepared, nullptr).needsStatistics(subject.project.recipe, subject.project.target.scheme());
    if (isNeeded && !data)
        throw Error(prepared.path(), Tr::tr("quantizing activations needs --data or --stats. “--format dynamic” and "
                                            "“--format weight-only” need neither."));
    return data ? std::make_shared<const Statistics>(
                      calibrate(prepared, *data, {.labels = subject.project.data->labelsOf(*data, task)}, task))
                : nullptr;
}

Outcome exportAndDescribe(const Subject& subject, const Recipe& recipe, const Quantized& quantized, const Dataset* data,
                          const Arguments& arguments, const Task& task)
{
    QString decisions;
    QJsonArray notes;
    for (const PlanNote& note : quantized.notes) {
        const bool isDecision = note.kind == PlanNote::Kind::Decision;
        notes.append(QJsonObject{{"kind", isDecision ? "decision" : "not-honoured"},
                                 {"nodes", toJsonArray(note.nodes)},
                                 {"text", note.text}});
        if (isDecision)
            decisions += noteText(note) + '\n';
        else
            task.warn(noteText(note));
    }
    if (std::ranges::all_of(quantized.nodes, [](const auto& node) { return node.second.format == Format::Float; }))
        task.warn(Tr::tr("No node is quantized: the file that is written is a float model."));

    const Diagnosis diagnosis = diagnose(quantized.model, subject.project.target, task);
    const std::int64_t bytes =
        exportModel(quantized.model, subject.output, data ? std::optional(data->sample(0)) : std::nullopt, task).bytes;
    if (arguments.has("save-recipe"))
        saveRecipe(recipe, arguments.path("save-recipe"));

    std::int64_t sourceBytes = 0;
    for (const Path& file : subject.model.sourceFiles)
        sourceBytes += std::int64_t(file_size(file));
    QString text = Tr::tr("Wrote %1: %2, from %3. It passed ONNX's checker and ran in ONNX Runtime.")
                       .arg(pathText(subject.output), formatBytes(bytes), formatBytes(sourceBytes)) +
                   '\n' + decisions + '\n' + Tr::tr("Predicted for %1:").arg(subject.project.target.title()) + '\n' +
                   summaryText(diagnosis.summary);
    if (!diagnosis.findings.empty())
        text += '\n' + Tr::tr("“diagnose” explains %n finding(s).", nullptr, int(diagnosis.findings.size())) + '\n';
    for (const Finding& finding : diagnosis.findings)
        if (finding.status == Status::Rejected || finding.status == Status::Unsafe)
            task.warn(Tr::tr("On %1: %2 %3").arg(qstr(diagnosis.target), finding.cause, finding.remedy));
    return {.text = text,
            .json = {{"output", pathText(subject.output)},
                     {"bytes", qint64(bytes)},
                     {"source_bytes", qint64(sourceBytes)},
                     {"target", qstr(diagnosis.target)},
                     {"summary", toJson(diagnosis.summary)},
                     {"notes", notes}}};
}

} // namespace qs::cli
