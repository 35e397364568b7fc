// What the Workspace does with its chain. Each operation picks the models, the samples and the settings that follow
// from the project, and leaves the work to the layers below.
#include "core/graph/rewrite/Dimensions.h"
#include "core/quantize/emit/Proving.h"
#include "core/run/calibrate/Calibrate.h"
#include "core/run/evaluate/SampleViewer.h"
#include "core/run/runtime/Export.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/engines/Installation.h"
#include "core/targets/fix/Fix.h"
#include "core/workspace/Workspace.h"
#include "core/workspace/check/Checker.h"
#include "core/workspace/edit/EditCheck.h"
#include "core/workspace/tune/Tune.h"

namespace qs {
namespace {

/// More would hardly sharpen the verdict. Samples that the user set aside for judging are all used.
constexpr std::size_t mostCheckSamples = 100;

bool sawOneInput(const Statistics& statistics)
{
    return !statistics.samples.empty() && std::ranges::all_of(statistics.samples, [&](const SampleRecord& sample) {
        return sample.digest == statistics.samples.front().digest;
    });
}

Fixed applyInOrder(const Model& model, const std::vector<FixKind>& kinds, const Target& target,
                   const FixOptions& options, const Task& task)
{
    Fixed result{.model = model};
    for (const FixKind kind : kinds) {
        Fixed step = applyFix(result.model, kind, target, options, task);
        if (step.applied.empty())
            result.skipped << Tr::tr("%1: %2").arg(titleOf(kind), Tr::tr("There is nothing for it to change."));
        result.model = std::move(step.model);
        result.applied.append_range(step.applied);
    }
    return result;
}

} // namespace

const DataSource& Workspace::judgingSource() const
{
    if (!hasSamples())
        throw Error(m_model->path(), Tr::tr("there are no samples to judge it on."), ErrorCode::NeedsData);
    return m_project.evaluationData ? *m_project.evaluationData : *m_project.data;
}

Scoring Workspace::scoring(const Task& task) const
{
    const DataSource& source = judgingSource();
    return source.scoringOf(m_project.scoring, *m_model, source.open(*m_model, task), task);
}

bool Workspace::isUnseen(const DataSplit& split) const
{
    return split.isHeldOut && !(statistics() && shareSamples(*statistics(), split.judging));
}

std::optional<Sample> Workspace::firstSample(const Model& model, const Task& task) const
{
    const std::optional<DataSource>& source = m_project.data ? m_project.data : m_project.evaluationData;
    return source.transform([&](const DataSource& data) { return data.open(model, task).read(0); });
}

ModelPtr Workspace::withSizesOfData(const ModelPtr& model, const Task& task) const
{
    if (!hasSamples() || openDimensions(*model).empty())
        return model;
    std::map<std::string, Shape> shapes;
    try {
        for (const Sample sample = firstSample(*m_model, task.quiet()).value();
             const auto& [name, tensor] : sample.steps.front())
            shapes[name] = tensor.shape();
    } catch (const Error&) {
        // Whatever needs the data itself says what is wrong with it.
        return model;
    }
    Model sized = *model;
    return assumeShapes(sized, shapes) ? std::make_shared<const Model>(std::move(sized)) : model;
}

Diagnosis Workspace::diagnose(View view, const Task& task) const
{
    return qs::diagnose(*(view == View::File ? withSizesOfData(m_model, task) : modelOf(view, task)), m_project.target,
                        task);
}

Analysis Workspace::analyze(View view, const Task& task) const
{
    if (view == View::File)
        return analyzeFile(lookup(task), m_project.target, task, withSizesOfData(m_model, task));
    const auto analysisOf = [&](Quantized planned) {
        return analyzePlan(lookup(task), std::move(planned), m_project.recipe, m_project.target, task);
    };
    if (const auto made = m_result.peek())
        return analysisOf(*made);
    // plan() diagnoses too, which an edit need not wait for twice.
    Analysis first = analysisOf(ranges(task)->quantizer.preview(m_project.recipe, m_project.target.scheme(), task));
    const DiagnosisSummary& summary = first.diagnosis->summary;
    return summary.count(Status::Rejected) + summary.count(Status::Unsafe) == 0 ? std::move(first)
                                                                                : analysisOf(plan(task));
}

Measurement Workspace::compareOn(const Dataset& data, const Model& candidate, std::size_t layerSamples,
                                 const Task& task, const ModelPtr& layered) const
{
    const Scoring answers = scoring(task);
    // The model as it was opened gives the outputs, so that a fault of preparing shows too.
    const CompareSettings settings{.exactIntegers = !m_project.target.scheme().saturates,
                                   .tensorSamples = layerSamples,
                                   .original = m_model,
                                   .layered = layered,
                                   .runtime = verifyOptions().runtime};
    Measurement measurement{
        compareModels(layerSamples > 0 ? *prepared(task.quiet()) : *m_model, candidate, data, answers, settings, task)};
    for (std::size_t index = 0; index < measurement.comparison.distances.size(); ++index)
        measurement.samples.push_back(data.name(index));
    return measurement;
}

Measurement Workspace::compare(std::size_t layerSamples, const Task& task) const
{
    const DataSplit split = samples(task);
    Measurement measurement = compareOn(split.judging, result(task)->model, layerSamples, task, result(task)->wide);
    measurement.isHeldOut = isUnseen(split);
    measurement.stamp = stampWith(m_project.recipe, m_project.scoring.isCommandConfirmed);
    return measurement;
}

Measurement Workspace::compare(const Model& candidate, std::size_t layerSamples, const Task& task) const
{
    Measurement measurement = compareOn(judgingSource().open(*m_model, task), candidate, layerSamples, task);
    measurement.isHeldOut = true;
    return measurement;
}

SampleViewer Workspace::viewer(const Measurement& measurement, const Model& candidate, const Task& task) const
{
    const Dataset all = judgingSource().open(*m_model, task.quiet());
    std::unordered_map<std::string_view, std::size_t> positions;
    for (std::size_t index = 0; index < all.size(); ++index)
        positions[all.name(index)] = index;
    std::vector<std::size_t> measured;
    measured.reserve(measurement.samples.size());
    for (const std::string& name : measurement.samples) {
        if (!positions.contains(name))
            throw Error(all.path(),
                        Tr::tr("the sample “%1” is no longer among the data. Compare again.").arg(pathText(name)),
                        ErrorCode::BadData);
        measured.push_back(positions.at(name));
    }
    return {*m_model, candidate, all.subset(measured), scoring(task.quiet()), !m_project.target.scheme().saturates};
}

CheckPtr Workspace::check(View view, CheckDepth depth, const Task& task) const
{
    if (view == View::File) {
        Check check = withModel(m_original).check(m_model, depth, task);
        check.isHeldOut &=
            m_project.evaluationData || !std::ranges::contains(m_project.fixes, FixKind::AddRanges, &FixStep::kind);
        return std::make_shared<const Check>(std::move(check));
    }
    const auto measure = [&] {
        const ModelPtr model = modelOf(view, task);
        CheckSubject subject{.source = m_model,
                             .result = model,
                             .prepared = prepared(task),
                             .layered = result(task)->wide,
                             .target = m_project.target,
                             .runtime = verifyOptions().runtime,
                             .diagnosis = diagnoseOnSource(*model, *m_model, m_project.target, task)};
        if (hasSamples() && depth != CheckDepth::NoRuns) {
            const DataSplit split = samples(task);
            subject.samples = m_project.evaluationData ? split.judging : split.judging.limited(mostCheckSamples);
            subject.isHeldOut = isUnseen(split);
            subject.isSelfJudged = !subject.isHeldOut && statistics() && sawOneInput(*statistics()) &&
                                   !m_project.evaluationData &&
                                   ranges(task)->quantizer.needsStatistics(m_project.recipe, m_project.target.scheme());
            subject.scoring = scoring(task);
        }
        return runCheck(subject, depth, task);
    };
    return depth == CheckDepth::AccuracyAndSpeed ? m_check.get(task, measure)
                                                 : std::make_shared<const Check>(measure());
}

Check Workspace::check(const ModelPtr& candidate, CheckDepth depth, const Task& task) const
{
    CheckSubject subject{.source = m_model,
                         .result = candidate,
                         .target = m_project.target,
                         .runtime = verifyOptions().runtime,
                         .diagnosis = qs::diagnose(*candidate, m_project.target, task),
                         .isHeldOut = true};
    if (hasSamples() && depth != CheckDepth::NoRuns) {
        // The candidate may have sizes pinned that the source leaves open.
        const DataSource& source = judgingSource();
        const Dataset all = source.open(candidate->graph.inputs == m_model->graph.inputs ? *candidate : *m_model, task);
        subject.samples = m_project.evaluationData ? all : all.limited(mostCheckSamples);
        try {
            subject.scoring = source.scoringOf(m_project.scoring, *m_model, all, task);
        } catch (const Error& error) {
            // A source that only runs once it is fixed has no answers to score. The check says so.
            if (error.code() != ErrorCode::Runtime)
                throw;
        }
    }
    return runCheck(subject, depth, task);
}

std::optional<Speed> Workspace::timePlan(const Task& task) const
{
    if (!runsHere(m_project.target))
        return std::nullopt;
    const std::optional<Sample> sample = firstSample(*m_model, task);
    return speedOf(sessionsForTiming(*m_model, plan(task).model, m_project.target, verifyOptions().runtime),
                   sample ? typicalInputs(*m_model, *sample, task) : madeUpInputs(*m_model, {}, task), task);
}

Fixed Workspace::fix(const FixRequest& request, const Task& task)
{
    const Target& target = m_project.target;
    const auto open = [&](const Model& pinned) {
        return (m_project.data ? *m_project.data : judgingSource()).open(pinned, task);
    };
    const FixOptions options = hasSamples() ? optionsForFixing(*m_model, request.dims, open, request.mostSamples)
                                            : FixOptions{.dims = request.dims};
    Fixed fixed = request.kinds.empty() ? fixAll(*m_model, target, options, task)
                                        : applyInOrder(*m_model, request.kinds, target, options, task);
    if (fixed.applied.empty())
        return fixed;

    adoptAsSource(fixed.model);
    m_model = std::make_shared<const Model>(fixed.model);
    m_lookup = {};
    outdate(Link::Prepared);
    for (const AppliedFix& applied : fixed.applied) {
        m_project.fixes.push_back({.kind = applied.kind, .target = target, .ranges = applied.ranges});
        if (applied.kind == FixKind::PinDimensions)
            m_project.fixes.back().dims = request.dims;
    }
    return fixed;
}

void Workspace::edit(const ModelEdit& edit, const Task& task)
{
    Model result = edited(*m_model, edit);
    checkEdit(*m_model, result, edit,
              firstSample(*m_model, task).transform([](const Sample& first) { return first.steps.front(); }), task);
    adoptAsSource(result);
    m_original = m_model = std::make_shared<const Model>(std::move(result));
    m_lookup = {};
    outdate(Link::Prepared);
    m_project.fixes.push_back({.edit = edit});

    const auto follow = [&](Recipe& recipe) {
        const auto* rename = std::get_if<RenamePort>(&edit);
        if (rename && recipe.tensors.contains(rename->from))
            recipe.tensors[rename->to] = recipe.tensors.extract(rename->from).mapped();
        dropUnmatchedChoices(recipe, *m_model, task);
    };
    follow(m_project.recipe);
    std::ranges::for_each(m_project.otherRecipes | std::views::values, follow);
}

TuneResult Workspace::tune(const TuneGoal& goal, const Task& task)
{
    const Scoring scored = scoring(task);
    if (!samples(task).isHeldOut)
        setHoldOut(HoldOut::Always);
    const DataSplit split = samples(task);
    requireTunable(goal, split, m_project.target);

    const ModelPtr model = prepared(task);
    if (!statistics() || !cameFrom(*statistics(), split.calibration))
        calibrate(task);
    TuneResult tuned = qs::tune(
        {m_model, model, ranges(task)->quantizer, split, scored, m_project.recipe, m_project.target}, goal, task);
    tuned.stamp = stampWith({}, m_project.scoring.isCommandConfirmed);
    setTuning(std::make_shared<const TuneResult>(tuned));
    setRecipe(tuned.curve[tuned.chosen].recipe);
    return tuned;
}

std::vector<ProfileRun> Workspace::profile(const ProfileRequest& request, const Task& task) const
{
    std::vector<ProfileCase> cases;
    cases.reserve(request.sides.size());
    for (const ProfileRequest::Side& side : request.sides) {
        const ModelPtr model = side.make(task);
        const std::optional<Sample> sample = firstSample(*model, task);
        cases.push_back({side.label, model,
                         sample ? typicalInputs(*model, *sample, task) : madeUpInputs(*model, request.dims, task),
                         request.options});
        if (TokenPorts::of(model->graph) && hasCache(model->graph))
            cases.back().prompt = sample ? sample->steps.front() : madeUpPrompt(*model);
    }
    ProfileSettings settings = request.settings;
    if (const VerifyOptions own = verifyOptions();
        own.runtime && settings.device.isLocal() && settings.device.runtime.isEmpty())
        settings.device.runtime = pathText(onnxRuntimeIn(own.installation));
    return qs::profile(request.toggle.isEmpty() ? cases : optionPair(cases.front(), request.toggle), settings, task);
}

std::int64_t Workspace::exportModel(View view, const Path& file, const Task& task) const
{
    const ModelPtr model = modelOf(view, task);
    const std::optional<Feed> sample =
        firstSample(*m_model, task).transform([](const Sample& first) { return first.steps.front(); });
    if (view == View::Planned)
        proveRewrites(*m_model, *result(task), sample, task);
    return qs::exportModel(*model, file, sample, task, verifyOptions().runtime).bytes;
}

} // namespace qs
