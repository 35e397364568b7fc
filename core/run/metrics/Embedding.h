#pragma once

#include "core/run/metrics/TaskMetric.h"

namespace qs {

/// Cosine and nearest neighbours of one output. One with a vector for each token is averaged over them.
TaskMetricPtr embeddingMetric(std::string output);

} // namespace qs
