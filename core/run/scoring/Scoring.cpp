// Makes a TaskMetric of what the user said, what the labels are and what the model's outputs look like, in that order
// of trust. A new task is a file in metrics/ and a case in Resolver::metricFor.

#include "core/run/scoring/Scoring.h"

#include "core/run/data/FileSource.h"
#include "core/run/detect/Detection.h"
#include "core/run/labels/LabelFiles.h"
#include "core/run/metrics/Classification.h"
#include "core/run/metrics/CommandMetric.h"
#include "core/run/metrics/Embedding.h"
#include "core/run/metrics/Language.h"
#include "core/run/metrics/Segmentation.h"
#include "core/run/metrics/Signal.h"
#include "core/run/scoring/TaskGuess.h"

namespace qs {
namespace {

struct Resolved {
    TaskKind kind = TaskKind::Signal;
    QString head;
    std::vector<std::string> outputs;
    std::string scoredOutput;
    std::optional<Labels> labels;
    QString description;
    TaskMetricPtr taskMetric;
    TaskMetricPtr command;
};

/// By default all but those that only carry state.
std::vector<std::string> countedOutputs(const std::vector<std::string>& chosen, const Graph& graph,
                                        const Sample& sample)
{
    for (const std::string& name : chosen)
        if (!std::ranges::contains(graph.outputs, name))
            throw Error(Tr::tr("The model has no output “%1”. Its outputs are: %2.")
                            .arg(qstr(name), quotedList(graph.outputs)));
    std::vector<std::string> counted = graph.outputs;
    std::erase_if(counted, [&](const std::string& name) {
        return chosen.empty() ? std::ranges::contains(sample.state, name, &StateLink::output)
                              : !std::ranges::contains(chosen, name);
    });
    return counted.empty() ? graph.outputs : counted;
}

std::optional<TaskKind> taskOf(const Labels& labels)
{
    if (labels.empty())
        return std::nullopt;
    return !labels.boxes.empty() ? TaskKind::Detect : !labels.masks.empty() ? TaskKind::Segment : TaskKind::Classify;
}

class Resolver {
public:
    Resolver(const ScoringOptions& options, const Model& model, const Dataset& data, const Task& task)
        : m_options(options), m_data(data), m_task(task),
          m_names(options.classNames.empty() ? ClassNames::of(model) : ClassNames::read(options.classNames))
    {
        const Sample first = data.read(0);
        m_result.outputs = countedOutputs(options.outputs, model.graph, first);
        m_example = ExampleOutputs::of(model, m_result.outputs, first, data, task);
    }

    Resolved resolve(std::optional<Labels> given)
    {
        const bool wereAskedFor = given || !m_options.labels.empty();
        m_labels = given ? std::move(*given) : withErrorCode(ErrorCode::BadData, [&] { return readAnyLabels(); });
        m_result.kind = chooseTask();
        m_notes << (m_options.task ? Tr::tr("Task: %1.") : Tr::tr("Task: %1 (guessed).")).arg(titleOf(m_result.kind));
        if (!m_labels.empty() && taskOf(m_labels) != m_result.kind) {
            if (wereAskedFor)
                m_task.warn(m_options.task || taskOf(m_labels) != TaskKind::Classify
                                ? Tr::tr("The labels are not used, because they are not those of the task “%1”.")
                                      .arg(wordFor(m_result.kind))
                                : Tr::tr("The labels are not used, because no output holds one row of class scores."));
            m_labels = {};
        }
        m_result.taskMetric = metricFor(m_result.kind);
        if (!m_labels.empty()) {
            if (!m_labels.source.empty())
                m_notes << Tr::tr("Labels for %n sample(s) from %1.", nullptr, int(m_labels.size()))
                               .arg(pathText((m_labels.source / "").parent_path().filename()));
            m_result.labels = m_labels;
        }
        addCommand();
        if (!m_result.labels && !m_result.command && m_result.kind != TaskKind::Language)
            m_notes << Tr::tr("Float's own answers stand for labels.");
        m_result.description = m_notes.join(' ');
        return m_result;
    }

private:
    Labels readAnyLabels()
    {
        const Path& path = m_options.labels;
        if (holdsSpatialLabels(path))
            return readSpatialLabels(path, m_data, m_task);
        const auto row = m_example.classScores();
        if (row && m_names.empty()) {
            const std::int64_t classes = m_example.values.at(*row).size();
            for (const Path& folder : {path.parent_path(), m_data.path()})
                adoptNamesNear(folder, classes);
        }
        if (!path.empty())
            return readLabels(path, m_data, m_task, m_names);
        const bool mayClassify = row && m_options.task.value_or(TaskKind::Classify) == TaskKind::Classify;
        return mayClassify ? findLabels(m_data, m_task, m_names).value_or(Labels()) : Labels();
    }

    /// Nobody asked for this list, so one that is faulty or of another length is passed over.
    void adoptNamesNear(const Path& folder, std::int64_t classes)
    {
        try {
            if (const Path list = classListNear(folder); m_names.empty() && !list.empty())
                if (ClassNames names = ClassNames::read(list); names.size() == classes)
                    m_names = std::move(names);
        } catch (const Error& error) {
            m_task.warn(error.message() + ' ' + Tr::tr("The names are not used."));
        }
    }

    TaskKind chooseTask() const
    {
        if (m_options.task)
            return *m_options.task;
        if (!m_options.head.isEmpty())
            return TaskKind::Detect;
        const auto ofLabels = taskOf(m_labels);
        if (ofLabels == TaskKind::Classify && !m_options.labels.empty() && m_example.classScores())
            return TaskKind::Classify;
        return ofLabels && ofLabels != TaskKind::Classify ? *ofLabels : guessTask(m_example, ofLabels.has_value());
    }

    TaskMetricPtr metricFor(TaskKind kind)
    {
        switch (kind) {
        case TaskKind::Classify:
            m_labels = givenClassMap().value_or(ClassMap()).applied(m_labels);
            return classificationMetric(scoreOutput(m_example.classScores()), m_labels, m_names);
        case TaskKind::Detect: return detection();
        case TaskKind::Segment: return segmentation();
        case TaskKind::Embed: return embeddingMetric(scoreOutput(m_example.embedding()));
        case TaskKind::Language:
            return languageMetric(scoreOutput(m_example.tokenScores()), m_example.tokens.value_or(TokenPorts()));
        case TaskKind::Signal: break;
        }
        return signalMetric(m_result.outputs);
    }

    std::string scoreOutput(const std::optional<std::string>& output)
    {
        if (!output)
            throw Error(
                Tr::tr("No output has a shape for the task “%1”: %2.").arg(wordFor(m_result.kind), m_example.text()));
        if (m_result.outputs.size() > 1)
            m_notes << Tr::tr("The output “%1” is scored.").arg(qstr(*output));
        return m_result.scoredOutput = *output;
    }

    TaskMetricPtr detection()
    {
        const QSize input = m_example.imageSize.value_or(QSize(1, 1));
        const bool isGuessed = m_options.head.isEmpty();
        const auto decoder = isGuessed
                                 ? Decoder::guess(m_example.names, m_example.values, input)
                                 : Decoder::bind(Head::load(m_options.head), m_example.names, m_example.values, input);
        if (!decoder)
            throw Error(
                Tr::tr(
                    "No built-in head fits the values of the outputs: %1. Name one, or describe yours in a head file.")
                    .arg(m_example.text()));
        m_result.head = decoder->head.name;
        m_notes << (isGuessed ? Tr::tr("Head: %1 (guessed).") : Tr::tr("Head: %1.")).arg(m_result.head);
        const auto classes = decoder->classes  ? decoder->classes
                             : m_names.empty() ? std::nullopt
                                               : std::optional(m_names.size());
        assumeNames(classes, {"coco", "coco-ids"});
        if (!m_labels.empty()) {
            const auto given = givenClassMap();
            const ClassMap map = given ? *given : withErrorCode(ErrorCode::BadData, [&] {
                return ClassMap::guess(m_labels, m_names, classes, m_task);
            });
            m_labels = map.applied(m_labels);
            takeNamesOfLabels(map);
        }
        return detectionMetric(*decoder, m_labels, m_names);
    }

    TaskMetricPtr segmentation()
    {
        const std::string output = scoreOutput(m_example.mask());
        const MaskLayout layout =
            MaskLayout::of(m_example.values.at(output), m_example.imageSize.value_or(QSize(1, 1))).value();
        assumeNames(layout.classes, {"voc"});
        return segmentationMetric(output, layout, m_labels, givenClassMap().value_or(ClassMap()), m_names);
    }

    /// Takes the first of the well-known lists that has as many classes as the model.
    void assumeNames(std::optional<std::int64_t> classes, const QStringList& lists)
    {
        for (const QString& list : lists)
            if (ClassNames names = ClassNames::builtIn(list); m_names.empty() && names.size() == classes) {
                m_names = std::move(names);
                m_areNamesAssumed = true;
                if (m_labels.categories.empty())
                    m_notes << Tr::tr("Class names: %1 (guessed).").arg(list);
            }
    }

    void takeNamesOfLabels(const ClassMap& map)
    {
        constexpr std::int64_t mostNamed = 100'000;
        if (m_labels.categories.empty() || !(m_names.empty() || m_areNamesAssumed))
            return;
        QStringList names;
        for (std::int64_t label = 0; label < m_names.size(); ++label)
            names << m_names[label];
        for (const auto& [category, name] : m_labels.categories)
            if (const std::int64_t label = map(category); label >= 0 && label < mostNamed) {
                names.resize(std::max<qsizetype>(names.size(), label + 1));
                names[label] = name;
            }
        m_names = ClassNames(names);
    }

    std::optional<ClassMap> givenClassMap() const
    {
        if (m_options.classMap.empty() || m_labels.empty())
            return std::nullopt;
        return withErrorCode(ErrorCode::BadData, [&] { return ClassMap::read(m_options.classMap, m_labels, m_names); });
    }

    void addCommand()
    {
        if (m_options.command.isEmpty())
            return;
        if (!m_options.isCommandConfirmed) {
            m_task.warn(Tr::tr("The project's metric command is not run until you give or confirm it yourself: %1")
                            .arg(m_options.command));
            return;
        }
        m_result.command = commandMetric(m_options.command, m_result.outputs, m_result.taskMetric);
        m_notes << Tr::tr("The score is that of the command “%1”.").arg(m_options.command);
    }

    const ScoringOptions& m_options;
    const Dataset& m_data;
    const Task& m_task;
    ClassNames m_names;
    bool m_areNamesAssumed = false;
    ExampleOutputs m_example;
    Labels m_labels;
    QStringList m_notes;
    Resolved m_result;
};

} // namespace

struct Scoring::State : Resolved {};

Scoring Scoring::resolve(const ScoringOptions& options, const Model& floatModel, const Dataset& data, const Task& task,
                         std::optional<Labels> labels)
{
    if (data.empty())
        throw Error(Tr::tr("There are no samples."), ErrorCode::NeedsData);
    return Scoring(
        std::make_shared<State>(State{Resolver(options, floatModel, data, task).resolve(std::move(labels))}));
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
