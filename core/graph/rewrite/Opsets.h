#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// Converts to `opset`, unless the model is there already, so that it computes what ONNX Runtime computed before.
/// Throws an Error when an operator cannot be converted.
void raiseOpset(Model& model, std::int64_t opset);

/// As version 0.1.0 did it, faults and all. It serves only to recognize the statistics that were stored then.
void raiseOpsetUncorrected(Model& model, std::int64_t opset);

} // namespace qs
