#pragma once

#include "core/run/evaluate/Outputs.h"

namespace qs {

struct LayerComparison {
    std::vector<TensorComparison> tensors;
    /// Of the tapped model, to check that tapping changed nothing.
    OutputErrors outputs;
};

/// Runs both models with their tensors tapped, and then the float model cut at every tap and fed with the quantized
/// values, which tells each layer's own error from what it inherits.
LayerComparison compareLayers(const Model& floatModel, const Model& quantized, const Dataset& data,
                              const std::vector<std::string>& outputs, const CompareSettings& settings,
                              const Task& task);

} // namespace qs
