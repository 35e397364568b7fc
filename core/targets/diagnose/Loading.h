#pragma once

#include "core/targets/replay/WorkGraph.h"
#include "core/targets/target/TargetTable.h"

namespace qs::replay {

/// Overrules the judgements of the nodes that the runtime has no operator for. In the main graph, the first node also
/// answers for an opset or IR version that is too new.
void checkLoading(WorkGraph& graph, const Model& model, const TargetTable& table);

} // namespace qs::replay
