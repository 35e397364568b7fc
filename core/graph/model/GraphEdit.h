#pragma once

#include "core/graph/model/Model.h"

#include <QSet>

#include <unordered_set>

namespace qs {

/// Hands out node and tensor names that the graph and its subgraphs do not use.
class NamePool {
public:
    NamePool() = default;
    explicit NamePool(const Graph& graph);

    /// `wanted` itself if it is free, else with a number after it.
    std::string claim(const std::string& wanted);
    void reserve(const std::string& name) { take(name); }

private:
    /// False if it was taken already.
    bool take(std::string_view name);
    void takeNamesOf(const Graph& graph);

    /// Hashes: two names that share one only cost the second a number that it did not need.
    QSet<std::size_t> m_taken;
    std::unordered_map<std::string, int> m_lastSuffix;
};

using Renames = std::unordered_map<std::string, std::string>;

/// Replaces each subgraph of the node by an edited copy.
void editSubgraphs(Node& node, const std::function<void(Graph&)>& edit);

/// Makes nodes, in subgraphs too, read other tensors. Chains of renames are followed; graph outputs keep their names.
void redirectUses(Graph& graph, const Renames& renames);

/// Renames tensors where they are made and wherever they are read. The new names must be unused.
void renameTensors(Graph& graph, const Renames& renames);

/// Restores topological order, moving as little as it can. Throws an Error that names a node on a cycle.
void sortNodes(Graph& graph);

/// Drops the nodes, initializers and types that no output depends on, in subgraphs too.
void removeUnused(Graph& graph);

/// Makes outputs of those of the tensors that are neither outputs nor inputs yet.
void addOutputs(Graph& graph, const std::vector<std::string>& tensors);

/// Appends the origins of `absorbed` to those of `survivor`.
void inheritOrigins(Node& survivor, const Node& absorbed);

} // namespace qs
