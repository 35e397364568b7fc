#pragma once

#include "core/graph/operators/Channels.h"
#include "core/graph/operators/Encoding.h"
#include "core/quantize/recipe/Choices.h"

namespace qs {

/// How a constant is to be stored.
struct WeightSpec {
    Codes codes;
    Granularity granularity{Granularity::Kind::Tensor};
    /// The axis of the channels or of the blocks.
    int axis = 0;
    /// Values outside it are clipped.
    std::optional<Range> range;
    /// Narrows each range where that lowers the squared error.
    bool searchesRange = false;
    /// For that search in blocks: how much an error counts at each position along `axis`. Empty for all alike.
    std::vector<float> importance;
    /// Scheme::twoLevelBlocks, for a matrix.
    bool isTwoLevel = false;
};

/// The scales and zero points of a constant: one, one per channel, or one per block.
struct WeightGrid {
    WeightSpec spec;
    Shape weightShape;
    std::vector<float> scales;
    /// Empty when they are all `sharedZeroPoint`.
    std::vector<std::int32_t> zeroPoints;
    std::int32_t sharedZeroPoint = 0;
    /// For WeightSpec::isTwoLevel: each scale is 1 to 16 times that of its channel.
    std::vector<float> channelScales;

    static WeightGrid fit(const Tensor& weight, const WeightSpec& spec);
    static WeightGrid of(const Shape& weightShape, const Encoding& encoding);

    /// As Q and DQ take them.
    Shape parameterShape() const;
    Tensor zeroPointTensor() const;
    /// The real values that any of its scales can represent.
    Range range() const;
    /// The encoding of the element at `offset`.
    Encoding at(std::int64_t offset) const;

    Tensor quantize(const Tensor& weight) const;
    /// The real values of what quantize() gave.
    std::vector<float> dequantize(const Tensor& codes) const;
    /// What quantize() and dequantizing make of the weight.
    std::vector<float> rounded(const Tensor& weight) const;
};

/// A byte for each 4- or 8-bit code, counted from the type's least.
std::vector<std::uint8_t> unsignedCodes(const Tensor& codes);

/// One value after quantizing to `limits` and dequantizing.
float roundedTo(const Encoding& encoding, IntegerLimits limits, float value);

} // namespace qs
