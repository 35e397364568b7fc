#pragma once

#include "core/graph/rewrite/Patterns.h"
#include "core/targets/replay/WorkGraph.h"
#include "core/targets/target/TargetTable.h"

/// ONNX Runtime matches clusters only after rewrites of its own, so a prediction has to replay them.
namespace qs::replay {

/// Gives each reader of a DQ a copy of its own.
bool duplicateDequantizers(WorkGraph& graph);

/// The 24 of ONNX Runtime 1.24. A provider's table has its plugin's release, and is taken to run in the built-in one.
int ortRelease(const TargetTable& table);

/// What it does before any provider sees the graph.
void applyBasicRewrites(WorkGraph& graph, int release);

/// After judging: a pair that the runtime adds behind a DQ without a zero point is uint8, whatever that DQ was.
void blameLostSigns(WorkGraph& graph);

/// Makes the pattern's core node the fused operator, and removes the rest. False if a part is gone already.
bool fusePattern(WorkGraph& graph, const Decomposition& pattern, std::string_view type);

} // namespace qs::replay
