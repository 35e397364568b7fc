#include "core/quantize/emit/Quantizer.h"

#include "core/base/Parallel.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/rewrite/Fusions.h"
#include "core/graph/rewrite/Opsets.h"
#include "core/quantize/emit/Emit.h"
#include "core/quantize/place/Placement.h"
#include "core/quantize/prepare/Passes.h"
#include "core/quantize/recover/Correlations.h"
#include "core/quantize/recover/Equalization.h"
#include "core/run/evaluate/Rescalings.h"

namespace qs {
namespace {

/// The first opset with 4- and 16-bit types and blocks.
constexpr std::int64_t wideOpset = 21;

bool needsOpset21(DataType type)
{
    return type != DataType::UInt8 && type != DataType::Int8 && type != DataType::Float16;
}

/// Spares most plans the work of finding out which nodes get what.
bool namesWideChoice(const Planning& planning)
{
    const auto isWide = [](const Choices& choices) {
        return needsOpset21(choices.activations.value_or(DataType::UInt8)) ||
               needsOpset21(choices.weights.value_or(DataType::Int8)) ||
               choices.granularity.value_or(Granularity()).kind == Granularity::Kind::Block;
    };
    const auto isWideTensor = [&](const TensorChoices& own) {
        return isWide({.weights = own.type, .granularity = own.granularity});
    };
    const Recipe& recipe = planning.recipe;
    const Settings& usual = planning.scheme.defaults;
    return isWide({.activations = usual.activations, .weights = usual.weights, .granularity = usual.granularity}) ||
           std::ranges::any_of(planning.scheme.operatorDefaults | std::views::values, isWide) ||
           isWide(recipe.defaults) || std::ranges::any_of(recipe.rules, isWide, &Rule::choices) ||
           std::ranges::any_of(recipe.nodes | std::views::values, isWide) ||
           std::ranges::any_of(recipe.tensors | std::views::values, isWideTensor);
}

bool needsWideOpset(const NodePlacement& placement)
{
    const Settings& settings = placement.settings;
    const OpFamily family = placement.rule->family;
    const bool hasWeight = family == OpFamily::Layer || family == OpFamily::Block || placement.node->is("Gather");
    const bool storesWeight = hasWeight && (placement.isStatic() || settings.format == Format::WeightOnly ||
                                            settings.format == Format::Dynamic);
    return (placement.isStatic() && needsOpset21(settings.activations)) ||
           (storesWeight && (needsOpset21(settings.weights) || settings.granularity.kind == Granularity::Kind::Block));
}

/// Placing nodes is quick, and its notes are made again by the plan.
bool anyPlacement(const Model& model, const Planning& planning, const std::function<bool(const NodePlacement&)>& holds)
{
    Planning scratch = planning.scratch();
    bool found = false;
    forEachGraph(model.graph, [&](const GraphIndex& index) {
        found = found || std::ranges::any_of(Placements(index, scratch).all(), holds);
    });
    return found;
}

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

} // namespace

struct Quantizer::State {
    ModelPtr prepared;
    std::shared_ptr<const Statistics> statistics;
    Memo memo;

    /// The prepared model with the operators that the target runs whole fused, in an opset that has the recipe's types.
    ModelPtr suitedTo(const Planning& planning)
    {
        const bool hasGelu = planning.scheme.operators.contains("Gelu");
        const bool hasLayerNorm = planning.scheme.operators.contains("LayerNormalization");
        ModelPtr model = prepared;
        if (hasGelu || hasLayerNorm) {
            model = memo.get(memoKey("fused", hasGelu, hasLayerNorm), [&] {
                Model fused = *prepared;
                if (hasLayerNorm)
                    fuseLayerNorm(fused);
                if (hasGelu)
                    fuseGelu(fused);
                removeTrivialNodes(fused);
                return fused;
            });
        }
        if (model->opset() >= wideOpset || !namesWideChoice(planning) ||
            !anyPlacement(*model, planning, needsWideOpset))
            return model;
        return memo.get(memoKey("raised", hasGelu, hasLayerNorm), [&] {
            Model raised = *model;
            raiseOpset(raised, wideOpset);
            return raised;
        });
    }

    Quantized run(Planning& planning)
    {
        memo.beginRound();
        const ModelPtr suited = suitedTo(planning);
        const auto analysed = memo.get(memoKey("float nodes", suited.get()),
                                       [&] { return std::pair(suited, findFloatNodes(suited->graph)); });
        planning.mustStayFloat = {analysed, &analysed->second};
        Model& unquantized = planning.result.unquantized = *suited;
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
    return anyPlacement(*m_state->prepared, {recipe, scheme, nullptr, memo, Task()}, &NodePlacement::isStatic);
}

Quantized Quantizer::preview(const Recipe& recipe, const Scheme& scheme, const Task& task) const
{
    Planning planning{recipe, scheme, m_state->statistics.get(), m_state->memo, task};
    return m_state->run(planning);
}

Quantized Quantizer::quantize(const Recipe& recipe, const Scheme& scheme, const Dataset* data, const Task& task) const
{
    if (!m_state->statistics && needsStatistics(recipe, scheme))
        throw Error(
            m_state->prepared->path(),
            Tr::tr("quantizing activations needs calibration data. The dynamic and weight-only formats need none."),
            ErrorCode::NeedsData);
    Planning planning{recipe, scheme, m_state->statistics.get(), m_state->memo, task};
    if (data && planning.uses(Recovery::WeightRounding))
        planning.correlations = collectCorrelations(*m_state->prepared, *data, planning);
    Quantized result = m_state->run(planning);
    if (!data && planning.uses(Recovery::WeightRounding) && recipe.recovery.contains(Recovery::WeightRounding))
        result.notes.push_back({PlanNote::Kind::NotHonoured,
                                {},
                                Tr::tr("Weights are rounded to nearest: compensated rounding needs the data itself.")});

    std::atomic<std::int64_t> done = 0;
    parallelFor(planning.slowTensors.size(), [&](std::size_t i) {
        task.report(Tr::tr("Rounding the weights"), done++, std::ssize(planning.slowTensors));
        planning.slowTensors[i].bytes();
    });
    return result;
}

} // namespace qs
