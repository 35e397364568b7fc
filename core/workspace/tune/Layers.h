#pragma once

#include "core/workspace/tune/Tune.h"

#include <set>

namespace qs {

/// What tuning moves between precisions: a layer, with the cheap nodes that must change type along with it.
struct TunedLayer {
    /// Of the prepared model.
    const Node* node = nullptr;
    /// By their names in the opened file.
    std::string name;
    std::vector<std::string> members;
    double macShare = 0;
    /// What widening it adds, as a share of what widening all would.
    double price = 0;
    /// How its weight is stored in 4 bits, where the target runs that.
    std::optional<Choices> narrower;
};

/// One choice for every layer, by their positions. The others keep what the recipe gives them.
struct Mix {
    std::set<std::size_t> wide;
    std::set<std::size_t> narrow;

    auto operator<=>(const Mix&) const = default;
};

/// The layers of one model that tuning may change, in the order of the graph.
class TunedLayers {
public:
    TunedLayers(const TuneInputs& inputs, const Quantized& start, const CostModel& costs);

    const std::vector<TunedLayer>& all() const { return m_layers; }
    Recipe recipeFor(const Mix& mix) const;
    /// Each layer's share of the blame: that of the tensors from it to the next layer.
    std::vector<double> blameOf(const std::vector<TensorComparison>& tensors) const;
    /// The layers that write and read the tensor. Its rounding goes away only if all of them are wide.
    std::vector<std::size_t> around(const TensorComparison& tensor) const;

private:
    const TuneInputs& m_inputs;
    Choices m_wider;
    GraphIndex m_index;
    std::vector<TunedLayer> m_layers;
    /// For a tensor, the last layer before it; for a node, the first layer from it on.
    std::unordered_map<std::string_view, std::size_t> m_writers;
    std::vector<std::optional<std::size_t>> m_readers;
};

} // namespace qs
