#pragma once

#include "core/run/data/SampleSource.h"

namespace qs {

/// Names the samples "sample_000000" and so on.
SampleSourcePtr memorySource(std::vector<Sample> samples);

} // namespace qs
