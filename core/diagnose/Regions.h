#pragma once

#include "core/diagnose/Diagnosis.h"
#include "core/model/GraphIndex.h"

namespace qs::replay {

/// Adds the connected float and fallback regions of one graph, from the verdicts.
void addRegions(Diagnosis& diagnosis, const GraphIndex& index);

} // namespace qs::replay
