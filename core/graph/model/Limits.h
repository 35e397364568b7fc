#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// With subgraphs, and with each call of a function counted as its body.
inline constexpr std::int64_t maxNodes = 2'000'000;
/// The strings and inner messages of a file. A real node comes with about 15.
inline constexpr std::int64_t maxEntries = 40'000'000;
/// Of subgraphs and function calls together.
inline constexpr int maxNesting = 64;
inline constexpr int maxRank = 64;
inline constexpr std::int64_t maxElements = std::int64_t(1) << 40;

/// Throws an Error for too many nodes, too deep a nesting, or a function that calls itself.
void requireWithinLimits(const Model& model);
void requireNodeCount(std::int64_t nodes);

} // namespace qs
