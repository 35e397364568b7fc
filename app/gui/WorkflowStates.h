#pragma once

#include "app/gui/Parts.h"

namespace qs {

/// Keeps the workflow bar showing which steps are done and which is next.
void followWorkflow(const Parts& parts);

} // namespace qs
