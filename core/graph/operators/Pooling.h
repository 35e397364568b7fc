#pragma once

#include "core/graph/model/Model.h"

/// ONNX Runtime has three kernels for AveragePool: a float one up to opset 18, another from 19 on, and an integer one.
/// With count_include_pad they disagree on what to divide a window by.
namespace qs {

/// The pads before each spatial axis, then those behind, also for auto_pad. `input` has negative sizes where they are
/// not known, and may be empty. Absent where the pads depend on such a size.
std::optional<Shape> padsOf(const Node& pool, const Shape& input);

/// With ceil_mode, the last window may hang over the padding. ONNX does not count what hangs over, but the old float
/// kernel and the integer one do. True also where unknown sizes leave it open.
bool countsOverhang(const Node& pool, const Shape& input);

/// The newer float kernel ends the padding of some axes at another axis's pad.
bool countsWrongPads(const Node& pool, const Shape& input);

} // namespace qs
