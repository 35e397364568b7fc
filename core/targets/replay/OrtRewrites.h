#pragma once

#include "core/graph/rewrite/Patterns.h"
#include "core/targets/replay/WorkGraph.h"

/// ONNX Runtime matches clusters only after rewrites of its own, so a prediction has to replay them.
namespace qs::replay {

/// Gives each reader of a DQ a copy of its own.
bool duplicateDequantizers(WorkGraph& graph);

/// What it does before any provider sees the graph.
void applyBasicRewrites(WorkGraph& graph);

/// Makes the pattern's core node the fused operator, and removes the rest. False if a part is gone already.
bool fusePattern(WorkGraph& graph, const Decomposition& pattern, std::string_view type);

} // namespace qs::replay
