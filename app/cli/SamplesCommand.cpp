#include "app/cli/DataOptions.h"
#include "core/base/Files.h"
#include "core/run/data/Npy.h"
#include "core/run/data/Samples.h"
#include "core/workspace/Workspace.h"

#include <format>

namespace qs::cli {
namespace {

Outcome run(const Arguments& arguments, const Task& task)
{
    const Path folder = arguments.path("output");
    std::error_code error;
    if (std::filesystem::exists(folder, error) && !(is_directory(folder, error) && is_empty(folder, error)))
        throw Error(folder, Tr::tr("it exists already. Name a new or an empty folder."));
    Workspace workspace = Workspace::open(arguments.file(0), task, WeightReading::WhenUsed);
    applyDataOptions(arguments, workspace);
    if (!workspace.project().data)
        arguments.require("data");
    const Dataset data = workspace.project().data.value().open(*workspace.model(), task);
    if (create_directories(folder, error); error)
        throw cannotWrite(folder, qstr(error.message()));

    std::atomic<std::int64_t> steps = 0;
    forEachSample(data, Tr::tr("Writing the samples"), 0, task, [&](std::size_t index, const Sample& sample) {
        for (const auto& [step, inputs] : std::views::enumerate(sample.steps))
            saveNpz(inputs, folder / (sample.steps.size() == 1 ? std::format("{:07}.npz", index)
                                                               : std::format("{:07}.{:06}.npz", index, step)));
        steps += std::ssize(sample.steps);
    });
    QJsonArray names;
    for (std::size_t index = 0; index < data.size(); ++index)
        names << pathText(data.name(index));
    return {.text = Tr::tr("Wrote %n sample(s) to %1.", nullptr, int(data.size())).arg(pathText(folder)) + '\n',
            .json = {{"output", pathText(folder)}, {"samples", names}, {"steps", qint64(steps)}}};
}

const Registration samplesRegistration([] {
    return Command{.name = "samples",
                   .summary = Tr::tr("Write what a model is fed for each sample, as a .npz file for each step."),
                   .files = {"MODEL"},
                   .options = QList<QCommandLineOption>{{{"o", "output"}, Tr::tr("The folder to write."), "FOLDER"}} +
                              dataOptions(),
                   .run = run};
});

} // namespace
} // namespace qs::cli
