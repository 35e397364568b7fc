#include "core/run/metrics/TaskMetric.h"

#include <numeric>

namespace qs {

double Scores::distance() const
{
    return distances.empty() ? 0 : std::reduce(distances.begin(), distances.end()) / double(distances.size());
}

std::vector<Score> Scores::all() const
{
    std::vector<Score> scores;
    if (score)
        scores.push_back(*score);
    if (agreement && !std::ranges::contains(scores, agreement->name, &Score::name))
        scores.push_back(*agreement);
    scores.insert(scores.end(), otherScores.begin(), otherScores.end());
    std::ranges::stable_partition(scores, &Score::labelled);
    return scores;
}

std::optional<Score> Scores::find(QStringView name) const
{
    const auto scores = all();
    const auto found = std::ranges::find(scores, name, &Score::name);
    return found == scores.end() ? std::nullopt : std::optional(*found);
}

} // namespace qs
