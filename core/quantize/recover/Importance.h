#pragma once

#include "core/graph/model/GraphIndex.h"
#include "core/quantize/place/Planning.h"

namespace qs {

/// For each channel (axis 1) of a tensor: the noise at the model's outputs, as a share of their power, that white noise
/// of unit power in that channel is predicted to cause. A tensor whose channels are unknown has one value for them all.
using Importance = std::unordered_map<std::string, std::vector<float>>;

Importance estimateImportance(const GraphIndex& index, const Planning& planning);

/// The mean square of each channel, from its mean, its range and the power of the whole tensor.
std::vector<float> channelPowers(const TensorStatistics& observed);

} // namespace qs
