#pragma once

#include "core/quantize/recover/NoiseSources.h"

namespace qs {

/// Nodes to give the target's wider type.
struct Widening {
    /// By their names in the recipe.
    std::vector<std::string> nodes;
    double macShare = 0;
};

/// False if the target has no wider type that it runs itself, or the recipe names the types.
bool mayWiden(const Planning& planning);

/// The choices that are worth their cost: the best first, then ever smaller parts of it. `noise` is the plan's total.
std::vector<Widening> proposeWidenings(std::span<const NoiseSource> noises, const Placements& placements,
                                       const Planning& planning, double noise);

/// Says which nodes were widened and why. The noises are the worst output's, without and with the widening.
PlanNote noteOn(const Widening& widening, const Scheme& scheme, double narrowNoise, double wideNoise);

} // namespace qs
