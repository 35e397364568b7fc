// Compares two models layer by layer. A layer ends at a tap: a tensor that both models have (Taps.cpp).
//
// The quantized model runs first and hands out its taps. The float model then runs twice with a hook on each:
//
//     left alone, it gives the total error: all that the quantized tensor has gathered so far
//     with each tap replaced by the quantized values, it gives the own error: what one layer adds to equal inputs
//
// The errors are summed inside the hooks, so only the quantized taps are ever held together. Blame.cpp then finds what
// the own errors do to the outputs, and Causes.cpp why they arise.

#include "core/run/evaluate/Layers.h"

#include "core/base/Parallel.h"
#include "core/graph/operators/Cost.h"
#include "core/run/calibrate/Accumulator.h"
#include "core/run/calibrate/Probes.h"
#include "core/run/data/Samples.h"
#include "core/run/evaluate/Blame.h"
#include "core/run/evaluate/Causes.h"

#include <onnxruntime/core/session/onnxruntime_cxx_api.h>

#include <deque>
#include <numeric>

namespace qs {
namespace {

/// Each running sample holds all taps of the quantized model.
constexpr int mostThreads = 4;
constexpr std::int64_t mostResidualBytes = 512 << 20;

/// Blame gets runs in proportion to the samples, so that it stays within a few times the rest.
struct BlameBudget {
    std::size_t cases = 0;
    std::size_t probes = 0;

    static BlameBudget of(std::size_t samples, std::int64_t tappedValues)
    {
        const std::size_t runs = std::clamp<std::size_t>(24 * samples, 48, 384);
        const auto fitting = std::size_t(mostResidualBytes / std::max<std::int64_t>(2 * tappedValues, 1));
        const std::size_t cases = std::max<std::size_t>(std::min(runs / 96, fitting), 1);
        return {cases, std::min<std::size_t>(runs / cases, 128)};
    }
};

std::span<const std::string> concatenatedParts(const std::string& tensor, const GraphIndex& index)
{
    const Node* producer = index.producer(tensor);
    return producer && producer->is("Concat") ? producer->inputs : std::span<const std::string>();
}

/// Marks the nodes from the tensor back to the taps before it. A node belongs to the first layer that reaches it.
std::vector<const Node*> claimLayer(const std::string& tensor, const GraphIndex& index,
                                    const std::unordered_set<std::string>& tapped,
                                    std::unordered_set<const Node*>& claimed)
{
    std::vector<const Node*> nodes;
    if (const Node* producer = index.producer(tensor)) {
        nodes.push_back(producer);
        claimed.insert(producer);
    }
    for (std::size_t next = 0; next < nodes.size(); ++next)
        for (const std::string& input : nodes[next]->inputs)
            if (const Node* source = index.producer(input);
                source && !tapped.contains(input) && !index.constant(input) && claimed.insert(source).second)
                nodes.push_back(source);
    std::unordered_map<const Node*, std::pair<std::int64_t, bool>> work;
    for (const Node* node : nodes)
        work[node] = {macsOf(*node, index), !node->is("Relu") && !node->is("Clip")};
    std::ranges::stable_sort(nodes, std::greater(), [&](const Node* node) { return work[node]; });
    return nodes;
}

void addOrigins(const Node& node, std::vector<std::string>& names)
{
    const auto origins = node.origins.empty() ? std::vector{node.name} : node.origins;
    names.insert(names.end(), origins.begin(), origins.end());
}

struct LayerErrors {
    ErrorSums total;
    ErrorSums own;
    ErrorSums ownAsStored;
    /// The same two against float's values as the range clips them.
    ErrorSums unclipped;
    ErrorSums unclippedAsStored;
    ErrorSums unsaturated;
    /// Of float's values.
    float magnitude = 0;

    void merge(const LayerErrors& other)
    {
        for (const auto member : {&LayerErrors::total, &LayerErrors::own, &LayerErrors::ownAsStored,
                                  &LayerErrors::unclipped, &LayerErrors::unclippedAsStored, &LayerErrors::unsaturated})
            (this->*member).merge(other.*member);
        magnitude = std::max(magnitude, other.magnitude);
    }
};

/// For each hook.
using SampleErrors = std::vector<LayerErrors>;

Tensor viewOf(const Shape& shape, std::span<const float> values)
{
    return Tensor::view(DataType::Float32, shape, std::as_bytes(values), nullptr);
}

/// An arena would keep the memory of all taps, on top of the copies that are handed out.
SessionSettings tappedSettings(bool exactIntegers)
{
    return {.threads = 1, .exactIntegers = exactIntegers, .customize = [](Ort::SessionOptions& options) {
                options.DisableCpuMemArena();
            }};
}

class Comparer {
public:
    Comparer(const Model& floatModel, const Model& quantized, const Feed& example, std::vector<std::string> outputs,
             bool exactIntegers, const Task& task)
        : m_index(floatModel.graph), m_pairing(floatModel.graph, quantized), m_taps(findTaps(floatModel, quantized)),
          m_outputs(std::move(outputs)), m_task(task), m_float(floatModel, planHooks()),
          m_types(m_taps | std::views::transform(&Tap::type) | std::ranges::to<std::vector>())
    {
        const Model tapped = withTaps(quantized, m_taps);
        m_quantized.emplace(tapped, tappedSettings(exactIntegers));
        const Feed stored = m_quantized->run(m_pairing.candidateInputs(example), task);
        for (const Tensor& tensor : stored | std::views::values)
            m_tappedValues += tensor.size();
        if (!exactIntegers) {
            m_exact.emplace(tapped, tappedSettings(true));
            if (m_exact->run(m_pairing.candidateInputs(example), task) == stored)
                m_exact.reset();
        }

        std::unordered_map<std::string, std::optional<int>> axes;
        for (const Probe& probe : planProbes(floatModel.graph))
            axes[probe.tensor] = probe.channelAxis;
        for (const Tap& tap : m_taps)
            m_values.emplace_back(axes[tap.tensor]);
    }

    std::int64_t tappedValues() const { return m_tappedValues; }

    /// `blameCase`, unless null, gets the last step, or the prompt if that has most of the tokens.
    SampleErrors measure(const Sample& sample, OutputErrors& outputs, BlameCase* blameCase)
    {
        SampleErrors errors(m_hooks.size());
        Rollout floatSteps(sample);
        for (Rollout quantizedSteps(sample); !quantizedSteps.isDone();) {
            const Feed inputs = quantizedSteps.inputs();
            Feed stored;
            const Feed got = quantizedSteps.advance([&](const Feed&) {
                return m_pairing.referenceOutputs(
                    stored = m_quantized.value().run(m_pairing.candidateInputs(inputs), m_task));
            });
            const Feed floatInputs = floatSteps.inputs();
            const Feed wanted =
                floatSteps.advance([&](const Feed&) { return addTotalErrors(floatInputs, stored, errors); });
            outputs.add(m_outputs, wanted, got);
            BlameCase* kept =
                quantizedSteps.isDone() || sample.isMostlyPrompt() ? std::exchange(blameCase, nullptr) : nullptr;
            if (kept)
                *kept = {floatInputs, wanted, std::vector<Residual>(m_taps.size())};
            visitLayers(inputs, stored, [&](std::size_t index, const Tensor& ideal, const Tensor& actual) {
                addOwnError(index, ideal, actual, errors[index], kept);
            });
            stored.clear();
            if (m_exact)
                visitLayers(inputs, m_exact->run(m_pairing.candidateInputs(inputs), m_task),
                            [&](std::size_t index, const Tensor& ideal, const Tensor& actual) {
                                errors[index].unsaturated.add(ideal, actual);
                            });
        }
        return errors;
    }

    std::vector<TensorComparison> conclude(const SampleErrors& errors, std::span<const BlameCase> cases,
                                           std::size_t probes) const
    {
        const Effects effects = effectsOf(errors, cases, probes);
        const double allEffects = std::reduce(effects.whole.begin(), effects.whole.end());
        std::unordered_set<std::string> tapped;
        std::vector<TensorStatistics> values;
        std::map<std::pair<float, float>, std::pair<std::string, float>> widestByRange;
        for (const auto& [tap, accumulator, error] : std::views::zip(m_taps, m_values, errors)) {
            const float reach = values.emplace_back(accumulator.statistics()).histogram.bounds().magnitude();
            if (error.own.count > 0)
                tapped.insert(tap.tensor);
            if (!isInteger(tap.type))
                continue;
            if (auto& widest = widestByRange[{tap.range().min, tap.range().max}]; reach > widest.second)
                widest = {tap.tensor, reach};
        }

        std::unordered_set<const Node*> claimed;
        std::vector<TensorComparison> tensors;
        for (std::size_t index = 0; index < m_taps.size(); ++index) {
            const Tap& tap = m_taps[index];
            const LayerErrors& error = errors[index];
            if (!tapped.contains(tap.tensor))
                continue;
            const bool isHarmless =
                !cases.empty() && mostlyClips(error) && effects.clipping[index] <= effects.whole[index] / 2;
            TensorComparison tensor{.name = tap.tensor,
                                    .type = m_types[index],
                                    .total = error.total,
                                    .own = isHarmless ? error.unclipped : error.own,
                                    .blame = allEffects > 0 ? effects.whole[index] / allEffects : 0};
            Evidence evidence{.values = std::move(values[index]),
                              .error = isHarmless ? error.unclippedAsStored : error.ownAsStored,
                              .range = isInteger(tap.type) ? std::optional(tap.range()) : std::nullopt,
                              .isClippingHarmless = isHarmless,
                              .unsaturated = m_exact ? std::optional(error.unsaturated) : std::nullopt};
            if (evidence.range)
                evidence.widestSharer = widestByRange[{evidence.range->min, evidence.range->max}];
            for (const Node* node : claimLayer(tap.tensor, m_index, tapped, claimed)) {
                if (tensor.op.empty()) {
                    tensor.op = node->op;
                    evidence.hasWeights = m_index.constant(node->input(1)) && macsOf(*node, m_index) > 0;
                }
                addOrigins(*node, tensor.nodes);
            }
            for (const Use& use : m_index.uses(tap.tensor))
                addOrigins(*use.node, tensor.readers);
            for (const std::string& part : concatenatedParts(tap.tensor, m_index))
                if (!tap.rescaling && m_hooks.contains(part))
                    evidence.parts.emplace_back(part, errors[m_hooks.at(part)].magnitude);
            explain(tensor, evidence);
            tensors.push_back(std::move(tensor));
        }
        return tensors;
    }

private:
    /// For each tap.
    struct Effects {
        std::vector<double> whole;
        std::vector<double> clipping;
    };

    /// The taps, and after them the other inputs of Concats, whose magnitudes tell of a clash.
    std::vector<std::string> planHooks()
    {
        std::vector<std::string> tensors;
        const auto add = [&](const std::string& tensor) {
            if (m_hooks.emplace(tensor, tensors.size()).second)
                tensors.push_back(tensor);
        };
        for (const Tap& tap : m_taps)
            add(tap.tensor);
        for (const Tap& tap : m_taps)
            for (const std::string& part : concatenatedParts(tap.tensor, m_index))
                if (!m_index.constant(part))
                    add(part);
        return tensors;
    }

    /// Absent where shapes depend on the values, and the two models have parted ways.
    std::optional<Tensor> quantizedValues(std::size_t index, const Shape& shape, const Feed& stored) const
    {
        const auto found = index < m_taps.size() ? stored.find(m_taps[index].stored) : stored.end();
        if (found == stored.end() || found->second.shape() != shape || !m_taps[index].canHold(shape))
            return std::nullopt;
        return m_taps[index].real(found->second);
    }

    Feed addTotalErrors(const Feed& inputs, const Feed& stored, SampleErrors& errors) const
    {
        const auto compare = [&](std::size_t index, const Shape& shape, std::span<float> values) {
            errors[index].magnitude = std::max(errors[index].magnitude, viewOf(shape, values).bounds().magnitude());
            if (const auto actual = quantizedValues(index, shape, stored))
                errors[index].total.add(values, actual->elements<float>());
        };
        return m_float.run(inputs, compare, m_task);
    }

    void visitLayers(const Feed& inputs, const Feed& stored,
                     const std::function<void(std::size_t, const Tensor& ideal, const Tensor& actual)>& visit) const
    {
        const auto replace = [&](std::size_t index, const Shape& shape, std::span<float> values) {
            if (const auto actual = quantizedValues(index, shape, stored)) {
                visit(index, viewOf(shape, values), *actual);
                std::ranges::copy(actual->elements<float>(), values.begin());
            }
        };
        m_float.run(inputs, replace, m_task);
    }

    void addOwnError(std::size_t index, const Tensor& ideal, const Tensor& actual, LayerErrors& errors,
                     BlameCase* blameCase)
    {
        const Tap& tap = m_taps[index];
        const auto errorsOf = [&](const Tensor& wanted) {
            std::pair<ErrorSums, ErrorSums> sums;
            sums.first.add(wanted, actual);
            if (tap.rescaling)
                sums.second.add(tap.rescaled(wanted), tap.rescaled(actual));
            else
                sums.second = sums.first;
            return sums;
        };
        m_values[index].add(tap.rescaled(ideal));
        std::vector<float> clipped = ideal.toFloats();
        const bool clips = tap.clip(clipped, ideal.shape());
        const auto own = errorsOf(ideal);
        const auto unclipped = clips ? errorsOf(viewOf(ideal.shape(), clipped)) : own;
        errors.merge({.own = own.first,
                      .ownAsStored = own.second,
                      .unclipped = unclipped.first,
                      .unclippedAsStored = unclipped.second});
        if (blameCase)
            blameCase->residuals[index] = Residual(clipped, actual.elements<float>());
    }

    static bool mostlyClips(const LayerErrors& error) { return error.unclipped.noise < error.own.noise / 2; }

    Effects effectsOf(const SampleErrors& errors, std::span<const BlameCase> cases, std::size_t probes) const
    {
        Effects effects{std::vector<double>(m_taps.size()), std::vector<double>(m_taps.size())};
        if (cases.empty())
            return effects;
        const auto noiseOf = [](const ErrorSums& error) {
            return error.noise == 0 ? 0 : std::pow(10.0, -error.sqnr() / 10);
        };
        const Blamer blamer{m_float, m_taps, cases, m_outputs};
        std::vector<double> noise(m_taps.size());
        for (auto&& [share, error] : std::views::zip(noise, errors))
            share = mostlyClips(error) ? noiseOf(error.own) : 0;
        effects.clipping = blamer.effects(noise, Blamer::Part::ClippingOnly, probes / 4, m_task);
        // Clipping is often harmless, so a layer's own noise would mislead where it must stand in for a probe.
        for (auto&& [share, error] : std::views::zip(noise, errors))
            share = noiseOf(error.unclipped.noise != 0 ? error.unclipped : error.own);
        effects.whole = blamer.effects(noise, Blamer::Part::Whole, probes, m_task);
        return effects;
    }

    GraphIndex m_index;
    Pairing m_pairing;
    std::vector<Tap> m_taps;
    std::vector<std::string> m_outputs;
    Task m_task;
    std::unordered_map<std::string, std::size_t> m_hooks;
    HookedModel m_float;
    /// As the file has them.
    std::vector<DataType> m_types;
    std::optional<Session> m_quantized;
    /// Only where this CPU's saturation makes a difference.
    std::optional<Session> m_exact;
    std::int64_t m_tappedValues = 0;
    std::deque<Accumulator> m_values;
};

} // namespace

LayerComparison compareLayers(const Model& floatModel, const Model& quantized, const Dataset& data,
                              const std::vector<std::string>& outputs, const CompareSettings& settings,
                              const Task& task)
{
    const QString stage = Tr::tr("Comparing layers");
    task.report(stage);
    Comparer comparer(floatModel, quantized, data.sample(0), outputs, settings.exactIntegers, task);
    const BlameBudget budget = BlameBudget::of(data.size(), comparer.tappedValues());
    std::vector<BlameCase> cases(budget.cases);
    std::vector<SampleErrors> errors(data.size());
    std::vector<OutputErrors> outputErrors(data.size());
    forEachSample(data, stage, std::min(coreCount(), mostThreads), task, [&](std::size_t index, const Sample& sample) {
        const std::size_t spacing = cases.empty() ? 0 : data.size() / cases.size();
        const bool isCase = spacing > 0 && index % spacing == 0 && index / spacing < cases.size();
        errors[index] = comparer.measure(sample, outputErrors[index], isCase ? &cases[index / spacing] : nullptr);
    });

    LayerComparison result;
    SampleErrors all(errors.front().size());
    for (const auto& [layers, sampleOutputs] : std::views::zip(errors, outputErrors)) {
        result.outputs.merge(sampleOutputs);
        for (auto&& [sum, layer] : std::views::zip(all, layers))
            sum.merge(layer);
    }
    result.tensors = comparer.conclude(all, cases, budget.probes);
    return result;
}

} // namespace qs
