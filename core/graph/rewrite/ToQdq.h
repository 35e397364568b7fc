#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// Writes each QOperator node as its float operator between DQ and Q nodes. Returns how many nodes it rewrote, and
/// leaves the model as it is if there were none.
int convertToQdq(Model& model);

} // namespace qs
