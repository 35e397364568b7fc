#include "app/cli/Checking.h"
#include "app/cli/DataOptions.h"
#include "app/cli/DiagnosisText.h"
#include "app/cli/TargetOptions.h"
#include "core/base/Files.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/fix/Fix.h"

#include <QJsonArray>

namespace qs::cli {
namespace {

std::vector<FixKind> readKinds(const Arguments& arguments)
{
    std::vector<FixKind> kinds = arguments.choices<FixKind>("only");
    if (!kinds.empty() && arguments.has("dim") && !std::ranges::contains(kinds, FixKind::PinDimensions))
        kinds.insert(kinds.begin(), FixKind::PinDimensions);
    return kinds;
}

QJsonObject toJson(const AppliedFix& fix)
{
    QJsonObject dims;
    for (const auto& [name, size] : fix.dims)
        dims[qstr(name)] = qint64(size);
    return {{"fix", wordFor(fix.kind)},
            {"dims", dims},
            {"changes", fix.changes},
            {"changes_numbers", fix.maxDifference > 0 || requantizes(fix.kind)},
            {"max_difference", fix.sqnr ? QJsonValue(fix.maxDifference) : QJsonValue()},
            {"sqnr", fix.sqnr && std::isfinite(*fix.sqnr) ? QJsonValue(*fix.sqnr) : QJsonValue()},
            {"text", fix.text}};
}

Outcome fixModel(const Arguments& arguments, const Task& task)
{
    const Target target = readTarget(arguments);
    const Path output = arguments.path("output");
    const ExportGate gate(arguments);
    requireWritable(output);
    FixRequest request{.kinds = readKinds(arguments), .dims = readDimensions(arguments)};
    if (arguments.has("samples"))
        request.mostSamples = SIZE_MAX;
    Workspace workspace(std::make_shared<const Model>(loadModel(arguments.file(0), task)), {.target = target});
    applyRuntimeOption(arguments, workspace, task);
    applyDataOptions(arguments, workspace);

    const DiagnosisSummary before = workspace.diagnose(Workspace::View::File, task).summary;
    const Fixed fixed = workspace.fix(request, task);
    const Check check = gate.exportChecked(workspace, Workspace::View::File, output, task);
    const Diagnosis after = workspace.diagnose(Workspace::View::File, task);

    QStringList lines;
    QJsonArray applied;
    for (const AppliedFix& fix : fixed.applied) {
        lines << fix.text;
        applied << toJson(fix);
    }
    if (lines.isEmpty())
        lines << Tr::tr("No fix applies, so the model is written as it is.");
    for (const QString& reason : fixed.skipped)
        lines << Tr::tr("Left out. %1").arg(reason);
    lines << QString()
          << Tr::tr("Wrote %1. On %2, the share of MACs in integers goes from %3 to %4.")
                 .arg(pathText(output), target.title(), formatShare(before.macShare(Status::Integer)),
                      formatShare(after.summary.macShare(Status::Integer)));
    QJsonArray findings;
    for (const Finding& finding : after.findings)
        findings << toJson(finding);
    Outcome outcome{.text =
                        lines.join('\n') + "\n\n" + summaryText(after.summary) + '\n' + findingsText(after.findings),
                    .json = {{"output", pathText(output)},
                             {"target", qstr(target.id())},
                             {"fixes", applied},
                             {"skipped", QJsonArray::fromStringList(fixed.skipped)},
                             {"before", toJson(before)},
                             {"after", toJson(after.summary)},
                             {"findings", findings}}};
    gate.lead(outcome, check);
    return outcome;
}

const Registration fixRegistration([] {
    QStringList kinds;
    for (const auto& [kind, name] : spellings(FixKind{}))
        kinds << qstr(name);
    return Command{
        .name = "fix",
        .summary = Tr::tr("Rewrite a quantized model so that more of it runs on a target."),
        .files = {"MODEL"},
        .options =
            QList<QCommandLineOption>{
                {{"o", "output"}, Tr::tr("The file to write."), "OUT.onnx"},
                {"dim", Tr::tr("Pin a dynamic dimension; may be repeated."), "NAME=N"},
                {"only",
                 Tr::tr("Apply this fix instead of those that the findings offer; may be repeated. One of: %1.")
                     .arg(kinds.join(", ")),
                 "FIX"}} +
            targetOptions() + checkOptions() + dataOptions() + scoringOptions() +
            QList{evaluationOption(), runtimeOption()},
        .run = fixModel};
});

} // namespace
} // namespace qs::cli
