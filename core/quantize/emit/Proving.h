#pragma once

#include "core/quantize/place/Quantized.h"
#include "core/run/runtime/Session.h"

namespace qs {

/// Warns unless the float model that the plan's scales belong to computes what `source` does. That proves preparation,
/// the raised opset, fusions and equalization in one go.
void proveRewrites(const Model& source, const Quantized& result, const std::optional<Feed>& sample, const Task& task);

} // namespace qs
