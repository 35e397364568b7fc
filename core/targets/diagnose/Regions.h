#pragma once

#include "core/graph/model/GraphIndex.h"
#include "core/targets/target/Diagnosis.h"

namespace qs::replay {

/// Adds the connected float and fallback regions of one graph, from the verdicts.
void addRegions(Diagnosis& diagnosis, const GraphIndex& index);

} // namespace qs::replay
