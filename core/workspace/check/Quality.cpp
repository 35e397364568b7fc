// From a comparison to one word.
//
// The task's score on a few dozen samples is too coarse to judge by: one photograph in 25 is four points. How far the
// outputs are from float's is known far better from the same samples, and the loss follows it closely. So the verdict
// goes by a loss that is predicted from that distance, and the labels overrule it only where their interval does.
// docs/checking.md has the measurements behind the constants.
#include "core/workspace/check/Quality.h"

namespace qs {
namespace {

/// Half of the 7% that must never pass, and half of the 50% that must never be taken lightly.
constexpr double mostLossIfGood = 0.035;
constexpr double leastLossIfBroken = 0.25;

double disagreement(const Comparison& comparison)
{
    return comparison.agreement ? comparison.agreement->relativeDrop() : 0;
}

} // namespace

std::span<const Spelling<Quality>> spellings(Quality)
{
    using enum Quality;
    static constexpr Spelling<Quality> words[]{
        {Good, "good"}, {Degraded, "degraded"}, {Broken, "broken"}, {Unmeasured, "unmeasured"}};
    return words;
}

QString titleOf(Quality quality)
{
    switch (quality) {
    case Quality::Good: return Tr::tr("Good");
    case Quality::Degraded: return Tr::tr("Degraded");
    case Quality::Broken: return Tr::tr("Broken");
    case Quality::Unmeasured: break;
    }
    return Tr::tr("Not measured");
}

double predictedLoss(const Comparison& comparison)
{
    const double noise = std::pow(10, -comparison.sqnr() / 20);
    double loss = 0.5 * noise;
    if (comparison.agreement) {
        switch (comparison.task) {
        case TaskKind::Classify: loss = 0.25 * comparison.distance(); break;
        case TaskKind::Detect: loss = std::pow(disagreement(comparison), 2); break;
        case TaskKind::Segment: loss = 0.5 * disagreement(comparison); break;
        case TaskKind::Embed:
        case TaskKind::Language:
        case TaskKind::Signal: loss = 0.5 * noise; break;
        }
    }
    // NaN is the whole loss too.
    return loss < 1 ? loss : 1;
}

bool isExact(const Comparison& comparison)
{
    constexpr double floatRounding = 80;
    return !comparison.outputs.empty() && comparison.sqnr() >= floatRounding;
}

Quality qualityOf(const Comparison& comparison)
{
    if (comparison.outputs.empty() && !comparison.agreement)
        return Quality::Unmeasured;
    double loss = predictedLoss(comparison);
    if (const auto& score = comparison.score;
        score && score->labelled && score->reference > 0 && !comparison.floatScoresNothing && !isExact(comparison)) {
        if (score->interval.low > 0 || !std::isfinite(score->interval.low))
            loss = std::max(loss, score->relativeDrop());
        // Other answers than float's are no longer good, but the labels may show that they are not broken.
        if (score->interval.high < leastLossIfBroken * score->reference)
            loss = std::min(loss, mostLossIfGood);
    }
    if (loss >= mostLossIfGood)
        return loss < leastLossIfBroken ? Quality::Degraded : Quality::Broken;
    // On inputs that float cannot make sense of, agreeing with it shows nothing.
    return comparison.floatScoresNothing ? Quality::Unmeasured : Quality::Good;
}

} // namespace qs
