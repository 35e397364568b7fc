#pragma once

#include "core/api/quantscope.h"
#include "core/workspace/Workspace.h"

/// Between the public header's plain types and core's own.
namespace qs::api {

Task taskOf(const quantscope::Monitor& monitor);
/// Throws an Error for a sample that does not fit the model.
DataSource sourceOf(const std::vector<quantscope::Sample>& samples, const Model& model);

quantscope::Diagnosis published(const Diagnosis& diagnosis);
quantscope::Comparison published(const Check& check);
quantscope::Error published(const std::exception& failure);

/// Calls `work`, and lets only the public Error out.
template <typename Work>
auto guarded(Work work)
{
    try {
        return work();
    } catch (const std::exception& failure) {
        throw published(failure);
    }
}

} // namespace qs::api
