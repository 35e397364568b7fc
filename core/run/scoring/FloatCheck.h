#pragma once

#include "core/run/data/Preprocessing.h"
#include "core/run/scoring/Scoring.h"

namespace qs {

/// If float scores near nothing, warns of it. For images it tries the presets on a few samples, and names one that
/// does much better.
void warnIfFloatScoresNothing(const Scores& scores, const Scoring& scoring, const Model& floatModel,
                              const Dataset& data, const Task& task);

struct FloatComplaint {
    QString text;
    std::optional<Preset> betterPreset;
};

/// The same on a few samples, before any other work. Absent if float does well enough, or if that cannot be told.
std::optional<FloatComplaint> tryFloat(const Scoring& scoring, const Model& floatModel, const Dataset& data,
                                       const Task& task);

/// The same for work that runs the float model alone, such as calibration.
class FloatCheck {
public:
    /// Without a scoring, it does nothing.
    FloatCheck(std::optional<Scoring> scoring, Dataset data);

    /// As Tally::add.
    void add(std::size_t index, const Sample& sample, bool isLast, const Feed& outputs);
    /// True if it warned.
    bool conclude(const Model& floatModel, const Task& task) const;

private:
    std::optional<Scoring> m_scoring;
    Dataset m_data;
    std::unique_ptr<Tally> m_tally;
};

} // namespace qs
