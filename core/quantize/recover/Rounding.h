#pragma once

#include "core/quantize/place/Planning.h"
#include "core/quantize/place/Weights.h"
#include "core/quantize/recover/Correlations.h"

namespace qs {

/// The layer's weight, each value moved so that its rounding cancels the errors of those before it (as in GPTQ).
/// It is computed when first read. Without correlations for the layer it is the weight itself.
Tensor compensated(const Node& layer, const Filters& filters, const std::shared_ptr<const WeightGrid>& grid,
                   Planning& planning);

/// The same at once, for a matrix. `inputFactors` are what its inputs have been multiplied by since they were measured.
/// `restraint` keeps the values nearer to their own, from 1 up.
std::vector<float> compensated(const Filters& filters, const WeightGrid& grid, const Correlation& correlation,
                               const std::vector<float>& inputFactors, float restraint);

/// True if the ranges that `spec` asks to search can go by the error at the layer's output.
bool canNarrowByOutput(const Node& layer, const Filters& filters, const WeightSpec& spec, const Planning& planning);
/// `grid` holds each channel's whole range.
std::shared_ptr<const WeightGrid> narrowedByOutput(const Node& layer, const Filters& filters,
                                                   const std::shared_ptr<const WeightGrid>& grid, Planning& planning);

} // namespace qs
