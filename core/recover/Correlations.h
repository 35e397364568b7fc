#pragma once

#include "core/quantize/Planning.h"

namespace qs {

/// The sum of x·xᵀ over the patches x that a layer multiplies by its filters, in the order [input channel, tap].
struct Correlation {
    /// Of one patch.
    std::int64_t length = 0;
    /// One square matrix after another, for each group. Only the lower triangles, by columns, are filled.
    std::vector<float> sums;
    std::int64_t patches = 0;
};

/// Runs the model on some of the data, for the layers whose weights are worth rounding with care.
Correlations collectCorrelations(const Model& prepared, const Dataset& data, Planning& planning);

} // namespace qs
