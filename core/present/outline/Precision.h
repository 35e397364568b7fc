#pragma once

#include "core/graph/model/DataType.h"

namespace qs {

/// The classes of types that the eye follows through a graph. Other is indices, masks and unknown types.
enum class Precision { Bits4, Bits8, Bits16, Half, Float, Other };
inline constexpr std::size_t precisionCount = 6;

Precision precisionOf(DataType type);
/// "8-bit", translated.
QString titleOf(Precision precision);

} // namespace qs
