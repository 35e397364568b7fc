#include "core/run/scoring/Scoring.h"

#include "core/run/metrics/ClassScores.h"
#include "core/run/metrics/Classification.h"
#include "core/run/metrics/Signal.h"

namespace qs {

struct Scoring::State {
    TaskKind kind = TaskKind::Signal;
    QString head;
    std::vector<std::string> outputs;
    std::string scoredOutput;
    std::optional<Labels> labels;
    QString description;
    TaskMetricPtr taskMetric;
    TaskMetricPtr command;
};

Scoring Scoring::resolve(const ScoringOptions& options, const Model& floatModel, const Dataset& data, const Task& task,
                         std::optional<Labels> labels)
{
    if (data.empty())
        throw Error(Tr::tr("There are no samples."));
    if (!labels)
        labels = options.labels.empty() ? findLabels(data, task) : readLabels(options.labels, data, task);
    if (labels && labels->empty())
        labels.reset();
    auto state = std::make_shared<State>();
    state->outputs = options.outputs.empty() ? floatModel.graph.outputs : options.outputs;
    const Feed example = Session(floatModel).run(data.sample(0), task);
    const auto holdsClasses = [&](const std::string& name) {
        return example.contains(name) && isClassScores(example.at(name));
    };
    const auto classes = std::ranges::find_if(state->outputs, holdsClasses);
    if (classes != state->outputs.end() && (labels || std::ranges::all_of(state->outputs, holdsClasses))) {
        state->kind = TaskKind::Classify;
        state->scoredOutput = *classes;
        state->labels = labels;
        state->taskMetric = classificationMetric(*classes, labels.value_or(Labels()), {});
    } else {
        state->taskMetric = signalMetric(state->outputs);
    }
    state->description = Tr::tr("Task: %1 (guessed).").arg(titleOf(state->kind));
    return Scoring(state);
}

TaskKind Scoring::kind() const
{
    return m_state->kind;
}

const QString& Scoring::head() const
{
    return m_state->head;
}

const std::vector<std::string>& Scoring::outputs() const
{
    return m_state->outputs;
}

const std::string& Scoring::scoredOutput() const
{
    return m_state->scoredOutput;
}

const Labels* Scoring::labels() const
{
    return m_state->labels ? &*m_state->labels : nullptr;
}

bool Scoring::isLabelled() const
{
    return m_state->labels || m_state->command;
}

const QString& Scoring::description() const
{
    return m_state->description;
}

const TaskMetric& Scoring::metric() const
{
    return m_state->command ? *m_state->command : *m_state->taskMetric;
}

const TaskMetric& Scoring::taskMetric() const
{
    return *m_state->taskMetric;
}

} // namespace qs
