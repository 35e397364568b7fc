#pragma once

#include "core/graph/model/Model.h"

namespace qs {

enum class FloatReason { ExactValues, SpelledNorm };

/// By name, the nodes that stay in float whatever the target, the recipe and the statistics say.
using FloatNodes = std::unordered_map<std::string, FloatReason>;

/// For a prepared graph, with its subgraphs.
FloatNodes findFloatNodes(const Graph& graph);

/// For a note of the plan.
QString explanationOf(FloatReason reason);

} // namespace qs
