#pragma once

#include "core/quantize/emit/Plan.h"
#include "core/quantize/place/Planning.h"

namespace qs {

/// Decides how the step's weights, bias and other constants are stored. Its activations must be planned already.
void planConstants(NodePlan& step, const GraphIndex& index, Planning& planning);

} // namespace qs
