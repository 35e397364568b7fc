#include "app/cli/Quantizing.h"
#include "app/cli/TargetOptions.h"
#include "app/reproduce/Commands.h"
#include "core/present/report/Report.h"
#include "core/quantize/recipe/RecipeFile.h"

namespace qs::cli {
namespace {

enum class About { Result, File };

std::span<const Spelling<About>> spellings(About)
{
    static constexpr std::array<Spelling<About>, 2> words{{{About::Result, "result"}, {About::File, "file"}}};
    return words;
}

/// The result where a recipe or ranges ask for one, and for a float model that has data to be quantized with.
About readAbout(const Workspace& workspace, const Arguments& arguments, const Task& task)
{
    if (const auto chosen = arguments.choice<About>("of"))
        return *chosen;
    const Project& project = workspace.project();
    if (arguments.has("original"))
        return About::File;
    if (project.recipe != Recipe() || arguments.has("stats") || arguments.has("ranges"))
        return About::Result;
    if (workspace.lookup(task)->isQuantized())
        return About::File;
    if (project.data || workspace.storedStatistics())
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

Outcome report(const Arguments& arguments, const Task& task)
{
    const Path page = arguments.path("output");
    ReportSubject subject{.workspace = openWorkspace(arguments, task),
                          .showsSamples = !arguments.has("no-pictures"),
                          .verifies = arguments.has("verify")};
    const auto latency = readLatencySettings(subject.workspace.project().target, arguments);
    if (readAbout(subject.workspace, arguments, task) == About::File) {
        subject.view = Workspace::View::File;
        subject.original = arguments.parsed("original", toPath).value_or(Path());
    } else if (arguments.has("original")) {
        Arguments::fail("original", Tr::tr("it cannot go with “--of result”."));
    } else {
        provideRanges(subject.workspace, arguments, task);
    }

    const Report result = writeReport(subject, latency, reproductionOf, page, task);
    if (arguments.has("save-recipe"))
        saveRecipe(subject.workspace.project().recipe, arguments.path("save-recipe"));

    QStringList lines{Tr::tr("Wrote %1.").arg(pathText(page))};
    if (!result.savedStatistics.empty())
        lines << Tr::tr("Its commands need the statistics in %1.").arg(pathText(result.savedStatistics));
    if (!result.accuracy)
        lines << Tr::tr("Accuracy was not measured. %1").arg(result.whyNoAccuracy);
    if (!result.after.run)
        lines << Tr::tr("Latency was not measured. %1").arg(result.whyNoLatency);
    Outcome outcome{.text = lines.join('\n') + '\n',
                    .json = toJson(result),
                    .exitCode = arguments.has("device") && !result.after.run ? ExitCode::GoalNotMet : ExitCode::Done};
    outcome.json["output"] = pathText(page);
    return outcome;
}

const Registration reportRegistration([] {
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
        {"verify", Tr::tr("Ask the real runtime, and mark each verdict as confirmed or contradicted.")},
        runtimeOption(),
        {"no-latency", Tr::tr("Do not measure latency.")},
        {"no-pictures", Tr::tr("Leave out the worst samples, so that the page holds none of your photographs.")}};
    return Command{.name = "report",
                   .summary = Tr::tr("Write one HTML page with the graph, findings, size, accuracy and latency."),
                   .files = {"MODEL|PROJECT"},
                   .options = own + workspaceOptions() + statisticsOptions(),
                   .listOptions = {"stats"},
                   .run = report};
});

} // namespace
} // namespace qs::cli
