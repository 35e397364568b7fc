#pragma once

#include "core/base/Task.h"
#include "core/graph/model/Model.h"

namespace qs {

/// A float model made ready for calibration and planning: opset 13 or later, functions inlined, constants and
/// BatchNormalization folded, shapes inferred. Tensors that survive keep their names. Statistics belong to this graph.
Model prepare(const Model& source, const Task& task = {});

/// The hash that version 0.1.0 stored in the statistics of this model, if its preparation may have changed since. The
/// tensors have the same names, so those statistics still serve. It prepares the model again.
std::optional<std::string> formerFingerprint(const Model& source, const Task& task = {});

} // namespace qs
