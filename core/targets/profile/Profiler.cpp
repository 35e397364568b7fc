// Measures models on a device, through a runner process there. Each case goes through these steps:
//
// 1. Deploy the model, load it and warm it up.
// 2. Time it in rounds. Several cases take turns, so that heat and load hit them alike.
// 3. Load it again with ONNX Runtime's profiler on, which slows it, for the times of the kernels.
// 4. On the host: predict where each node runs, and compare the outputs.
#include "core/targets/profile/Profiler.h"

#include "core/base/Files.h"
#include "core/graph/operators/Cost.h"
#include "core/run/data/ModelInputs.h"
#include "core/run/runtime/SyntheticFeed.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/profile/Agreement.h"
#include "core/targets/profile/KernelMap.h"
#include "core/targets/profile/Latency.h"
#include "core/targets/profile/RunFile.h"

#include <QTimeZone>
#include <QUuid>

#include <deque>

namespace qs {
namespace {

constexpr std::int64_t maxProfileBytes = 256'000'000;
constexpr int maxRounds = 10;
constexpr double timingBudgetMs = 3000;
constexpr double profilingBudgetMs = 2000;
constexpr std::int64_t profiledEventBudget = 60'000;
/// After its turn a process's threads spin for some tens of milliseconds, which would slow the other's first runs.
constexpr double settleMs = 100;
/// So that progress shows and the timeout judges the device, not the number of runs.
constexpr double requestMs = 1000;
constexpr std::chrono::seconds testTimeout{60};

int countWithin(double budgetMs, double eachMs, int least, int most)
{
    return int(std::clamp(budgetMs / std::max(eachMs, 1e-3), double(least), double(most)));
}

QDateTime timeOf(const Path& file)
{
    const auto changed = std::chrono::file_clock::to_sys(last_write_time(file)).time_since_epoch();
    return QDateTime::fromMSecsSinceEpoch(std::chrono::floor<std::chrono::milliseconds>(changed).count(),
                                          QTimeZone::UTC);
}

/// The share of `total` that falls to one of `parts`.
int shareOf(int total, int part, int parts)
{
    return total / parts + (part < total % parts);
}

void predict(const Model& model, const std::string& provider, const Target& preferred, ProfileRun& run,
             const Task& task)
{
    std::optional<Target> target = targetFor(provider, preferred);
    if (!target)
        return;
    for (const auto& [key, value] : run.options)
        if (!target->option(key).empty())
            target = target->with(key, value);
    const Diagnosis diagnosis = diagnose(model, *target, task.quiet());
    for (ProfiledNode& node : run.nodes) {
        const Verdict* verdict = diagnosis.verdictOf(node.name);
        if (!verdict || verdict->status == Status::Absorbed || verdict->status == Status::Rejected)
            continue;
        const bool staysOnHost = verdict->status == Status::Fallback || verdict->status == Status::HostIo;
        node.predictedProvider = staysOnHost ? cpuProvider : provider;
    }
}

/// One case on its way through the steps.
class Measurement {
public:
    Measurement(const ProfileCase& profiled, const ProfileSettings& settings, DeviceFolder& folder)
        : m_model(*profiled.model), m_settings(settings), m_folder(folder), m_task(folder.link().task()),
          m_inputs(profiled.inputs.empty() ? madeUpInputs(m_model, {}, m_task) : profiled.inputs),
          m_prompt(profiled.prompt), m_run{.label = profiled.label,
                                           .time = QDateTime::currentDateTimeUtc(),
                                           .device = settings.device.title(),
                                           .provider = settings.provider,
                                           .options = profiled.options,
                                           .threads = settings.threads}
    {
        for (const auto& [name, tensor] : m_inputs)
            m_run.inputShapes[name] = tensor.shape();
        // The run takes this option from the target, so that it matches the prediction.
        if (const auto chosen = settings.target.settings().find(offloadOption);
            chosen != settings.target.settings().end() && settings.provider == qnnProvider)
            m_run.options.insert(*chosen);
        m_request = {folder.deploy(m_model), settings.provider, m_run.options, settings.threads};
    }

    ProfileRun& run() { return m_run; }

    void warmUp()
    {
        m_task.report(Tr::tr("Loading “%1”").arg(m_run.label));
        m_runner.emplace(m_folder);
        m_run.machine = m_runner->facts().machine();
        m_run.runtimeVersion = m_runner->facts().runtimeVersion;
        m_run.loadMs = m_runner->load(m_request, m_inputs);
        m_task.report(Tr::tr("Warming up “%1”").arg(m_run.label));
        m_run.firstRunMs = m_typicalMs = m_runner->run(1).front();
        if (m_settings.warmup > 0)
            m_typicalMs = quantile(runMany(*m_runner, m_settings.warmup), 0.5);
    }

    int wantedRuns() const
    {
        return m_settings.runs > 0 ? m_settings.runs : countWithin(timingBudgetMs, m_typicalMs, maxRounds, 1000);
    }

    void timeRound(int round, int rounds, bool takesTurns)
    {
        if (takesTurns && m_typicalMs < 10 * settleMs)
            m_runner->run(countWithin(settleMs, m_typicalMs, 1, 10'000));
        m_run.rounds.push_back(runMany(*m_runner, shareOf(wantedRuns(), round, rounds)));
    }

    void endTiming()
    {
        m_run.peakMemoryBytes = m_runner->peakMemory();
        if (m_settings.compareOutputs)
            m_outputs = m_runner->outputs();
        if (const auto ports = TokenPorts::of(m_model.graph); ports && hasCache(m_model.graph))
            m_run.tokens = timePrompt(ports->ids);
        m_runner.reset();
    }

    void timeKernels()
    {
        m_task.report(Tr::tr("Timing the kernels of “%1”").arg(m_run.label));
        RunnerClient runner(m_folder);
        SessionRequest request = m_request;
        request.profile = true;
        request.graph = request.provider == cpuProvider || request.provider == parseProvider("cuda");
        try {
            runner.load(request, m_inputs);
        } catch (const LoadFailure&) {
            // The optimized graph only sharpens the mapping, and writing it takes as much disk as the model.
            request.graph = false;
            runner.load(request, m_inputs);
        }
        const auto most = std::clamp<std::int64_t>(profiledEventBudget / (summarize(m_model).nodes + 1), 3, 30);
        runMany(runner, 1 + countWithin(profilingBudgetMs, m_typicalMs, 2, int(most)));
        mapKernels(m_model, runner.trace(), m_run);
    }

    /// A failure here is a warning, so that the measurement is not lost with it.
    void judge()
    {
        try {
            predict(m_model, m_settings.provider, m_settings.target, m_run, m_task);
        } catch (const Error& error) {
            m_task.warn(Tr::tr("Nothing was predicted for “%1”: %2").arg(m_run.label, error.message()));
        }
        try {
            if (m_settings.compareOutputs)
                compareOutputs();
        } catch (const Error& error) {
            m_task.warn(Tr::tr("“%1” could not be compared with the host: %2").arg(m_run.label, error.message()));
        }
    }

private:
    TokenCounts timePrompt(const std::string& ids)
    {
        TokenCounts counts{.decoded = m_inputs.at(ids).size()};
        if (m_prompt.empty())
            return counts;
        m_task.report(Tr::tr("Timing the prompt of “%1”").arg(m_run.label));
        m_runner->load(m_request, m_prompt);
        counts.prompt = m_prompt.at(ids).size();
        counts.promptMs = quantile(m_runner->run(countWithin(profilingBudgetMs, m_runner->run(1).front(), 3, 30)), 0.5);
        return counts;
    }

    std::vector<double> runMany(RunnerClient& runner, int count) const
    {
        std::vector<double> times;
        while (const int left = count - int(times.size())) {
            const std::vector<double> more = runner.run(countWithin(requestMs, m_typicalMs, 1, left));
            times.insert(times.end(), more.begin(), more.end());
        }
        return times;
    }

    void compareOutputs()
    {
        m_task.report(Tr::tr("Comparing the outputs of “%1” with the host's").arg(m_run.label));
        m_run.outputs = compareWithHost(m_model, m_inputs, m_outputs, m_task);
        const auto worst = std::ranges::min_element(m_run.outputs, {}, &TensorAgreement::sqnr);
        if (!m_settings.findDivergence || worst == m_run.outputs.end() || worst->sqnr >= agreementThreshold)
            return;
        const auto runPart = [this](const Model& part, const Feed& inputs) {
            SessionRequest request = m_request;
            request.model = m_folder.deploy(part);
            RunnerClient runner(m_folder);
            runner.load(request, inputs);
            runner.run(1);
            Feed outputs = runner.outputs();
            m_folder.discard(request.model);
            return outputs;
        };
        m_run.divergence = findDivergence(m_model, m_inputs, *worst, runPart, m_task);
    }

    const Model& m_model;
    const ProfileSettings& m_settings;
    DeviceFolder& m_folder;
    const Task& m_task;
    Feed m_inputs;
    Feed m_prompt;
    ProfileRun m_run;
    SessionRequest m_request;
    std::optional<RunnerClient> m_runner;
    double m_typicalMs = 0;
    Feed m_outputs;
};

} // namespace

Feed madeUpInputs(const Model& model, const std::map<std::string, std::int64_t>& dims, const Task& task)
{
    const Feed inputs = syntheticFeed(model, 0, dims);
    std::set<std::string> symbols;
    bool hasNamedCache = false;
    for (const auto& [name, tensor] : inputs) {
        bool isGuessed = false;
        for (const Dim& dim : model.graph.types.at(name).dims.value_or(std::vector<Dim>())) {
            symbols.insert(dim.symbol);
            isGuessed |= !dim.isFixed() && !dims.contains(dim.symbol);
        }
        // One warning speaks for all of a decoder's caches.
        if (isGuessed && !(name.starts_with("past") && std::exchange(hasNamedCache, true)))
            task.warn(Tr::tr("The input “%1” has no fixed shape, and runs as %2. For another, give data or the "
                             "dimensions' sizes.")
                          .arg(qstr(name), shapeText(tensor.shape())));
    }
    for (const auto& [symbol, size] : dims)
        if (!symbols.contains(symbol))
            throw Error(Tr::tr("No input has a dimension called “%1”.").arg(qstr(symbol)));
    return inputs;
}

Feed madeUpPrompt(const Model& model)
{
    constexpr std::int64_t usualLength = 128;
    const ModelInputs inputs = ModelInputs::of(model);
    if (!inputs.tokens || inputs.dataInputs().size() != 1)
        return {};
    const ValueType& type = inputs.types.at(inputs.tokens->ids);
    Shape shape = type.dims ? type.shapeAssuming(1) : Shape{1, 1};
    shape.back() = type.dims && type.dims->back().isFixed() ? shape.back() : usualLength;
    const Tensor ids = Tensor::fromIntegers(shape, std::vector<std::int64_t>(elementCount(shape), 1), type.element);
    return inputs.sampleOf({{{inputs.tokens->ids, ids}}}).steps.front();
}

DeviceFacts testDevice(const Device& device, const Task& task)
{
    Link link(device, testTimeout, task);
    const DeviceFolder folder(link);
    return RunnerClient(folder).facts();
}

void cleanDevice(const Device& device, const Task& task)
{
    Link link(device, testTimeout, task);
    DeviceFolder::erase(link);
}

std::vector<ProfileRun> profile(const std::vector<ProfileCase>& cases, const ProfileSettings& settings,
                                const Task& task)
{
    Link link(settings.device, settings.timeout, task);
    DeviceFolder folder(link);
    // Before the models are copied, which can take minutes.
    RunnerClient(folder).requireProvider(settings.provider);

    std::deque<Measurement> measurements;
    for (const ProfileCase& profiled : cases)
        measurements.emplace_back(profiled, settings, folder);
    int rounds = maxRounds;
    for (Measurement& measurement : measurements) {
        measurement.warmUp();
        rounds = std::min(rounds, measurement.wantedRuns());
    }

    const std::size_t count = measurements.size();
    for (int round = 0; round < rounds; ++round) {
        task.report(Tr::tr("Measuring latency"), round, rounds);
        // A B, B A, A B: neither is always the one that runs on a warmer device.
        for (std::size_t turn = 0; turn < count; ++turn)
            measurements[round % 2 ? count - 1 - turn : turn].timeRound(round, rounds, count > 1);
    }
    for (Measurement& measurement : measurements)
        measurement.endTiming();
    for (Measurement& measurement : measurements)
        measurement.timeKernels();

    const QString pairId = count > 1 ? QUuid::createUuid().toString(QUuid::Id128) : QString();
    std::vector<ProfileRun> runs;
    for (Measurement& measurement : measurements) {
        measurement.judge();
        runs.push_back(std::move(measurement.run()));
        runs.back().pairId = pairId;
    }
    return runs;
}

std::vector<ProfileCase> optionPair(const ProfileCase& base, const QString& toggle)
{
    const QString key = toggle.section('=', 0, 0).trimmed();
    const QStringList values = toggle.contains('=') ? toggle.section('=', 1).split(',') : QStringList{"0", "1"};
    if (key.isEmpty() || values.size() != 2)
        throw Error(Tr::tr("“%1” is not an option to switch. Write KEY for 0 and 1, or KEY=A,B.").arg(toggle));
    std::vector<ProfileCase> pair;
    for (const QString& value : values) {
        ProfileCase& side = pair.emplace_back(base);
        side.label = key + '=' + value.trimmed();
        side.options[key.toStdString()] = value.trimmed().toStdString();
    }
    return pair;
}

ProfileRun importProfile(const Path& file, const Model& model, const Target& target, const Task& task)
{
    const auto events = parseRuntimeProfile(readFile(file, maxProfileBytes), file);
    const JsonReader json = events ? *events : JsonReader::open(file);
    if (!json.value()[u"format"].isUndefined())
        return readProfileRun(json);

    const Trace trace = readTrace(json);
    if (trace.kernels.empty())
        throw Error(file, Tr::tr("it holds no kernel times. Run the model with ONNX Runtime's profiling on, and end "
                                 "the profiling afterwards."));
    ProfileRun run{.label = pathText(file.stem()), .time = timeOf(file), .imported = true, .loadMs = trace.loadMs};
    if (!trace.runMs.empty())
        run.firstRunMs = trace.runMs.front();
    for (const double ms : trace.runMs | std::views::drop(trace.runMs.size() > 1))
        run.rounds.push_back({ms});
    mapKernels(model, trace, run);
    const auto isMapped = [](const Kernel& kernel) {
        return !kernel.nodes.empty() || kernel.kind == KernelKind::Partition;
    };
    if (std::ranges::none_of(run.kernels, isMapped))
        throw Error(file, Tr::tr("none of its kernels belongs to a node of this model."));

    const auto elsewhere = std::ranges::find_if(run.kernels, [](const Kernel& k) { return k.provider != cpuProvider; });
    predict(model, elsewhere == run.kernels.end() ? cpuProvider : elsewhere->provider, target, run, task);
    return run;
}

} // namespace qs
