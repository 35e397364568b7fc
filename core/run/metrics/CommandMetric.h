#pragma once

#include "core/run/metrics/TaskMetric.h"

namespace qs {

/// The user's own metric in the place of the score of `task`, which still gives everything else.
TaskMetricPtr commandMetric(QString command, std::vector<std::string> outputs, TaskMetricPtr task);

} // namespace qs
