#pragma once

#include "core/quantize/place/Placement.h"
#include "core/quantize/recover/Rehearsal.h"

namespace qs {

/// A tensor that a plan rounds to 8 bits, with the noise that this alone causes at the outputs.
struct NoiseSource {
    std::string tensor;
    double noise = 0;
    /// False if it was only measured in a group, whose members share the noise evenly.
    bool isMeasuredAlone = false;
};

/// The loudest first.
std::vector<NoiseSource> findNoiseSources(const Quantized& plan, const Rehearsal& rehearsal, const Task& task);

/// Clips the loudest sources for as long as the outputs gain by it, and lowers their noises to match.
RangeShares narrowLoudRanges(std::vector<NoiseSource>& sources, const Quantized& plan, const Planning& planning,
                             const Rehearsal& rehearsal);

} // namespace qs
