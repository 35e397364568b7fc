// The Workspace's state: opening, edits and what they make stale, and the links of the chain.
#include "core/workspace/Workspace.h"

#include "core/quantize/exchange/Ranges.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/targets/diagnose/Accepted.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/profile/OwnRuntime.h"
#include "core/workspace/project/Stamp.h"
#include "core/workspace/tune/TuneResult.h"

namespace qs {

Workspace::Workspace(ModelPtr model, Project project)
    : m_project(std::move(project)), m_original(model), m_model(std::move(model))
{
    m_project.model = m_model ? m_model->path() : Path();
    m_project.statistics.clear();
}

Workspace Workspace::open(Project project, const Task& task)
{
    const auto original = std::make_shared<const Model>(loadModel(project.model, task));
    ModelPtr lastEdited = original;
    Model fixed = replayFixes(*original, project, task,
                              [&](const Model& model) { lastEdited = std::make_shared<const Model>(model); });
    Workspace workspace(lastEdited, project);
    if (!project.fixes.empty())
        workspace.m_model = std::make_shared<const Model>(std::move(fixed));
    try {
        if (!project.statistics.empty())
            workspace.m_statistics = std::make_shared<const Statistics>(qs::loadStatistics(project.statistics));
    } catch (const Error& error) {
        task.warn(Tr::tr("The model must be calibrated again. %1").arg(error.message()));
    }
    return workspace;
}

Workspace Workspace::open(const Path& file, const Task& task, WeightReading reading)
{
    if (isProjectFile(file))
        return open(loadProject(file), task);
    return Workspace(std::make_shared<const Model>(loadModel(file, task, reading)));
}

Workspace Workspace::withModel(ModelPtr model) const
{
    Project choices = m_project;
    choices.modelHash.clear();
    choices.fixes.clear();
    choices.recipe = {};
    choices.otherRecipes.clear();
    choices.measurement.reset();
    choices.tuning.reset();
    choices.scoring = {};
    Workspace other(std::move(model), std::move(choices));
    other.m_installations = m_installations;
    return other;
}

void Workspace::save(const Path& projectFile) const
{
    saveProject(m_project, m_statistics.get(), projectFile);
}

ModelLookupPtr Workspace::lookup(const Task& task) const
{
    return m_model ? m_lookup.get(task, [this] { return ModelLookup(m_model); }) : nullptr;
}

void Workspace::outdate(Link first)
{
    if (first <= Link::Prepared) {
        m_preparation = {};
        m_statisticsFit = false;
    }
    if (first <= Link::Ranges)
        m_ranges = {};
    m_result = {};
    m_check = {};
}

void Workspace::setTarget(Target target)
{
    if (target.id() != m_project.target.id()) {
        auto& others = m_project.otherRecipes;
        const auto own = others.extract(target.id());
        others[m_project.target.id()] = m_project.recipe;
        m_project.recipe = own ? own.mapped() : carriedOver(m_project.recipe, target);
    }
    if (std::exchange(m_project.target, std::move(target)) != m_project.target)
        outdate(Link::Result);
}

void Workspace::useInstallation(const Path& path, const Task& task)
{
    const VerifyOptions own{.installation = path.empty() ? path : absolute(path),
                            .runtime = ownRuntimeFor(m_project.target, path, task)};
    if (own.runtime)
        setTarget(withReleaseOf(m_project.target, own.runtime));
    m_installations[m_project.target.id()] = own;
    m_check = {};
}

void Workspace::takeInstallations(const Workspace& other)
{
    m_installations = other.m_installations;
    m_check = {};
}

VerifyOptions Workspace::verifyOptions() const
{
    const auto own = m_installations.find(m_project.target.id());
    return own == m_installations.end() ? VerifyOptions() : own->second;
}

void Workspace::setRecipe(Recipe recipe)
{
    if (std::exchange(m_project.recipe, std::move(recipe)) != m_project.recipe)
        outdate(Link::Result);
}

void Workspace::setData(std::optional<DataSource> data)
{
    const std::optional<DataSource> before = std::exchange(m_project.data, std::move(data));
    if (before == m_project.data)
        return;
    const bool keepsSamples = before && m_project.data && before->hasSamplesOf(*m_project.data);
    if (before && m_project.data && !keepsSamples)
        setStatistics({});
    outdate(keepsSamples ? Link::Result : Link::Ranges);
}

void Workspace::setEvaluationData(std::optional<DataSource> data)
{
    if (std::exchange(m_project.evaluationData, std::move(data)) != m_project.evaluationData)
        outdate(Link::Result);
}

void Workspace::setHoldOut(HoldOut holdOut)
{
    if (std::exchange(m_project.holdOut, holdOut) != holdOut)
        outdate(Link::Result);
}

void Workspace::setScoring(ScoringOptions options)
{
    if (std::exchange(m_project.scoring, std::move(options)) != m_project.scoring)
        m_check = {};
}

void Workspace::setRuns(std::vector<ProfileRunPtr> runs)
{
    m_project.runs = std::move(runs);
}

void Workspace::setMeasurement(MeasurementPtr measurement)
{
    m_project.measurement = std::move(measurement);
}

void Workspace::setTuning(std::shared_ptr<const TuneResult> tuning)
{
    m_project.tuning = std::move(tuning);
}

std::string Workspace::stampWith(const Recipe& recipe, bool runsCommand) const
{
    Project project = m_project;
    project.recipe = recipe;
    if (!runsCommand)
        project.scoring.command.clear();
    return stampOf(std::move(project), m_statistics.get());
}

bool Workspace::isStampOf(const std::string& stamp, const Recipe& recipe) const
{
    // A command that is not confirmed does not run, but what it measured in an earlier run still holds.
    const ScoringOptions& scoring = m_project.scoring;
    return stamp == stampWith(recipe, true) ||
           (!scoring.command.isEmpty() && !scoring.isCommandConfirmed && stamp == stampWith(recipe, false));
}

bool Workspace::isCurrent(const Measurement& measurement) const
{
    return isStampOf(measurement.stamp, m_project.recipe);
}

bool Workspace::isCurrent(const TuneResult& tuning) const
{
    return isStampOf(tuning.stamp, {});
}

void Workspace::setStatistics(StatisticsPtr statistics, RangeFiles files)
{
    m_statistics = std::move(statistics);
    m_statisticsFit = true;
    m_rangeFiles = std::move(files);
    outdate(Link::Ranges);
}

Workspace::Revision Workspace::revision() const
{
    return {m_model, m_original, m_lookup, m_project.fixes, m_project.target, m_project.recipe, m_project.otherRecipes};
}

void Workspace::restore(Revision revision)
{
    if (std::exchange(m_model, std::move(revision.model)) != m_model)
        outdate(Link::Prepared);
    m_original = std::move(revision.original);
    m_lookup = std::move(revision.lookup);
    m_project.fixes = std::move(revision.fixes);
    m_project.otherRecipes = std::move(revision.otherRecipes);
    if (std::exchange(m_project.target, std::move(revision.target)) != m_project.target)
        outdate(Link::Result);
    setRecipe(std::move(revision.recipe));
}

ModelPtr Workspace::prepared(const Task& task) const
{
    const auto compute = [&] {
        Preparation preparation{std::make_shared<const Model>(prepare(*m_model, task))};
        if (m_statistics && (m_statistics->belongsTo(*preparation.model) ||
                             m_statistics->fingerprint == formerFingerprint(*m_model, task)))
            preparation.fitting = m_statistics;
        else if (m_statistics)
            task.warn(Tr::tr("The model has changed since it was calibrated, so it must be calibrated again."));
        return preparation;
    };
    return m_preparation.get(task, compute)->model;
}

ModelPtr Workspace::preparedIfKnown() const
{
    const auto preparation = m_preparation.peek();
    return preparation ? preparation->model : nullptr;
}

StatisticsPtr Workspace::statistics() const
{
    if (m_statisticsFit)
        return m_statistics;
    const auto preparation = m_preparation.peek();
    return preparation && preparation->fitting == m_statistics ? m_statistics : nullptr;
}

DataSplit Workspace::samples(const Task& task) const
{
    const Dataset all = m_project.data ? m_project.data->open(*m_model, task) : Dataset();
    if (m_project.evaluationData)
        return {all, m_project.evaluationData->open(*m_model, task), true};
    // Statistics of all samples, such as those of the command “calibrate”, leave nothing to keep out.
    const bool isSpent = m_project.holdOut == HoldOut::Auto && m_statistics && !all.empty() &&
                         std::ranges::binary_search(m_statistics->samples, all.name(0), {}, &SampleRecord::name);
    return DataSplit::of(all, isSpent ? HoldOut::Never : m_project.holdOut);
}

std::shared_ptr<const Workspace::Ranges> Workspace::ranges(const Task& task) const
{
    const ModelPtr model = prepared(task);
    return m_ranges.get(task, [&] {
        StatisticsPtr known = statistics();
        // A quantized file's own scales serve until there is data, which asks for new ranges.
        if (auto own = known || m_project.data ? std::nullopt : existingRanges(*m_model, *model))
            known = std::make_shared<const Statistics>(std::move(*own));
        return Ranges{known, Quantizer(withSizesOfData(model, task), known)};
    });
}

bool Workspace::needsCalibration(const Task& task) const
{
    const auto known = ranges(task);
    // Weights alone gain only corrected biases from statistics, which does not repay a decoder's run over all data.
    const bool gainsFromData = m_project.data && (!hasCache(m_model->graph) || m_project.target.scheme().halfFloats);
    return !known->statistics &&
           (gainsFromData || known->quantizer.needsStatistics(m_project.recipe, m_project.target.scheme()));
}

void Workspace::calibrate(const Task& task)
{
    if (!m_project.data)
        throw Error(m_model->path(), Tr::tr("there are no samples to calibrate it with."), ErrorCode::NeedsData);
    setStatistics({});
    const ModelPtr model = prepared(task);
    const Dataset all = m_project.data->open(*m_model, task);
    const CalibrationSettings settings{.scoring = m_project.data->scoringOf(m_project.scoring, *m_model, all, task)};
    setStatistics(std::make_shared<const Statistics>(qs::calibrate(*model, samples(task).calibration, settings, task)));
}

void Workspace::loadStatistics(const std::vector<Path>& files, const Task& task)
{
    const auto former = [&] { return formerFingerprint(*m_model, task); };
    setStatistics(std::make_shared<const Statistics>(qs::loadStatistics(files, *prepared(task), task, former)),
                  {.statistics = files});
}

void Workspace::importRanges(const Path& file, const Task& task)
{
    setStatistics(std::make_shared<const Statistics>(qs::importRanges(file, *prepared(task))), {.imported = file});
}

Quantized Workspace::plan(const Task& task) const
{
    return previewFor(m_project.target, ranges(task)->quantizer, m_project.recipe, task);
}

std::shared_ptr<const Quantized> Workspace::result(const Task& task) const
{
    const auto known = ranges(task);
    return m_result.get(task, [&] {
        const Dataset data = samples(task).calibration;
        return quantizeFor(m_project.target, known->quantizer, m_project.recipe, data.empty() ? nullptr : &data, task);
    });
}

ModelPtr Workspace::modelOf(View view, const Task& task) const
{
    if (view == View::File)
        return m_model;
    const auto quantized = result(task);
    return {quantized, &quantized->model};
}

} // namespace qs
