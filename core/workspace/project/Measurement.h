#pragma once

#include "core/run/evaluate/Compare.h"

namespace qs {

/// A comparison, with the samples that it was made on.
struct Measurement {
    Comparison comparison;
    /// None of them had a part in making the model, as far as the Workspace can know.
    bool isHeldOut = false;
    /// By Dataset::name, in the order of Comparison::distances.
    std::vector<std::string> samples;
    /// Of the state that it was made in: see Workspace::isCurrent. Empty for a model from elsewhere.
    std::string stamp;

    bool isOfResult() const { return !stamp.empty(); }
};

using MeasurementPtr = std::shared_ptr<const Measurement>;

} // namespace qs
