#pragma once

#include "core/workspace/tune/Layers.h"

#include <deque>

namespace qs {

/// A recipe that was quantized and measured.
struct Trial {
    Mix mix;
    TunePoint point;
    /// From float's outputs, on the task's smooth scale.
    double distance = 0;
    /// Good enough to end the search: the goal is met, or as near to proven as these samples allow.
    bool passes = false;
};

/// Measures recipes for one search, each once, and keeps the time.
class Trials {
public:
    Trials(const TuneInputs& inputs, const TuneGoal& goal, const Task& task);

    const TunedLayers& layers() const { return m_layers; }
    const CostModel& costs() const { return *m_costs; }
    bool hasTime();
    /// True if the target would reject, mistreat or hand to the host more nodes than it does at the start.
    bool addsFaults(const Mix& mix) const;
    /// What `quantize` would write. It must come first.
    const Trial& measureDefault();
    const Trial& measure(const Mix& mix);
    const Trial& measure(const Recipe& recipe, const Mix& mix = {});
    /// The result's tensors with their blame.
    std::vector<TensorComparison> blame(const Mix& mix);
    /// The cheapest that passes; null if none does.
    const Trial* best() const;
    /// Costs the finalists once more, side by side, since measured costs are noisy.
    void settle(const std::vector<const Trial*>& finalists);
    TuneResult result(std::vector<Sensitivity> ranking) const;

private:
    const Quantized& quantized(const Recipe& recipe);
    Recipe recipeFor(const Mix& mix) const;
    void judge(Trial& trial, const Comparison& comparison) const;

    const TuneInputs& m_inputs;
    const TuneGoal& m_goal;
    const Task& m_task;
    const Scheme m_scheme;
    const CompareSettings m_settings;
    const std::chrono::steady_clock::time_point m_deadline;
    const Reference m_reference;
    const std::unique_ptr<CostModel> m_costs;
    const Quantized m_start;
    const TunedLayers m_layers;
    const std::int64_t m_faultsAtStart;
    /// The last one only: a model is large.
    std::optional<std::pair<Recipe, Quantized>> m_latest;
    std::deque<Trial> m_trials;
    bool m_plannerWidens = false;
    bool m_ranOutOfTime = false;
};

/// `recipe` with every node in float.
Recipe inFloat(const Recipe& recipe);

} // namespace qs
