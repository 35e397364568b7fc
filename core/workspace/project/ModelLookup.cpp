#include "core/workspace/project/ModelLookup.h"

#include "core/graph/operators/Operands.h"
#include "core/graph/operators/Operators.h"

namespace qs {
ModelLookup::ModelLookup(ModelPtr model) : m_model(std::move(model)), m_summary(summarize(*m_model))
{
    add(m_model->graph, nullptr);
    for (const Function& function : m_model->functions)
        add(function.body, nullptr);
}

void ModelLookup::add(const Graph& graph, const GraphIndex* outer)
{
    const GraphIndex& index = m_indexes.emplace_back(graph, outer);
    for (const Node& node : graph.nodes) {
        m_indexByNode.emplace(node.name, &index);
        m_quantized = m_quantized || isQuantizedOperator(node);
        for (const Graph* subgraph : node.subgraphs())
            add(*subgraph, &index);
    }
}

const Node* ModelLookup::node(std::string_view name) const
{
    const auto found = m_indexByNode.find(name);
    return found == m_indexByNode.end() ? nullptr : found->second->node(name);
}

const GraphIndex& ModelLookup::indexOf(const Node& node) const
{
    return *m_indexByNode.at(node.name);
}

const GraphIndex& ModelLookup::indexOfTensor(std::string_view tensor) const
{
    for (const GraphIndex& index : m_indexes)
        if (index.producer(tensor) || index.isInput(tensor) || index.graph().initializers.contains(tensor))
            return index;
    return m_indexes.front();
}

std::int64_t ModelLookup::weightBytesOf(const Node& node) const
{
    const GraphIndex& index = indexOf(node);
    std::int64_t bytes = 0;
    for (const std::string& input : node.inputs)
        if (const Tensor* constant = storedConstant(index, input))
            bytes += constant->byteSize();
    return bytes;
}

} // namespace qs
