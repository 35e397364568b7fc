// Tells whether one run is faster than another. Times have a long tail and neighbouring ones share their noise, so each
// round counts once, as the logarithm of its median. The ratio is the exponential of the Hodges–Lehmann shift between
// the two runs, and its 95% interval is read from the same sorted differences, at the ranks that the normal
// approximation of the Wilcoxon or Mann–Whitney statistic gives. A change counts if the interval excludes 1 and the
// change passes a floor.
#include "core/targets/profile/Latency.h"

namespace qs {
namespace {

// Two processes with the same model differ by this much through their memory layout alone, which no number of
// rounds averages out. Runs at different times also see another clock speed and load.
constexpr double interleavedFloor = 0.02;
constexpr double separateFloor = 0.05;
/// Every pair of rounds is formed, so a long imported profile is judged by its start.
constexpr std::size_t maxRounds = 500;
constexpr double normal95 = 1.96;

/// Estimates of the shift between two runs, whose median is Hodges and Lehmann's. Unlike a mean, it is not moved by
/// a round that something disturbed.
struct Shifts {
    std::vector<double> values;
    /// Of the rank statistic: Wilcoxon's for rounds in turns, else Mann and Whitney's.
    double variance = 0;
};

Shifts pairedShifts(const std::vector<double>& before, const std::vector<double>& after)
{
    const auto count = double(before.size());
    Shifts shifts{.variance = count * (count + 1) * (2 * count + 1) / 24};
    for (std::size_t one = 0; one < before.size(); ++one)
        for (std::size_t other = 0; other <= one; ++other)
            shifts.values.push_back((after[one] - before[one] + after[other] - before[other]) / 2);
    return shifts;
}

Shifts separateShifts(const std::vector<double>& before, const std::vector<double>& after)
{
    Shifts shifts{.variance = double(before.size() * after.size() * (before.size() + after.size() + 1)) / 12};
    for (const double first : before)
        for (const double second : after)
            shifts.values.push_back(second - first);
    return shifts;
}

std::vector<double> logMedians(const ProfileRun& run)
{
    std::vector<double> logs;
    logs.reserve(run.rounds.size());
    for (const std::vector<double>& round : run.rounds | std::views::take(maxRounds))
        logs.push_back(std::log(std::max(quantile(round, 0.5), 1e-6)));
    return logs;
}

QString formatRatio(double ratio)
{
    return QLocale().toString(ratio, 'f', 2);
}

} // namespace

double quantile(std::vector<double> values, double fraction)
{
    if (values.empty())
        return 0;
    std::ranges::sort(values);
    const double position = fraction * double(values.size() - 1);
    const auto below = std::size_t(position);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], position - double(below));
}

Latency latencyOf(const ProfileRun& run)
{
    std::vector<double> all;
    for (const std::vector<double>& round : run.rounds)
        all.insert(all.end(), round.begin(), round.end());
    if (all.empty())
        return {};
    return {.runs = all.size(),
            .median = quantile(all, 0.5),
            .p90 = quantile(all, 0.9),
            .min = std::ranges::min(all),
            .max = std::ranges::max(all),
            .mean = std::accumulate(all.begin(), all.end(), 0.0) / double(all.size()),
            .spread = quantile(all, 0.75) - quantile(all, 0.25)};
}

std::span<const Spelling<LatencyChange::Verdict>> spellings(LatencyChange::Verdict)
{
    using enum LatencyChange::Verdict;
    static constexpr Spelling<LatencyChange::Verdict> all[] = {
        {Faster, "faster"}, {Slower, "slower"}, {WithinNoise, "within-noise"}};
    return all;
}

LatencyChange compareLatency(const ProfileRun& first, const ProfileRun& second)
{
    const std::vector<double> before = logMedians(first);
    const std::vector<double> after = logMedians(second);
    LatencyChange change{.interleaved =
                             !first.pairId.isEmpty() && first.pairId == second.pairId && before.size() == after.size()};
    Shifts shifts = change.interleaved ? pairedShifts(before, after) : separateShifts(before, after);
    std::vector<double>& values = shifts.values;
    std::ranges::sort(values);
    const double shift = quantile(values, 0.5);
    change.ratio = std::exp(shift);

    const double outside = (double(values.size()) - 1) / 2 - normal95 * std::sqrt(shifts.variance);
    if (outside < 0)
        return change;
    const double low = values[std::size_t(outside)];
    const double high = values[values.size() - 1 - std::size_t(outside)];
    change.interval = {std::exp(low), std::exp(high)};
    if ((low > 0 || high < 0) && std::abs(shift) > (change.interleaved ? interleavedFloor : separateFloor))
        change.verdict = shift < 0 ? LatencyChange::Verdict::Faster : LatencyChange::Verdict::Slower;
    return change;
}

QString describe(const LatencyChange& change, const QString& firstLabel, const QString& secondLabel)
{
    if (!change.interval)
        return Tr::tr("“%1” takes %2 times as long as “%3”, but there are too few runs to tell that from noise.")
            .arg(secondLabel, formatRatio(change.ratio), firstLabel);

    const auto [low, high] = *change.interval;
    QString text;
    switch (change.verdict) {
    case LatencyChange::Verdict::Faster:
        text = Tr::tr("“%1” is %2 times as fast as “%3” (95% interval: %4 to %5).")
                   .arg(secondLabel, formatRatio(1 / change.ratio), firstLabel, formatRatio(1 / high),
                        formatRatio(1 / low));
        break;
    case LatencyChange::Verdict::Slower:
        text = Tr::tr("“%1” takes %2 times as long as “%3” (95% interval: %4 to %5).")
                   .arg(secondLabel, formatRatio(change.ratio), firstLabel, formatRatio(low), formatRatio(high));
        break;
    case LatencyChange::Verdict::WithinNoise:
        text = Tr::tr("The difference is within noise: “%1” takes %2 to %3 times as long as “%4”.")
                   .arg(secondLabel, formatRatio(low), formatRatio(high), firstLabel);
        break;
    }
    return change.interleaved
               ? text
               : text + ' ' + Tr::tr("The two did not take turns, so the device may have changed in between.");
}

QString formatMs(double ms)
{
    return QLocale().toString(ms, 'f', ms >= 100 ? 0 : ms >= 10 ? 1 : ms >= 1 ? 2 : 3);
}

std::optional<double> decodeRate(const ProfileRun& run)
{
    const double ms = latencyOf(run).median;
    return run.tokens && ms > 0 ? std::optional(1000 * double(run.tokens->decoded) / ms) : std::nullopt;
}

std::optional<double> prefillRate(const ProfileRun& run)
{
    return run.tokens && run.tokens->promptMs > 0
               ? std::optional(1000 * double(run.tokens->prompt) / run.tokens->promptMs)
               : std::nullopt;
}

} // namespace qs
