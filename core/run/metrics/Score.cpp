// The confidence interval of a drop.
//
// It starts from a paired bootstrap (Efron and Tibshirani, 1993): draw n of the n samples with replacement, score both
// models on the same draw, and take the central 95% of the drops. That knows only the kinds of sample that it was
// shown, so 25 samples on which the models agree would give [0, 0]. But a kind of sample that makes up the share
//
//     u = 1 − 0.025^(1/n)        (13.7% for n = 25, and about 3.7 / n)
//
// of all data is missed by n draws one time in forty. So each arm of the interval is lengthened, in quadrature, by
// what that share could lose or gain. For right-or-wrong scores this is Clopper and Pearson's exact bound when no
// sample differs, and stays close to it when some do.

#include "core/run/metrics/Score.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace qs {
namespace {

constexpr int draws = 400;
constexpr double tail = 0.025;

/// How far the drawn drops reach below and above their mean.
Interval bootstrapArms(std::size_t samples, const WeightedScore& drop)
{
    std::mt19937_64 random(samples);
    std::vector<int> weights(samples);
    std::vector<double> drops;
    for (int draw = 0; draw < draws; ++draw) {
        std::ranges::fill(weights, 0);
        for (std::size_t pick = 0; pick < samples; ++pick)
            ++weights[random() % samples];
        if (const double value = drop(weights); std::isfinite(value))
            drops.push_back(value);
    }
    if (drops.empty())
        return {};
    std::ranges::sort(drops);
    const double mean = std::reduce(drops.begin(), drops.end()) / double(drops.size());
    const auto outside = std::size_t(tail * double(drops.size()));
    return {mean - drops[outside], drops[drops.size() - 1 - outside] - mean};
}

} // namespace

std::optional<std::int64_t> Score::samplesToProve(double goal) const
{
    if (goal <= drop || !std::isfinite(interval.high))
        return std::nullopt;
    // Of the upper arm, the unseen share shrinks with n, and the bootstrap's part with its root.
    const auto unseen = [&](double count) { return reference * unseenShare(std::int64_t(count)); };
    const auto seen = double(samples);
    const double variance = seen * std::max(0.0, std::pow(interval.high - drop, 2) - std::pow(unseen(seen), 2));
    double count = seen;
    while (count < 1e12 && variance / count + std::pow(unseen(count), 2) > std::pow(goal - drop, 2))
        count = std::ceil(count * 1.05);
    return std::int64_t(count);
}

QJsonObject toJson(const Score& score)
{
    const auto [low, high] = score.interval;
    return {{"name", score.name},
            {"float", score.reference},
            {"quantized", score.quantized},
            {"drop", score.drop},
            {"interval", std::isfinite(high) ? QJsonValue(QJsonArray{low, high}) : QJsonValue()},
            {"labelled", score.labelled},
            {"samples", qint64(score.samples)}};
}

Score measured(Score score, const WeightedScore& reference, const WeightedScore& quantized, SampleStake stake)
{
    const auto floatScore = [&](std::span<const int> weights) { return score.labelled ? reference(weights) : 100.0; };
    const std::vector<int> once(score.samples, 1);
    score.reference = floatScore(once);
    score.quantized = quantized(once);
    const double sign = score.isCost ? -1 : 1;
    score.drop = sign * (score.reference - score.quantized);

    const Interval arms = bootstrapArms(
        once.size(), [&](std::span<const int> weights) { return sign * (floatScore(weights) - quantized(weights)); });
    if (score.isCost) {
        // It has no bound that an unseen sample could reach, and a few samples give the draws no spread.
        constexpr std::int64_t fewest = 8;
        score.interval = score.samples < fewest ? Interval{-INFINITY, INFINITY}
                                                : Interval{score.drop - arms.low, score.drop + arms.high};
        return score;
    }
    const double unseen = unseenShare(score.samples);
    const bool isWhole = stake == SampleStake::AllOrNothing;
    const double couldLose = isWhole ? 100 : std::max(score.reference, 1.0);
    const double couldGain = !score.labelled ? score.drop : isWhole ? 100 : std::min(couldLose, 100 - score.quantized);
    score.interval = {std::max(score.drop - std::hypot(arms.low, unseen * couldGain), score.labelled ? -100.0 : 0.0),
                      std::min(score.drop + std::hypot(arms.high, unseen * couldLose), 100.0)};
    return score;
}

double unseenShare(std::int64_t samples)
{
    return 1 - std::pow(tail, 1 / double(samples));
}

WeightedScore meanOf(std::vector<double> values)
{
    return [values = std::move(values)](std::span<const int> weights) {
        return 100 * std::inner_product(values.begin(), values.end(), weights.begin(), 0.0) /
               std::reduce(weights.begin(), weights.end());
    };
}

} // namespace qs
