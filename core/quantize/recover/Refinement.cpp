// Statistics tell what rounding does to one tensor, but not what the network makes of it. So a plan is run on a few
// samples, and if its outputs are noisy, three remedies are tried in turn. Each is kept only if the noise falls.
//
//   narrow   clip the few tensors that cause most of the noise (NoiseSources.cpp)
//   widen    give the nodes around them the target's wider type (Widening.cpp)
//   shift    correct each bias by what the quantized network computes (MeanShifts.cpp)

#include "core/quantize/recover/Refinement.h"

#include "core/quantize/recover/MeanShifts.h"
#include "core/quantize/recover/Widening.h"

namespace qs {
namespace {

/// Shares of an output's power. Biases are worth measuring below 30 dB, and the sources of noise below 20 dB.
constexpr double noiseWorthShifting = 1e-3;
constexpr double noiseWorthTracing = 1e-2;
/// Biases that made up for more would be so far off that they took the blame for it.
constexpr double noiseBeyondShifting = 0.4;
/// Widening must remove at least a fifth of the noise.
constexpr double noiseLeftByWidening = 0.8;

struct Culprits {
    std::vector<NoiseSource> sources;
    RangeShares rangeShares;
};

class Attempts {
public:
    Attempts(const Refiner& refiner, Quantized& best)
        : m_refiner(refiner), m_planning(refiner.planning), m_task(m_planning.task),
          m_rehearsal(m_planning.memo.get(refiner.data.identity(),
                                          [&] { return Rehearsal(refiner.prepared, refiner.data, m_task); })),
          m_best(best), m_decisions{m_planning.recipe}, m_noise(m_rehearsal->noiseOf(best.model, m_task))
    {
    }

    void run()
    {
        if (m_noise.worst > noiseWorthTracing && (m_planning.uses(Recovery::RangeSearch) || mayWiden(m_planning))) {
            const auto culprits = findCulprits();
            if (!culprits->rangeShares.empty())
                keepIfQuieter({m_decisions.recipe, culprits->rangeShares}, 1);
            if (mayWiden(m_planning))
                widen(culprits->sources);
        }
        if (m_noise.worst > noiseWorthShifting && m_noise.worst < noiseBeyondShifting &&
            m_planning.uses(Recovery::BiasCorrection)) {
            if (BiasShifts shifts = measureMeanShifts(m_best, m_refiner.data, m_task); !shifts.empty())
                keepIfQuieter({m_decisions.recipe, m_decisions.rangeShares, std::move(shifts)}, 1);
        }
        m_best.widened = m_widened;
        if (m_note)
            m_best.notes.push_back(*m_note);
    }

private:
    /// In the plan without the nodes that the recipe widens, so that a search over such recipes measures them once.
    std::shared_ptr<const Culprits> findCulprits() const
    {
        Recipe narrow = m_planning.recipe;
        std::erase_if(narrow.nodes, [this](const auto& node) { return node.second == m_planning.scheme.wider; });
        const Quantized plan = m_refiner.preview(narrow);
        const bool narrows = m_planning.uses(Recovery::RangeSearch);
        std::string key = memoKey(m_refiner.data.identity(), narrows);
        for (const auto& [name, tensor] : plan.tensors)
            if (!plan.unquantized.graph.initializers.contains(name))
                key += memoKey(name, tensor.type, tensor.scale, tensor.zeroPoint, m_planning.choicesOf(name).empty());
        return m_planning.memo.get(key, [&] {
            Culprits culprits{findNoiseSources(plan, *m_rehearsal, m_task)};
            if (narrows)
                culprits.rangeShares = narrowLoudRanges(culprits.sources, plan, m_planning, *m_rehearsal);
            return culprits;
        });
    }

    bool keepIfQuieter(Decisions decisions, double shareLeft)
    {
        Quantized plan = m_refiner.replan(decisions);
        const Rehearsal::Noise noise = m_rehearsal->noiseOf(plan.model, m_task);
        const bool isQuieter = noise.total < shareLeft * m_noise.total;
        if (isQuieter) {
            m_best = std::move(plan);
            m_decisions = std::move(decisions);
            m_noise = noise;
        }
        return isQuieter;
    }

    std::int64_t faultsOf(const Quantized& plan) const
    {
        return m_refiner.countFaults ? m_refiner.countFaults(plan.model) : 0;
    }

    void widen(std::span<const NoiseSource> sources)
    {
        const Graph graph = m_best.unquantized.graph;
        const GraphIndex index(graph);
        const Placements placements(index, m_planning);
        const Rehearsal::Noise before = m_noise;
        for (const Widening& widening : proposeWidenings(sources, placements, m_planning, before.total)) {
            Decisions wider = m_decisions;
            for (const std::string& node : widening.nodes)
                wider.recipe.nodes[node] = m_planning.scheme.wider;
            if (faultsOf(m_refiner.preview(wider.recipe)) > faultsOf(m_best))
                continue;
            if (keepIfQuieter(std::move(wider), noiseLeftByWidening)) {
                m_widened = widening.nodes;
                m_note = noteOn(widening, m_planning.scheme, before.worst, m_noise.worst);
            }
            return;
        }
    }

    const Refiner& m_refiner;
    Planning& m_planning;
    const Task& m_task;
    const std::shared_ptr<const Rehearsal> m_rehearsal;
    Quantized& m_best;
    Decisions m_decisions;
    Rehearsal::Noise m_noise;
    std::vector<std::string> m_widened;
    std::optional<PlanNote> m_note;
};

} // namespace

Quantized Refiner::refine(Quantized plan) const
{
    const bool roundsActivations = std::ranges::any_of(plan.nodes | std::views::values, [](const Settings& settings) {
        return isAheadOfTime(settings.format) && isInteger(settings.activations);
    });
    if (data.empty() || !roundsActivations ||
        !(mayWiden(planning) || planning.uses(Recovery::RangeSearch) || planning.uses(Recovery::BiasCorrection)))
        return plan;
    try {
        planning.task.report(Tr::tr("Trying the plan on the data"));
        Attempts(*this, plan).run();
    } catch (const Error& error) {
        if (error.code() == ErrorCode::OutOfMemory)
            throw;
        plan.notes.push_back(
            {PlanNote::Kind::Decision,
             {},
             Tr::tr("The plan could not be tried on the data to improve it: %1").arg(error.message())});
    }
    return plan;
}

} // namespace qs
