#pragma once

#include "core/run/metrics/ScoringOptions.h"
#include "core/run/metrics/TaskMetric.h"

namespace qs {

/// ScoringOptions with every guess made and the labels read, for one model and its data. It also serves any part of
/// that data, and any model with the same outputs. Cheap to copy; any thread may use it.
class Scoring {
public:
    /// May run the model on a sample, to see its outputs. `labels` take the place of any that are in files.
    /// Throws an Error when the options do not fit the model, or the labels the data.
    static Scoring resolve(const ScoringOptions& options, const Model& floatModel, const Dataset& data,
                           const Task& task = {}, std::optional<Labels> labels = {});

    TaskKind kind() const;
    /// The name of a detector's head.
    const QString& head() const;
    /// The outputs that count, in the model's order.
    const std::vector<std::string>& outputs() const;
    /// The one of them that holds the classes, the mask or the embedding. Empty for the other tasks.
    const std::string& scoredOutput() const;
    /// The labels that are used. Null without any.
    const Labels* labels() const;
    /// Whether Scores::score comes from labels or the user's command, and not from agreement with float.
    bool isLabelled() const;
    /// Whole sentences that say how the model is scored, and what of it was guessed.
    const QString& description() const;

    /// The task's metric, and the user's command if there is one.
    const TaskMetric& metric() const;
    /// The task's metric alone.
    const TaskMetric& taskMetric() const;

private:
    struct State;
    explicit Scoring(std::shared_ptr<const State> state) : m_state(std::move(state)) {}

    std::shared_ptr<const State> m_state;
};

} // namespace qs
