#pragma once

#include "core/quantize/place/Planning.h"

namespace qs {

/// For Scheme::halfFloats, as the last step: what the result still computes in float32 becomes float16, where the
/// statistics show that it fits. The model's inputs and outputs keep their types.
void narrowToHalves(Quantized& result, Planning& planning);

} // namespace qs
