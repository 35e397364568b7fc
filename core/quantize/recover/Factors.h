#pragma once

#include "core/quantize/recover/Regions.h"

namespace qs {

/// What the regions on either side of a layer have decided for its channels so far. Empty stands for ones.
struct LayerFactors {
    std::vector<float> inputs;
    std::vector<float> outputs;
};

using FactorsByLayer = std::unordered_map<const Node*, LayerFactors>;

struct ChosenFactors {
    std::vector<float> factors;
    /// As predicted without and with them. Along axis 1 it is a share of the outputs' power.
    double noiseBefore = 0;
    double noiseAfter = 0;
};

/// The ranges of a tensor's channels, less the negative values that its gate would shut anyway.
std::vector<Range> usefulRanges(std::vector<Range> ranges, const std::string& tensor, const GraphIndex& index);

/// The factors, none below 1, that give the region's readers the least predicted noise from rounding its activations
/// and the weights around them. Empty if they would gain too little.
ChosenFactors chooseFactors(const ScalingRegion& region, const Placements& placements, const FactorsByLayer& decided,
                            Planning& planning);

} // namespace qs
