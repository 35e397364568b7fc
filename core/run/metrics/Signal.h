#pragma once

#include "core/run/metrics/TaskMetric.h"

namespace qs {

/// For outputs that mean nothing but their values: an upscaled image, a waveform, a regression.
TaskMetricPtr signalMetric(std::vector<std::string> outputs);

} // namespace qs
