#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// Removes the Identity and idle Cast nodes, and folds the little constants, that exporters leave inside clusters.
void removeClutter(Model& model);

} // namespace qs
