#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// Restates the model in an older opset, from 13 up, unless it is there already. Throws an Error that names a node
/// which that opset cannot say exactly.
void lowerOpset(Model& model, std::int64_t opset);

} // namespace qs
