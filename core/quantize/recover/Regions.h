#pragma once

#include "core/quantize/place/Placement.h"

namespace qs {

/// Tensors whose channels must be rescaled together, because only operators that commute with that lie between them.
struct ScalingRegion {
    struct Member {
        std::string tensor;
        /// For each channel, which of the region's factors it takes.
        std::vector<int> factors;
        /// Its producer is neither in the region nor able to take the factors into its constants, so a Mul applies
        /// them.
        bool needsMul = false;
        /// Its producer, if that can take the factors into its constants.
        const Node* writer = nullptr;
        /// Readers that can take the inverse factors into their constants.
        std::vector<const Node*> absorbers;
        /// Quantized readers that gate the region by its own values, and get the original ones from a ChannelMap.
        std::vector<const Node*> gates;
        /// Readers that need the original values back, from a Mul. A graph output counts as null.
        std::vector<const Node*> outsiders;
    };

    /// 1, or -1 for the last.
    int axis = 1;
    int factorCount = 0;
    std::vector<Member> members;

    /// Float ones, for the members that need a Mul or have outsiders.
    bool addsNodes() const;
    bool hasGates() const;
};

/// The regions that hold a quantized tensor, and that can be rescaled without breaking an integer cluster.
std::vector<ScalingRegion> findRegions(const Placements& placements, const Planning& planning);

} // namespace qs
