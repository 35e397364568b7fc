#pragma once

#include "core/graph/model/Model.h"

/// A malformed node can be shown, but rewrites and runtimes rely on what its operator promises.
namespace qs {

/// Throws an Error for a node of ONNX's own operators with an input or output too few or too many.
void requireSignatures(const Model& model);

/// False when ONNX's shape inference finds a node whose inputs and attributes do not go together.
bool passesStrictInference(const Model& model);

} // namespace qs
