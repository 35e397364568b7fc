#include "app/cli/DataOptions.h"
#include "app/cli/Quantizing.h"
#include "app/cli/RecipeOptions.h"
#include "app/cli/TargetOptions.h"
#include "core/present/report/Report.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "core/workspace/project/ModelLookup.h"

namespace qs::cli {
namespace {

enum class About { Result, File };

std::span<const Spelling<About>> spellings(About)
{
    static constexpr std::array<Spelling<About>, 2> words{{{About::Result, "result"}, {About::File, "file"}}};
    return words;
}

/// The result where a recipe or ranges ask for one, and for a float model that has data to be quantized with.
About readAbout(const Subject& subject, const Arguments& arguments, const Task& task)
{
    if (const auto chosen = arguments.choice<About>("of"))
        return *chosen;
    const Project& project = subject.project;
    if (arguments.has("original"))
        return About::File;
    if (project.recipe != Recipe() || arguments.has("stats") || arguments.has("ranges"))
        return About::Result;
    if (ModelLookup(std::make_shared<const Model>(subject.model)).isQuantized())
        return About::File;
    if (project.data || !project.statistics.empty())
        return About::Result;
    task.warn(Tr::tr("Without --data or --stats the model is not quantized, and is reported as it is."));
    return About::File;
}

std::optional<ProfileSettings> readLatencySettings(const Target& target, const Arguments& arguments)
{
    if (!arguments.has("device"))
        return arguments.has("no-latency") ? std::nullopt : defaultLatencySettings(target);
    if (arguments.has("no-latency"))
        Arguments::fail("device", Tr::tr("it cannot go with --no-latency."));
    if (providerOf(target).empty())
        Arguments::fail("device", Tr::tr("%1 does not run under ONNX Runtime.").arg(target.title()));
    return ProfileSettings{
        .device = findDevice(arguments.text("device")), .provider = providerOf(target), .target = target};
}

void addResult(ReportSubject& reported, Subject& subject, const Arguments& arguments, const Task& task)
{
    subject.prepared = std::make_shared<const Model>(prepare(subject.model, task));
    const Project& project = subject.project;
    const std::optional<Dataset> data = subject.openData(task);
    const auto statistics = statisticsFor(subject, data, arguments, task);
    reported.quantized = std::make_shared<const Quantized>(
        Quantizer(subject.prepared, statistics)
            .quantize(project.recipe, project.target.scheme(), data ? &*data : nullptr, task));

    for (const QString& file : arguments.texts("stats"))
        reported.statisticsFiles.push_back(toPath(file));
    if (reported.statisticsFiles.empty() && arguments.has("ranges"))
        reported.rangesFile = arguments.path("ranges");
    // With none of these, the ranges are the scales of the file itself.
    if (data || arguments.has("stats") || arguments.has("ranges") || !project.statistics.empty())
        reported.statistics = statistics;
}

Outcome report(const Arguments& arguments, const Task& task)
{
    Subject subject = readSubject(arguments, task, {"stats", "ranges", "labels", "original"});
    const auto latency = readLatencySettings(subject.project.target, arguments);
    ReportSubject reported{.project = subject.project, .model = std::make_shared<const Model>(subject.model)};
    reported.project.model = subject.model.path();
    if (arguments.has("labels")) {
        if (!reported.project.data)
            Arguments::fail("labels", Tr::tr("it needs --data."));
        reported.project.data->labels = arguments.path("labels");
    }
    if (readAbout(subject, arguments, task) == About::File)
        reported.original = arguments.parsed("original", toPath).value_or(Path());
    else if (arguments.has("original"))
        Arguments::fail("original", Tr::tr("it cannot go with “--of result”."));
    else
        addResult(reported, subject, arguments, task);

    const Report result = writeReport(std::move(reported), latency, subject.output, task);
    if (arguments.has("save-recipe"))
        saveRecipe(subject.project.recipe, arguments.path("save-recipe"));

    QStringList lines{Tr::tr("Wrote %1.").arg(pathText(subject.output))};
    if (!result.savedStatistics.empty())
        lines << Tr::tr("Its commands need the statistics in %1.").arg(pathText(result.savedStatistics));
    if (!result.accuracy)
        lines << Tr::tr("Accuracy was not measured. %1").arg(result.whyNoAccuracy);
    if (!result.after.run)
        lines << Tr::tr("Latency was not measured. %1").arg(result.whyNoLatency);
    Outcome outcome{.text = lines.join('\n') + '\n',
                    .json = toJson(result),
                    .exitCode = arguments.has("device") && !result.after.run ? ExitCode::GoalNotMet : ExitCode::Done};
    outcome.json["output"] = pathText(subject.output);
    return outcome;
}

const Registration registration([] {
    const QList<QCommandLineOption> own{
        {{"o", "output"}, Tr::tr("The page to write."), "REPORT.html"},
        {"of",
         Tr::tr("“result” reports on what “quantize” makes with these options, and “file” on the model as it is. The "
                "default is the result if there is a recipe, or data for a float model."),
         "WHAT"},
        {"original", Tr::tr("The float model that a quantized MODEL was made from, to compare it with."), "FLOAT"},
        {"device",
         Tr::tr("Measure latency there: an address or a saved device. By default it is measured on this computer, and "
                "only for a target that runs on the CPU."),
         "DEVICE"},
        {"no-latency", Tr::tr("Do not measure latency.")},
        labelsOption()};
    return Command{.name = "report",
                   .summary = Tr::tr("Write one HTML page with the graph, findings, size, accuracy and latency."),
                   .files = {"MODEL|PROJECT"},
                   .options = own + targetOptions() + recipeOptions() + dataOptions() + statisticsOptions(),
                   .listOptions = {"stats"},
                   .run = report};
});

} // namespace
} // namespace qs::cli
