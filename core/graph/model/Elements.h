#pragma once

#include "core/graph/model/DataType.h"

#include <cstddef>
#include <vector>

/// Single values in ONNX's raw layouts, for Tensor.
namespace qs {

/// Throws an Error for types that are not real numbers.
double readElement(DataType type, const std::byte* data, std::int64_t index);

/// Rounds to nearest and saturates. Types narrower than a byte need `data` zeroed.
void writeElement(DataType type, std::byte* data, std::int64_t index, double value);

/// The float8e4m3fn code nearest to `value`, saturating at ±448.
std::uint8_t toFloat8E4M3FN(float value);

} // namespace qs
