#include "app/cli/Quantizing.h"
#include "core/quantize/exchange/Encodings.h"

namespace qs::cli {
namespace {

Outcome quantize(const Arguments& arguments, const Task& task)
{
    const auto version = arguments.choice<EncodingsVersion>("encodings-version").value_or(EncodingsVersion::V1);
    const auto encodings = arguments.parsed("encodings", toPath);
    Workspace workspace = openWorkspace(
        arguments, task, encodings ? std::vector{*encodings, floatModelBeside(*encodings)} : std::vector<Path>());
    provideRanges(workspace, arguments, task);

    // The model comes last, so that its presence means success.
    if (encodings)
        exportEncodings(*workspace.result(task), *encodings, version, task);
    Outcome outcome = exportAndDescribe(workspace, arguments, task);
    if (encodings) {
        const QString floatModel = pathText(floatModelBeside(*encodings));
        outcome.text.prepend(
            Tr::tr("Wrote %1, and %2, the float model that they belong to.").arg(pathText(*encodings), floatModel) +
            '\n');
        outcome.json["encodings_model"] = floatModel;
    }
    const StatisticsPtr statistics = workspace.statistics();
    const int calibratedOn = statistics ? int(statistics->samples.size()) : 0;
    if (calibratedOn > 0)
        outcome.text.prepend(Tr::tr("Calibrated on %n sample(s).", nullptr, calibratedOn) + '\n');
    outcome.json["samples"] = calibratedOn;
    return outcome;
}

const Registration registration([] {
    const QList<QCommandLineOption> own{
        {"encodings", Tr::tr("Also write AIMET/QAIRT encodings, and the float model that they belong to."), "FILE"},
        {"encodings-version", Tr::tr("0.6.1, 1.0.0 (the default) or 2.0.0."), "VERSION"}};
    return Command{.name = "quantize",
                   .summary = Tr::tr("Quantize a model for a target, check the file, and run it."),
                   .files = {"MODEL|PROJECT"},
                   .options = QList{modelOutputOption()} + workspaceOptions() + statisticsOptions() + own,
                   .listOptions = {"stats"},
                   .run = quantize};
});

} // namespace
} // namespace qs::cli
