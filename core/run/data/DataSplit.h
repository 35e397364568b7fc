#pragma once

#include "core/run/data/Dataset.h"

namespace qs {

/// Whether every fourth sample is kept out of calibration, to judge the result on.
enum class HoldOut { Auto, Always, Never };
std::span<const Spelling<HoldOut>> spellings(HoldOut);

/// The samples by their use. Either part may be empty.
struct DataSplit {
    /// With fewer, HoldOut::Auto would judge on too few and leave calibration too few.
    static constexpr std::size_t fewestToHoldOut = 32;

    Dataset calibration;
    Dataset judging;
    /// False when the samples that calibrate must judge too.
    bool isHeldOut = false;

    static DataSplit of(const Dataset& all, HoldOut holdOut);
};

} // namespace qs
