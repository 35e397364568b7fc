#pragma once

#include "core/run/evaluate/Outputs.h"

namespace qs {

struct LayerComparison {
    /// In the order of the graph.
    std::vector<TensorComparison> tensors;
    /// Of the tapped model, to check that tapping changed nothing.
    OutputErrors outputs;
};

/// Each layer's error, its blame for that of the `outputs`, and its cause. Its time grows linearly with the model and
/// with `data`, of which a few samples are enough for a ranking.
LayerComparison compareLayers(const Model& floatModel, const Model& quantized, const Dataset& data,
                              const std::vector<std::string>& outputs, const CompareSettings& settings = {},
                              const Task& task = {});

} // namespace qs
