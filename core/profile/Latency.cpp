#include "core/profile/Latency.h"

namespace qs {
namespace {

// Two processes with the same model differ by this much through their memory layout alone, which no number of
// rounds averages out. Runs at different times also see another clock speed and load.
constexpr double interleavedFloor = 0.02;
constexpr double separateFloor = 0.05;
constexpr std::size_t minRounds = 3;

struct Estimate {
    double mean = 0;
    double varianceOfMean = 0;
};

Estimate estimate(const std::vector<double>& values)
{
    const double count = double(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, squares / (count - 1) / count};
}

/// Student's two-sided 95% bound, rounded up past the table's end.
double tBound(std::size_t degrees)
{
    constexpr std::array table{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228,
                               2.201,  2.179, 2.160, 2.145, 2.131, 2.120, 2.110, 2.101, 2.093, 2.086};
    return table[std::min(degrees, table.size()) - 1];
}

std::vector<double> logMedians(const ProfileRun& run)
{
    std::vector<double> logs;
    logs.reserve(run.rounds.size());
    for (const std::vector<double>& round : run.rounds)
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
    std::vector<double> after = logMedians(second);
    LatencyChange change{.interleaved =
                             !first.pairId.isEmpty() && first.pairId == second.pairId && before.size() == after.size()};
    const std::size_t rounds = std::min(before.size(), after.size());
    if (rounds < minRounds) {
        if (const double base = latencyOf(first).median; base > 0)
            change.ratio = latencyOf(second).median / base;
        return change;
    }

    Estimate difference;
    if (change.interleaved) {
        std::ranges::transform(after, before, after.begin(), std::minus());
        difference = estimate(after);
    } else {
        difference = {estimate(after).mean - estimate(before).mean,
                      estimate(after).varianceOfMean + estimate(before).varianceOfMean};
    }
    const double margin = tBound(rounds - 1) * std::sqrt(difference.varianceOfMean);
    change.ratio = std::exp(difference.mean);
    change.interval = {std::exp(difference.mean - margin), std::exp(difference.mean + margin)};
    if (std::abs(difference.mean) > std::max(margin, change.interleaved ? interleavedFloor : separateFloor))
        change.verdict = difference.mean < 0 ? LatencyChange::Verdict::Faster : LatencyChange::Verdict::Slower;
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

} // namespace qs
