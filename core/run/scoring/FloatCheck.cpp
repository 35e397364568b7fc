// Notices a float model that is fed wrongly. Quantizing costs such a model nothing, since it has nothing to lose, so
// every figure would look fine. The usual cause is the preprocessing, and the presets are few enough to try them all.

#include "core/run/scoring/FloatCheck.h"

#include "core/graph/operators/Operands.h"
#include "core/run/data/Samples.h"

#include <QLocale>

namespace qs {
namespace {

constexpr std::size_t trialSamples = 16;

Scores scoresOf(const Session& session, const Scoring& scoring, const Dataset& data, const Task& task)
{
    const auto tally = scoring.taskMetric().begin(data);
    forEachSample(data, {}, 0, task.quiet(), [&](std::size_t index, const Sample& sample) {
        for (Rollout steps(sample); !steps.isDone();) {
            const Feed outputs = steps.advance([&](const Feed& inputs) { return session.run(inputs, task); });
            tally->add({index, sample, steps.isDone(), outputs, outputs});
        }
    });
    return tally->conclude(task.quiet());
}

std::optional<std::pair<Preset, Scores>> bestPreset(const Scoring& scoring, const Model& floatModel, const Dataset& few,
                                                    const Task& task)
{
    if (!few.withPreset(Preset::Unit))
        return std::nullopt;
    const Session session(floatModel, {.threads = 1});
    std::optional<std::pair<Preset, Scores>> best;
    const auto presets = spellings(Preset());
    for (const auto& [done, spelling] : std::views::enumerate(presets)) {
        task.report(Tr::tr("Trying other preprocessing"), done, std::ssize(presets));
        Scores scores = scoresOf(session, scoring, few.withPreset(spelling.value).value(), task);
        if (!scores.floatScoresNothing && (!best || scores.floatMerit > best->second.floatMerit))
            best.emplace(spelling.value, std::move(scores));
    }
    return best;
}

QString points(double value)
{
    return QLocale().toString(value, 'f', 1);
}

/// Without labels, only a detector and a language model can be seen to fail.
bool canFail(const Scoring& scoring)
{
    return scoring.labels() || scoring.kind() == TaskKind::Detect || scoring.kind() == TaskKind::Language;
}

FloatComplaint complaintOf(const Scores& scores, const Scoring& scoring, const Model& floatModel, const Dataset& data,
                           const Task& task)
{
    if (scoring.kind() == TaskKind::Language && scores.score)
        return {Tr::tr("The model has a perplexity of %1 on this text, which is little better than guessing. "
                       "Check that the tokenizer is its own.")
                    .arg(points(scores.score->reference))};
    QString message = scoring.labels()
                          ? Tr::tr("The model scores only %1 of 100 on the labels, which is next to nothing. Check "
                                   "the preprocessing (scale, mean, channel order) and that the labels count from 0.")
                                .arg(points(scores.floatMerit))
                          : Tr::tr("The model finds next to nothing in these samples. Check the preprocessing "
                                   "(scale, mean, channel order).");
    const Dataset few = data.limited(trialSamples);
    const auto best = bestPreset(scoring, floatModel, few, task);
    if (!best || best->second.floatMerit <= (2 * scores.floatMerit) + 5)
        return {isQuantized(floatModel.graph)
                    ? message + ' ' + Tr::tr("If that is right, quantizing has ruined this file.")
                    : message};
    message += ' ' + (scoring.labels()
                          ? Tr::tr("With the preset “%1” it scores %2 on %n of the samples.", nullptr, int(few.size()))
                                .arg(wordFor(best->first), points(best->second.floatMerit))
                          : Tr::tr("With the preset “%1” it finds objects.").arg(wordFor(best->first)));
    return {message, best->first};
}

} // namespace

void warnIfFloatScoresNothing(const Scores& scores, const Scoring& scoring, const Model& floatModel,
                              const Dataset& data, const Task& task)
{
    if (scores.floatScoresNothing && task.onWarning)
        task.warn(complaintOf(scores, scoring, floatModel, data, task).text);
}

std::optional<FloatComplaint> tryFloat(const Scoring& scoring, const Model& floatModel, const Dataset& data,
                                       const Task& task)
{
    if (!canFail(scoring))
        return std::nullopt;
    const Scores scores = scoresOf(Session(floatModel, {.threads = 1}), scoring,
                                   data.limited(scoring.kind() == TaskKind::Language ? 2 : trialSamples), task);
    if (!scores.floatScoresNothing)
        return std::nullopt;
    return complaintOf(scores, scoring, floatModel, data, task);
}

FloatCheck::FloatCheck(std::optional<Scoring> scoring, Dataset data)
    : m_scoring(std::move(scoring)), m_data(std::move(data))
{
    if (m_scoring && canFail(*m_scoring))
        m_tally = m_scoring->taskMetric().begin(m_data);
}

void FloatCheck::add(std::size_t index, const Sample& sample, bool isLast, const Feed& outputs)
{
    if (m_tally)
        m_tally->add({index, sample, isLast, outputs, outputs});
}

bool FloatCheck::conclude(const Model& floatModel, const Task& task) const
{
    if (!m_tally || !m_scoring)
        return false;
    const Scores scores = m_tally->conclude(task);
    warnIfFloatScoresNothing(scores, *m_scoring, floatModel, m_data, task);
    return scores.floatScoresNothing;
}

} // namespace qs
