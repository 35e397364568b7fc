#pragma once

#include "core/graph/model/Model.h"

#include <unordered_set>

namespace qs {

/// The nodes, of subgraphs too, that handle floats which stand for sizes, indices, positions or masks. It is told from
/// the graph alone. No two tensors of the model may share a name.
std::unordered_set<std::string> findExactNodes(const Graph& graph);

} // namespace qs
