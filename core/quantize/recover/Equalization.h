#pragma once

#include "core/quantize/place/Planning.h"

namespace qs {

/// Cross-layer equalization and SmoothQuant. One scale serves all channels of an activation, so a narrow channel gets
/// few steps. This multiplies each channel by a factor where it is made, and divides by it where it is read, if a model
/// of the noise predicts a gain. The graph computes the same; rescaled tensors get new names, which go into
/// Planning::rescaled. Absent if nothing changed.
std::optional<Graph> equalize(const Graph& graph, Planning& planning);

} // namespace qs
