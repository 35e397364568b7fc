#include "core/quantize/emit/ActivationRanges.h"

#include "core/graph/rewrite/Gates.h"

namespace qs {
namespace {

/// Stands in for calibration in a preview without data.
constexpr Range madeUpRange{-4, 4};

Range within(Range range, Range limits)
{
    return {std::clamp(range.min, limits.min, limits.max), std::clamp(range.max, limits.min, limits.max)};
}

} // namespace

ActivationRanges::ActivationRanges(const Placements& placements, Planning& planning)
    : m_placements(placements), m_index(placements.index()), m_planning(planning)
{
    for (const NodePlacement& placement : placements.all()) {
        const Node& node = *placement.node;
        const bool moves = placement.rule->family == OpFamily::Movement;
        for (int i = 0; i < std::ssize(node.inputs); ++i)
            if (placement.quantizesInput(i) && !node.inputs[i].empty() && (moves || !m_index.constant(node.inputs[i])))
                add(node.inputs[i], placement.activationCodes());
        if (!placement.quantizesOutput || placement.isFolded)
            continue;
        for (std::size_t i = 0; i < (node.is("Split") ? node.outputs.size() : 1); ++i) {
            const std::size_t group = add(placement.output(i), placement.activationCodes());
            if (placement.foldedClamp)
                m_groups[group].limits = *clampBounds(*placement.foldedClamp, m_index);
            if (moves)
                unite(node.input(0), placement.output(i));
        }
        if (placement.rule->family == OpFamily::Concat)
            shareAcrossConcat(placement);
    }
}

std::size_t ActivationRanges::add(const std::string& tensor, const Codes& codes)
{
    const auto [entry, isNew] = m_groupIndex.try_emplace(tensor, m_groups.size());
    if (isNew)
        m_groups.push_back({.members = {tensor}, .bounds = boundsOf(tensor)});
    if (codes.symmetric)
        m_groups[entry->second].symmetricTypes.insert(codes.type);
    return entry->second;
}

void ActivationRanges::unite(const std::string& first, const std::string& second)
{
    const auto [kept, merged] = std::minmax({m_groupIndex.at(first), m_groupIndex.at(second)});
    if (kept == merged)
        return;
    Group& group = m_groups[kept];
    group.bounds = group.bounds.united(m_groups[merged].bounds);
    group.limits = within(group.limits, m_groups[merged].limits);
    group.symmetricTypes.merge(m_groups[merged].symmetricTypes);
    for (std::string& member : std::exchange(m_groups[merged].members, {})) {
        m_groupIndex[member] = kept;
        group.members.push_back(std::move(member));
    }
}

/// An input with the output's scale is rounded once instead of twice. It keeps its own where others read it at a finer
/// one, or where the wider range would undo a folded clamp.
void ActivationRanges::shareAcrossConcat(const NodePlacement& concat)
{
    const std::string& output = concat.output();
    for (const std::string& input : concat.node->inputs) {
        if (!m_groupIndex.contains(input) || !m_index.soleConsumer(input) || m_planning.choicesOf(input).range)
            continue;
        const Group& part = groupOf(input);
        const Group& whole = groupOf(output);
        const Range bounds = part.bounds.united(whole.bounds);
        const bool keepsClamps = within(within(bounds, part.limits), whole.limits) == bounds;
        const bool costsLittle = part.members.size() == 1 || bounds.width() <= 1.5F * part.bounds.width();
        if (keepsClamps && costsLittle && !fixedRange(part, concat.settings.activations))
            unite(input, output);
    }
}

/// What a clamp cuts off needs no codes.
std::string ActivationRanges::sourceOf(const std::string& tensor) const
{
    const Node* reader = m_index.soleConsumer(tensor);
    const bool isClamped = reader && reader->input(0) == tensor && clampBounds(*reader, m_index);
    return isClamped && m_planning.observed(reader->output()) ? reader->output() : tensor;
}

Range ActivationRanges::boundsOf(const std::string& tensor) const
{
    if (const Tensor* constant = m_index.constant(tensor))
        return constant->bounds().united({});
    if (const TensorStatistics* observed = m_planning.observed(sourceOf(tensor)))
        return observed->histogram.bounds().united({});
    const Node* producer = m_index.producer(tensor);
    if (const auto clamp = producer ? clampBounds(*producer, m_index) : std::nullopt; clamp && clamp->min <= clamp->max)
        return within(madeUpRange, *clamp).united({});
    if (!producer || (ruleFor(*producer).family != OpFamily::Movement && ruleFor(*producer).family != OpFamily::Concat))
        return madeUpRange;
    Range bounds;
    for (const std::string& input : producer->inputs)
        if (m_groupIndex.contains(input))
            bounds = bounds.united(groupOf(input).bounds);
    return bounds == Range() ? madeUpRange : bounds;
}

/// The ranges that a kernel demands, or that are known without data.
std::optional<Range> ActivationRanges::fixedRange(const Group& group, DataType type) const
{
    const NodePlacement* producer = m_placements.producerOf(group.members.front());
    if (!producer || producer->foldedClamp)
        return std::nullopt;
    const Node& node = *producer->node;
    // At the customary scale of 1/256, ONNX Runtime's int8 kernel wraps a probability of 1 around to 0.
    if (node.is("Softmax") && producer->quantizesOutput)
        return Range{0, producer->settings.format == Format::QOperator && type == DataType::UInt8 ? 255.0F / 256 : 1};
    if (!m_planning.scheme.fixedSixteenBitActivations || bitWidth(type) != 16 ||
        !(node.is("Sigmoid") || node.is("Tanh")))
        return std::nullopt;
    return type == DataType::UInt16 && node.is("Sigmoid") ? Range{0, 1 - 0x1p-16F} : Range{-1, 1 - 0x1p-15F};
}

/// A tensor's own choice wins, then that of a node which departs from the recipe's default.
Settings ActivationRanges::methodOf(const Group& group) const
{
    const Settings usual = m_planning.scheme.defaults.overlaid(m_planning.recipe.defaults);
    Settings settings = usual;
    const auto consider = [&](const Node* node) {
        const Settings* own = node ? &m_placements.of(*node).settings : nullptr;
        if (own && (own->method != usual.method || own->percentile != usual.percentile))
            settings = *own;
    };
    for (const std::string& member : group.members)
        for (const Use& use : m_index.uses(member))
            consider(m_placements.isMadeQuantized(member) ? nullptr : use.node);
    for (const std::string& member : group.members) {
        if (const NodePlacement* producer = m_placements.producerOf(member)) {
            consider(producer->foldedClamp);
            consider(producer->node);
        }
    }
    for (const std::string& member : group.members)
        settings.method = m_planning.choicesOf(member).method.value_or(settings.method);
    return settings;
}

Range ActivationRanges::calibratedRange(const Group& group, const Codes& codes) const
{
    if (!isInteger(codes.type))
        return group.bounds;
    const Settings settings = methodOf(group);
    const Grid grid{bitWidth(codes.type), codes.symmetric};
    const auto lacksHistogram = [this](const std::string& member) { return !m_planning.hasHistogram(member); };
    const bool isImported = m_planning.statistics && m_planning.statistics->samples.empty();
    const bool mayCut =
        settings.method == Method::Auto && group.members.size() == 1 && m_planning.statistics && !isImported;
    const Range useful = mayCut ? usefulRange(group.members.front(), grid.bits) : Range{-INFINITY, INFINITY};
    if (std::ranges::any_of(group.members, lacksHistogram))
        return within(group.bounds, useful);

    std::string key = memoKey("range", settings.method, settings.percentile, grid.bits, grid.symmetric);
    std::vector<std::string> sources;
    for (const std::string& member : group.members)
        key += memoKey(sources.emplace_back(sourceOf(member)));
    const auto range = m_planning.memo.get(key, [&] {
        return chooseRange(m_planning.statistics->pooled(sources), settings.method, grid, settings.percentile);
    });
    return within(*range, useful);
}

/// Values beyond it make no difference to the tensor's readers.
Range ActivationRanges::usefulRange(const std::string& tensor, int bits) const
{
    const Node* reader = m_index.soleConsumer(tensor);
    if (reader && !clampBounds(*reader, m_index))
        if (const auto domain = effectiveDomain(*reader, m_index, bits))
            return *domain;
    // A little lower, so that rounding the zero point cannot lift the lowest code above the floor.
    const std::vector<float> floors = gateFloors(tensor, m_index);
    return {floors.empty() ? -INFINITY : 1.03F * std::ranges::min(floors) * (bits > 8 ? 2.0F : 1.0F), INFINITY};
}

Encoding ActivationRanges::encodingOf(const std::string& tensor, const Codes& codes) const
{
    const std::size_t groupIndex = m_groupIndex.at(tensor);
    if (const auto known = m_encodings.find({groupIndex, codes}); known != m_encodings.end())
        return known->second;

    const Group& group = m_groups[groupIndex];
    Codes used{codes.type, group.symmetricTypes.contains(codes.type)};
    std::optional<Range> range;
    for (const std::string& member : group.members)
        if (const auto& chosen = m_planning.choicesOf(member).range)
            range = range.value_or(*chosen).united(*chosen);
    if (!range) {
        range = fixedRange(group, codes.type);
        if (range && m_planning.scheme.fixedSixteenBitActivations && bitWidth(codes.type) == 16)
            used.symmetric = false;
    }
    if (!range) {
        m_planning.result.calibrated &= m_planning.statistics != nullptr;
        range = calibratedRange(group, used).united({});
        const auto share = m_planning.rangeShares.find(group.members.front());
        if (share != m_planning.rangeShares.end() && bitWidth(codes.type) == 8 && group.members.size() == 1)
            range = clipped(*range, share->second);
        // A tensor of zeros may have any range; this one keeps folded clamps exact.
        if (range->width() < std::numeric_limits<float>::min() * 65536)
            range = within({0, 1}, group.limits);
        range->max = std::max(range->max, range->min + m_planning.scheme.minimumRange);
    }
    return m_encodings[{groupIndex, codes}] = used.encode(*range);
}

} // namespace qs
