#pragma once

#include "core/run/detect/Decoder.h"
#include "core/run/metrics/TaskMetric.h"

namespace qs {

/// COCO's mAP. The labels' classes must be the model's.
TaskMetricPtr detectionMetric(Decoder decoder, Labels labels, ClassNames classNames);

} // namespace qs
