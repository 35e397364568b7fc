#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// No sample, packed or unpacked, may be larger.
inline constexpr std::int64_t maxSampleBytes = std::int64_t(2) << 30;
/// Throws an Error when it would be.
void requireSampleSize(DataType type, const Shape& shape);

/// The array as the input takes it: another width of the same kind of number, and a batch axis added, dropped or
/// filled with copies. Anything else throws an Error that says what was found and what is needed.
Tensor conformed(const Tensor& array, const std::string& inputName, const ValueType& input);

} // namespace qs
