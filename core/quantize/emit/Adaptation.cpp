// The prepared model is the same for every target, so that its statistics serve them all. What depends on the target or
// on the recipe is rewritten here, afterwards:
//
//   1. Fused contrib operators come apart, and spelled-out activations and normalizations come together.
//   2. An operator without an integer kernel gets its integer form, if it then lies between integer tensors.
//   3. The opset rises if a type needs it.
//
// Each step is remembered under a key that holds all that it depends on.

#include "core/quantize/emit/Adaptation.h"

#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/rewrite/Fusions.h"
#include "core/graph/rewrite/Gates.h"
#include "core/graph/rewrite/IntegerForms.h"
#include "core/graph/rewrite/Opsets.h"
#include "core/graph/rewrite/Unfuse.h"
#include "core/quantize/place/Inferred.h"
#include "core/quantize/prepare/Passes.h"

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

struct Adapted {
    ModelPtr model;
    Planning::StatisticsByName inferred;
};

/// Applies a rewrite, which says whether it changed anything, unless it is remembered.
ModelPtr rewritten(const ModelPtr& model, Planning& planning, const std::string& key,
                   const std::function<bool(Model&)>& rewrite)
{
    const auto adapted = planning.memo.get(planning.modelKey + key, [&] {
        Model edited = *model;
        if (!rewrite(edited))
            return Adapted{model, planning.inferred};
        Planning scratch = planning.scratch();
        inferStatistics(model->graph, edited.graph, scratch);
        return Adapted{std::make_shared<const Model>(std::move(edited)), std::move(scratch.inferred)};
    });
    planning.modelKey += key;
    planning.inferred = adapted->inferred;
    return adapted->model;
}

ModelPtr withUsualOperators(const ModelPtr& model, Planning& planning)
{
    const Scheme& scheme = planning.scheme;
    const bool hasGelu = scheme.operators.contains("Gelu");
    const bool hasLayerNorm = scheme.operators.contains("LayerNormalization");
    const bool joinsGates = planning.uses(Recovery::IntegerChains) &&
                            isAheadOfTime(settingsFor(planning.recipe, scheme, {}, "Conv").format);
    return rewritten(model, planning, memoKey("usual", hasGelu, hasLayerNorm, joinsGates), [&](Model& edited) {
        int changes = unfuse(edited);
        changes += hasLayerNorm ? fuseLayerNorm(edited) : 0;
        changes += hasGelu ? fuseGelu(edited) : 0;
        changes += joinsGates ? fuseHardGates(edited) : 0;
        if (changes > 0)
            removeTrivialNodes(edited);
        return changes > 0;
    });
}

void noteFloatNodes(const Model& model, Planning& planning)
{
    planning.mustStayFloat =
        planning.memo.get(planning.modelKey + "float nodes", [&] { return findFloatNodes(model.graph); });
}

bool wantsIntegerForm(const Node& node, const GraphIndex& index, const Planning& planning)
{
    const auto& kernels = planning.scheme.operators;
    if (kernels.contains(node.op))
        return false;
    const auto operators = integerFormOf(node, index);
    if (operators.empty() || !std::ranges::all_of(operators, [&](std::string_view op) { return kernels.contains(op); }))
        return false;
    // These two are quick in float too, so a ChannelMap pays only if it gets the target's fast kernel.
    const int alignment = planning.scheme.channelAlignment;
    if (node.isAnyOf({"PRelu", "BatchNormalization"}) && operators.front() == "Conv" && alignment > 0 &&
        index.type(node.input(0)).shapeAssuming(1)[1] % alignment != 0)
        return false;
    const Settings settings = settingsFor(planning.recipe, planning.scheme, recipeName(node), node.op, node.scope);
    return isAheadOfTime(settings.format) && isInteger(settings.activations) && bitWidth(settings.activations) == 8 &&
           (operators.front() != "Conv" || takesChannelMaps(settings)) && planning.choicesOf(node.input(0)).empty() &&
           planning.choicesOf(node.output()).empty();
}

/// A form that needs conversions around it would only be slower than the operator itself. Whether it does is seen by
/// placing the rewritten graph, and leaving one out may strand its neighbours in turn.
ModelPtr withIntegerForms(const ModelPtr& model, Planning& planning)
{
    const auto candidates = planning.memo.get(planning.modelKey + "forms", [&] {
        const GraphIndex index(model->graph);
        return std::ranges::any_of(model->graph.nodes,
                                   [&](const Node& node) { return !integerFormOf(node, index).empty(); });
    });
    if (!*candidates || !planning.uses(Recovery::IntegerChains) || !planning.scheme.quantizeOutputs)
        return model;
    const GraphIndex index(model->graph);
    std::vector<const Node*> nodes;
    for (const Node& node : model->graph.nodes)
        if (wantsIntegerForm(node, index, planning))
            nodes.push_back(&node);

    while (!nodes.empty()) {
        std::string key = "integer forms";
        for (const Node* node : nodes)
            key += memoKey(index.positionOf(*node));
        Planning trial = planning.scratch();
        const ModelPtr lowered = rewritten(model, trial, key, [&](Model& edited) {
            NamePool names(model->graph);
            Editor editor(index, [&]() -> NamePool& { return names; });
            for (const Node* node : nodes)
                writeIntegerForm(editor, *node);
            edited.graph = *std::move(editor).finish();
            removeUnused(edited.graph);
            return true;
        });
        const GraphIndex after(lowered->graph);
        const Placements placements(after, trial);
        const auto isStranded = [&](const Node* node) {
            const bool isInputFloat =
                !after.uses(node->input(0)).empty() && !placements.isMadeQuantized(node->input(0));
            return isInputFloat || !placements.isMadeQuantized(node->output()) ||
                   !placements.isReadQuantized(node->output());
        };
        if (std::erase_if(nodes, isStranded) == 0) {
            planning.modelKey = std::move(trial.modelKey);
            planning.inferred = std::move(trial.inferred);
            return lowered;
        }
    }
    return model;
}

} // namespace

bool anyPlacement(const Model& model, const Planning& planning, const std::function<bool(const NodePlacement&)>& holds)
{
    Planning scratch = planning.scratch();
    bool found = false;
    forEachGraph(model.graph, [&](const GraphIndex& index) {
        found = found || std::ranges::any_of(Placements(index, scratch).all(), holds);
    });
    return found;
}

ModelPtr adapt(const ModelPtr& prepared, Planning& planning)
{
    planning.modelKey.clear();
    planning.inferred.clear();
    ModelPtr model = withUsualOperators(prepared, planning);
    noteFloatNodes(*model, planning);
    if (const ModelPtr lowered = withIntegerForms(model, planning); lowered != model)
        noteFloatNodes(*(model = lowered), planning);
    if (model->opset() >= wideOpset || !namesWideChoice(planning) || !anyPlacement(*model, planning, needsWideOpset))
        return model;
    // The key of the model stays, since its tensors and weights do.
    return planning.memo.get(planning.modelKey + "raised", [&] {
        Model raised = *model;
        raiseOpset(raised, wideOpset);
        removeTrivialNodes(raised);
        return raised;
    });
}

} // namespace qs
