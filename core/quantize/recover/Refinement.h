#pragma once

#include "core/quantize/place/Planning.h"
#include "core/run/data/Dataset.h"

namespace qs {

/// What a plan is made of, beyond the statistics.
struct Decisions {
    Recipe recipe;
    RangeShares rangeShares;
    BiasShifts biasShifts;
};

/// How many of a plan's nodes the target would not run as it should.
using FaultCounter = std::function<std::int64_t(const Model&)>;

/// Improves a plan by trying it on calibration samples.
struct Refiner {
    const Model& prepared;
    const Dataset& data;
    /// That of the plan to improve.
    Planning& planning;
    /// Plans again, with the weights rounded.
    std::function<Quantized(const Decisions&)> replan;
    /// Plans again, for the scales alone.
    std::function<Quantized(const Recipe&)> preview;
    /// Widening never raises its number. It may be empty.
    FaultCounter countFaults;

    /// A plan that cannot be run comes back as it is, with a note.
    Quantized refine(Quantized plan) const;
};

} // namespace qs
