// What loading establishes, so that no other code has to check it: nodes have unique names and are sorted, and each
// tensor is made once and before it is read.

#include "core/graph/model/Structure.h"

#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"

namespace qs {
namespace {

class Namer {
public:
    void reserve(const Graph& graph)
    {
        forEachNode(graph, [this](const Node& node) { m_pool.reserve(node.name); });
    }

    void name(Graph& graph, const std::string& prefix)
    {
        for (Node& node : graph.nodes) {
            // Files and the window hold names as Unicode text, so other bytes could not be told apart there.
            if (!QUtf8StringView(node.name).isValidUtf8())
                node.name = m_pool.claim(qstr(node.name).toStdString());
            else if (node.name.empty())
                node.name = m_pool.claim(prefix + node.op + '_' + std::to_string(m_position));
            else if (!m_given.insert(node.name).second)
                node.name = m_pool.claim(node.name);
            ++m_position;
            editSubgraphs(node, [&](Graph& subgraph) { name(subgraph, prefix); });
        }
    }

private:
    NamePool m_pool;
    std::unordered_set<std::string> m_given;
    std::size_t m_position = 0;
};

struct Scope {
    std::unordered_set<std::string_view> names;
    const Scope* outer = nullptr;

    bool sees(std::string_view name) const { return names.contains(name) || (outer && outer->sees(name)); }
};

void validate(const Graph& graph, const Scope* outer)
{
    Scope scope{{graph.inputs.begin(), graph.inputs.end()}, outer};
    for (const auto& [name, value] : graph.initializers)
        scope.names.insert(name);
    for (const Node& node : graph.nodes) {
        for (const std::string& name : node.inputs)
            if (!name.empty() && !scope.sees(name))
                throw Error(Tr::tr("Node “%1” reads “%2”, which nothing makes.").arg(qstr(node.name), qstr(name)));
        for (const Graph* subgraph : node.subgraphs())
            validate(*subgraph, &scope);
        for (const std::string& name : node.outputs)
            if (!name.empty() && !scope.names.insert(name).second)
                throw Error(Tr::tr("Node “%1” writes “%2”, which exists already.").arg(qstr(node.name), qstr(name)));
    }
    for (const std::string& name : graph.outputs)
        if (!scope.sees(name))
            throw Error(Tr::tr("Nothing makes the output “%1”.").arg(qstr(name)));
}

/// ONNX Runtime makes an initializer of each Constant node, and of two with one name it keeps the later.
void dropOverwrittenConstants(Graph& graph)
{
    std::unordered_map<std::string, const Node*> last;
    for (const Node& node : graph.nodes)
        if (node.is("Constant"))
            last[node.output()] = &node;
    std::erase_if(graph.nodes,
                  [&](const Node& node) { return node.is("Constant") && last.at(node.output()) != &node; });
    std::erase_if(graph.initializers, [&](const auto& entry) { return last.contains(entry.first); });
    std::erase_if(graph.overridable, [&](const std::string& name) { return last.contains(name); });
}

void sortAll(Graph& graph)
{
    dropOverwrittenConstants(graph);
    for (Node& node : graph.nodes)
        editSubgraphs(node, sortAll);
    sortNodes(graph);
}

} // namespace

void nameNodes(Model& model)
{
    Namer namer;
    namer.reserve(model.graph);
    for (const Function& function : model.functions)
        namer.reserve(function.body);
    namer.name(model.graph, {});
    for (Function& function : model.functions)
        namer.name(function.body, function.name + '/');
}

void resetOrigins(Graph& graph)
{
    for (Node& node : graph.nodes) {
        node.origins = {node.name};
        editSubgraphs(node, resetOrigins);
    }
}

void sortAndValidate(Graph& graph)
{
    sortAll(graph);
    validate(graph, nullptr);
}

} // namespace qs
