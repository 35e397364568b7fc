#pragma once

#include "core/run/calibrate/Statistics.h"
#include "core/run/scoring/Scoring.h"

namespace qs {

struct CalibrationSettings {
    /// How many samples run at once. Zero uses all cores.
    int threads = 0;
    /// With it, a float model that scores near nothing is a warning.
    std::optional<Scoring> scoring;
    /// The same, with the task guessed.
    std::optional<Labels> labels;
    /// Off for a shard, whose ranges need not have settled.
    bool warnIfUnsettled = true;
};

/// Runs every step of every sample once. Data that looks wrong is reported through Task::warn.
Statistics calibrate(const Model& prepared, const Dataset& data, const CalibrationSettings& settings = {},
                     const Task& task = {});

/// Whether calibrating on `data` gave them, going by all names and by the values of one sample.
bool cameFrom(const Statistics& statistics, const Dataset& data);

/// Whether one of their samples is in `data`, by name and by values: two folders may both number their files.
bool shareSamples(const Statistics& statistics, const Dataset& data);

} // namespace qs
