#pragma once

#include "core/run/calibrate/Statistics.h"

/// Ranges from elsewhere, as Statistics without samples: every method gives just the range.
namespace qs {

/// Reads ONNX Runtime's calibration.json or a TensorRT calibration cache. Throws an Error if it names no tensor of the
/// model.
Statistics importRanges(const Path& file, const Model& prepared);

/// The ranges that a quantized model already has, so that it can be changed without data. Absent for a float model.
std::optional<Statistics> existingRanges(const Model& source, const Model& prepared);

} // namespace qs
