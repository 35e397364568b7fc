#pragma once

#include "core/base/Task.h"
#include "core/graph/model/Tensor.h"

namespace qs {

/// Of the finite values.
struct ValueStatistics {
    Range bounds;
    double mean = 0;
    double deviation = 0;
    std::int64_t zeros = 0;
    std::int64_t nonFinite = 0;
    /// Equal bins over `bounds`; whole numbers to a bin for an integer type.
    std::vector<std::int64_t> bins;
};

/// Its elements are real numbers.
bool isNumeric(const Tensor& tensor);

/// For a numeric tensor. It makes no copy, however large the tensor is.
ValueStatistics measureValues(const Tensor& tensor, const Task& task = {});

} // namespace qs
