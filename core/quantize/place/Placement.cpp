#include "core/quantize/place/Placement.h"

#include "core/graph/operators/Cost.h"

#include <cmath>

namespace qs {
namespace {

using enum PlanNote::Kind;

constexpr float largestHalf = 65504;

/// Past this ratio of ranges, the narrow input of a Concat loses more than half of 8 bits.
constexpr float rangeClash = 16;

/// Convs that are faster in float stay so if they have this many MACs each, and at most this share of them together.
constexpr std::int64_t fewestMacsWorthFloat = 500'000;
constexpr double mostThinShare = 0.18;

/// A healthy 8-bit tensor has 33 dB or more.
constexpr double poorSqnr = 33;

/// What the usual quantizers wrap in Q/DQ, whether or not a runtime has an integer kernel for it.
bool isUsuallyQuantized(const NodePlacement& placement)
{
    const OpFamily family = placement.rule->family;
    return family != OpFamily::Decision && (family != OpFamily::Compute || placement.rule->hasQOperator());
}

/// The Convs from an image to the MaxPool after them, if none has more than `mostChannels`. They cost less than
/// converting the image does, and behind the pool there is a quarter as much to convert.
std::vector<const Node*> narrowStem(const std::string& image, const GraphIndex& index, std::int64_t mostChannels)
{
    std::vector<const Node*> convs;
    for (const Node* node = index.soleConsumer(image); node; node = index.soleConsumer(node->output())) {
        const Tensor* weight = node->is("Conv") ? index.constant(node->input(1)) : nullptr;
        if (node->is("MaxPool"))
            return convs;
        if (weight && weight->rank() == 4 && weight->shape()[0] <= mostChannels)
            convs.push_back(node);
        else if (ruleFor(*node).family != OpFamily::Clamp)
            break;
    }
    return {};
}

} // namespace

Placements::Placements(const GraphIndex& index, Planning& planning) : m_index(index), m_planning(planning)
{
    m_all.reserve(index.graph().nodes.size());
    for (const Node& node : index.graph().nodes) {
        const NodeSettings decided = decideSettings(node, index, planning);
        m_all.push_back({&node, &ruleFor(node), decided.settings, decided.isChosen});
    }
    const auto isLayer = [](const NodePlacement& placement) { return placement.rule->family == OpFamily::Layer; };
    m_hasFloatEdges =
        planning.scheme.mixesFloat && planning.uses(Recovery::FloatEdges) && std::ranges::any_of(m_all, isLayer);

    std::vector<bool> feedsLayer(m_all.size());
    for (NodePlacement& placement : m_all | std::views::reverse) {
        const std::size_t position = index.positionOf(*placement.node);
        for (const std::string& input : placement.node->inputs)
            if (const Node* producer = index.producer(input); producer && (feedsLayer[position] || isLayer(placement)))
                feedsLayer[index.positionOf(*producer)] = true;
        keepUnsupportedInFloat(placement);
        keepUnfitDataInFloat(placement);
        keepClashInFloat(placement, feedsLayer[position]);
        keepDiffuseAttentionInFloat(placement);
    }
    keepThinConvsInFloat();
    if (!planning.scheme.quantizeOutputs)
        for (NodePlacement& placement : m_all)
            keepOnlyInputsQuantized(placement);
    dropIdleConversions();

    for (NodePlacement& placement : m_all) {
        const bool isQdq = placement.settings.format == Format::Qdq;
        const bool needsNoQ = isQdq && (!planning.scheme.quantizeOutputs ||
                                        (canWriteFloats(placement) && !hasQuantizedReader(placement)));
        placement.quantizesOutput = placement.isStatic() && placement.rule->family != OpFamily::Decision && !needsNoQ;
        if (placement.rule->family == OpFamily::Clamp && placement.isStatic())
            foldClamp(placement);
    }
}

const NodePlacement* Placements::producerOf(const std::string& tensor) const
{
    const Node* node = m_index.producer(tensor);
    if (node && of(*node).isFolded)
        node = m_index.producer(node->input(0));
    return node ? &of(*node) : nullptr;
}

bool Placements::isMadeQuantized(const std::string& tensor) const
{
    const NodePlacement* producer = producerOf(tensor);
    return producer && producer->quantizesOutput;
}

bool Placements::isReadQuantized(const std::string& tensor) const
{
    return std::ranges::any_of(m_index.uses(tensor),
                               [this](const Use& use) { return of(*use.node).quantizesInput(use.input); });
}

void Placements::unfold(const Node& clamp)
{
    NodePlacement& placement = at(clamp);
    if (std::exchange(placement.isFolded, false))
        at(*m_index.producer(clamp.input(0))).foldedClamp = nullptr;
    const bool runsQuantized = m_planning.scheme.operators.contains(clamp.op) && !m_planning.scheme.mixesFloat;
    if (placement.settings.format == Format::QOperator || !(runsQuantized || placement.isChosen || !m_hasFloatEdges)) {
        if (placement.isChosen)
            m_planning.note(
                NotHonoured, clamp,
                Tr::tr("%1 stays in float: it has no QOperator form unless the Q before it can do its work.")
                    .arg(qstr(clamp.op)));
        placement.settings.format = Format::Float;
        placement.quantizesOutput = false;
    }
}

std::vector<std::string_view> Placements::activationInputs(const NodePlacement& placement) const
{
    std::vector<std::string_view> inputs;
    for (int i = 0; i < std::ssize(placement.node->inputs); ++i)
        if (const std::string& name = placement.node->inputs[i];
            placement.rule->isData(i) && !name.empty() && !m_index.constant(name))
            inputs.push_back(name);
    return inputs;
}

bool Placements::canWriteFloats(const NodePlacement& placement) const
{
    return m_hasFloatEdges && placement.settings.format == Format::Qdq &&
           m_planning.scheme.floatOutputs.contains(placement.node->op);
}

bool Placements::hasQuantizedInputs(const NodePlacement& placement) const
{
    return std::ranges::all_of(activationInputs(placement), [&](std::string_view input) {
        const Node* producer = m_index.producer(input);
        if (!producer)
            return !m_hasFloatEdges;
        return of(*producer).isStatic() &&
               !(canWriteFloats(of(*producer)) && placement.rule->family == OpFamily::Compute);
    });
}

bool Placements::hasQuantizedReader(const NodePlacement& placement) const
{
    return std::ranges::any_of(placement.node->outputs,
                               [this](const std::string& output) { return isReadQuantized(output); });
}

void Placements::keepUnsupportedInFloat(NodePlacement& placement) const
{
    Settings& settings = placement.settings;
    const Node& node = *placement.node;
    if (settings.format == Format::Dynamic && node.is("Transpose")) {
        const Node* producer = m_index.producer(node.input(0));
        if (!producer || !isLookup(*producer, m_index) || of(*producer).settings.format != Format::Dynamic)
            settings.format = Format::Float;
    }
    if (!placement.isStatic() || placement.isChosen)
        return;
    const Scheme& scheme = m_planning.scheme;
    if (scheme.fusesQdq && node.is("DepthToSpace") && settings.activations != DataType::UInt8) {
        settings.format = Format::Float;
        return;
    }
    const bool hasKernel = scheme.operators.contains(node.op) || placement.rule->family == OpFamily::Clamp;
    const bool costsNoFallback = scheme.mixesFloat && (settings.format == Format::QOperator ||
                                                       (!m_hasFloatEdges && isUsuallyQuantized(placement)));
    const bool hasWeight = placement.rule->family == OpFamily::Layer && m_index.constant(node.input(1));
    const bool lacksNeededWeight = scheme.constantWeights && placement.rule->family == OpFamily::Layer && !hasWeight;
    // Rounding the activations of these would gain no speed, but their weights still shrink.
    if (m_hasFloatEdges && (isLookup(node, m_index) || (hasWeight && !hasKernel))) {
        settings.format = Format::WeightOnly;
        settings.reducedRange = false;
    } else if ((!hasKernel && !costsNoFallback) || lacksNeededWeight) {
        settings.format = Format::Float;
    }
}

void Placements::keepUnfitDataInFloat(NodePlacement& placement)
{
    if (!placement.isStatic() && !placement.isHalf())
        return;
    const Node& node = *placement.node;
    const auto keepInFloat = [&](const QString& why) {
        placement.settings.format = Format::Float;
        if (!why.isEmpty())
            m_planning.note(placement.isChosen ? NotHonoured : Decision, node, why);
    };
    const bool isCheap = placement.rule->family != OpFamily::Layer;
    if (isCheap && placement.isStatic() && !placement.isChosen && !m_planning.scheme.operators.contains("Div") &&
        mustNotRoundToZero(node.output(), m_index))
        return keepInFloat(
            Tr::tr("A value rounded to zero would become infinite after these nodes, so they stay in float."));
    std::vector<const std::string*> tensors;
    for (int i = 0; i < std::ssize(node.inputs); ++i)
        if (placement.rule->isData(i) && !node.inputs[i].empty())
            tensors.push_back(&node.inputs[i]);
    if (placement.rule->family != OpFamily::Decision)
        tensors.push_back(&node.output());

    for (const std::string* name : tensors) {
        const std::string& tensor = *name;
        const Tensor* constant = m_index.constant(tensor);
        const TensorStatistics* observed = constant ? nullptr : m_planning.observed(tensor);
        const DataType type = constant ? constant->type() : m_index.elementType(tensor);
        if ((type != DataType::Float32 && !(observed && type == DataType::Undefined)) ||
            (constant && constant->size() == 0))
            return keepInFloat(placement.isChosen ? Tr::tr("Nodes whose data is not float32 are left as they are.")
                                                  : QString());
        if (placement.isHalf()) {
            if ((constant && constant->bounds().magnitude() > largestHalf) ||
                (observed && observed->histogram.bounds().magnitude() > largestHalf))
                return keepInFloat(Tr::tr("Values beyond ±65504 do not fit float16, so these nodes stay in float32."));
            continue;
        }

        const Node* producer = m_index.producer(tensor);
        const auto isQuantize = [](const Use& use) { return use.node->isQuantize(); };
        if ((producer && producer->isDequantize()) ||
            (producer == &node && std::ranges::any_of(m_index.uses(tensor), isQuantize)))
            return keepInFloat(
                Tr::tr("These nodes touch integer operators that the file already has, and are left as they are."));
        if (!constant && m_planning.statistics && (!observed || observed->histogram.empty()))
            return keepInFloat(
                Tr::tr("No sample reached these nodes and no range is known for them, so they stay in float."));
        const bool isWeight = constant && (placement.rule->family == OpFamily::Layer || isLookup(node, m_index));
        const auto holdsMask = [&] {
            if (!constant)
                return observed && hasMask(observed->histogram) && m_planning.hasHistogram(tensor);
            return *m_planning.memo.get(memoKey("mask", tensor), [&] { return hasMask(Histogram::of(*constant)); });
        };
        if (!isWeight && holdsMask() && !m_planning.choicesOf(tensor).range)
            return keepInFloat(Tr::tr(
                "A mask of huge negative values would swamp the scale, so the nodes that handle it stay in float."));
    }
    if (activationInputs(placement).empty() && !isLookup(node, m_index))
        keepInFloat({});
}

/// A Conv with a few channels on both sides fills no integer kernel, and spends its time on gathering the patches.
void Placements::keepThinConvsInFloat()
{
    const int alignment = m_planning.scheme.channelAlignment;
    if (!m_hasFloatEdges || alignment == 0)
        return;
    std::vector<const Node*> stems;
    for (const std::string& input : m_index.graph().inputs)
        stems.append_range(narrowStem(input, m_index, 2 * alignment));
    std::vector<NodePlacement*> thin;
    std::int64_t macs = 0;
    for (NodePlacement& placement : m_all) {
        const Node& node = *placement.node;
        const Tensor* weight = node.is("Conv") ? m_index.constant(node.input(1)) : nullptr;
        if (!weight || weight->rank() != 4 || !placement.isStatic() || placement.isChosen ||
            m_planning.recipe.defaults.activations || macsOf(node, m_index) < fewestMacsWorthFloat)
            continue;
        const Shape& shape = weight->shape();
        const bool isThin =
            node.intOr("group", 1) == 1 && shape[0] < alignment && shape[1] < alignment / 4 && shape[2] > 1;
        if (!isThin && !std::ranges::contains(stems, &node))
            continue;
        thin.push_back(&placement);
        macs += macsOf(node, m_index);
    }
    if (thin.empty())
        return;
    std::int64_t allMacs = 0;
    for (const NodePlacement& placement : m_all)
        allMacs += macsOf(*placement.node, m_index);
    if (double(macs) > mostThinShare * double(allMacs))
        return;
    for (NodePlacement* placement : thin) {
        placement->settings.format = Format::Float;
        m_planning.note(Decision, *placement->node,
                        Tr::tr("These Convs have too few channels for the integer kernels, and are faster in float."));
    }
}

void Placements::keepClashInFloat(NodePlacement& placement, bool feedsLayer)
{
    const bool isExposed = placement.isStatic() && placement.rule->family == OpFamily::Concat &&
                           bitWidth(placement.settings.activations) == 8;
    if (!isExposed || feedsLayer || placement.isChosen)
        return;
    std::vector<std::pair<float, std::string_view>> widths;
    for (const std::string_view input : activationInputs(placement))
        if (const TensorStatistics* observed = m_planning.observed(std::string(input)))
            if (const float width = observed->histogram.bounds().united({}).width(); width > 0)
                widths.emplace_back(width, input);
    std::ranges::sort(widths);
    if (widths.empty() || widths.back().first < rangeClash * widths.front().first)
        return;
    m_planning.note(
        Decision, *placement.node,
        Tr::tr("Range clash: “%1” spans %2 and “%3” only %4, so their Concat and what follows it stay in float.")
            .arg(qstr(widths.back().second), QString::number(widths.back().first, 'g', 3), qstr(widths.front().second),
                 QString::number(widths.front().first, 'g', 3)));
    for (std::vector<const Node*> rest{placement.node}; !rest.empty();) {
        NodePlacement& next = at(*rest.back());
        rest.pop_back();
        if (!next.isStatic() || next.isChosen)
            continue;
        next.settings.format = Format::Float;
        for (const std::string& output : next.node->outputs)
            for (const Use& use : m_index.uses(output))
                rest.push_back(use.node);
    }
}

/// Attention that is spread over many tokens gives each less than a step, and what rounds to zero is lost for good.
void Placements::keepDiffuseAttentionInFloat(NodePlacement& placement)
{
    const Node& node = *placement.node;
    if (!m_hasFloatEdges || !node.is("MatMul") || !placement.isStatic() || placement.isChosen)
        return;
    const std::string& shares = node.input(0);
    const Node* producer = m_index.producer(shares);
    if (!producer || !producer->is("Softmax") || m_index.constant(node.input(1)) || !m_planning.hasHistogram(shares) ||
        !m_planning.choicesOf(shares).empty())
        return;
    const Grid grid{bitWidth(placement.settings.activations), placement.settings.symmetricActivations};
    const auto sqnr = m_planning.memo.get(memoKey("attention", shares, grid.bits, grid.symmetric), [&] {
        const Histogram& histogram = m_planning.observed(shares)->histogram;
        return estimateError(histogram, histogram.bounds(), grid).sqnr();
    });
    if (*sqnr >= poorSqnr)
        return;
    placement.settings.format = Format::Float;
    m_planning.note(
        Decision, node,
        Tr::tr("Many attention weights would round to zero, so the MatMuls that apply them stay in float."));
}

/// Such a target moves each Q and DQ to where it helps, and fuses a residual Add into the layer before it if only
/// the skip connection is quantized.
void Placements::keepOnlyInputsQuantized(NodePlacement& placement) const
{
    if (!placement.isStatic() || placement.settings.format != Format::Qdq || placement.isChosen ||
        placement.rule->family == OpFamily::Layer)
        return;
    const Node& node = *placement.node;
    if (node.is("Add") && activationInputs(placement).size() == 2) {
        for (int i = 0; i < 2 && placement.floatInput == OperatorRule::none; ++i) {
            const Node* producer = m_index.producer(node.input(i));
            if (producer && producer->is("Conv") && of(*producer).isStatic() && m_index.soleConsumer(node.input(i)))
                placement.floatInput = i;
        }
    }
    if (placement.floatInput == OperatorRule::none)
        placement.settings.format = Format::Float;
}

/// A cheap operator gains nothing from integers if its input must be converted for it, or its output back.
void Placements::dropIdleConversions()
{
    const auto isIdle = [this](const NodePlacement& placement) {
        const OpFamily family = placement.rule->family;
        if (!placement.isStatic() || placement.isChosen || family == OpFamily::Layer ||
            placement.floatInput != OperatorRule::none)
            return false;
        const bool onlyPassesOn =
            family == OpFamily::Movement || family == OpFamily::Clamp || family == OpFamily::Decision;
        if (!m_hasFloatEdges)
            return onlyPassesOn && (m_planning.scheme.mixesFloat || placement.settings.format == Format::QOperator) &&
                   !hasQuantizedInputs(placement);
        if (!hasQuantizedInputs(placement))
            return true;
        // These lose nothing, and spare the conversion some of its work.
        const Node* producer = m_index.producer(placement.node->input(0));
        const bool isFree =
            (family == OpFamily::Clamp || family == OpFamily::Decision || placement.node->is("MaxPool")) && producer &&
            !canWriteFloats(of(*producer));
        return !isFree && !hasQuantizedReader(placement);
    };
    const auto sweep = [&](auto&& placements) {
        bool changed = false;
        for (NodePlacement& placement : placements) {
            if (isIdle(placement)) {
                placement.settings.format = Format::Float;
                changed = true;
            }
        }
        return changed;
    };
    do
        sweep(m_all);
    while (sweep(m_all | std::views::reverse));
}

void Placements::foldClamp(NodePlacement& placement)
{
    const Node& clamp = *placement.node;
    const Node* producer = m_index.producer(clamp.input(0));
    if (!producer)
        return unfold(clamp);
    NodePlacement& before = at(*producer);
    const Range bounds = *clampBounds(clamp, m_index);
    const bool computes = before.rule->family != OpFamily::Movement && before.rule->family != OpFamily::Clamp &&
                          producer->outputs.size() == 1;
    const bool fits =
        placement.settings.symmetricActivations ? bounds.min == -bounds.max : bounds.min <= 0 && bounds.max >= 0;
    if (before.quantizesOutput && computes && fits && m_index.soleConsumer(clamp.input(0)) &&
        before.activationCodes() == placement.activationCodes() && isInteger(placement.settings.activations)) {
        before.foldedClamp = &clamp;
        placement.isFolded = true;
    } else {
        unfold(clamp);
    }
}

} // namespace qs
