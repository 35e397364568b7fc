#include "core/run/calibrate/Probes.h"

namespace qs {
namespace {

bool onlyRearranges(const Node& node)
{
    return node.isAnyOf(
        {"Reshape", "Transpose", "Flatten", "Squeeze", "Unsqueeze", "Identity", "DepthToSpace", "SpaceToDepth"});
}

/// The axis that the node's weights or per-channel parameters run along, in its first input and in its output.
std::optional<int> channelAxisAt(const Node& node, const GraphIndex& index)
{
    if (node.isAnyOf({"Conv", "ConvTranspose", "BatchNormalization", "InstanceNormalization"}))
        return 1;
    if (node.isAnyOf({"MatMul", "Gemm"}) && index.constant(node.input(1)) && node.intOr("transA", 0) == 0)
        return -1;
    return std::nullopt;
}

/// Where shape inference gave up, the observer looks at the type itself. It only cannot take a sequence.
bool mayBeFloat(const ValueType& type, const Node* producer)
{
    if (type.element != DataType::Undefined || !type.opaque.empty() || !producer)
        return isFloat(type.element);
    return producer->subgraphs().empty() && !producer->op.contains("Sequence") && !producer->op.contains("Optional") &&
           producer->op != "ZipMap" && producer->op != "Identity";
}

class Planner {
public:
    std::vector<Probe> probes;

    void add(const std::string& tensor, const Node* producer, const GraphIndex& index)
    {
        if (tensor.empty() || m_positions.contains(tensor) || index.constant(tensor) ||
            !mayBeFloat(index.type(tensor), producer))
            return;
        Probe probe{.tensor = tensor, .channelAxis = axisOf(tensor, producer, index)};
        // A tensor of an enclosing graph is also computed when this branch is not taken.
        const bool hasLocalSource = producer && m_positions.contains(producer->input(0)) &&
                                    (index.producer(producer->input(0)) || index.isInput(producer->input(0)));
        if (hasLocalSource) {
            probe.source = m_positions.at(producer->input(0));
            const Probe& source = probes[probe.source];
            if (onlyRearranges(*producer) && !probe.channelAxis)
                probe.kind = Probe::Kind::Rearranged;
            else if (producer->is("Relu") && source.kind == Probe::Kind::Observed &&
                     source.channelAxis == probe.channelAxis)
                probe.kind = Probe::Kind::Rectified;
        }
        m_positions[tensor] = probes.size();
        probes.push_back(std::move(probe));
    }

private:
    std::optional<int> axisOf(const std::string& tensor, const Node* producer, const GraphIndex& index) const
    {
        for (const Use& use : index.uses(tensor))
            if (const auto axis = channelAxisAt(*use.node, index); axis && use.input == 0)
                return axis;
        if (!producer || onlyRearranges(*producer) || producer->is("MatMul"))
            return producer ? channelAxisAt(*producer, index) : std::nullopt;
        if (const auto axis = channelAxisAt(*producer, index))
            return axis;

        const auto dims = index.type(tensor).dims;
        for (const std::string& input : producer->inputs) {
            const auto position = m_positions.find(input);
            const auto inputDims = index.type(input).dims;
            if (position != m_positions.end() && probes[position->second].channelAxis &&
                (!dims || !inputDims || dims->size() == inputDims->size()))
                return probes[position->second].channelAxis;
        }
        return std::nullopt;
    }

    std::unordered_map<std::string, std::size_t> m_positions;
};

} // namespace

std::vector<Probe> planProbes(const Graph& graph)
{
    Planner planner;
    forEachGraph(graph, [&](const GraphIndex& index) {
        for (const std::string& input : index.graph().inputs)
            planner.add(input, nullptr, index);
        for (const Node& node : index.graph().nodes)
            for (const std::string& output : node.outputs)
                planner.add(output, &node, index);
    });
    return std::move(planner.probes);
}

} // namespace qs
