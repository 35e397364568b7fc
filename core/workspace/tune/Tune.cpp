// The search for the cheapest mix of precisions that is within a goal for accuracy.
//
// It starts from the plan with no layer widened, and the default export competes with all that it finds.
//
// 1. Widen. Blame says which tensors cause the error at the outputs. The layers around those with the most blame for
//    their price are widened, half as many again in each round, and blame is taken anew, since the worst layers hide
//    the next. Once a mix passes, bisection finds the shortest start of that order that still does, and the last few
//    are tried narrow again.
// 2. Save. Accuracy to spare is traded for cost: for size, the weights
//    with the least blame for their bytes go to 4 bits; for latency, stretches of the network go back to float if that
//    is measured to be faster.
//
// Each step measures a number of mixes that grows with the logarithm of the layers, or not at all.
#include "core/workspace/tune/Tune.h"

#include "core/workspace/tune/Trials.h"

namespace qs {
namespace {

/// How many of the widened layers are tried narrow again.
constexpr std::size_t mostPrunings = 6;
/// For latency, the network is cut into this many stretches.
constexpr std::size_t stretches = 6;
/// A smaller gain in time may be noise.
constexpr double leastGain = 0.015;

using Order = std::vector<std::size_t>;

/// `mix` with the first `count` of `order` added to one of its sets.
Mix with(Mix mix, std::set<std::size_t> Mix::* set, const Order& order, std::size_t count = SIZE_MAX)
{
    (mix.*set).insert_range(order | std::views::take(std::min(count, order.size())));
    return mix;
}

class Search {
public:
    Search(const TuneInputs& inputs, const TuneGoal& goal, const Task& task)
        : m_inputs(inputs), m_trials(inputs, goal, task), m_layers(m_trials.layers().all())
    {
    }

    TuneResult run()
    {
        const Trial& start = m_trials.measureDefault();
        if (!m_trials.measure(Mix()).passes)
            widen();
        const CostModel::Saving saving = m_trials.costs().saving();
        if (saving == CostModel::Saving::NarrowerWeights && m_trials.best())
            narrowWeights(m_trials.best()->mix);
        if (saving == CostModel::Saving::FloatLayers)
            floatForSpeed(start);
        return m_trials.result(std::move(m_ranking));
    }

private:
    std::vector<TensorComparison> blame(const Mix& mix)
    {
        std::vector<TensorComparison> tensors = m_trials.blame(mix);
        if (mix != Mix() || !m_ranking.empty())
            return tensors;
        const double sqnr = m_trials.measure(mix).point.sqnr;
        for (const auto& [layer, share] : std::views::zip(m_layers, m_trials.layers().blameOf(tensors)))
            m_ranking.push_back(
                {layer.name, layer.node->op, sqnr - (10 * std::log10(std::max(share, 1e-9))), share, layer.macShare});
        std::ranges::stable_sort(m_ranking, {}, &Sensitivity::sqnr);
        return tensors;
    }

    /// At least `count` layers that are not in `mix` and were not refused, if there are as many.
    Order nextToWiden(const Mix& mix, std::size_t count)
    {
        const auto isOpen = [&](std::size_t layer) { return !mix.wide.contains(layer) && !m_refused.contains(layer); };
        std::vector<std::pair<double, Order>> moves;
        for (const TensorComparison& tensor : blame(mix)) {
            Order layers = m_trials.layers().around(tensor);
            std::erase_if(layers, std::not_fn(isOpen));
            double price = 0;
            for (const std::size_t layer : layers)
                price += m_layers[layer].price;
            if (!layers.empty())
                moves.emplace_back(tensor.blame / price, std::move(layers));
        }
        std::ranges::stable_sort(moves, std::greater(), [](const auto& move) { return move.first; });
        // Layers that no tensor speaks for come last.
        for (std::size_t layer = 0; layer < m_layers.size(); ++layer)
            if (isOpen(layer))
                moves.emplace_back(0, Order{layer});

        Order next;
        std::set<std::size_t> taken;
        for (auto move = moves.begin(); move != moves.end() && next.size() < count; ++move)
            for (const std::size_t layer : move->second)
                if (taken.insert(layer).second)
                    next.push_back(layer);
        return next;
    }

    /// Appends those of `layers` that the target takes in that set, which it finds by halving.
    void admit(const Mix& base, std::set<std::size_t> Mix::* set, Order& order, std::span<const std::size_t> layers)
    {
        Order longer = order;
        longer.append_range(layers);
        if (!m_trials.addsFaults(with(base, set, longer))) {
            order = std::move(longer);
        } else if (layers.size() == 1) {
            m_refused.insert(layers.front());
        } else {
            admit(base, set, order, layers.first(layers.size() / 2));
            admit(base, set, order, layers.subspan(layers.size() / 2));
        }
    }

    bool passes(const Mix& mix) { return !m_trials.addsFaults(mix) && m_trials.measure(mix).passes; }

    /// The count nearest to `failing` that passes. It stops within a sixteenth, since the order is only an estimate.
    std::size_t bisect(const Mix& base, std::set<std::size_t> Mix::* set, const Order& order, std::size_t passing,
                       std::size_t failing)
    {
        const auto gap = [&] { return std::max(passing, failing) - std::min(passing, failing); };
        while (gap() > std::max<std::size_t>(1, std::max(passing, failing) / 16) && m_trials.hasTime()) {
            const std::size_t middle = std::midpoint(passing, failing);
            (passes(with(base, set, order, middle)) ? passing : failing) = middle;
        }
        return passing;
    }

    void widen()
    {
        Order order;
        while (m_trials.hasTime()) {
            const std::size_t failing = order.size();
            const Order next =
                nextToWiden(with({}, &Mix::wide, order), std::max({std::size_t(1), failing / 2, m_layers.size() / 40}));
            if (next.empty())
                return;
            admit({}, &Mix::wide, order, next);
            if (!m_trials.measure(with({}, &Mix::wide, order)).passes)
                continue;
            order.resize(bisect({}, &Mix::wide, order, order.size(), failing));
            return prune(order);
        }
    }

    /// Layers overlap in the noise that they cause, so some may not be needed after all. The dearest are tried.
    void prune(Order order)
    {
        Mix mix = with({}, &Mix::wide, order);
        order.pop_back();
        std::ranges::stable_sort(order, std::greater(), [this](std::size_t layer) { return m_layers[layer].price; });
        for (const std::size_t layer : order | std::views::take(mostPrunings)) {
            Mix fewer = mix;
            fewer.wide.erase(layer);
            if (m_trials.hasTime() && passes(fewer))
                mix = std::move(fewer);
        }
    }

    void narrowWeights(const Mix& base)
    {
        Order candidates;
        for (std::size_t layer = 0; layer < m_layers.size(); ++layer)
            if (m_layers[layer].narrower && !base.wide.contains(layer))
                candidates.push_back(layer);
        if (candidates.empty() || !m_trials.hasTime())
            return;
        Order order;
        admit(base, &Mix::narrow, order, candidates);
        const Mix all = with(base, &Mix::narrow, order);
        if (m_trials.measure(all).passes)
            return;
        const std::vector<double> blamed = m_trials.layers().blameOf(blame(all));
        std::ranges::stable_sort(order, {}, [&](std::size_t layer) { return blamed[layer] / m_layers[layer].price; });
        bisect(base, &Mix::narrow, order, 0, order.size());
    }

    void floatForSpeed(const Trial& start)
    {
        const Trial* fastest = m_trials.best();
        for (std::size_t part = 0; fastest && part < stretches && m_trials.hasTime(); ++part) {
            Mix mix = fastest->mix;
            mix.wide.insert_range(
                std::views::iota(part * m_layers.size() / stretches, (part + 1) * m_layers.size() / stretches));
            if (const Trial& trial = m_trials.measure(mix);
                trial.passes && trial.point.cost < (1 - leastGain) * fastest->point.cost)
                fastest = &trial;
        }
        std::vector finalists{&m_trials.measure(inFloat(m_inputs.recipe))};
        for (const Trial* trial : {&start, fastest})
            if (trial && !std::ranges::contains(finalists, trial))
                finalists.push_back(trial);
        m_trials.settle(finalists);
    }

    const TuneInputs& m_inputs;
    Trials m_trials;
    const std::vector<TunedLayer>& m_layers;
    /// Layers that the target does not take in another type.
    std::set<std::size_t> m_refused;
    std::vector<Sensitivity> m_ranking;
};

} // namespace

void requireTunable(const TuneGoal& goal, const DataSplit& samples, const Target& target)
{
    if (!goal.minSqnr && !goal.maxDrop)
        throw Error(Tr::tr("Tuning needs a goal."));
    if (!samples.isHeldOut || samples.calibration.empty())
        throw Error(samples.judging.path(),
                    Tr::tr("tuning needs at least two samples, since it judges on others than it calibrates with."),
                    ErrorCode::NeedsData);
    requireMeasurable(goal.objective, target, goal.device);
}

TuneResult tune(const TuneInputs& inputs, const TuneGoal& goal, const Task& task)
{
    return Search(inputs, goal, task).run();
}

} // namespace qs
