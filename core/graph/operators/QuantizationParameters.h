#pragma once

#include "core/graph/operators/Encoding.h"

namespace qs {

/// The constant scales and zero points of a quantized tensor, as a Q, a DQ or a QOperator states them: one Encoding,
/// or one for each channel or block. Each reader gives nothing unless they are constants.
struct QuantizationParameters {
    Tensor scale;
    /// Zeros when the node leaves it out.
    Tensor zero;
    std::int64_t axis = 1;
    std::int64_t blockSize = 0;

    /// Of a Q or DQ.
    static std::optional<QuantizationParameters> of(const Node& conversion, const GraphIndex& index);
    /// Of a Q or DQ with integer codes and a zero point for each scale, which decode() and encode() need.
    static std::optional<QuantizationParameters> ofIntegers(const Node& conversion, const GraphIndex& index);
    /// Of the tensor that a Q, a DQ or a QOperator takes at `slot`.
    static std::optional<QuantizationParameters> ofInput(const Node& node, std::size_t slot, const GraphIndex& index);
    /// As the Q or DQ that makes the tensor says, or else the first node that reads it and says.
    static std::optional<QuantizationParameters> ofTensor(const std::string& tensor, const GraphIndex& index);

    DataType type() const { return zero.type(); }
    bool isSingle() const { return scale.size() == 1; }
    /// For isSingle().
    Encoding single() const;
    /// The real values that can be represented. Absent unless it is single and of an integer type.
    std::optional<Range> range() const;
    /// Both are single, and the same.
    bool equals(const QuantizationParameters& other) const;

    std::vector<float> decode(const Tensor& codes) const;
    Tensor encode(const Tensor& real) const;
};

} // namespace qs
