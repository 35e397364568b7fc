#pragma once

#include "core/base/Task.h"
#include "core/graph/model/Model.h"

namespace qs {

/// Replaces each weight by random numbers of its spread and limits. Scales, zero points, shapes and scalars stay.
/// Throws an Error for a weight inside a local function.
void randomizeWeights(Model& model, const Task& task);

} // namespace qs
