#include "app/cli/DataOptions.h"
#include "app/cli/DeviceOptions.h"
#include "app/cli/Outputs.h"
#include "app/cli/ProfileText.h"
#include "app/cli/TargetOptions.h"
#include "core/base/Files.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/targets/profile/Analysis.h"
#include "core/targets/profile/Profiler.h"
#include "core/targets/profile/RunExport.h"
#include "core/targets/profile/RunFile.h"

namespace qs::cli {
namespace {

ProfileSettings readSettings(const Arguments& arguments)
{
    ProfileSettings settings{.device = readDevice(arguments, findDevice(arguments.text("device"))),
                             .threads = int(arguments.integer("threads", 0, 1024)),
                             .runs = int(arguments.integer("runs", 0, 1'000'000)),
                             .warmup = int(arguments.integer("warmup", 0, 1'000'000)),
                             .timeout = std::chrono::seconds(arguments.integer("timeout", 1, 1'000'000)),
                             .compareOutputs = !arguments.has("no-output-check"),
                             .findDivergence = arguments.has("find-divergence")};
    if (settings.findDivergence && !settings.compareOutputs)
        Arguments::fail("find-divergence", Tr::tr("it cannot go with --no-output-check."));

    const std::optional<std::string> provider = arguments.parsed("provider", parseProvider);
    settings.target = readTarget(arguments, targetFor(provider.value_or(cpuProvider), {}).value_or(Target()));
    settings.provider = provider.value_or(providerOf(settings.target));
    if (settings.provider.empty())
        Arguments::fail("target", Tr::tr("it does not run under ONNX Runtime. Choose a provider with --provider."));
    return settings;
}

ProfileRequest readRequest(const Arguments& arguments, const std::vector<ModelPtr>& models,
                           const ProfileSettings& settings)
{
    ProfileRequest request{.settings = settings, .dims = readDimensions(arguments)};
    for (const auto& [key, value] : arguments.pairs("provider-option"))
        request.options[key.toStdString()] = value.toStdString();
    const bool namesClash = models.size() == 2 && models[0]->path().filename() == models[1]->path().filename();
    for (const ModelPtr& model : models)
        request.sides.push_back({pathText(namesClash ? model->path() : model->path().filename()), makerOf(model)});
    // Read here, so that a mistake gets the option's name.
    if (arguments.parsed("toggle", [](const QString& toggle) { return optionPair({}, toggle); }))
        request.toggle = arguments.text("toggle");
    return request;
}

void checkDestinations(const Arguments& arguments, const std::vector<ModelPtr>& models)
{
    std::vector<Path> inputs;
    for (const ModelPtr& model : models)
        inputs.insert(inputs.end(), model->sourceFiles.begin(), model->sourceFiles.end());
    if (arguments.has("import"))
        inputs.push_back(arguments.path("import"));
    std::vector<Path> outputs;
    for (const char* option : {"output", "csv", "trace"})
        if (arguments.has(option))
            outputs.push_back(arguments.path(option));
    requireSeparate(outputs, inputs, *models.front());
}

Outcome profileCommand(const Arguments& arguments, const Task& task)
{
    const bool hasOther = arguments.fileCount() > 1;
    if (hasOther + arguments.has("toggle") + arguments.has("against") > 1)
        throw Error(Tr::tr("Compare with only one of a second model, --toggle and --against."));
    if (arguments.has("import") && (hasOther || arguments.has("toggle")))
        Arguments::fail("import", Tr::tr("it runs nothing, so it can only be compared with --against."));

    const ProfileSettings settings = readSettings(arguments);
    std::vector<ModelPtr> models;
    models.reserve(arguments.fileCount());
    for (qsizetype position = 0; position < arguments.fileCount(); ++position)
        models.push_back(std::make_shared<const Model>(loadModel(arguments.file(position), task)));
    checkDestinations(arguments, models);

    std::vector<ProfileRunPtr> runs;
    for (const char* option : {"against", "import"})
        if (arguments.has(option))
            runs.push_back(std::make_shared<const ProfileRun>(
                importProfile(arguments.path(option), *models[0], settings.target, task)));
    if (!arguments.has("import")) {
        Workspace workspace(models.front());
        applyDataOptions(arguments, workspace);
        for (ProfileRun& run : workspace.profile(readRequest(arguments, models, settings), task))
            runs.push_back(std::make_shared<const ProfileRun>(std::move(run)));
    }

    // MODEL's run, which is the second when an earlier one is the baseline.
    const bool hasBaseline = arguments.has("against");
    const ProfileRun& main = hasBaseline ? *runs.back() : *runs.front();
    if (arguments.has("output"))
        saveProfileRun(main, arguments.path("output"));
    if (arguments.has("csv"))
        exportCsv(runs, arguments.path("csv"));
    if (arguments.has("trace"))
        exportTrace(runs, arguments.path("trace"));

    Outcome outcome{.text = profileText(runs, arguments.integer("top", 1, 1'000'000)), .json = reportJson(main)};
    if (runs.size() == 2) {
        outcome.json[hasBaseline ? "baseline" : "other"] = reportJson(hasBaseline ? *runs.front() : *runs.back());
        outcome.json["comparison"] = toJson(compareLatency(*runs[0], *runs[1]));
    }
    for (const ProfileRunPtr& run : runs | std::views::drop(hasBaseline))
        if (std::ranges::contains(noticesOf(*run), Notice::Severity::Error, &Notice::severity))
            outcome.exitCode = ExitCode::GoalNotMet;
    return outcome;
}

const Registration profileRegistration([] {
    const QList<QCommandLineOption> own{
        {"device", Tr::tr("local, ssh://[USER@]HOST[:PORT], adb://[SERIAL], or a saved device."), "DEVICE", "local"},
        {"provider",
         Tr::tr("cpu, qnn, tensorrt, cuda, openvino, xnnpack, nnapi, vsinpu or webgpu. By default the target's."),
         "NAME"},
        {"provider-option", Tr::tr("An option of the provider, or a “session.” entry. May be repeated."), "KEY=VALUE"},
        {"toggle", Tr::tr("Compare an option at 0 and at 1, or at A and at B."), "KEY[=A,B]"},
        {"against", Tr::tr("Compare with a run that was saved earlier."), "FILE"},
        {"import", Tr::tr("Run nothing, and show a saved run or a profile that ONNX Runtime wrote."), "FILE"},
        {"runs", Tr::tr("Timed inferences; 0 takes as many as fit in about three seconds."), "N", "0"},
        {"warmup", Tr::tr("Untimed inferences after the first."), "N", "5"},
        {"threads", Tr::tr("The runtime's threads; 0 leaves them to it."), "N", "0"},
        {"timeout", Tr::tr("The longest that one step may take."), "SECONDS", "600"},
        {"dim", Tr::tr("The size of a dynamic dimension, when there is no --data. May be repeated."), "NAME=N"},
        {"no-output-check", Tr::tr("Do not compare the device's outputs with the host's.")},
        {"find-divergence", Tr::tr("If the outputs differ, find the first tensor that does.")},
        {"top", Tr::tr("The rows to show of each table."), "N", "10"},
        {{"o", "output"}, Tr::tr("Save MODEL's run, for --against and for the window."), "FILE"},
        {"csv", Tr::tr("Write the time of every node."), "FILE"},
        {"trace", Tr::tr("Write the timeline as a trace that Perfetto opens."), "FILE"}};
    return Command{.name = "profile",
                   .summary = Tr::tr("Measure a model, or two in turns, on a device and show where the time goes."),
                   .files = {"MODEL", "[OTHER]"},
                   .options = own + deviceOptions() + targetOptions() + dataOptions(),
                   .run = profileCommand};
});

} // namespace
} // namespace qs::cli
