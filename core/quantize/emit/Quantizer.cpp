// The steps from a prepared model to a quantized one. A preview takes only the first, which needs no data.
//
//   plan       adapt to the target (Adaptation.cpp), equalize, decide each node (Plan.cpp), write the graph
//   round      the same, with weights that are rounded against the correlations of their inputs
//   rehearse   run the result on a few samples; if its outputs are noisy, widen the layers that cause it, and correct
//              each bias by what the quantized network computes. Either is kept only if the noise falls.

#include "core/quantize/emit/Quantizer.h"

#include "core/base/Parallel.h"
#include "core/graph/rewrite/ChannelPadding.h"
#include "core/graph/rewrite/Unfuse.h"
#include "core/quantize/emit/Adaptation.h"
#include "core/quantize/emit/Emit.h"
#include "core/quantize/recover/Correlations.h"
#include "core/quantize/recover/Equalization.h"
#include "core/quantize/recover/MeanShifts.h"
#include "core/quantize/recover/Widening.h"
#include "core/run/evaluate/Rescalings.h"

#include <cmath>

namespace qs {
namespace {

/// Shares of an output's power. Biases are worth measuring below 30 dB, and layers worth widening below 20 dB.
constexpr double noiseWorthShifting = 1e-3;
constexpr double noiseWorthWidening = 1e-2;
/// Widening must remove at least a fifth of the noise.
constexpr double noiseLeftByWidening = 0.8;

Graph emitGraph(const Graph& graph, const GraphIndex* outer, NamePool& names, Planning& planning)
{
    const GraphIndex index(graph, outer);
    GraphWriter writer(index, names, planning.scheme);
    Plan plan = makePlan(index, planning);
    for (NodePlan& step : plan) {
        editSubgraphs(step.node, [&](Graph& subgraph) { subgraph = emitGraph(subgraph, &index, names, planning); });
        writer.begin(step.node);
        const Format format = step.settings.format;
        if (format == Format::Dynamic || (isAheadOfTime(format) && ruleFor(step.node).family == OpFamily::Block))
            emitDynamic(step, writer);
        else if (isAheadOfTime(format) && step.settings.activations == DataType::Float16)
            emitHalf(step, writer);
        else if (format == Format::QOperator)
            emitQOperator(step, writer);
        else
            emitQdq(step, writer);
        for (const std::string& output : step.node.outputs)
            writer.finish(output);
    }
    return writer.take();
}

void noteUnusedChoices(Planning& planning)
{
    Quantized& result = planning.result;
    const auto add = [&](std::vector<std::string> nodes, const QString& text) {
        result.notes.push_back({PlanNote::Kind::NotHonoured, std::move(nodes), text});
    };
    for (const auto& [name, choices] : planning.recipe.nodes)
        if (!result.nodes.contains(name) && !choices.empty())
            add({name},
                Tr::tr("The choices for “%1” have no effect: there is no such node, or it does no work at run time.")
                    .arg(qstr(name)));
    for (const auto& [name, choices] : planning.recipe.tensors)
        if (!result.tensors.contains(name) && !choices.empty() && choices.type != DataType::Float16)
            add({}, Tr::tr("The choices for “%1” have no effect: there is no such tensor, or it is not quantized.")
                        .arg(qstr(name)));
}

bool roundsActivations(const Quantized& plan)
{
    return std::ranges::any_of(plan.nodes | std::views::values, [](const Settings& settings) {
        return isAheadOfTime(settings.format) && isInteger(settings.activations);
    });
}

/// Last, since it changes no value and every step before it works with the model's own channels.
Quantized padded(Quantized result, const Planning& planning)
{
    if (planning.scheme.channelAlignment > 1 && planning.uses(Recovery::IntegerChains) && !getenv("QS_NOPAD"))
        padChannels(result.model.graph, planning.scheme.channelAlignment);
    return result;
}

} // namespace

struct Quantizer::State {
    ModelPtr prepared;
    std::shared_ptr<const Statistics> statistics;
    Memo memo;

    Quantized run(Planning& planning)
    {
        memo.beginRound();
        Model& unquantized = planning.result.unquantized = *adapt(prepared, planning);
        if (auto equalized = equalize(unquantized.graph, planning))
            unquantized.graph = std::move(*equalized);

        Graph graph = std::exchange(unquantized.graph, {});
        Model& result = planning.result.model = unquantized;
        result.producer = "QuantScope";
        result.producerVersion = productVersion().toStdString();
        NamePool names(graph);
        result.graph = emitGraph(graph, nullptr, names, planning);
        unquantized.graph = std::move(graph);
        removeUnused(result.graph);
        forEachNode(result.graph, [&](const Node& node) { result.opsets.try_emplace(node.domain, 1); });
        std::vector<Rescaling> rescalings;
        rescalings.reserve(planning.rescaled.size());
        for (const auto& [name, tensor] : planning.rescaled)
            rescalings.push_back({tensor.original, name, tensor.axis, tensor.factors});
        noteRescalings(result, rescalings);
        noteUnusedChoices(planning);
        return std::move(planning.result);
    }

    /// With its slow weights computed.
    Quantized rounded(Planning& planning, const Dataset* data)
    {
        if (data && planning.uses(Recovery::WeightRounding))
            planning.correlations = collectCorrelations(*adapt(prepared, planning), *data, planning);
        Quantized result = run(planning);
        std::atomic<std::int64_t> done = 0;
        parallelFor(planning.slowTensors.size(), [&](std::size_t i) {
            planning.task.report(Tr::tr("Rounding the weights"), done++, std::ssize(planning.slowTensors));
            planning.slowTensors[i].bytes();
        });
        return result;
    }

    /// The best plan so far.
    struct Attempt {
        Recipe recipe;
        Quantized result;
        Rehearsal::Noise noise;
        RangeShares rangeShares;
        Widening widening;
        /// Of the plan without the widening.
        double narrowNoise = noise.worst;
    };

    void widen(Attempt& best, Planning& first, const Dataset& data, const Rehearsal& rehearsal,
               const QuantizeOptions& options)
    {
        const Model unquantized = best.result.unquantized;
        const GraphIndex index(unquantized.graph);
        const Placements placements(index, first);
        std::vector<NoiseSource> sources = findNoiseSources(best.result, placements, rehearsal, first.task);
        if (RangeShares shares = narrowLoudRanges(sources, best.result, first, rehearsal); !shares.empty()) {
            Planning planning{best.recipe, first.scheme, statistics.get(), memo, first.task};
            planning.rangeShares = shares;
            Quantized result = rounded(planning, &data);
            const Rehearsal::Noise noise = rehearsal.noiseOf(result.model, first.task);
            if (getenv("QS_LOG")) fprintf(stderr, "DBG narrow %zu: %.4f -> %.4f\n", shares.size(), best.noise.total, noise.total); // DBG
            if (noise.total < best.noise.total)
                best = {best.recipe, std::move(result), noise, std::move(shares)};
        }
        if (!mayWiden(first))
            return;
        const auto faultsOf = [&](const Quantized& plan) { return options.countFaults ? options.countFaults(plan.model) : 0; };
        for (Widening& widening : proposeWidenings(sources, placements, first, best.noise.total)) {
            Recipe recipe = best.recipe;
            for (const std::string& node : widening.nodes)
                recipe.nodes[node] = first.scheme.wider;
            Planning planning{recipe, first.scheme, statistics.get(), memo, first.task};
            planning.rangeShares = best.rangeShares;
            Quantized result = rounded(planning, &data);
            if (faultsOf(result) > faultsOf(best.result))
                continue;
            const Rehearsal::Noise noise = rehearsal.noiseOf(result.model, first.task);
            if (getenv("QS_LOG")) fprintf(stderr, "DBG widen %zu macs %.3f: %.4f -> %.4f\n", widening.nodes.size(), widening.macShare, best.noise.total, noise.total); // DBG
            if (noise.total < noiseLeftByWidening * best.noise.total)
                best = {std::move(recipe), std::move(result), noise, best.rangeShares, std::move(widening), best.noise.worst};
            return;
        }
    }

    void shiftBiases(Attempt& best, const Planning& first, const Dataset& data, const Rehearsal& rehearsal)
    {
        Planning planning{best.recipe, first.scheme, statistics.get(), memo, first.task};
        planning.rangeShares = best.rangeShares;
        planning.biasShifts = measureMeanShifts(best.result, data, first.task);
        if (planning.biasShifts.empty())
            return;
        Quantized result = rounded(planning, &data);
        const Rehearsal::Noise noise = rehearsal.noiseOf(result.model, first.task);
        if (getenv("QS_LOG")) fprintf(stderr, "DBG shift %.4f -> %.4f\n", best.noise.total, noise.total); // DBG
        if (noise.total < best.noise.total)
            best.result = std::move(result);
    }

    Quantized rehearsed(Quantized result, Planning& first, const Dataset& data, const QuantizeOptions& options)
    {
        Attempt best{first.recipe, std::move(result)};
        try {
            first.task.report(Tr::tr("Trying the plan on the data"));
            const auto rehearsal = memo.get(data.identity(), [&] { return Rehearsal(*prepared, data, first.task); });
            best.noise = rehearsal->noiseOf(best.result.model, first.task);
            if (best.noise.worst > noiseWorthWidening)
                widen(best, first, data, *rehearsal, options);
            if (best.noise.worst > noiseWorthShifting && first.uses(Recovery::BiasCorrection) && !getenv("QS_NOSHIFT"))
                shiftBiases(best, first, data, *rehearsal);
        } catch (const Error& error) {
            best.result.notes.push_back({PlanNote::Kind::Decision,
                                         {},
                                         Tr::tr("The plan could not be tried on the data to improve it: %1").arg(error.message())});
        }
        if (!best.widening.nodes.empty()) {
            best.result.widened = best.widening.nodes;
            best.result.notes.push_back(noteOn(best.widening, first.scheme, best.narrowNoise, best.noise.worst));
        }
        return std::move(best.result);
    }
};

Quantizer::Quantizer(ModelPtr prepared, std::shared_ptr<const Statistics> statistics)
    : m_state(std::make_shared<State>())
{
    m_state->prepared = std::move(prepared);
    m_state->statistics = std::move(statistics);
}

bool Quantizer::needsStatistics(const Recipe& recipe, const Scheme& scheme) const
{
    Memo memo;
    Model model = *m_state->prepared;
    unfuse(model);
    return anyPlacement(model, {recipe, scheme, nullptr, memo, Task()}, &NodePlacement::isStatic);
}

Quantized Quantizer::preview(const Recipe& recipe, const Scheme& scheme, const Task& task) const
{
    Planning planning{recipe, scheme, m_state->statistics.get(), m_state->memo, task};
    return padded(m_state->run(planning), planning);
}

Quantized Quantizer::quantize(const Recipe& recipe, const Scheme& scheme, const Dataset* data, const Task& task, const QuantizeOptions& options) const
{
    if (!m_state->statistics && needsStatistics(recipe, scheme))
        throw Error(
            m_state->prepared->path(),
            Tr::tr("quantizing activations needs calibration data. The dynamic and weight-only formats need none."),
            ErrorCode::NeedsData);
    Planning planning{recipe, scheme, m_state->statistics.get(), m_state->memo, task};
    Quantized result = m_state->rounded(planning, data);
    if (data && !data->empty() && options.rehearses && roundsActivations(result) &&
        (mayWiden(planning) || planning.uses(Recovery::BiasCorrection)))
        result = m_state->rehearsed(std::move(result), planning, *data, options);

    const auto lacksData = [&](Recovery recovery) { return !data && planning.uses(recovery) && recipe.recovery.contains(recovery); };
    if (lacksData(Recovery::WeightRounding))
        result.notes.push_back({PlanNote::Kind::NotHonoured,
                                {},
                                Tr::tr("Weights are rounded to nearest: compensated rounding needs the data itself.")});
    if (lacksData(Recovery::MixedPrecision))
        result.notes.push_back(
            {PlanNote::Kind::NotHonoured, {}, Tr::tr("No layer is widened: mixed precision needs the data itself.")});
    return padded(std::move(result), planning);
}

} // namespace qs
