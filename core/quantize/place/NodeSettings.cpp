#include "core/quantize/place/NodeSettings.h"

#include "core/graph/operators/Channels.h"
#include "core/quantize/place/Obstacles.h"
#include "core/quantize/place/Overflow.h"

namespace qs {
namespace {

using enum DataType;
using Kind = Granularity::Kind;

constexpr int defaultBlockSize = 32;

bool isEightBitInteger(DataType type)
{
    return type == Int8 || type == UInt8;
}

/// The target's defaults suit its own types. Where the user chose others, what they left open follows those.
Settings completed(const Settings& defaults, const Choices& chosen, const Scheme& scheme, std::string_view op)
{
    Settings settings = defaults.overlaid(chosen);
    if (!chosen.weights && !isInteger(settings.activations))
        settings.weights = settings.activations;
    if (!chosen.activations && !isInteger(settings.weights) && isAheadOfTime(settings.format))
        settings.activations = settings.weights;

    const bool isFourBit = bitWidth(settings.weights) == 4;
    const bool wantsBlocks = chosen.granularity ? chosen.granularity->kind == Kind::Block : isFourBit;
    if (!chosen.format && !chosen.activations && wantsBlocks && scheme.weightOnlyBlocks)
        settings.format = Format::WeightOnly;
    if (!chosen.granularity && isFourBit && settings.format == Format::WeightOnly)
        settings.granularity = {Kind::Block, defaultBlockSize};
    // Its kernel stores a scale for each block anyway.
    const bool isMatrix = op == "MatMul" || op == "Gemm";
    const bool isPacked = scheme.packsWeights && settings.format == Format::WeightOnly && (isMatrix || op == "Gather");
    if (!chosen.granularity && isPacked && isEightBitInteger(settings.weights))
        settings.granularity = {Kind::Block, 2 * defaultBlockSize};
    if (!chosen.granularity && op == "MatMul" && bitWidth(settings.activations) == 16 &&
        hasTwoLevelBlocks(settings.overlaid({.granularity = Granularity{Kind::Block, defaultBlockSize}}), scheme))
        settings.granularity = {Kind::Block, defaultBlockSize};

    const bool multipliesBytes = settings.format == Format::Dynamic ||
                                 (isAheadOfTime(settings.format) && isEightBitInteger(settings.activations));
    if (!chosen.reducedRange && (settings.weights != Int8 || !multipliesBytes))
        settings.reducedRange = false;
    if (!chosen.symmetricWeights && settings.weights != defaults.weights) {
        const bool sharesZeroPoint =
            settings.granularity.kind == Kind::Channel && settings.format != Format::WeightOnly;
        settings.symmetricWeights =
            !isInteger(settings.weights) || isSignedInteger(settings.weights) || sharesZeroPoint;
        // A block of a few values is seldom centred, and 16 codes have none to spare.
        settings.symmetricWeights &= !(isPacked && isFourBit && settings.granularity.kind == Kind::Block);
    }
    return settings;
}

Settings withOperatorDefaults(Settings settings, const Scheme& scheme, std::string_view op)
{
    const auto found = scheme.operatorDefaults.find(op);
    return found == scheme.operatorDefaults.end() ? settings : settings.overlaid(found->second);
}

/// The choices for the node's tensors, as choices for the node.
Choices tensorChoicesFor(const Node& node, const GraphIndex& index, const Planning& planning)
{
    Choices choices;
    if (planning.recipe.tensors.empty())
        return choices;
    const OperatorRule& rule = ruleFor(node);
    const auto takeActivation = [&](const std::string& tensor) {
        const TensorChoices& own = planning.choicesOf(tensor);
        choices = choices.overlaid({.activations = own.type, .symmetricActivations = own.symmetric});
    };
    for (int i = 0; i < std::ssize(node.inputs); ++i) {
        const TensorChoices& own = planning.choicesOf(node.inputs[i]);
        if (index.constant(node.inputs[i]) && (i == rule.weight || (i == 0 && isLookup(node, index))))
            choices = choices.overlaid(
                {.weights = own.type, .granularity = own.granularity, .symmetricWeights = own.symmetric});
        else if (rule.isData(i))
            takeActivation(node.inputs[i]);
    }
    std::ranges::for_each(node.outputs, takeActivation);
    if (const Node* next = index.soleConsumer(node.output()); next && clampBounds(*next, index))
        takeActivation(next->output());
    return choices;
}

class Reconciler {
public:
    Reconciler(Settings& settings, const Node& node, const GraphIndex& index, Planning& planning)
        : m_settings(settings), m_node(node), m_planning(planning),
          m_hasWeight(ruleFor(node).family == OpFamily::Block ||
                      (ruleFor(node).family == OpFamily::Layer && index.constant(node.input(1))))
    {
    }

    void reconcileActivations()
    {
        if (!isAheadOfTime(m_settings.format))
            return;
        if (bitWidth(m_settings.activations) < 8)
            change(m_settings.activations, UInt8, Tr::tr("Activations cannot have 4 bits, so these are uint8."));
        const bool hasOtherTypes =
            !isEightBitInteger(m_settings.activations) || (m_hasWeight && !isEightBitInteger(m_settings.weights));
        if (m_settings.format == Format::QOperator && hasOtherTypes && m_settings.activations != Float16)
            change(m_settings.format, Format::Qdq,
                   Tr::tr("QOperator nodes take 8-bit integers only, so these are written as QDQ."));
    }

    void reconcileWeights()
    {
        if (!m_hasWeight || m_settings.format == Format::WeightOnly)
            return;
        if (m_settings.format != Format::Dynamic && m_settings.activations == Float16) {
            if (m_settings.weights != Float16)
                change(m_settings.weights, Float16, Tr::tr("With float16 activations the weights are float16 too."));
            return;
        }
        const bool isDynamic = m_settings.format == Format::Dynamic;
        if (isDynamic
                ? !isEightBitInteger(m_settings.weights)
                : isInteger(m_settings.weights) != isInteger(m_settings.activations) || m_settings.weights == Float16) {
            change(m_settings.format, Format::WeightOnly,
                   Tr::tr("No kernel multiplies %1 weights with these activations, so only the weights are quantized.")
                       .arg(wordFor(m_settings.weights)));
            return;
        }
        if (!isEightBitInteger(m_settings.weights) || !(isDynamic || isEightBitInteger(m_settings.activations)))
            return;
        if (!isDynamic && m_settings.activations == Int8 && m_settings.weights == UInt8)
            change(m_settings.weights, Int8,
                   Tr::tr("No kernel multiplies int8 activations with uint8 weights, so the weights are int8."));
        if (m_settings.granularity.kind == Kind::Block)
            change(m_settings.granularity, {Kind::Channel},
                   Tr::tr("8-bit kernels take no blocks, so the weights have a scale per channel. The weight-only "
                          "format has blocks."));
        const bool needsOneZeroPoint = m_node.op == "Conv" || m_node.op == "LSTM";
        if (needsOneZeroPoint && m_settings.granularity.kind == Kind::Channel && !m_settings.symmetricWeights)
            change(m_settings.symmetricWeights, true,
                   Tr::tr("The kernel takes one zero point for all channels, so the weights are symmetric."));
    }

private:
    template <typename T>
    void change(T& setting, T value, const QString& why)
    {
        setting = value;
        m_planning.note(PlanNote::Kind::NotHonoured, m_node, why);
    }

    Settings& m_settings;
    const Node& m_node;
    Planning& m_planning;
    bool m_hasWeight;
};

bool handlesFloats(const Node& node, const GraphIndex& index)
{
    return !isInteger(index.elementType(node.input(ruleFor(node).firstData))) ||
           ruleFor(node).family == OpFamily::Block;
}

} // namespace

Settings settingsFor(const Choices& chosen, const Scheme& scheme, std::string_view op)
{
    return completed(withOperatorDefaults(scheme.defaults, scheme, op), chosen, scheme, op);
}

Settings settingsFor(const Recipe& recipe, const Scheme& scheme, const std::string& nodeName, std::string_view op,
                     std::string_view scope)
{
    return settingsFor(choicesFor(recipe, nodeName, op, scope), scheme, op);
}

NodeSettings decideSettings(const Node& node, const GraphIndex& index, Planning& planning)
{
    if (planning.floatNodes.contains(node.name))
        return {.settings = {.format = Format::Float}};
    const Recipe& recipe = planning.recipe;
    Choices specific;
    // What was folded into the node speaks only where the node itself is silent.
    for (const std::string& folded : node.origins | std::views::drop(1))
        if (const auto own = recipe.nodes.find(folded); own != recipe.nodes.end())
            specific = specific.overlaid(own->second);
    for (const Layer& layer :
         layersFor(recipe, recipeName(node), node.originalOp.empty() ? node.op : node.originalOp, node.scope))
        if (layer.level != Level::Defaults)
            specific = specific.overlaid(layer.choices);
    specific = specific.overlaid(tensorChoicesFor(node, index, planning));

    Settings defaults = withOperatorDefaults(planning.scheme.defaults, planning.scheme, node.op);
    if (isDepthwise(node, index))
        defaults = withOperatorDefaults(defaults, planning.scheme, "DepthwiseConv");
    NodeSettings decided{completed(defaults, recipe.defaults.overlaid(specific), planning.scheme, node.op),
                         specific.format || specific.activations};
    Settings& settings = decided.settings;
    if (!handlesFloats(node, index))
        settings.format = Format::Float;
    if (settings.format == Format::Float)
        return decided;

    // No runtime has an integer kernel for these. Their weights still shrink, where expanding them costs no fallback.
    const OperatorRule& rule = ruleFor(node);
    if (rule.family == OpFamily::Block && !rule.hasDynamic && !decided.isChosen && planning.scheme.weightOnlyBlocks &&
        isInteger(settings.weights)) {
        settings.format = Format::WeightOnly;
        settings.reducedRange = false;
    }

    if (planning.mustStayFloat && planning.mustStayFloat->contains(node.name)) {
        if (decided.isChosen || !obstacleTo(settings.format, node, index))
            planning.note(decided.isChosen ? PlanNote::Kind::NotHonoured : PlanNote::Kind::Decision, node,
                          explanationOf(planning.mustStayFloat->at(node.name)));
        settings.format = Format::Float;
        return decided;
    }

    if (isAheadOfTime(settings.format) && settings.activations == Float16 && !decided.isChosen &&
        mayOverflowHalves(node, index, planning)) {
        planning.note(PlanNote::Kind::Decision, node, overflowNote());
        settings.format = Format::Float;
        return decided;
    }
    const auto isBlocked = [&] {
        const auto obstacle = obstacleTo(settings.format, node, index);
        const bool isWorthANote = ruleFor(node).family == OpFamily::Layer &&
                                  (isAheadOfTime(settings.format) || index.constant(node.input(1)));
        if (obstacle && (decided.isChosen || isWorthANote))
            planning.note(decided.isChosen ? PlanNote::Kind::NotHonoured : PlanNote::Kind::Decision, node,
                          Tr::tr("%1 stays in float: %2.").arg(qstr(node.op), *obstacle));
        return obstacle.has_value();
    };
    if (!isBlocked()) {
        const auto activations = recipe.defaults.overlaid(specific).activations;
        const bool ignoresActivations =
            settings.format == Format::WeightOnly || (settings.format == Format::Dynamic && activations != UInt8);
        if (activations && ignoresActivations && (specific.activations || !specific.format))
            planning.note(PlanNote::Kind::NotHonoured, node,
                          Tr::tr("The type of activations has no effect: they are uint8 in the dynamic format, and "
                                 "float in the weight-only one."));
        Reconciler reconciler(settings, node, index, planning);
        reconciler.reconcileActivations();
        reconciler.reconcileWeights();
        if (!isBlocked())
            return decided;
    }
    settings.format = Format::Float;
    return decided;
}

} // namespace qs
