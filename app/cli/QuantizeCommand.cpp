#include "app/cli/Quantizing.h"
#include "app/cli/TargetOptions.h"
#include "core/quantize/exchange/Encodings.h"

namespace qs::cli {
namespace {

Outcome quantize(const Arguments& arguments, const Task& task)
{
    const auto version = arguments.choice<EncodingsVersion>("encodings-version").value_or(EncodingsVersion::V1);
    const auto encodings = arguments.parsed("encodings", toPath);
    const ExportGate gate(arguments);
    Workspace workspace = openWorkspace(
        arguments, task, encodings ? std::vector{*encodings, floatModelBeside(*encodings)} : std::vector<Path>());
    if (!gate.measures() && workspace.project().holdOut == HoldOut::Auto)
        workspace.setHoldOut(HoldOut::Never);
    if (encodings)
        requireEncodingsDestination(*encodings);
    provideRanges(workspace, arguments, task);

    QString text;
    const StatisticsPtr statistics = workspace.statistics();
    const int calibratedOn = statistics ? int(statistics->samples.size()) : 0;
    if (calibratedOn > 0)
        text += Tr::tr("Calibrated on %n sample(s).", nullptr, calibratedOn) + '\n';
    // The model comes last, so that its presence means success.
    QString floatModel;
    if (encodings) {
        floatModel = pathText(exportEncodings(*workspace.result(task), *encodings, version, task));
        text += Tr::tr("Wrote %1, and %2, the float model that they belong to.").arg(pathText(*encodings), floatModel) +
                '\n';
    }
    Outcome outcome = exportAndDescribe(workspace, gate, text, arguments, task);
    if (encodings)
        outcome.json["encodings_model"] = floatModel;
    outcome.json["samples"] = calibratedOn;
    return outcome;
}

const Registration quantizeRegistration([] {
    const QList<QCommandLineOption> own{
        {"encodings", Tr::tr("Also write AIMET/QAIRT encodings, and the float model that they belong to."), "FILE"},
        {"encodings-version", Tr::tr("0.6.1, 1.0.0 (the default) or 2.0.0."), "VERSION"}};
    return Command{.name = "quantize",
                   .summary = Tr::tr("Quantize a model for a target, and measure the result against its source."),
                   .files = {"MODEL|PROJECT"},
                   .options = QList{modelOutputOption()} + workspaceOptions() + QList{runtimeOption()} +
                              statisticsOptions() + checkOptions() + own,
                   .listOptions = {"stats"},
                   .run = quantize};
});

} // namespace
} // namespace qs::cli
