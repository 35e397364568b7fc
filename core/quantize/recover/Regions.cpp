// Finds where equalization may act. Starting from a layer's input or output, a region grows through every operator that
// commutes with a positive factor for each channel, and ends at the layers that can take the factors into their
// weights:
//
//   Conv ─ Relu ─ MaxPool ─┬─ Conv         one region, from the first Conv's output to the others' inputs
//                          └─ Conv
//
// Add ties the factors of its inputs together, and Concat lays them side by side; a union-find over all channels keeps
// track. A product commutes in the operand that is not the gate, which covers SiLU, HardSwish and squeeze-and-excite.

#include "core/quantize/recover/Regions.h"

#include "core/graph/operators/Channels.h"

#include <numeric>
#include <set>

namespace qs {
namespace {

bool isChannelAxis(std::int64_t named, const std::string& tensor, const GraphIndex& index, int axis)
{
    const auto rank = std::ssize(index.type(tensor).shapeAssuming(1));
    return rank >= 2 && (named + rank) % rank == (axis + rank) % rank;
}

/// Negative if unknown.
std::int64_t channelsOf(const std::string& tensor, const GraphIndex& index, int axis)
{
    const auto dims = index.type(tensor).dims;
    return !dims || dims->size() < 2 ? -1 : (axis < 0 ? dims->back() : (*dims)[1]).size;
}

bool hasConstantVectors(const Node& node, const GraphIndex& index, std::initializer_list<int> inputs)
{
    return std::ranges::all_of(inputs, [&](int input) {
        const Tensor* value = index.constant(node.input(input));
        return node.input(input).empty() || (value && value->type() == DataType::Float32 && value->rank() == 1);
    });
}

bool isLayerAlong(const Node& node, const GraphIndex& index, int axis)
{
    const std::int64_t layerAxis = node.is("Conv") || node.is("ConvTranspose") ? 1 : -1;
    return Filters::of(node, index) && node.intOr("transA", 0) == 0 && !index.constant(node.input(0)) &&
           isChannelAxis(layerAxis, node.output(), index, axis);
}

bool absorbsOutputFactors(const Node& node, const GraphIndex& index, int axis)
{
    if (node.is("BatchNormalization"))
        return hasConstantVectors(node, index, {1, 2}) && node.outputs.size() == 1 &&
               isChannelAxis(1, node.output(), index, axis);
    return isLayerAlong(node, index, axis) && hasConstantVectors(node, index, {2});
}

bool absorbsInputFactors(const Use& use, const GraphIndex& index, int axis)
{
    const Node& node = *use.node;
    const bool isBatchNorm = node.is("BatchNormalization") && hasConstantVectors(node, index, {1, 3}) &&
                             isChannelAxis(1, node.input(0), index, axis);
    return use.input == 0 && (isBatchNorm || isLayerAlong(node, index, axis));
}

bool canFeedGate(const NodePlacement& gate, const GraphIndex& index)
{
    const std::size_t rank = index.type(gate.node->input(0)).shapeAssuming(1).size();
    return gate.isStatic() && takesChannelMaps(gate.settings) && (rank == 3 || rank == 4);
}

/// A constant, the values between 0 and 1 of a gate, or one value for each channel of an image.
bool isMultiplier(const std::string& operand, const std::string& other, const GraphIndex& index)
{
    const auto isPooled = [&](const std::string& tensor) {
        const Shape shape = index.type(tensor).shapeAssuming(-1);
        return shape.size() > 2 && std::ranges::count(shape | std::views::drop(2), 1) == std::ssize(shape) - 2;
    };
    const Node* producer = index.producer(operand);
    const bool isGate =
        producer && (producer->isAnyOf({"Sigmoid", "HardSigmoid"}) || clampBounds(*producer, index) == Range{0, 1});
    return index.constant(operand) || isGate || (isPooled(operand) && !isPooled(other));
}

/// The inputs whose channels reach the output in order, with f(a·x) = a·f(x) for a > 0. Empty for other operators.
std::vector<std::string> carriedInputs(const NodePlacement& placement, const GraphIndex& index, int axis)
{
    const Node& node = *placement.node;
    static const std::set<std::string_view> pointwise{"Relu", "LeakyRelu", "PRelu"};
    static const std::set<std::string_view> spatial{"MaxPool", "AveragePool", "GlobalAveragePool", "GlobalMaxPool",
                                                    "Resize",  "Pad",         "ReduceMean"};
    const std::int64_t channels = channelsOf(node.output(), index, axis);
    if (!node.domain.empty() || channels < 0 || !node.output(1).empty())
        return {};
    const auto isActivationOfRank = [&](const std::string& input) {
        return !index.constant(input) && channelsOf(input, index, axis) >= 0 &&
               index.type(input).dims->size() == index.type(node.output()).dims->size();
    };
    const auto keepsChannels = [&](const std::string& input) {
        return isActivationOfRank(input) && channelsOf(input, index, axis) == channels;
    };

    const Tensor* padding = node.is("Pad") ? index.constant(node.input(2)) : nullptr;
    const bool padsWithOther = node.is("Pad") && !node.input(2).empty() && (!padding || padding->at(0) != 0);
    const bool isUnary = pointwise.contains(node.op) || (axis == 1 && spatial.contains(node.op) && !padsWithOther &&
                                                         !node.attributes.contains("extrapolation_value"));
    const bool isGated = axis == 1 && node.is("HardSwish") && canFeedGate(placement, index);
    if ((isUnary || isGated) && keepsChannels(node.input(0)))
        return {node.input(0)};
    for (int side = 0; axis == 1 && node.is("Mul") && placement.isStatic() && side < 2; ++side)
        if (keepsChannels(node.input(side)) && isMultiplier(node.input(1 - side), node.input(side), index))
            return node.input(0) == node.input(1) ? std::vector<std::string>() : std::vector{node.input(side)};
    // A transformer's residual stream is in float, and would only tie all its layers to one set of factors.
    if (node.is("Add") && axis == 1 && std::ranges::all_of(node.inputs, keepsChannels))
        return node.inputs;
    if (node.is("Concat") && isChannelAxis(node.intOr("axis", 0), node.output(), index, axis) &&
        std::ranges::all_of(node.inputs, isActivationOfRank))
        return node.inputs;
    return {};
}

class RegionFinder {
public:
    RegionFinder(const Placements& placements, const Planning& planning)
        : m_placements(placements), m_index(placements.index()), m_planning(planning)
    {
    }

    std::optional<ScalingRegion> growFrom(const std::string& seed)
    {
        const TensorStatistics* observed = m_planning.observed(seed);
        if (!observed || observed->channels.size() < 2 || m_visited.contains(seed))
            return std::nullopt;
        m_region = {.axis = observed->channels.axis};
        m_positions.clear();
        m_parents.clear();
        m_carriers.clear();
        m_isValid = m_planning.uses(m_region.axis == 1 ? Recovery::Equalization : Recovery::SmoothQuant);
        join(seed);
        for (std::size_t next = 0; next < m_region.members.size(); ++next)
            explore(next);
        // Any other gate, such as the Sigmoid of a model's output, is not worth a node.
        for (const ScalingRegion::Member& member : m_region.members)
            for (const Node* gate : member.gates)
                m_isValid &= gate->is("HardSwish") || m_carriers.contains(m_index.soleConsumer(gate->output()));
        if (!m_isValid || (m_region.addsNodes() && !m_placements.hasFloatEdges()))
            return std::nullopt;
        numberFactors();
        return std::move(m_region);
    }

private:
    std::size_t join(const std::string& tensor)
    {
        const auto [position, isNew] = m_positions.try_emplace(tensor, m_region.members.size());
        if (!isNew)
            return position->second;
        const std::int64_t channels = std::max<std::int64_t>(channelsOf(tensor, m_index, m_region.axis), 0);
        ScalingRegion::Member member{.tensor = tensor, .factors = std::vector<int>(channels)};
        std::ranges::iota(member.factors, int(m_parents.size()));
        m_parents.append_range(member.factors);
        m_region.members.push_back(std::move(member));

        const TensorStatistics* observed = m_planning.observed(tensor);
        const bool isKnown = observed && channels > 0 && std::cmp_equal(observed->channels.size(), channels) &&
                             isChannelAxis(observed->channels.axis, tensor, m_index, m_region.axis);
        const bool isQuantized = m_placements.isReadQuantized(tensor) || m_placements.isMadeQuantized(tensor);
        const Node* reader = m_index.soleConsumer(tensor);
        const bool isFoldedAway = reader && m_placements.of(*reader).isFolded;
        const bool needsRanges = isQuantized && !isFoldedAway;
        if (!m_visited.insert(tensor).second || channels == 0 || (needsRanges && !isKnown) ||
            !m_planning.choicesOf(tensor).empty())
            m_isValid = false;
        return position->second;
    }

    /// False if the node carries no channels.
    bool joinThrough(const Node& node)
    {
        if (m_carriers.contains(&node))
            return true;
        const auto inputs = carriedInputs(m_placements.of(node), m_index, m_region.axis);
        if (!inputs.empty())
            m_carriers.insert(&node);
        std::size_t channel = 0;
        for (const std::string& input : inputs) {
            const std::size_t from = join(input);
            const std::size_t to = join(node.output());
            if (!node.is("Concat"))
                channel = 0;
            for (const int factor : m_region.members[from].factors)
                if (channel < m_region.members[to].factors.size())
                    m_parents[rootOf(factor)] = rootOf(m_region.members[to].factors[channel++]);
        }
        return !inputs.empty();
    }

    /// A user who picks a node's method or a weight's range means the values that they can see.
    void requireUntouched(const Node& node)
    {
        const Method usual = m_planning.recipe.defaults.method.value_or(m_planning.scheme.defaults.method);
        if (m_placements.of(node).settings.method != usual || m_planning.choicesOf(node.input(1)).range)
            m_isValid = false;
    }

    void explore(std::size_t position)
    {
        const std::string tensor = m_region.members[position].tensor;
        const Node* producer = m_index.producer(tensor);
        if (producer)
            requireUntouched(*producer);
        if (producer && absorbsOutputFactors(*producer, m_index, m_region.axis)) {
            m_region.members[position].writer = producer;
        } else if (!producer || !joinThrough(*producer)) {
            m_region.members[position].needsMul = true;
            m_isValid &= !m_placements.isMadeQuantized(tensor);
        }
        for (const Use& use : m_index.uses(tensor)) {
            requireUntouched(*use.node);
            const NodePlacement& reader = m_placements.of(*use.node);
            const auto carried = carriedInputs(reader, m_index, m_region.axis);
            const bool isGate = m_region.axis == 1 && use.node->isAnyOf({"Sigmoid", "HardSigmoid", "HardSwish"}) &&
                                canFeedGate(reader, m_index);
            if (isGate)
                m_region.members[position].gates.push_back(use.node);
            if (absorbsInputFactors(use, m_index, m_region.axis)) {
                m_region.members[position].absorbers.push_back(use.node);
            } else if (std::ranges::contains(carried, tensor) &&
                       (use.input == 0 || use.node->isAnyOf({"Add", "Concat", "Mul"}))) {
                joinThrough(*use.node);
            } else if (!isGate) {
                m_region.members[position].outsiders.push_back(use.node);
                m_isValid &= !reader.isStatic() && std::ranges::count(use.node->inputs, tensor) == 1 && carried.empty();
            }
        }
        if (m_index.isOutput(tensor))
            m_region.members[position].outsiders.push_back(nullptr);
    }

    int rootOf(int factor)
    {
        while (m_parents[factor] != factor)
            factor = m_parents[factor] = m_parents[m_parents[factor]];
        return factor;
    }

    void numberFactors()
    {
        std::vector<int> numbers(m_parents.size(), -1);
        for (ScalingRegion::Member& member : m_region.members) {
            for (int& factor : member.factors) {
                int& number = numbers[rootOf(factor)];
                factor = number = number < 0 ? m_region.factorCount++ : number;
            }
        }
    }

    const Placements& m_placements;
    const GraphIndex& m_index;
    const Planning& m_planning;
    std::unordered_set<std::string> m_visited;
    ScalingRegion m_region;
    std::unordered_map<std::string, std::size_t> m_positions;
    /// The nodes that were joined through.
    std::unordered_set<const Node*> m_carriers;
    std::vector<int> m_parents;
    bool m_isValid = true;
};

} // namespace

bool ScalingRegion::addsNodes() const
{
    return std::ranges::any_of(members,
                               [](const Member& member) { return member.needsMul || !member.outsiders.empty(); });
}

bool ScalingRegion::hasGates() const
{
    return std::ranges::any_of(members, [](const Member& member) { return !member.gates.empty(); });
}

std::vector<ScalingRegion> findRegions(const Placements& placements, const Planning& planning)
{
    std::vector<ScalingRegion> regions;
    RegionFinder finder(placements, planning);
    for (const NodePlacement& placement : placements.all()) {
        if (placement.rule->family != OpFamily::Layer || !placement.isStatic() ||
            !isInteger(placement.settings.activations))
            continue;
        for (const std::string& seed :
             {placement.node->input(0), placement.quantizesOutput ? placement.output() : std::string()})
            if (auto region = finder.growFrom(seed))
                regions.push_back(std::move(*region));
    }
    return regions;
}

} // namespace qs
