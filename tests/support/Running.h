#pragma once

#include "core/run/data/Dataset.h"
#include "core/run/runtime/SyntheticFeed.h"

/// Models on made-up inputs.
namespace qs::test {

/// Each sample's seed is its index.
inline Dataset syntheticData(const Model& model, unsigned count = 1)
{
    std::vector<Feed> samples(count);
    for (unsigned seed = 0; seed < count; ++seed)
        samples[seed] = syntheticFeed(model, seed);
    return Dataset::fromFeeds(std::move(samples));
}

inline Feed outputsOf(const Model& model)
{
    return Session(model).run(syntheticFeed(model));
}

} // namespace qs::test
