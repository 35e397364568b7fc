#pragma once

#include "core/base/Task.h"
#include "core/graph/model/Model.h"

namespace qs {

/// A float model made ready for calibration and planning: opset 13 or later, functions inlined, constants and
/// BatchNormalization folded, shapes inferred. Tensors that survive keep their names. Statistics belong to this graph.
Model prepare(const Model& source, const Task& task = {});

} // namespace qs
