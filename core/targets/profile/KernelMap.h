#pragma once

#include "core/graph/model/Model.h"
#include "core/targets/profile/Trace.h"

namespace qs {

/// Fills the run's kernels, nodes and timeline from the trace of `model`.
void mapKernels(const Model& model, const Trace& trace, ProfileRun& run);

} // namespace qs
