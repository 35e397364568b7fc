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
/// Not every answer that changes was right before.
constexpr double lossPerChange = 0.6;
constexpr double lossPerNat = 0.25;
/// Perplexity rises by about the KL divergence, so a rise of 7% is the most that is good.
constexpr double lossPerTokenNat = 0.5;
/// A result fits the samples that it was calibrated on better than others.
constexpr double lossOnUnseen = 1.5;

double amplitudeOf(double sqnr)
{
    return std::pow(10, -sqnr / 20);
}

/// Of the outputs that the task's score does not look at.
double otherNoise(const Comparison& comparison)
{
    if (!comparison.unequalOutputs.empty())
        return 1;
    double worst = 0;
    for (const OutputComparison& output : comparison.outputs) {
        const bool isScored = comparison.classification ? output.name == comparison.classification->output
                                                        : &output == &comparison.outputs.front();
        worst = isScored ? worst : std::max(worst, amplitudeOf(output.error.sqnr()));
    }
    return worst;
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

double predictedLoss(const Comparison& comparison, bool isHeldOut)
{
    double loss = lossPerChange * amplitudeOf(comparison.sqnr());
    if (comparison.agreement) {
        const double changed = comparison.agreement->relativeDrop();
        switch (comparison.task) {
        case TaskKind::Classify:
            loss = std::max(lossPerNat * comparison.distance(), lossPerChange * otherNoise(comparison));
            break;
        case TaskKind::Detect: loss = lossPerChange * std::max(changed, std::pow(comparison.distance(), 2)); break;
        case TaskKind::Segment: loss = lossPerChange * std::max(changed, otherNoise(comparison)); break;
        case TaskKind::Signal: loss = lossPerChange * changed; break;
        case TaskKind::Language: loss = lossPerTokenNat * comparison.distance(); break;
        case TaskKind::Embed: break;
        }
    }
    loss *= isHeldOut ? 1 : lossOnUnseen;
    // NaN is the whole loss too.
    return loss < 1 ? loss : 1;
}

bool isExact(const Comparison& comparison)
{
    constexpr double floatRounding = 80;
    return !comparison.outputs.empty() && comparison.unequalOutputs.empty() && comparison.sqnr() >= floatRounding;
}

Quality qualityOf(const Comparison& comparison, bool isHeldOut)
{
    if (comparison.outputs.empty() && !comparison.agreement)
        return Quality::Unmeasured;
    double loss = predictedLoss(comparison, isHeldOut);
    if (const auto& score = comparison.score; score && score->labelled && !score->isCost && score->reference > 0 &&
                                              !comparison.floatScoresNothing && !isExact(comparison)) {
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
