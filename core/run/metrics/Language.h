#pragma once

#include "core/run/metrics/TaskMetric.h"

namespace qs {

/// Perplexity, KL and next-token agreement of an output of logits for each position.
TaskMetricPtr languageMetric(std::string output, TokenPorts ports);

} // namespace qs
