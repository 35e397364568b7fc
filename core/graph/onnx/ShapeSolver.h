#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// The last step of inferShapes. With fixed inputs, it fixes every size that follows from theirs. Otherwise it gives
/// the open sizes the Dim::typical that follows from the inputs' own.
void solveShapes(Model& model);

} // namespace qs
