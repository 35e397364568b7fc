#include "core/run/metrics/TaskMetric.h"

#include <numeric>

namespace qs {

double Scores::distance() const
{
    return distances.empty() ? 0 : std::reduce(distances.begin(), distances.end()) / double(distances.size());
}

const Score* Scores::find(QStringView name) const
{
    for (const auto* main : {&score, &agreement})
        if (*main && (*main)->name == name)
            return &**main;
    const auto other = std::ranges::find(otherScores, name, &Score::name);
    return other == otherScores.end() ? nullptr : &*other;
}

} // namespace qs
