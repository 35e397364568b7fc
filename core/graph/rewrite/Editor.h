#pragma once

#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/operators/StoredEncoding.h"

namespace qs {

/// Edits one graph. Questions are answered for the graph as it was, so a rewrite never sees its own half-done work.
class Editor {
public:
    Editor(Graph& graph, const GraphIndex& before, NamePool& names);

    const GraphIndex& index() const { return *m_before; }
    const std::vector<Node>& nodes() const { return m_before->graph().nodes; }
    /// The producer, if it is a DQ.
    const Node* dequantizerOf(const std::string& tensor) const;
    /// The only reader, if it is a Q.
    const Node* quantizerOf(const std::string& tensor) const;
    /// Absent unless the scale and the zero point are constants.
    std::optional<StoredEncoding> encodingOf(const Node& conversion) const;
    /// The codes that a DQ reads, if they are stored or come from a Q of a constant.
    std::optional<Tensor> storedCodes(const Node& dequantize) const;

    Node& edit(const Node& node) { return m_graph->nodes[m_before->positionOf(node)]; }
    std::string claim(const std::string& name) { return m_names->claim(name); }
    std::string addConstant(Tensor value, const std::string& name);
    /// Names the node after `origin`, for which it stands. Makes up an output unless the node has one, and returns it.
    std::string add(Node node, const Node& origin);
    void setEncoding(const Node& conversion, const StoredEncoding& encoding);
    void remove(const Node& node) { m_removed.insert(node.name); }
    /// Removes the node; its readers read `source`.
    void bypass(const Node& node, const std::string& source);

    void finish();

private:
    Graph* m_graph;
    const GraphIndex* m_before;
    NamePool* m_names;
    std::vector<Node> m_added;
    std::unordered_set<std::string> m_removed;
    Renames m_renames;
};

/// Calls `rewrite` for the graph and each subgraph, and sums the changes that it counts.
int editGraphs(Model& model, const std::function<int(Editor&)>& rewrite);

/// True for an operator whose output has the range of its first input. Some Resize modes and MaxPool's indices are the
/// caller's to rule out.
bool movesData(const Node& node);

} // namespace qs
