#pragma once

#include "core/quantize/recover/Regions.h"

namespace qs {

/// What the regions on either side of a layer have decided for its channels so far. Empty stands for ones.
struct LayerFactors {
    std::vector<float> inputs;
    std::vector<float> outputs;
};

using FactorsByLayer = std::unordered_map<const Node*, LayerFactors>;

/// The factors, none below 1, that give the region's readers the least predicted noise from rounding its activations
/// and the weights around them. Empty if they would gain too little.
std::vector<float> chooseFactors(const ScalingRegion& region, const Placements& placements,
                                 const FactorsByLayer& decided, Planning& planning);

} // namespace qs
