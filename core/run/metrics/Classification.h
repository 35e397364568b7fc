#pragma once

#include "core/run/metrics/TaskMetric.h"

namespace qs {

/// Top-1 and top-5 of one output of class scores.
TaskMetricPtr classificationMetric(std::string output, Labels labels, ClassNames classNames);

/// Shares from 0 to 1.
struct Accuracy {
    double top1 = 0;
    double top5 = 0;
};

/// The same scores in the form of `compare --json`'s "classification".
struct Classification {
    std::string output;
    /// The share of samples on which both models pick the same class.
    double agreement = 0;
    /// Without labelled samples the accuracies mean nothing.
    std::int64_t labelled = 0;
    Accuracy reference;
    Accuracy candidate;

    /// Absent for the scores of another task.
    static std::optional<Classification> of(const Scores& scores, const std::string& output);
    /// Of top-1, in percentage points.
    double drop() const { return 100 * (reference.top1 - candidate.top1); }
};

QJsonObject toJson(const Classification& classification);

} // namespace qs
