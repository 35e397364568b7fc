#pragma once

#include <QJsonObject>
#include <QString>

#include <functional>
#include <span>

namespace qs {

struct Interval {
    double low = 0;
    double high = 0;
};

/// One figure of both models on the same samples, in points from 0 to 100. More is better.
struct Score {
    /// For scripts: "top1", "map", "miou".
    QString name;
    /// For people: "Top-1", "mAP".
    QString title;
    double reference = 0;
    double quantized = 0;
    /// `reference` less `quantized`.
    double drop = 0;
    /// Where the drop on unseen samples lies, with 95% confidence. Infinite where nothing can be said.
    Interval interval;
    /// False when float's own answers stand for the labels, and float has 100.
    bool labelled = false;
    /// Those that the figure is of.
    std::int64_t samples = 0;
    /// As perplexity: it has a scale of its own, on which less is better, and `drop` is how much it has risen.
    bool isCost = false;

    /// The share of float's score that is lost.
    double relativeDrop() const { return reference > 0 ? drop / reference : 0; }
    /// About how many samples would bring the interval's upper end down to `goal`. Absent if the drop is not below it.
    std::optional<std::int64_t> samplesToProve(double goal) const;
};

/// {name, float, quantized, drop, interval, labelled, samples}
QJsonObject toJson(const Score& score);

/// A model's score when each sample counts as often as `weights` says. NaN if those samples give none.
using WeightedScore = std::function<double(std::span<const int> weights)>;

/// What a sample can do to a score.
enum class SampleStake {
    /// It is right or wrong as a whole.
    AllOrNothing,
    /// It holds its share of the score, as an image does of mAP.
    Share,
};

/// Fills in the figures of `score`, whose `samples` and `labelled` must be set. Without labels, `reference` is not
/// used.
Score measured(Score score, const WeightedScore& reference, const WeightedScore& quantized, SampleStake stake);

/// The largest share of all data that could be unlike any of these samples, with 97.5% confidence.
double unseenShare(std::int64_t samples);

/// 100 times the mean.
WeightedScore meanOf(std::vector<double> values);

} // namespace qs
