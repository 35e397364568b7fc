#include "core/workspace/tune/Trials.h"

#include "core/targets/diagnose/Accepted.h"
#include "core/workspace/check/Quality.h"

namespace qs {
namespace {

/// Blame needs only the order right.
constexpr std::size_t blameSamples = 4;

/// Whether this many samples could prove the goal for a mix that loses clearly less.
bool canProve(const Score& score, double goal)
{
    constexpr double room = 0.6;
    const auto needed = Score{.reference = score.reference, .samples = 1}.samplesToProve(room * goal);
    return std::isfinite(score.interval.high) && needed && *needed <= score.samples;
}

} // namespace

Recipe inFloat(const Recipe& recipe)
{
    Recipe floats{.defaults = recipe.defaults};
    floats.defaults.format = Format::Float;
    return floats;
}

Trials::Trials(const TuneInputs& inputs, const TuneGoal& goal, const Task& task)
    : m_inputs(inputs), m_goal(goal), m_task(task), m_scheme(inputs.target.scheme()),
      m_settings{
          .exactIntegers = !m_scheme.saturates, .tensorSamples = blameSamples, .runsCommand = goal.maxDrop.has_value()},
      m_deadline(std::chrono::steady_clock::now() + goal.timeLimit),
      m_reference(*inputs.source, inputs.samples.judging, inputs.scoring, task),
      m_costs(makeCostModel(goal.objective,
                            {inputs.prepared, inputs.source, inputs.recipe, inputs.target,
                             typicalInputs(*inputs.source, inputs.samples.judging.read(0), task), goal.device})),
      m_start(previewFor(inputs.target, inputs.quantizer, inputs.recipe, task)), m_layers(inputs, m_start, *m_costs),
      m_faultsAtStart(countFaults(m_start.model, inputs.target, task))
{
}

bool Trials::hasTime()
{
    m_ranOutOfTime = std::chrono::steady_clock::now() > m_deadline;
    return !m_ranOutOfTime;
}

Recipe Trials::recipeFor(const Mix& mix) const
{
    Recipe recipe = m_layers.recipeFor(mix);
    // The search decides what is wide, and the planner must not add to it.
    if (mix != Mix() || m_plannerWidens)
        recipe.recovery[Recovery::MixedPrecision] = false;
    return recipe;
}

const Trial& Trials::measureDefault()
{
    const std::vector<std::string> widened = quantized(m_inputs.recipe).widened;
    m_plannerWidens = !widened.empty();
    Mix mix;
    for (const auto& [position, layer] : std::views::enumerate(m_layers.all()))
        if (std::ranges::contains(widened, layer.name))
            mix.wide.insert(position);
    return measure(m_inputs.recipe, mix);
}

bool Trials::addsFaults(const Mix& mix) const
{
    const Quantized plan = previewFor(m_inputs.target, m_inputs.quantizer, recipeFor(mix), m_task.quiet());
    return countFaults(plan.model, m_inputs.target, m_task) > m_faultsAtStart;
}

const Quantized& Trials::quantized(const Recipe& recipe)
{
    if (!m_latest || m_latest->first != recipe)
        m_latest = {recipe, quantizeFor(m_inputs.target, m_inputs.quantizer, recipe, &m_inputs.samples.calibration,
                                        m_task.quiet())};
    return m_latest->second;
}

void Trials::judge(Trial& trial, const Comparison& comparison) const
{
    TunePoint& point = trial.point;
    bool isWithin = !m_goal.minSqnr || point.sqnr >= *m_goal.minSqnr;
    bool isProven = true;
    bool couldBeProven = true;
    if (m_goal.maxDrop && !isExact(comparison)) {
        if (!comparison.score)
            throw Error(m_inputs.source->path(),
                        Tr::tr("its outputs give no score on these samples, so only a goal for the SQNR can be set."));
        const Score& score = *comparison.score;
        const bool isBlind = comparison.floatScoresNothing;
        const double goal = *m_goal.maxDrop + 1e-9;
        isProven = !isBlind && score.interval.high <= goal;
        couldBeProven = !isBlind && canProve(score, goal);
        // A few samples often show no drop by luck. The distance has no such luck.
        const double predicted = predictedLoss(comparison) * (isBlind ? 100 : score.reference);
        isWithin = isWithin && (isProven || (predicted <= goal && (isBlind || score.drop <= goal)));
    }
    point.evidence = !isWithin ? GoalState::Missed : isProven ? GoalState::Met : GoalState::Unproven;
    trial.passes = isWithin && (isProven || !couldBeProven);
}

const Trial& Trials::measure(const Mix& mix)
{
    return measure(recipeFor(mix), mix);
}

const Trial& Trials::measure(const Recipe& recipe, const Mix& mix)
{
    for (const Trial& known : m_trials)
        if (known.point.recipe == recipe)
            return known;

    m_task.report(Tr::tr("Measuring mix %1").arg(m_trials.size() + 1));
    const Quantized& result = quantized(recipe);
    const Comparison comparison = m_reference.compare(result.model, m_settings, m_task.quiet());
    Trial trial{.mix = mix,
                .point = {.recipe = recipe,
                          .cost = m_costs->costsOf({&result}, m_task.quiet()).front(),
                          .sqnr = comparison.sqnr(),
                          .score = comparison.score,
                          .isFloat = std::ranges::all_of(
                              result.nodes, [](const auto& node) { return node.second.format == Format::Float; })},
                .distance = m_goal.minSqnr ? -comparison.sqnr() : comparison.distance()};
    for (const std::size_t layer : mix.wide) {
        trial.point.layers.push_back(m_layers.all()[layer].name);
        trial.point.macShare += m_layers.all()[layer].macShare;
    }
    for (const std::size_t layer : mix.narrow)
        trial.point.narrowed.push_back(m_layers.all()[layer].name);
    judge(trial, comparison);
    return m_trials.emplace_back(std::move(trial));
}

std::vector<TensorComparison> Trials::blame(const Mix& mix)
{
    m_task.report(Tr::tr("Ranking the layers"));
    CompareSettings settings = m_settings;
    settings.runsCommand = false;
    // Not on the samples that judge, which must stay a fair test of what the ranking leads to.
    return compareModels(*m_inputs.prepared, quantized(recipeFor(mix)).model,
                         m_inputs.samples.calibration.limited(blameSamples), m_inputs.scoring, settings, m_task.quiet())
        .tensors;
}

const Trial* Trials::best() const
{
    const auto rank = [](const Trial& trial) { return std::pair(trial.point.cost, trial.mix.wide.size()); };
    const Trial* best = nullptr;
    for (const Trial& trial : m_trials)
        if (trial.passes && (!best || rank(trial) < rank(*best)))
            best = &trial;
    return best;
}

void Trials::settle(const std::vector<const Trial*>& finalists)
{
    std::deque<Quantized> models;
    std::vector<const Quantized*> candidates;
    candidates.reserve(finalists.size());
    for (const Trial* trial : finalists)
        candidates.push_back(&models.emplace_back(quantized(trial->point.recipe)));
    const std::vector<double> costs = m_costs->costsOf(candidates, m_task.quiet());
    for (Trial& trial : m_trials) {
        const auto place = std::ranges::find(finalists, &trial);
        if (place != finalists.end())
            trial.point.cost = costs[std::size_t(place - finalists.begin())];
        else
            trial.passes = false;
    }
}

TuneResult Trials::result(std::vector<Sensitivity> ranking) const
{
    const Trial* chosen = best();
    if (!chosen)
        chosen = &*std::ranges::min_element(m_trials, {}, [](const Trial& trial) {
            return std::pair(trial.point.evidence == GoalState::Missed, trial.distance);
        });

    std::vector<const Trial*> others;
    for (const Trial& trial : m_trials | std::views::drop(1))
        others.push_back(&trial);
    std::ranges::stable_sort(others, {},
                             [](const Trial* trial) { return std::pair(trial->point.cost, trial->distance); });

    const Trial& start = m_trials.front();
    TuneResult result{.goal = m_goal,
                      .ranking = std::move(ranking),
                      .curve = {start.point},
                      .calibrationSamples = m_inputs.samples.calibration.size(),
                      .judgingSamples = m_inputs.samples.judging.size(),
                      .ranOutOfTime = m_ranOutOfTime,
                      .floatScoresNothing = m_reference.floatScoresNothing()};
    double nearest = INFINITY;
    for (const Trial* trial : others) {
        if (trial->point.cost >= start.point.cost)
            nearest = std::min(nearest, start.distance);
        if (trial == chosen)
            result.chosen = result.curve.size();
        if (trial == chosen || trial->distance < nearest)
            result.curve.push_back(trial->point);
        nearest = std::min(nearest, trial->distance);
    }

    const auto measured = std::ranges::find_if(m_trials, [](const Trial& trial) { return trial.point.isFloat; });
    if (measured != m_trials.end()) {
        result.floatCost = measured->point.cost;
    } else {
        const Quantized floats{.model = *m_inputs.source};
        result.floatCost = m_costs->costsOf({&floats}, m_task.quiet()).front();
    }
    return result;
}

} // namespace qs
