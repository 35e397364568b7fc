#pragma once

#include "core/run/data/Labels.h"
#include "core/run/metrics/Answer.h"
#include "core/run/metrics/Score.h"

namespace qs {

/// What a metric makes of two models on the same samples.
struct Scores {
    /// The figure to report: on the labels or by the user's command, and else `agreement`.
    std::optional<Score> score;
    /// With float's own answers for labels. It needs far fewer samples to tell a good model from a bad one.
    std::optional<Score> agreement;
    /// Further figures of the task, such as top-5.
    std::vector<Score> otherScores;
    /// How far each sample's outputs are from float's, on a smooth scale of the task's own. Zero if they are equal.
    std::vector<double> distances;
    /// Float is no better than guessing, or finds nothing: the preprocessing or the labels are wrong, and a small
    /// drop proves nothing.
    bool floatScoresNothing = false;
    /// How well float does, from 0 to 100: its score on the labels, or else how sure it is.
    double floatMerit = 0;

    /// The mean of `distances`: what a search should make small.
    double distance() const;
    /// Each once: `score` first, and those on labels before the others.
    std::vector<Score> all() const;
    std::optional<Score> find(QStringView name) const;
};

/// Both models' outputs for one step of one sample, by float's names.
struct StepOutputs {
    /// In the Dataset.
    std::size_t index;
    const Sample& sample;
    /// Labels are about the last step.
    bool isLast;
    const Feed& reference;
    const Feed& quantized;
};

/// Gathers one comparison, and keeps little of each sample.
class Tally {
public:
    virtual ~Tally() = default;

    /// Several threads may call it at once for different samples. A sample's steps come in order.
    virtual void add(const StepOutputs& step) = 0;
    virtual Scores conclude(const Task& task) const = 0;
};

/// How one task is scored. It never changes, and any thread may use it.
class TaskMetric {
public:
    virtual ~TaskMetric() = default;

    /// The metric must outlive the tally.
    virtual std::unique_ptr<Tally> begin(const Dataset& data) const = 0;
    /// For display, from the outputs of the last step.
    virtual AnswerPair answers(const Sample& sample, const Feed& reference, const Feed& quantized) const = 0;
    /// What the labels say. Absent for a sample that has none.
    virtual std::optional<Answer> truth(const std::string& /*name*/, const Sample& /*sample*/) const { return {}; }
};

using TaskMetricPtr = std::shared_ptr<const TaskMetric>;

} // namespace qs
