#include "app/cli/Quantizing.h"
#include "core/calibrate/Calibrate.h"

namespace qs::cli {
namespace {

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
    if (auto cached = arguments.has("data") ? nullptr : openProjectStatistics(subject.project, prepared, task))
        return cached;
    const bool isNeeded =
        Quantizer(subject.prepared, nullptr).needsStatistics(subject.project.recipe, subject.project.target.scheme());
    if (isNeeded && !data)
        throw Error(prepared.path(), Tr::tr("quantizing activations needs --data or --stats. “--format dynamic” and "
                                            "“--format weight-only” need neither."));
    return data ? std::make_shared<const Statistics>(calibrate(prepared, *data, {}, task)) : nullptr;
}

Outcome quantize(const Arguments& arguments, const Task& task)
{
    const Subject subject = openSubject(arguments, task);
    const std::optional<Dataset> data = subject.openData(arguments, task);
    const Dataset* samples = data ? &*data : nullptr;
    const Quantized quantized = Quantizer(subject.prepared, statisticsFor(subject, data, arguments, task))
                                    .quantize(subject.project.recipe, subject.project.target.scheme(), samples, task);
    return exportAndDescribe(subject, subject.project.recipe, quantized, samples, arguments, task);
}

const Registration registration([] {
    return Command{.name = "quantize",
                   .summary = Tr::tr("Quantize a model for a target, check the file, and run it."),
                   .files = {"MODEL|PROJECT"},
                   .options =
                       subjectOptions() << QCommandLineOption(
                           "stats", Tr::tr("Statistics from “calibrate”; several shards are merged."), "STATS..."),
                   .listOptions = {"stats"},
                   .run = quantize};
});

} // namespace
} // namespace qs::cli
