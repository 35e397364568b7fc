#include "core/workspace/tune/TuneResult.h"

namespace qs {

std::span<const Spelling<GoalState>> spellings(GoalState)
{
    using enum GoalState;
    static constexpr Spelling<GoalState> words[]{{Missed, "missed"}, {Unproven, "unproven"}, {Met, "met"}};
    return words;
}

QString headlineOf(const TuneResult& result, const TunePoint& point)
{
    if (point.evidence == GoalState::Met)
        return Tr::tr("The goal is met");
    if (point.evidence == GoalState::Unproven)
        return Tr::tr("The goal is not proven");
    if (result.evidence() != GoalState::Missed)
        return Tr::tr("This mix misses the goal");
    return result.ranOutOfTime ? Tr::tr("The goal was not reached in time") : Tr::tr("The goal is out of reach");
}

QString evidenceText(const TuneResult& result, const TunePoint& point)
{
    QStringList sentences{
        Tr::tr("Judged on %n sample(s) that calibration did not see.", nullptr, int(result.judgingSamples))};
    if (point.evidence == GoalState::Unproven && result.floatScoresNothing) {
        sentences << Tr::tr("The float model scores near nothing on them: check the preprocessing and the labels.");
    } else if (point.evidence == GoalState::Unproven && std::isfinite(point.score->interval.high)) {
        sentences << Tr::tr("They prove only that the drop is at most %1 points.")
                         .arg(QLocale().toString(point.score->interval.high, 'f', 1));
        if (const auto needed = point.score->samplesToProve(*result.goal.maxDrop))
            sentences << Tr::tr("Proving the goal would take about %L1 samples to judge on.").arg(*needed);
    } else if (point.evidence == GoalState::Unproven) {
        sentences << Tr::tr("The metric gives no interval for them.");
    }
    if (point.isFloat && &point == &result.curve[result.chosen])
        sentences << (result.goal.objective == Objective::Latency
                          ? Tr::tr("Float is the fastest within the goal, so nothing is quantized.")
                          : Tr::tr("No quantized mix is within the goal, so nothing is quantized."));
    if (result.ranOutOfTime)
        sentences << Tr::tr("The time limit ended the search; this is the best that it had found.");
    return sentences.join(' ');
}

} // namespace qs
