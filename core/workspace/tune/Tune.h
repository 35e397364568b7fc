#pragma once

#include "core/run/data/DataSplit.h"
#include "core/workspace/tune/TuneResult.h"

namespace qs {

struct TuneInputs {
    /// As it was opened.
    ModelPtr source;
    ModelPtr prepared;
    /// With the statistics of `samples.calibration`.
    Quantizer quantizer;
    DataSplit samples;
    Scoring scoring;
    Recipe recipe;
    Target target;
};

/// Throws the Error that tuning would end in, before any work is spent on calibration.
void requireTunable(const TuneGoal& goal, const DataSplit& samples, const Target& target);

/// Looks for the mix of precisions with the least cost that is within the goal and adds no fallback. Nodes that the
/// recipe already has a choice for are left alone.
TuneResult tune(const TuneInputs& inputs, const TuneGoal& goal, const Task& task = {});

} // namespace qs
