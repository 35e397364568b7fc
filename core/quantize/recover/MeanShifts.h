#pragma once

#include "core/quantize/place/Planning.h"
#include "core/run/data/Dataset.h"

namespace qs {

/// What to add to the bias of each quantized Conv and Gemm so that, inside the quantized network, its output has the
/// means that it has in the float one. Throws an Error if the model cannot be run in parts.
BiasShifts measureMeanShifts(const Quantized& plan, const Dataset& data, const Task& task);

} // namespace qs
