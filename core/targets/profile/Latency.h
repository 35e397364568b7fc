#pragma once

#include "core/targets/profile/ProfileRun.h"

namespace qs {

/// Interpolates between the two nearest values; zero for none.
double quantile(std::vector<double> values, double fraction);

/// In milliseconds, after the warm-up.
struct Latency {
    std::size_t runs = 0;
    double median = 0;
    double p90 = 0;
    double min = 0;
    double max = 0;
    double mean = 0;
    /// The width of the middle half of the runs.
    double spread = 0;
};

Latency latencyOf(const ProfileRun& run);

struct LatencyChange {
    enum class Verdict { Faster, Slower, WithinNoise };

    /// The second run's time over the first's.
    double ratio = 1;
    /// The ratio's 95% interval; absent when there are too few rounds for one.
    std::optional<std::pair<double, double>> interval;
    bool interleaved = false;
    /// Of the second run.
    Verdict verdict = Verdict::WithinNoise;
};
std::span<const Spelling<LatencyChange::Verdict>> spellings(LatencyChange::Verdict);

/// Judges by the medians of rounds, since neighbouring inferences share their noise. Runs that took turns are
/// compared round by round, which cancels what drifts, such as the temperature.
LatencyChange compareLatency(const ProfileRun& first, const ProfileRun& second);
QString describe(const LatencyChange& change, const QString& firstLabel, const QString& secondLabel);

/// Three digits or more, in the user's locale and without the unit.
QString formatMs(double ms);

/// In tokens a second. Absent unless the model is a decoder.
std::optional<double> decodeRate(const ProfileRun& run);
std::optional<double> prefillRate(const ProfileRun& run);

} // namespace qs
