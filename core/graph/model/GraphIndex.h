#pragma once

#include "core/graph/model/Model.h"

#include <unordered_set>

namespace qs {

struct Use {
    /// The `input` of a node that reads the tensor only inside one of its subgraphs.
    static constexpr int implicit = -1;

    const Node* node = nullptr;
    int input = 0;
};

/// Who makes and who reads each tensor of one graph. It points into the graph, which must not change meanwhile.
class GraphIndex {
public:
    /// With `outer`, constants and types are also found in the enclosing graphs.
    explicit GraphIndex(const Graph& graph, const GraphIndex* outer = nullptr);

    const Graph& graph() const { return *m_graph; }
    const Node* node(std::string_view name) const;
    std::size_t positionOf(const Node& node) const { return std::size_t(&node - m_graph->nodes.data()); }

    const Node* producer(std::string_view tensor) const;
    std::span<const Use> uses(std::string_view tensor) const;
    /// Null unless the tensor has exactly one use and is no graph output.
    const Node* soleConsumer(std::string_view tensor) const;
    bool isInput(std::string_view tensor) const;
    bool isOutput(std::string_view tensor) const;

    /// An initializer or the value of a Constant node, also behind Identity nodes.
    const Tensor* constant(std::string_view tensor) const;
    /// Undefined and without dimensions when nothing is known.
    ValueType type(const std::string& tensor) const;
    DataType elementType(const std::string& tensor) const;

private:
    struct Tables;

    const Graph* m_graph;
    const GraphIndex* m_outer;
    std::shared_ptr<const Tables> m_tables;
};

/// The tensors of enclosing graphs that the node's subgraphs read.
std::vector<std::string_view> implicitInputs(const Node& node);

/// The node's inputs that are not left out, then its implicit ones.
std::vector<std::string_view> readBy(const Node& node);

/// An Identity, or a Cast to the type that it gets. Exporters leave them inside clusters.
bool isIdle(const Node& node, const GraphIndex& index);

/// The value of a Constant node.
std::optional<Tensor> constantValue(const Node& node);

/// Visits the graph and then its subgraphs, each with an index that sees the enclosing graphs.
void forEachGraph(const Graph& graph, const std::function<void(const GraphIndex&)>& visit);

/// Visits every node, those of subgraphs too.
void forEachNode(const Graph& graph, const std::function<void(const Node&)>& visit);

/// In the order of forEachNode.
std::vector<const Node*> allNodes(const Graph& graph);

} // namespace qs
