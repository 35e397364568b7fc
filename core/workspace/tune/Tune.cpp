#include "core/workspace/tune/Tune.h"

#include "core/graph/operators/Cost.h"
#include "core/graph/operators/Operators.h"
#include "core/quantize/place/Planning.h"
#include "core/run/evaluate/Compare.h"
#include "core/targets/diagnose/Diagnose.h"

#include <cmath>

namespace qs {
namespace {

/// Ranking runs the model once for each layer, and needs only the order right.
constexpr std::size_t rankingSamples = 6;
/// How many of the chosen layers are tried narrow again.
constexpr std::size_t mostPrunings = 16;

/// A layer, with the cheap nodes that must change type along with it.
struct Unit {
    const Node* layer = nullptr;
    std::vector<std::string> nodes;
    double macShare = 0;
    double cost = 0;
    double noise = 0;
};

using Units = std::vector<const Unit*>;

double costOf(const Units& units)
{
    return std::ranges::fold_left(units, 0.0, [](double sum, const Unit* unit) { return sum + unit->cost; });
}

/// As a share of the signal, summed over the outputs, so that the worst one dominates.
double noiseOf(const Comparison& comparison)
{
    double noise = 0;
    for (const OutputComparison& output : comparison.outputs)
        noise += std::pow(10, -output.error.sqnr() / 10);
    return std::isfinite(noise) ? noise : 1e6;
}

class Tuner {
public:
    Tuner(const TuneInputs& inputs, const TuneGoal& goal, const Task& task)
        : m_prepared(*inputs.prepared), m_recipe(inputs.recipe), m_target(inputs.target), m_scheme(m_target.scheme()),
          m_goal(goal), m_task(task), m_calibration(inputs.samples.calibration), m_judging(inputs.samples.judging),
          m_quantizer(inputs.quantizer), m_reference(m_prepared, m_judging, inputs.labels, task)
    {
    }

    TuneResult run()
    {
        const Quantized start = m_quantizer.preview(m_recipe, m_scheme, m_task);
        m_faultsAtStart = faultsOf(start.model);
        findUnits(start);
        if (!measure({})) {
            rank();
            prune(shortestPrefix());
        }
        return result();
    }

private:
    struct Trial {
        TunePoint point;
        double cost = 0;
    };

    std::int64_t faultsOf(const Model& model) const
    {
        const DiagnosisSummary summary = diagnose(model, m_target, m_task.quiet()).summary;
        return summary.count(Status::Fallback) + summary.count(Status::Rejected) + summary.count(Status::Unsafe);
    }

    void findUnits(const Quantized& start)
    {
        const GraphIndex index(m_prepared.graph);
        const double totalMacs = std::max(double(summarize(m_prepared).macs), 1.0);
        const bool othersFollow = m_scheme.mixesFloat;
        std::unordered_map<std::string_view, std::size_t> unitOfTensor;
        for (const Node& node : m_prepared.graph.nodes) {
            const auto planned = start.nodes.find(recipeName(node));
            const bool isFree = planned != start.nodes.end() && planned->second.format != Format::Float &&
                                !m_recipe.nodes.contains(recipeName(node));
            const bool canWiden = isFree && planned->second.overlaid(m_scheme.wider) != planned->second &&
                                  !m_target.objection(node.op, planned->second.overlaid(m_scheme.wider));
            std::optional<std::size_t> unit;
            if (canWiden && ruleFor(node).family == OpFamily::Layer) {
                unit = m_units.size();
                m_units.push_back({.layer = &node, .macShare = double(macsOf(node, index)) / totalMacs});
            } else if (!othersFollow) {
                for (const std::string& input : node.inputs)
                    if (const auto found = unitOfTensor.find(input); found != unitOfTensor.end())
                        unit = std::max(unit.value_or(0), found->second);
            }
            if (!unit)
                continue;
            if (canWiden)
                m_units[*unit].nodes.push_back(recipeName(node));
            for (const std::string& output : node.outputs)
                unitOfTensor[output] = *unit;
        }
        // A wide layer costs its arithmetic, and the conversions around it whatever its size.
        for (Unit& unit : m_units)
            unit.cost = unit.macShare + (1 / double(m_units.size()));
    }

    Recipe recipeWith(const Units& widened) const
    {
        Recipe recipe = m_recipe;
        for (const Unit* unit : widened)
            for (const std::string& node : unit->nodes)
                recipe.nodes[node] = m_scheme.wider;
        return recipe;
    }

    bool addsFaults(const Units& widened) const
    {
        return faultsOf(m_quantizer.preview(recipeWith(widened), m_scheme, m_task.quiet()).model) > m_faultsAtStart;
    }

    Quantized quantized(const Recipe& recipe) const
    {
        return m_quantizer.quantize(recipe, m_scheme, &m_calibration, m_task.quiet());
    }

    void rank()
    {
        const auto count = std::int64_t(m_units.size());
        for (const Unit& unit : m_units) {
            m_task.report(Tr::tr("Checking which layers the target can widen"), &unit - m_units.data(), count);
            if (!addsFaults({&unit}))
                m_order.push_back(&unit);
        }
        const Reference few(m_prepared, m_calibration.limited(rankingSamples), {}, m_task.quiet());
        const auto noiseWithNarrow = [&](const Unit* narrow) {
            Units others = m_order;
            std::erase(others, narrow);
            return noiseOf(few.compare(quantized(recipeWith(others)).model, {.exactIntegers = !m_scheme.saturates},
                                       m_task.quiet()));
        };
        const double floor = noiseWithNarrow(nullptr);
        for (Unit& unit : m_units) {
            m_task.report(Tr::tr("Ranking the layers"), &unit - m_units.data(), count);
            if (std::ranges::contains(m_order, &unit))
                unit.noise = std::max(noiseWithNarrow(&unit) - floor, 1e-12);
        }
        std::ranges::stable_sort(m_order, std::greater(), [](const Unit* unit) { return unit->noise / unit->cost; });
    }

    /// True if it meets the goal. A mix that adds fallback does not count.
    bool measure(const Units& widened)
    {
        m_task.report(Tr::tr("Measuring with %n layer(s) widened", nullptr, int(widened.size())));
        if (addsFaults(widened))
            return false;
        TunePoint point{.recipe = recipeWith(widened)};
        const Comparison comparison =
            m_reference.compare(quantized(point.recipe).model, {.exactIntegers = !m_scheme.saturates}, m_task.quiet());
        point.sqnr = comparison.sqnr();
        if (comparison.classification && comparison.classification->labelled > 0)
            point.drop = comparison.classification->drop();
        if (m_goal.maxDrop && !point.drop)
            throw Error(m_prepared.path(),
                        Tr::tr("a goal for top-1 needs labels for the samples, and an output with class scores."));
        point.meetsGoal = (!m_goal.minSqnr || point.sqnr >= *m_goal.minSqnr) &&
                          (!m_goal.maxDrop || *point.drop <= *m_goal.maxDrop + 1e-9);
        for (const Unit* unit : widened) {
            point.layers.push_back(recipeName(*unit->layer));
            point.macShare += unit->macShare;
        }
        return m_trials.emplace_back(std::move(point), costOf(widened)).point.meetsGoal;
    }

    /// Grows by half each time, which also draws the curve, and then bisects. Empty if even all layers fail.
    Units shortestPrefix()
    {
        const auto prefix = [this](std::size_t count) {
            return Units(m_order.begin(), m_order.begin() + std::ptrdiff_t(count));
        };
        std::size_t failing = 0;
        std::size_t meeting = 0;
        while (meeting == 0 && failing < m_order.size()) {
            const std::size_t count = std::min(failing + std::max<std::size_t>(1, failing / 2), m_order.size());
            (measure(prefix(count)) ? meeting : failing) = count;
        }
        while (meeting > failing + 1) {
            const std::size_t count = (failing + meeting) / 2;
            (measure(prefix(count)) ? meeting : failing) = count;
        }
        return prefix(meeting);
    }

    /// Layers overlap in the noise that they cause, so some that were ranked high may not be needed after all.
    void prune(Units widened)
    {
        const Units candidates = widened;
        for (const Unit* unit :
             candidates | std::views::reverse | std::views::drop(1) | std::views::take(mostPrunings)) {
            Units fewer = widened;
            std::erase(fewer, unit);
            if (measure(fewer))
                widened = std::move(fewer);
        }
    }

    TuneResult result()
    {
        TuneResult result{.calibrationSamples = m_calibration.size(), .judgingSamples = m_judging.size()};
        std::ranges::stable_sort(m_trials, {}, &Trial::cost);
        const auto quality = [this](const TunePoint& point) {
            return std::tuple(point.meetsGoal, m_goal.maxDrop ? -*point.drop : 0, point.sqnr);
        };
        for (Trial& trial : m_trials)
            if (result.curve.empty() || quality(trial.point) > quality(result.curve.back()))
                result.curve.push_back(std::move(trial.point));
        result.chosen = std::min<std::size_t>(
            std::ranges::find_if(result.curve, &TunePoint::meetsGoal) - result.curve.begin(), result.curve.size() - 1);
        for (const Unit* unit : m_order)
            result.ranking.push_back(
                {recipeName(*unit->layer), unit->layer->op, -10 * std::log10(unit->noise), unit->macShare});
        std::ranges::stable_sort(result.ranking, {}, &Sensitivity::sqnr);
        return result;
    }

    const Model& m_prepared;
    const Recipe& m_recipe;
    const Target& m_target;
    const Scheme m_scheme;
    const TuneGoal& m_goal;
    const Task& m_task;
    const Dataset m_calibration;
    const Dataset m_judging;
    const Quantizer m_quantizer;
    const Reference m_reference;
    std::int64_t m_faultsAtStart = 0;
    std::vector<Unit> m_units;
    /// The units that can be widened, those that win the most for their cost first.
    Units m_order;
    std::vector<Trial> m_trials;
};

} // namespace

void requireTunable(const TuneGoal& goal, const DataSplit& samples, const std::optional<Labels>& labels)
{
    if (!goal.minSqnr && !goal.maxDrop)
        throw Error(Tr::tr("Tuning needs a goal."));
    if (goal.maxDrop && !labels)
        throw Error(Tr::tr("A goal for top-1 needs labels for the samples."));
    if (!samples.isHeldOut || samples.calibration.empty())
        throw Error(samples.judging.path(),
                    Tr::tr("tuning needs at least two samples, since it judges on others than it calibrates with."));
}

TuneResult tune(const TuneInputs& inputs, const TuneGoal& goal, const Task& task)
{
    return Tuner(inputs, goal, task).run();
}

} // namespace qs
