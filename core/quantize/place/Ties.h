#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// A language model often scores its tokens with the table that embeds them, and exporters store it twice. This gives
/// the name of each such table's twin: a MatMul's weight, which is the table transposed.
std::map<std::string, std::string> findTies(const Graph& graph);

} // namespace qs
