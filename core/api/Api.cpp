#include "core/api/Conversions.h"
#include "core/quantize/recipe/RecipeFile.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/workspace/tune/TuneResult.h"

#include <QJsonDocument>

namespace quantscope {

using qs::api::guarded;
using qs::api::published;
using qs::api::taskOf;
using View = qs::Workspace::View;

Error::Error(ErrorCode code, const std::string& message) : std::runtime_error(message), m_code(code) {}

Error::~Error() = default;

Diagnosis diagnose(const std::filesystem::path& model, const std::string& target)
{
    return guarded([&] { return published(qs::diagnose(qs::loadModel(model), qs::Target::load(qs::qstr(target)))); });
}

struct Workspace::State {
    qs::Workspace workspace;

    /// On a copy, so that work that fails or is stopped changes nothing.
    template <typename Work>
    auto edit(const Monitor& monitor, Work work)
    {
        return guarded([&] {
            qs::Workspace edited = workspace;
            auto result = work(edited, taskOf(monitor));
            workspace = std::move(edited);
            return result;
        });
    }

    template <typename Work>
    auto withResult(const Monitor& monitor, Work work)
    {
        return edit(monitor, [&](qs::Workspace& edited, const qs::Task& task) {
            if (edited.needsCalibration(task))
                edited.calibrate(task);
            return work(edited, task);
        });
    }

    std::optional<qs::DataSource> sourceOf(const std::vector<Sample>& samples) const
    {
        return samples.empty() ? std::nullopt : std::optional(qs::api::sourceOf(samples, *workspace.model()));
    }
};

Workspace::Workspace(const std::filesystem::path& file, const Monitor& monitor)
    : m_state(guarded([&] { return std::make_unique<State>(qs::Workspace::open(file, taskOf(monitor))); }))
{
}

Workspace::Workspace(Workspace&& other) noexcept = default;
Workspace& Workspace::operator=(Workspace&& other) noexcept = default;
Workspace::~Workspace() = default;

std::vector<Input> Workspace::inputs() const
{
    const qs::GraphIndex index(m_state->workspace.model()->graph);
    std::vector<Input> inputs;
    for (const std::string& name : index.graph().inputs)
        inputs.push_back({name, std::string(nameOf(index.elementType(name))), index.type(name).shapeAssuming(-1)});
    return inputs;
}

void Workspace::setTarget(const std::string& target, const std::map<std::string, std::string>& options)
{
    guarded([&] { m_state->workspace.setTarget(qs::Target::load(qs::qstr(target), options)); });
}

void Workspace::setRecipe(const std::string& json)
{
    QJsonParseError failure;
    const QJsonValue value = QJsonValue::fromJson(json, &failure);
    guarded([&] {
        const qs::JsonReader reader(value, "recipe");
        if (failure.error != QJsonParseError::NoError)
            reader.fail(failure.errorString());
        m_state->workspace.setRecipe(qs::readRecipe(reader));
    });
}

std::string Workspace::recipe() const
{
    return QJsonDocument(toJson(m_state->workspace.project().recipe)).toJson().toStdString();
}

void Workspace::setSamples(const std::vector<Sample>& samples)
{
    guarded([&] {
        m_state->workspace.setData(m_state->sourceOf(samples));
        m_state->workspace.setStatistics({});
    });
}

void Workspace::setEvaluationSamples(const std::vector<Sample>& samples)
{
    guarded([&] { m_state->workspace.setEvaluationData(m_state->sourceOf(samples)); });
}

void Workspace::quantize(const Monitor& monitor)
{
    m_state->withResult(monitor,
                        [](const qs::Workspace& workspace, const qs::Task& task) { return workspace.result(task); });
}

Comparison Workspace::compare(const Monitor& monitor)
{
    return m_state->withResult(monitor, [](const qs::Workspace& workspace, const qs::Task& task) {
        return published(*workspace.check(View::Planned, qs::CheckDepth::AccuracyAndSpeed, task));
    });
}

Tuning Workspace::tune(const Goal& goal, const Monitor& monitor)
{
    const qs::Objective objective = goal.objective == Goal::Objective::Size      ? qs::Objective::Size
                                    : goal.objective == Goal::Objective::Latency ? qs::Objective::Latency
                                                                                 : qs::Objective::Macs;
    return m_state->edit(monitor, [&](qs::Workspace& workspace, const qs::Task& task) {
        const qs::TuneResult result = workspace.tune({goal.minSqnr, goal.maxDrop, objective}, task);
        const qs::TunePoint& chosen = result.curve[result.chosen];
        return Tuning{chosen.evidence == qs::GoalState::Met,
                      qs::Tr::tr("%1. %2").arg(headlineOf(result, chosen), evidenceText(result, chosen)).toStdString(),
                      chosen.layers};
    });
}

Diagnosis Workspace::diagnose(const Monitor& monitor)
{
    return m_state->withResult(monitor, [](const qs::Workspace& workspace, const qs::Task& task) {
        return published(
            qs::diagnoseOnSource(workspace.result(task)->model, *workspace.model(), workspace.project().target, task));
    });
}

Comparison Workspace::exportModel(const std::filesystem::path& file, const Monitor& monitor)
{
    guarded([&] { qs::requireDestination(*m_state->workspace.model(), file); });
    return m_state->withResult(monitor, [&](const qs::Workspace& workspace, const qs::Task& task) {
        Comparison comparison = published(*workspace.check(View::Planned, qs::CheckDepth::AccuracyAndSpeed, task));
        comparison.bytes = workspace.exportModel(View::Planned, file, task);
        return comparison;
    });
}

} // namespace quantscope
