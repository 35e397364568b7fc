#pragma once

#include "core/graph/model/GraphIndex.h"
#include "core/quantize/emit/Quantizer.h"
#include "core/targets/profile/Profiler.h"

namespace qs {

/// What tuning makes small.
enum class Objective { Macs, Size, Latency };
std::span<const Spelling<Objective>> spellings(Objective);
/// With its unit, for an axis or a column.
QString titleOf(Objective objective);
/// A cost in that unit, as a number and as a phrase.
double shownCost(Objective objective, double cost);
QString costText(Objective objective, double cost);

/// The price of a model under one objective.
class CostModel {
public:
    virtual ~CostModel() = default;

    /// Of each, in the objective's own terms: a share of the MACs, bytes, or milliseconds. Costs that are measured are
    /// most comparable within one call.
    virtual std::vector<double> costsOf(const std::vector<const Quantized*>& candidates, const Task& task) const = 0;
    /// About how much a wider type for one node of the prepared model adds, in any unit. It only orders the search.
    virtual double estimate(const Node& node, const GraphIndex& index) const = 0;
    /// What may lower the cost below that of the recipe as it stands.
    enum class Saving { None, NarrowerWeights, FloatLayers };
    virtual Saving saving() const { return Saving::None; }
};

struct CostContext {
    ModelPtr prepared;
    /// As it was opened: what a latency is set against.
    ModelPtr source;
    Recipe recipe;
    Target target;
    Feed inputs;
    /// Absent for this computer.
    std::optional<Device> device;
};

/// Throws an Error if the objective cannot be measured for the target.
void requireMeasurable(Objective objective, const Target& target, const std::optional<Device>& device);
std::unique_ptr<CostModel> makeCostModel(Objective objective, const CostContext& context);

} // namespace qs
