#pragma once

#include "core/targets/engines/Observation.h"

namespace qs {

/// The layers that the log of a verbose build lists, traced back to the model's nodes. None if it has no such table.
Observation readRknnLog(const QString& log, const Model& model);

} // namespace qs
