#pragma once

#include "core/graph/operators/Channels.h"
#include "core/quantize/place/Planning.h"

namespace qs {

/// Rounding shifts each output channel by (rounded − exact weights) · mean input. This is the bias, or zeros, less
/// that shift, computed when first read. Absent where it is off, the layer takes no bias, or the means are unknown.
std::optional<Tensor> correctedBias(const Node& layer, const Filters& filters, const Tensor& roundedWeight,
                                    const std::optional<Tensor>& bias, const GraphIndex& index,
                                    const Planning& planning);

/// The bias plus a shift for each channel, computed when first read.
Tensor shiftedBias(const Tensor& bias, const std::vector<float>& shifts);

} // namespace qs
