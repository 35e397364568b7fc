#pragma once

#include "core/quantize/place/Planning.h"
#include "core/run/data/Dataset.h"

namespace qs {

/// Runs the model on some of the data, for the layers whose weights are worth rounding with care.
Correlations collectCorrelations(const Model& prepared, const Dataset& data, Planning& planning);

} // namespace qs
