#pragma once

#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/operators/Operators.h"
#include "core/graph/operators/QuantizationParameters.h"

namespace qs {

/// Edits one graph. Questions are answered for the graph as it was, so a rewrite never sees its own half-done work.
class Editor {
public:
    /// `names` gives the model's pool. It and the copy of the graph are made only when an edit needs them.
    Editor(const GraphIndex& before, std::function<NamePool&()> names);

    const GraphIndex& index() const { return *m_before; }
    const std::vector<Node>& nodes() const { return m_before->graph().nodes; }
    /// The producer, if it is a DQ.
    const Node* dequantizerOf(const std::string& tensor) const;
    /// The only reader, if it is a Q.
    const Node* quantizerOf(const std::string& tensor) const;
    /// QuantizationParameters::ofIntegers().
    std::optional<QuantizationParameters> parametersOf(const Node& conversion) const;
    /// The codes that a DQ reads, if they are stored or come from a Q of a constant.
    std::optional<Tensor> storedCodes(const Node& dequantize) const;

    Node& edit(const Node& node) { return graph().nodes[m_before->positionOf(node)]; }
    std::string claim(const std::string& name) { return m_names().claim(name); }
    /// Names the node after `origin`, for which it stands. Makes up an output unless the node has one, and returns it.
    std::string add(Node node, const Node& origin);
    /// Puts a finished node before the one at `position`, or at the end. No redirection applies to it.
    void insert(Node node, std::size_t position) { m_inserted.emplace(position, std::move(node)); }
    void remove(const Node& node) { m_removed.insert(m_before->positionOf(node)); }
    /// Removes the node; its readers read `source`.
    void bypass(const Node& node, const std::string& source);
    void setParameters(const Node& conversion, const QuantizationParameters& parameters);

    /// Under a free name like `name`, which it returns.
    std::string addConstant(Tensor value, const std::string& name);
    /// Under this very name, in place of a constant or of a removed node's output.
    void setConstant(const std::string& name, Tensor value) { graph().initializers[name] = std::move(value); }
    void removeConstant(const std::string& name) { graph().initializers.erase(name); }
    void setType(const std::string& tensor, ValueType type) { graph().types[tensor] = std::move(type); }
    void forgetType(const std::string& tensor) { graph().types.erase(tensor); }
    /// What reads `tensor` reads `source` instead.
    void redirect(const std::string& tensor, const std::string& source) { m_redirections[tensor] = source; }
    /// Where the tensor is made and wherever it is read.
    void rename(const std::string& tensor, const std::string& name) { m_renames[tensor] = name; }

    /// The edited graph; absent if nothing was edited.
    std::optional<Graph> finish() &&;

private:
    Graph& graph();

    const GraphIndex* m_before;
    std::function<NamePool&()> m_names;
    std::optional<Graph> m_edited;
    std::vector<Node> m_added;
    std::multimap<std::size_t, Node> m_inserted;
    std::unordered_set<std::size_t> m_removed;
    Renames m_redirections;
    Renames m_renames;
};

struct EditOptions {
    /// A subgraph then sees what the rewrite made of the graphs around it, such as new constants.
    bool outerGraphFirst = false;
    /// Removes what is no longer used and infers shapes again. A chain of rewrites may leave that to its end.
    bool cleansUp = true;
};

/// Calls `rewrite` for the graph and each subgraph, and sums the changes that it counts. With none, the model stays as
/// it is.
int editGraphs(Model& model, const std::function<int(Editor&)>& rewrite, EditOptions options = {});

} // namespace qs
