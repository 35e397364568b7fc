#include "core/model/GraphIndex.h"

#include <set>

namespace qs {
namespace {

void collectOuterReads(const Graph& graph, std::set<std::string_view>& reads)
{
    std::unordered_set<std::string_view> local(graph.inputs.begin(), graph.inputs.end());
    for (const Node& node : graph.nodes)
        local.insert(node.outputs.begin(), node.outputs.end());
    const auto read = [&](std::string_view name) {
        if (!name.empty() && !local.contains(name) && !graph.initializers.contains(name))
            reads.insert(name);
    };
    for (const Node& node : graph.nodes) {
        std::ranges::for_each(node.inputs, read);
        std::ranges::for_each(implicitInputs(node), read);
    }
    std::ranges::for_each(graph.outputs, read);
}

void visitGraphs(const Graph& graph, const GraphIndex* outer, const std::function<void(const GraphIndex&)>& visit)
{
    const GraphIndex index(graph, outer);
    visit(index);
    for (const Node& node : graph.nodes)
        for (const Graph* subgraph : node.subgraphs())
            visitGraphs(*subgraph, &index, visit);
}

} // namespace

GraphIndex::GraphIndex(const Graph& graph, const GraphIndex* outer)
    : m_graph(&graph), m_outer(outer), m_inputs(graph.inputs.begin(), graph.inputs.end()),
      m_outputs(graph.outputs.begin(), graph.outputs.end())
{
    m_nodes.reserve(graph.nodes.size());
    m_producers.reserve(graph.nodes.size());
    m_uses.reserve(graph.nodes.size() + graph.initializers.size());
    for (const Node& node : graph.nodes) {
        m_nodes.emplace(node.name, &node);
        for (int i = 0; i < std::ssize(node.inputs); ++i)
            if (!node.inputs[i].empty())
                m_uses[node.inputs[i]].push_back({&node, i});
        for (const std::string_view name : implicitInputs(node))
            m_uses[name].push_back({&node, Use::implicit});
        for (const std::string& name : node.outputs)
            if (!name.empty())
                m_producers.emplace(name, &node);

        if (auto value = constantValue(node))
            m_computedConstants.emplace(node.output(), std::move(*value));
        else if (const Tensor* passed = node.is("Identity") ? constant(node.input(0)) : nullptr)
            m_computedConstants.emplace(node.output(), *passed);
    }
}

const Node* GraphIndex::node(std::string_view name) const
{
    const auto found = m_nodes.find(name);
    return found == m_nodes.end() ? nullptr : found->second;
}

const Node* GraphIndex::producer(std::string_view tensor) const
{
    const auto found = m_producers.find(tensor);
    return found == m_producers.end() ? nullptr : found->second;
}

std::span<const Use> GraphIndex::uses(std::string_view tensor) const
{
    const auto found = m_uses.find(tensor);
    return found == m_uses.end() ? std::span<const Use>() : found->second;
}

const Node* GraphIndex::soleConsumer(std::string_view tensor) const
{
    const auto all = uses(tensor);
    return all.size() == 1 && !isOutput(tensor) ? all.front().node : nullptr;
}

const Tensor* GraphIndex::constant(std::string_view tensor) const
{
    if (const auto found = m_computedConstants.find(tensor); found != m_computedConstants.end())
        return &found->second;
    if (m_producers.contains(tensor))
        return nullptr;
    if (const auto found = m_graph->initializers.find(tensor); found != m_graph->initializers.end())
        return &found->second;
    return m_outer && !isInput(tensor) ? m_outer->constant(tensor) : nullptr;
}

ValueType GraphIndex::type(const std::string& tensor) const
{
    if (const Tensor* value = constant(tensor))
        return ValueType::of(value->type(), value->shape());
    if (const auto found = m_graph->types.find(tensor); found != m_graph->types.end())
        return found->second;
    return m_outer && !isInput(tensor) && !producer(tensor) ? m_outer->type(tensor) : ValueType();
}

std::vector<std::string_view> implicitInputs(const Node& node)
{
    std::set<std::string_view> reads;
    for (const Graph* subgraph : node.subgraphs())
        collectOuterReads(*subgraph, reads);
    return {reads.begin(), reads.end()};
}

std::optional<Tensor> constantValue(const Node& node)
{
    if (!node.is("Constant"))
        return std::nullopt;
    if (const auto* value = node.attribute<Tensor>("value"))
        return *value;
    if (const auto* value = node.attribute<float>("value_float"))
        return Tensor::fromFloats({}, {*value});
    if (const auto* value = node.attribute<std::int64_t>("value_int"))
        return Tensor::fromIntegers({}, {*value});
    if (const auto* value = node.attribute<std::string>("value_string"))
        return Tensor::fromStrings({}, {*value});
    if (const auto* values = node.attribute<std::vector<float>>("value_floats"))
        return Tensor::fromFloats({std::ssize(*values)}, *values);
    if (const auto* values = node.attribute<std::vector<std::int64_t>>("value_ints"))
        return Tensor::fromIntegers({std::ssize(*values)}, *values);
    if (const auto* values = node.attribute<std::vector<std::string>>("value_strings"))
        return Tensor::fromStrings({std::ssize(*values)}, *values);
    return std::nullopt;
}

void forEachGraph(const Graph& graph, const std::function<void(const GraphIndex&)>& visit)
{
    visitGraphs(graph, nullptr, visit);
}

void forEachNode(const Graph& graph, const std::function<void(const Node&)>& visit)
{
    for (const Node& node : graph.nodes) {
        visit(node);
        for (const Graph* subgraph : node.subgraphs())
            forEachNode(*subgraph, visit);
    }
}

} // namespace qs
