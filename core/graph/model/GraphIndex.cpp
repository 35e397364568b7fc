// One pass over a graph finds each tensor's producer, readers and constant value. A subgraph's read of an outer tensor
// counts as a use by the node that holds the subgraph, so that no rewrite takes such a tensor for unused.

#include "core/graph/model/GraphIndex.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include <deque>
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

struct GraphIndex::Tables {
    struct Entry {
        const Node* producer = nullptr;
        const Tensor* constant = nullptr;
        absl::InlinedVector<Use, 2> uses;
        bool isInput = false;
        bool isOutput = false;
    };

    absl::flat_hash_map<std::string_view, Entry> tensors;
    absl::flat_hash_map<std::string_view, const Node*> nodes;
    /// The values of Constant nodes.
    std::deque<Tensor> values;

    const Entry& of(std::string_view tensor) const
    {
        static const Entry unknown;
        const auto found = tensors.find(tensor);
        return found == tensors.end() ? unknown : found->second;
    }
};

GraphIndex::GraphIndex(const Graph& graph, const GraphIndex* outer) : m_graph(&graph), m_outer(outer)
{
    const auto tables = std::make_shared<Tables>();
    m_tables = tables;
    auto& tensors = tables->tensors;
    tensors.reserve(graph.nodes.size() + graph.initializers.size() + graph.inputs.size());
    tables->nodes.reserve(graph.nodes.size());
    for (const auto& [name, value] : graph.initializers)
        tensors[name].constant = &value;
    for (const std::string& name : graph.inputs)
        tensors[name].isInput = true;
    for (const std::string& name : graph.outputs)
        tensors[name].isOutput = true;
    for (const Node& node : graph.nodes) {
        tables->nodes.emplace(node.name, &node);
        for (int i = 0; i < std::ssize(node.inputs); ++i)
            if (!node.inputs[i].empty())
                tensors[node.inputs[i]].uses.push_back({&node, i});
        for (const std::string_view name : implicitInputs(node))
            tensors[name].uses.push_back({&node, Use::implicit});

        const Tensor* value = node.is("Identity") ? constant(node.input(0)) : nullptr;
        if (auto own = constantValue(node))
            value = &tables->values.emplace_back(std::move(*own));
        for (const std::string& name : node.outputs) {
            if (name.empty())
                continue;
            Tables::Entry& entry = tensors[name];
            entry.producer = &node;
            entry.constant = value;
        }
    }
}

const Node* GraphIndex::node(std::string_view name) const
{
    const auto found = m_tables->nodes.find(name);
    return found == m_tables->nodes.end() ? nullptr : found->second;
}

const Node* GraphIndex::producer(std::string_view tensor) const
{
    return m_tables->of(tensor).producer;
}

std::span<const Use> GraphIndex::uses(std::string_view tensor) const
{
    return m_tables->of(tensor).uses;
}

const Node* GraphIndex::soleConsumer(std::string_view tensor) const
{
    const Tables::Entry& entry = m_tables->of(tensor);
    return entry.uses.size() == 1 && !entry.isOutput ? entry.uses.front().node : nullptr;
}

bool GraphIndex::isInput(std::string_view tensor) const
{
    return m_tables->of(tensor).isInput;
}

bool GraphIndex::isOutput(std::string_view tensor) const
{
    return m_tables->of(tensor).isOutput;
}

const Tensor* GraphIndex::constant(std::string_view tensor) const
{
    const Tables::Entry& entry = m_tables->of(tensor);
    if (entry.constant || entry.producer || entry.isInput)
        return entry.constant;
    // A rewrite may have added it since.
    if (const auto found = m_graph->initializers.find(tensor); found != m_graph->initializers.end())
        return &found->second;
    return m_outer ? m_outer->constant(tensor) : nullptr;
}

DataType GraphIndex::elementType(const std::string& tensor) const
{
    if (const Tensor* value = constant(tensor))
        return value->type();
    const auto found = m_graph->types.find(tensor);
    return found != m_graph->types.end() ? found->second.element : type(tensor).element;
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

std::vector<std::string_view> readBy(const Node& node)
{
    std::vector<std::string_view> tensors = implicitInputs(node);
    tensors.insert(tensors.begin(), node.inputs.begin(), node.inputs.end());
    std::erase(tensors, std::string_view());
    return tensors;
}

bool isIdle(const Node& node, const GraphIndex& index)
{
    return node.is("Identity") ||
           (node.is("Cast") && node.intOr("to", -1) == std::int64_t(index.elementType(node.input(0))));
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

std::vector<const Node*> allNodes(const Graph& graph)
{
    std::vector<const Node*> nodes;
    forEachNode(graph, [&](const Node& node) { nodes.push_back(&node); });
    return nodes;
}

} // namespace qs
