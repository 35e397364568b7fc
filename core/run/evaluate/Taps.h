#pragma once

#include "core/run/calibrate/Ranges.h"
#include "core/run/evaluate/Rescalings.h"

namespace qs {

/// Where a quantized model holds one tensor of the float model.
struct Tap {
    /// In the float model.
    std::string tensor;
    /// In the quantized model.
    std::string stored;
    DataType type = DataType::Undefined;
    float scale = 1;
    float zeroPoint = 0;
    std::optional<Rescaling> rescaling;

    bool canHold(const Shape& shape) const;
    /// The float model's values that those of `stored` stand for.
    Tensor real(const Tensor& values) const;
    /// The float model's values as the quantizer sees them: with the rescaling, if there is one.
    Tensor rescaled(const Tensor& values) const;
    /// Limits the float model's values to those that `stored` can stand for. False if that changed none.
    bool clip(std::span<float> values, const Shape& shape) const;
    /// What an integer tensor can represent.
    Range range() const;
};

/// Matches tensors by their names and the suffixes that quantizers add, in the order of the float graph.
/// It picks only places that the runtime can hand out without computing anything differently.
std::vector<Tap> findTaps(const Model& floatModel, const Model& quantized);

/// The model with the taps as further outputs. Adjusts the taps whose type that changes.
Model withTaps(Model quantized, std::vector<Tap>& taps);

} // namespace qs
