#include "core/workspace/project/DataSource.h"

namespace qs {

Dataset DataSource::open(const Model& model, const Task& task) const
{
    const Dataset all = inMemory ? *inMemory : Dataset::open(path, model, preprocessing, task);
    return all.upTo(limit);
}

Scoring DataSource::scoringOf(ScoringOptions options, const Model& model, const Dataset& data, const Task& task) const
{
    options.labels = labels;
    return Scoring::resolve(options, model, data, task, labelsInMemory ? std::optional(*labelsInMemory) : std::nullopt);
}

bool DataSource::hasSamplesOf(const DataSource& other) const
{
    return path == other.path && preprocessing == other.preprocessing && limit == other.limit &&
           inMemory == other.inMemory;
}

} // namespace qs
