#include "app/cli/Quantizing.h"
#include "core/quantize/exchange/Encodings.h"
#include "core/run/calibrate/Statistics.h"

namespace qs::cli {
namespace {

Outcome quantize(const Arguments& arguments, const Task& task)
{
    const auto version = arguments.choice<EncodingsVersion>("encodings-version").value_or(EncodingsVersion::V1);
    const auto encodings = arguments.parsed("encodings", toPath);
    const Subject subject =
        openSubject(arguments, task, {"stats", "ranges"},
                    encodings ? std::vector{*encodings, floatModelBeside(*encodings)} : std::vector<Path>());
    const std::optional<Dataset> data = subject.openData(task);
    const Dataset* samples = data ? &*data : nullptr;
    const auto statistics = statisticsFor(subject, data, arguments, task);
    const Quantized quantized = Quantizer(subject.prepared, statistics)
                                    .quantize(subject.project.recipe, subject.project.target.scheme(), samples, task);

    // The model comes last, so that its presence means success.
    if (encodings)
        exportEncodings(quantized, *encodings, version, task);
    Outcome outcome = exportAndDescribe(subject, subject.project.recipe, quantized, samples, arguments, task);
    if (encodings) {
        const QString floatModel = pathText(floatModelBeside(*encodings));
        outcome.text.prepend(
            Tr::tr("Wrote %1, and %2, the float model that they belong to.").arg(pathText(*encodings), floatModel) +
            '\n');
        outcome.json["encodings_model"] = floatModel;
    }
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
                   .options = subjectOptions() + statisticsOptions() + own,
                   .listOptions = {"stats"},
                   .run = quantize};
});

} // namespace
} // namespace qs::cli
