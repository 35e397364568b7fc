// Runs a float model and a quantized one on the same samples, each through all steps with its own state. The outputs
// go to two judges: ErrorSums, which compares values, and the task's metric, which compares answers.

#include "core/run/evaluate/Compare.h"

#include "core/run/data/Samples.h"
#include "core/run/evaluate/Layers.h"
#include "core/run/scoring/FloatCheck.h"

#include <QLocale>

#include <atomic>
#include <cmath>

namespace qs {
namespace {

/// Past this, a Reference runs the float model again instead of keeping its outputs.
constexpr std::int64_t mostKeptBytes = 512 << 20;

/// Samples run side by side, each on one thread, so that no figure depends on the number of cores.
SessionSettings settingsFor(const CompareSettings& settings = {})
{
    return {.threads = 1, .exactIntegers = settings.exactIntegers, .runtime = settings.runtime};
}

/// The float model, and the outputs that were kept of it.
struct FloatSide {
    /// Only its inputs and outputs.
    Graph graph;
    /// Absent when the outputs of all samples are kept.
    std::optional<Session> session;
    /// For each sample, those of all its steps or of none.
    std::vector<std::vector<Feed>> kept;

    FloatSide(const Model& model, std::size_t samples)
        : graph{.inputs = model.graph.inputs, .outputs = model.graph.outputs}, session(Session(model, settingsFor())),
          kept(samples)
    {
    }
};

struct Judgement {
    Comparison comparison;
    std::vector<OutputErrors> samples;
};

Judgement judge(const FloatSide& reference, const Model& candidate, const Dataset& data, const Scoring& scoring,
                const CompareSettings& settings, const Task& task)
{
    const Pairing pairing(reference.graph, candidate);
    const Session session(candidate, settingsFor(settings));
    const auto tally = (settings.runsCommand ? scoring.metric() : scoring.taskMetric()).begin(data);
    Judgement result{.samples = std::vector<OutputErrors>(data.size())};
    forEachSample(data, Tr::tr("Comparing outputs"), 0, task, [&](std::size_t index, const Sample& sample) {
        Rollout floatSteps(sample);
        Rollout candidateSteps(sample);
        for (std::size_t step = 0; step < sample.steps.size(); ++step) {
            const Feed wanted = reference.kept[index].empty() ? floatSteps.advance([&](const Feed& inputs) {
                return reference.session.value().run(inputs, task);
            })
                                                              : reference.kept[index][step];
            const Feed got =
                candidateSteps.advance([&](const Feed& inputs) { return pairing.run(session, inputs, task); });
            result.samples[index].add(scoring.outputs(), wanted, got);
            tally->add({index, sample, candidateSteps.isDone(), wanted, got});
        }
    });

    OutputErrors all;
    for (const OutputErrors& sample : result.samples)
        all.merge(sample);
    Comparison& comparison = result.comparison;
    comparison.outputs = all.compared();
    comparison.unequalOutputs = all.unequal();
    if (comparison.outputs.empty() && comparison.unequalOutputs.empty() && scoring.kind() != TaskKind::Detect)
        throw Error(
            Tr::tr("The float model gives no finite numbers for these samples, so there is nothing to compare."));
    static_cast<Scores&>(comparison) = tally->conclude(task);
    comparison.samples = std::ssize(data);
    comparison.task = scoring.kind();
    comparison.head = scoring.head();
    comparison.description = scoring.description();
    comparison.classification = Classification::of(comparison, scoring.scoredOutput());
    return result;
}

void warnIfTapsChangedOutputs(const OutputErrors& untapped, const OutputErrors& tapped, const Task& task)
{
    const double before = worstSqnr(untapped.compared());
    const double after = worstSqnr(tapped.compared());
    // Above this, the rounding of float16 and of folded constants is all that differs.
    constexpr double floatNoise = 50;
    if (std::abs(before - after) > 1.5 && std::min(before, after) < floatNoise)
        task.warn(Tr::tr("With its tensors tapped, the runtime computes the model differently: %1 dB instead of %2 dB. "
                         "The figures for the outputs are unaffected, but those for the layers are approximate.")
                      .arg(QLocale().toString(after, 'f', 1), QLocale().toString(before, 'f', 1)));
}

Scoring scoringFor(const Model& floatModel, const Dataset& data, const std::optional<Labels>& labels, const Task& task)
{
    return Scoring::resolve({}, floatModel, data, task, labels.value_or(Labels()));
}

} // namespace

double worstSqnr(std::span<const OutputComparison> outputs)
{
    double worst = ErrorSums::exactSqnr;
    for (const OutputComparison& output : outputs)
        worst = std::min(worst, output.error.sqnr());
    return worst;
}

struct Reference::State {
    FloatSide side;
    Dataset data;
    Scoring scoring;
    bool floatScoresNothing = false;
};

Reference::Reference(const Model& floatModel, const Dataset& data, const Scoring& scoring, const Task& task)
{
    auto state = std::make_shared<State>(FloatSide(floatModel, data.size()), data, scoring);
    const Session session = state->side.session.value();
    FloatCheck check(scoring, data);
    std::atomic<std::int64_t> bytes = 0;
    forEachSample(data, Tr::tr("Running the float model"), 0, task, [&](std::size_t index, const Sample& sample) {
        std::vector<Feed>& kept = state->side.kept[index];
        for (Rollout steps(sample); !steps.isDone();) {
            Feed outputs = steps.advance([&](const Feed& inputs) { return session.run(inputs, task); });
            check.add(index, sample, steps.isDone(), outputs);
            std::erase_if(outputs,
                          [&](const auto& output) { return !std::ranges::contains(scoring.outputs(), output.first); });
            for (const Tensor& output : outputs | std::views::values)
                bytes += output.type() == DataType::String ? 0 : output.byteSize();
            if (bytes <= mostKeptBytes)
                kept.push_back(std::move(outputs));
        }
        if (kept.size() < sample.steps.size())
            kept.clear();
    });
    if (bytes <= mostKeptBytes)
        state->side.session.reset();
    state->floatScoresNothing = check.conclude(floatModel, task);
    m_state = std::move(state);
}

Reference::Reference(const Model& floatModel, const Dataset& data, const std::optional<Labels>& labels,
                     const Task& task)
    : Reference(floatModel, data, scoringFor(floatModel, data, labels, task), task)
{
}

bool Reference::floatScoresNothing() const
{
    return m_state->floatScoresNothing;
}

Comparison Reference::compare(const Model& candidate, const CompareSettings& settings, const Task& task) const
{
    return judge(m_state->side, candidate, m_state->data, m_state->scoring, settings, task).comparison;
}

Comparison compareModels(const Model& floatModel, const Model& quantized, const Dataset& data, const Scoring& scoring,
                         const CompareSettings& settings, const Task& task)
{
    task.report(Tr::tr("Comparing outputs"));
    const Model& source = settings.original ? *settings.original : floatModel;
    auto [comparison, samples] = judge(FloatSide(source, data.size()), quantized, data, scoring, settings, task);
    warnIfFloatScoresNothing(comparison, scoring, source, data, task);
    if (settings.tensorSamples == 0)
        return comparison;

    const Dataset few = data.limited(settings.tensorSamples);
    LayerComparison layers = compareLayers(floatModel, settings.layered ? *settings.layered : quantized, few,
                                           scoring.outputs(), settings, task);
    comparison.tensors = std::move(layers.tensors);
    OutputErrors untapped;
    for (std::size_t index = 0, found = 0; index < data.size() && found < few.size(); ++index)
        if (data.name(index) == few.name(found)) {
            untapped.merge(samples[index]);
            ++found;
        }
    warnIfTapsChangedOutputs(untapped, layers.outputs, task);
    return comparison;
}

Comparison compareModels(const Model& floatModel, const Model& quantized, const Dataset& data,
                         const std::optional<Labels>& labels, const CompareSettings& settings, const Task& task)
{
    return compareModels(floatModel, quantized, data, scoringFor(floatModel, data, labels, task), settings, task);
}

} // namespace qs
