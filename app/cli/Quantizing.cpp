#include "app/cli/Quantizing.h"

#include "app/cli/DataOptions.h"
#include "app/cli/DiagnosisText.h"
#include "app/cli/Outputs.h"
#include "app/cli/RecipeOptions.h"
#include "app/cli/TargetOptions.h"
#include "core/base/Files.h"
#include "core/quantize/recipe/RecipeFile.h"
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

} // namespace

QList<QCommandLineOption> workspaceOptions()
{
    return targetOptions() + recipeOptions() + dataOptions() + scoringOptions() +
           QList{evaluationOption(), holdOutOption()};
}

QCommandLineOption modelOutputOption()
{
    return {{"o", "output"}, Tr::tr("The quantized model to write."), "OUT.onnx"};
}

Workspace openWorkspace(const Arguments& arguments, const Task& task, std::vector<Path> outputs)
{
    outputs.push_back(arguments.path("output"));
    Workspace workspace = Workspace::open(arguments.file(0), task, WeightReading::WhenUsed);

    std::vector<Path> inputs{arguments.file(0)};
    for (const char* option : {"data", "eval-data", "tokenizer", "encoder", "labels", "class-names", "class-map",
                               "recipe", "stats", "ranges", "original"})
        for (const QString& name : arguments.texts(option))
            inputs.push_back(toPath(name));
    // A recipe may be saved over the one that it started from.
    if (arguments.has("save-recipe") &&
        !(arguments.has("recipe") && isSameFile(arguments.path("recipe"), arguments.path("save-recipe"))))
        outputs.push_back(arguments.path("save-recipe"));
    requireSeparate(outputs, inputs, *workspace.model());

    workspace.setTarget(readTarget(arguments, workspace.project().target));
    applyRuntimeOption(arguments, workspace, task);
    workspace.setRecipe(readRecipeOptions(arguments, *workspace.model(), workspace.project().recipe));
    applyDataOptions(arguments, workspace);
    return workspace;
}

QList<QCommandLineOption> statisticsOptions()
{
    return {
        {"stats", Tr::tr("Statistics from “calibrate”; several shards are merged."), "STATS..."},
        {"ranges", Tr::tr("Take the ranges from ONNX Runtime's calibration.json or a TensorRT calibration cache."),
         "FILE"},
    };
}

void provideRanges(Workspace& workspace, const Arguments& arguments, const Task& task)
{
    if (arguments.has("stats")) {
        std::vector<Path> files;
        for (const QString& file : arguments.texts("stats"))
            files.push_back(toPath(file));
        workspace.loadStatistics(files, task);
    } else if (arguments.has("ranges")) {
        workspace.importRanges(arguments.path("ranges"), task);
    } else if (workspace.needsCalibration(task)) {
        if (!workspace.project().data)
            throw Error(workspace.model()->path(),
                        Tr::tr("quantizing activations needs --data or --stats. “--format dynamic” and "
                               "“--format weight-only” need neither."));
        workspace.calibrate(task);
    }
}

Outcome exportAndDescribe(const Workspace& workspace, const ExportGate& gate, const QString& ownText,
                          const Arguments& arguments, const Task& task)
{
    const Path output = arguments.path("output");
    const Quantized& quantized = *workspace.result(task);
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

    const Diagnosis diagnosis = workspace.diagnose(Workspace::View::Planned, task);
    const Check check = gate.exportChecked(workspace, Workspace::View::Planned, output, task);
    if (arguments.has("save-recipe"))
        saveRecipe(workspace.project().recipe, arguments.path("save-recipe"));

    QString text = ownText + Tr::tr("Wrote %1.").arg(pathText(output)) + '\n' + decisions + '\n' +
                   Tr::tr("Predicted for %1:").arg(workspace.project().target.title()) + '\n' +
                   summaryText(diagnosis.summary);
    // What stays in float is the plan's doing, and its notes have said why.
    if (const auto troubles = std::ranges::count_if(
            diagnosis.findings, [](const Finding& finding) { return finding.status != Status::Float; }))
        text += '\n' + Tr::tr("“diagnose” explains %n finding(s).", nullptr, int(troubles)) + '\n';
    for (const Finding& finding : diagnosis.findings)
        if (finding.status == Status::Rejected || finding.status == Status::Unsafe)
            task.warn(Tr::tr("On %1: %2 %3").arg(qstr(diagnosis.target), finding.cause, finding.remedy));
    for (const QString& caveat : diagnosis.caveats)
        task.warn(caveat);
    Outcome outcome{.text = text,
                    .json = {{"output", pathText(output)},
                             {"bytes", qint64(check.bytes)},
                             {"source_bytes", qint64(check.sourceBytes)},
                             {"target", qstr(diagnosis.target)},
                             {"summary", toJson(diagnosis.summary)},
                             {"notes", notes}}};
    gate.lead(outcome, check);
    return outcome;
}

} // namespace qs::cli
