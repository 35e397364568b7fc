// The steps from a prepared model to a quantized one. A preview takes only the first, which needs no data.
//
//   plan       adapt to the target (Adaptation.cpp), equalize, decide each node (Plan.cpp), write the graph
//   round      the same, with weights that are rounded against the correlations of their inputs
//   refine     run the result on a few samples, and mend what that shows (Refinement.cpp)

#include "core/quantize/emit/Quantizer.h"

#include "core/base/Parallel.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/rewrite/ChannelPadding.h"
#include "core/graph/rewrite/OlderOpsets.h"
#include "core/graph/rewrite/Unfuse.h"
#include "core/quantize/emit/Adaptation.h"
#include "core/quantize/emit/Emit.h"
#include "core/quantize/emit/Halves.h"
#include "core/quantize/place/NodeSettings.h"
#include "core/quantize/place/Placement.h"
#include "core/quantize/place/Ties.h"
#include "core/quantize/prepare/Passes.h"
#include "core/quantize/recover/Blockwise.h"
#include "core/quantize/recover/Correlations.h"
#include "core/quantize/recover/Equalization.h"
#include "core/quantize/recover/Refinement.h"
#include "core/quantize/recover/SizeBudget.h"
#include "core/run/evaluate/Rescalings.h"

namespace qs {
namespace {

Graph emitGraph(const Graph& graph, const GraphIndex* outer, NamePool& names, Planning& planning)
{
    const GraphIndex index(graph, outer);
    GraphWriter writer(index, names, planning.scheme);
    Plan plan = makePlan(index, planning);
    for (NodePlan& step : plan) {
        editSubgraphs(step.node, [&](Graph& subgraph) { subgraph = emitGraph(subgraph, &index, names, planning); });
        writer.begin(step.node);
        const Format format = step.settings.format;
        if (step.packed)
            emitPacked(step, writer);
        else if (format == Format::Dynamic || (isAheadOfTime(format) && ruleFor(step.node).family == OpFamily::Block))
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

/// Last, since these change next to no value, and every step before them works with the model's own channels and types.
Quantized finished(Quantized result, Planning& planning)
{
    const Scheme& scheme = planning.scheme;
    if (scheme.channelAlignment > 1 && planning.uses(Recovery::IntegerChains))
        padChannels(result.model.graph, scheme.channelAlignment);
    if (scheme.halfFloats)
        narrowToHalves(result, planning);
    try {
        if (scheme.newestOpset > 0)
            lowerOpset(result.model, scheme.newestOpset);
    } catch (const Error& error) {
        result.notes.push_back({PlanNote::Kind::NotHonoured, {}, error.message()});
    }
    result.model.irVersion = lowestIrVersion(result.model);
    return result;
}

} // namespace

struct Quantizer::State {
    ModelPtr prepared;
    std::shared_ptr<const Statistics> statistics;
    Memo memo;

    /// With `data`, blocks of 4-bit weights are fitted to it.
    Quantized run(Planning& planning, const Dataset* data = nullptr)
    {
        memo.beginRound();
        Model& unquantized = planning.result.unquantized = *adapt(prepared, planning);
        if (auto equalized = equalize(unquantized.graph, planning))
            unquantized.graph = std::move(*equalized);
        if (planning.scheme.packsWeights &&
            settingsFor(planning.recipe, planning.scheme, {}, "MatMul").format == Format::WeightOnly)
            planning.ties = *memo.get("ties", [this] { return findTies(prepared->graph); });
        if (auto scaled = data ? roundInBlocks(unquantized, *data, planning) : std::nullopt)
            unquantized.graph = std::move(*scaled);

        Graph graph = std::exchange(unquantized.graph, {});
        Model& result = planning.result.model = unquantized;
        result.producer = "QuantScope";
        result.producerVersion = productVersion().toStdString();
        NamePool names(graph);
        result.graph = emitGraph(graph, nullptr, names, planning);
        unquantized.graph = std::move(graph);
        removeUnused(result.graph);
        shareBranchWeights(result, Sameness::Identity);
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
        data = data && !data->empty() && planning.uses(Recovery::WeightRounding) ? data : nullptr;
        if (data)
            planning.correlations = collectCorrelations(*adapt(prepared, planning), *data, planning);
        Quantized result = run(planning, data);
        std::atomic<std::int64_t> done = 0;
        parallelFor(planning.slowTensors.size(), [&](std::size_t i) {
            planning.task.report(Tr::tr("Rounding the weights"), done++, std::ssize(planning.slowTensors));
            planning.slowTensors[i].bytes();
        });
        return result;
    }

    Quantized refined(Quantized plan, Planning& first, const Dataset& data, const FaultCounter& countFaults)
    {
        const auto replan = [&](const Decisions& decisions) {
            Planning planning{decisions.recipe, first.scheme, statistics.get(), memo, first.task};
            planning.rangeShares = decisions.rangeShares;
            planning.biasShifts = decisions.biasShifts;
            return rounded(planning, &data);
        };
        const auto preview = [&](const Recipe& recipe) {
            Planning planning{recipe, first.scheme, statistics.get(), memo, first.task};
            return run(planning);
        };
        return Refiner{*prepared, data, first, replan, preview, countFaults}.refine(std::move(plan));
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
    return finished(m_state->run(planning), planning);
}

Quantized Quantizer::quantize(const Recipe& recipe, const Scheme& scheme, const Dataset* data, const Task& task,
                              const FaultCounter& countFaults) const
{
    if (!m_state->statistics && needsStatistics(recipe, scheme))
        throw Error(
            m_state->prepared->path(),
            Tr::tr("quantizing activations needs calibration data. The dynamic and weight-only formats need none."),
            ErrorCode::NeedsData);
    Planning planning{recipe, scheme, m_state->statistics.get(), m_state->memo, task};
    Quantized result = m_state->rounded(planning, data);
    if (data)
        result = m_state->refined(std::move(result), planning, *data, countFaults);

    const auto replan = [&](const Recipe& mixed) {
        Planning again{mixed, scheme, m_state->statistics.get(), m_state->memo, task};
        return m_state->rounded(again, data);
    };
    if (recipe.maxBytes)
        result = spendSize(std::move(result), *m_state->prepared, recipe, data, replan, task);
    const auto lacksData = [&](Recovery recovery) {
        return !data && planning.uses(recovery) && recipe.recovery.contains(recovery);
    };
    if (lacksData(Recovery::WeightRounding))
        result.notes.push_back({PlanNote::Kind::NotHonoured,
                                {},
                                Tr::tr("Weights are rounded to nearest: compensated rounding needs the data itself.")});
    if (lacksData(Recovery::RangeSearch))
        result.notes.push_back(
            {PlanNote::Kind::NotHonoured, {}, Tr::tr("No range is narrowed: the search needs the data itself.")});
    if (lacksData(Recovery::MixedPrecision))
        result.notes.push_back(
            {PlanNote::Kind::NotHonoured, {}, Tr::tr("No layer is widened: mixed precision needs the data itself.")});
    return finished(std::move(result), planning);
}

} // namespace qs
