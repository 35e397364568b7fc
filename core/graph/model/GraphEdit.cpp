// The primitives under every rewrite: fresh names, renaming that respects the scopes of subgraphs, a topological sort
// that leaves sorted nodes where they are, and dead-code removal. They keep no index, so they cost one pass each.

#include "core/graph/model/GraphEdit.h"

#include "core/graph/model/GraphIndex.h"

#include <absl/container/flat_hash_set.h>

namespace qs {
namespace {

void redirect(std::string& name, const Renames& renames)
{
    // Bounded, so that renames that form a ring cannot hang.
    for (std::size_t step = 0; step < renames.size(); ++step) {
        const auto found = renames.find(name);
        if (found == renames.end() || found->second == name)
            return;
        name = found->second;
    }
}

std::vector<std::vector<std::size_t>> dependenciesOf(const Graph& graph)
{
    std::unordered_map<std::string_view, std::size_t> producers;
    producers.reserve(graph.nodes.size());
    for (std::size_t i = 0; i < graph.nodes.size(); ++i)
        for (const std::string& name : graph.nodes[i].outputs)
            if (!name.empty())
                producers.emplace(name, i);

    std::vector<std::vector<std::size_t>> dependencies(graph.nodes.size());
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        const auto depend = [&](std::string_view name) {
            if (const auto found = producers.find(name); found != producers.end())
                dependencies[i].push_back(found->second);
        };
        std::ranges::for_each(graph.nodes[i].inputs, depend);
        std::ranges::for_each(implicitInputs(graph.nodes[i]), depend);
    }
    return dependencies;
}

} // namespace

NamePool::NamePool(const Graph& graph)
{
    m_taken.reserve(8 * std::ssize(graph.nodes));
    takeNamesOf(graph);
}

bool NamePool::take(std::string_view name)
{
    const qsizetype before = m_taken.size();
    m_taken.insert(std::hash<std::string_view>()(name));
    return m_taken.size() > before;
}

void NamePool::takeNamesOf(const Graph& graph)
{
    for (const std::string& name : graph.inputs)
        take(name);
    for (const auto& [name, value] : graph.initializers)
        take(name);
    for (const Node& node : graph.nodes) {
        take(node.name);
        for (const std::string& name : node.outputs)
            take(name);
        for (const Graph* subgraph : node.subgraphs())
            takeNamesOf(*subgraph);
    }
}

std::string NamePool::claim(const std::string& wanted)
{
    if (take(wanted))
        return wanted;
    for (int& suffix = m_lastSuffix[wanted];;)
        if (std::string name = wanted + '_' + std::to_string(++suffix); take(name))
            return name;
}

void editSubgraphs(Node& node, const std::function<void(Graph&)>& edit)
{
    for (auto& [key, value] : node.attributes) {
        if (auto* subgraph = std::get_if<Subgraph>(&value)) {
            auto copy = std::make_shared<Graph>(**subgraph);
            edit(*copy);
            *subgraph = std::move(copy);
        }
    }
}

void redirectUses(Graph& graph, const Renames& renames)
{
    if (renames.empty())
        return;
    for (Node& node : graph.nodes) {
        for (std::string& name : node.inputs)
            redirect(name, renames);
        editSubgraphs(node, [&](Graph& subgraph) {
            Renames visible = renames;
            for (const std::string& shadowing : subgraph.inputs)
                visible.erase(shadowing);
            for (const auto& [shadowing, value] : subgraph.initializers)
                visible.erase(shadowing);
            redirectUses(subgraph, visible);
        });
    }
}

void renameTensors(Graph& graph, const Renames& renames)
{
    const auto rename = [&](std::string& name) {
        if (const auto found = renames.find(name); found != renames.end())
            name = found->second;
    };
    std::ranges::for_each(graph.inputs, rename);
    std::ranges::for_each(graph.outputs, rename);
    for (Node& node : graph.nodes)
        std::ranges::for_each(node.outputs, rename);
    const auto rekey = [&](auto& map) {
        for (const auto& [from, to] : renames) {
            if (auto entry = map.extract(from)) {
                entry.key() = to;
                map.insert(std::move(entry));
            }
        }
    };
    rekey(graph.initializers);
    rekey(graph.types);
    redirectUses(graph, renames);
}

void sortNodes(Graph& graph)
{
    enum class Mark { New, Open, Placed };
    struct Visit {
        std::size_t node = 0;
        std::size_t nextDependency = 0;
    };
    const auto dependencies = dependenciesOf(graph);
    std::vector<Mark> marks(graph.nodes.size(), Mark::New);
    std::vector<std::size_t> order;
    std::vector<Visit> stack;
    for (std::size_t start = 0; start < graph.nodes.size(); ++start) {
        if (marks[start] == Mark::New)
            stack.push_back({start});
        while (!stack.empty()) {
            auto& [node, next] = stack.back();
            marks[node] = Mark::Open;
            if (next == dependencies[node].size()) {
                marks[node] = Mark::Placed;
                order.push_back(node);
                stack.pop_back();
            } else if (const std::size_t needed = dependencies[node][next++]; marks[needed] == Mark::New) {
                stack.push_back({needed});
            } else if (marks[needed] == Mark::Open) {
                throw Error(Tr::tr("The graph has a cycle through node “%1”.").arg(qstr(graph.nodes[needed].name)));
            }
        }
    }
    if (std::ranges::is_sorted(order))
        return;
    std::vector<Node> sorted;
    sorted.reserve(order.size());
    for (const std::size_t position : order)
        sorted.push_back(std::move(graph.nodes[position]));
    graph.nodes = std::move(sorted);
}

void removeUnused(Graph& graph)
{
    absl::flat_hash_set<std::string_view> needed(graph.outputs.begin(), graph.outputs.end());
    needed.reserve(graph.nodes.size() + graph.initializers.size());
    needed.insert(graph.inputs.begin(), graph.inputs.end());
    std::vector<bool> isKept(graph.nodes.size());
    for (std::size_t i = graph.nodes.size(); i-- > 0;) {
        Node& node = graph.nodes[i];
        isKept[i] = std::ranges::any_of(
            node.outputs, [&](const std::string& name) { return !name.empty() && needed.contains(name); });
        if (!isKept[i])
            continue;
        editSubgraphs(node, removeUnused);
        needed.insert(node.inputs.begin(), node.inputs.end());
        needed.insert(node.outputs.begin(), node.outputs.end());
        for (const std::string_view name : implicitInputs(node))
            needed.insert(name);
    }
    const auto isUnused = [&](const auto& entry) { return !needed.contains(entry.first); };
    std::erase_if(graph.initializers, isUnused);
    std::erase_if(graph.types, isUnused);
    std::erase_if(graph.overridable, [&](const std::string& name) { return !graph.initializers.contains(name); });
    std::erase_if(graph.nodes, [&](const Node& node) { return !isKept[&node - graph.nodes.data()]; });
}

void addOutputs(Graph& graph, const std::vector<std::string>& tensors)
{
    std::unordered_set<std::string> known(graph.outputs.begin(), graph.outputs.end());
    known.insert(graph.inputs.begin(), graph.inputs.end());
    for (const std::string& tensor : tensors)
        if (known.insert(tensor).second)
            graph.outputs.push_back(tensor);
}

void inheritOrigins(Node& survivor, const Node& absorbed)
{
    for (const std::string& origin : absorbed.origins)
        if (!std::ranges::contains(survivor.origins, origin))
            survivor.origins.push_back(origin);
}

} // namespace qs
