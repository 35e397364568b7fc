#pragma once

#include "core/run/calibrate/Statistics.h"
#include "core/run/evaluate/Compare.h"

namespace qs {

/// What was seen of one layer besides its error.
struct Evidence {
    /// Of what the float layer computes from the quantized inputs, and the own error. Both as the quantizer sees them.
    TensorStatistics values;
    ErrorSums error;
    /// What the stored type can represent. Absent unless it is an integer.
    std::optional<Range> range;
    bool hasWeights = false;
    /// What lies outside the range makes no difference to the outputs, and `error` is without it.
    bool isClippingHarmless = false;
    /// For a Concat: the name and the largest magnitude of each input.
    std::vector<std::pair<std::string, float>> parts;
    /// The name and the largest magnitude of the widest tensor that has the same range.
    std::pair<std::string, float> widestSharer;
    /// The own error with sums that cannot saturate, where that was tried.
    std::optional<ErrorSums> unsaturated;
};

/// Fills in the cause and the explanation, if there is one to see.
void explain(TensorComparison& tensor, const Evidence& evidence);

} // namespace qs
