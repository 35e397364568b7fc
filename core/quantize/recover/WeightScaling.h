#pragma once

#include "core/quantize/place/Placement.h"

namespace qs {

/// A way to multiply each channel of some layers' input by a factor, at no cost when the model runs.
struct ScalingPath {
    /// The input, and the tensors before it that get the factors too.
    std::vector<std::string> tensors;
    /// The node before them all, and those of its inputs that are multiplied along their last axis.
    const Node* source = nullptr;
    std::vector<int> constants;

    /// Absent unless only MatMuls with weights of their own read the tensor, and no activation on the way is quantized.
    static std::optional<ScalingPath> to(const std::string& tensor, const Placements& placements,
                                         const Planning& planning);
};

struct ScaledInput {
    ScalingPath path;
    std::vector<float> factors;
};

/// The graph with each input multiplied by its factors, and its readers' weights divided. The weights keep their names,
/// and the tensors get new ones, which go into Planning::rescaled.
Graph scaleInputs(const std::vector<ScaledInput>& inputs, const GraphIndex& index, Planning& planning);

} // namespace qs
