#pragma once

#include "core/quantize/place/Planning.h"
#include "core/quantize/place/Weights.h"
#include "core/quantize/recover/Correlations.h"

namespace qs {

/// The layer's weight, each value moved so that its rounding cancels the errors of those before it (as in GPTQ).
/// It is computed when first read. Without correlations for the layer it is the weight itself.
Tensor compensated(const Node& layer, const Filters& filters, const std::shared_ptr<const WeightGrid>& grid,
                   Planning& planning);

/// For each value of the weight: the power of the input that it multiplies, by which its error reaches the layer's
/// output. The layer must have correlations.
std::vector<float> emphasisOf(const Node& layer, const Filters& filters, const Planning& planning);

} // namespace qs
