#pragma once

#include "core/graph/model/GraphIndex.h"

/// Where the channels lie in the weights of Conv, ConvTranspose, Gemm and MatMul.
namespace qs {

/// A shape seen as [outer, length, inner] around one axis.
struct AxisSplit {
    std::int64_t outer = 1;
    std::int64_t length = 1;
    std::int64_t inner = 1;

    static AxisSplit of(const Shape& shape, int axis);
};

/// A layer's constant float32 weight, as a filter of `taps` values for each pair of output and input channel.
struct Filters {
    Tensor weight;
    std::int64_t groups = 1;
    std::int64_t outputs = 0;
    std::int64_t inputsPerGroup = 0;
    std::int64_t taps = 1;
    /// The weight's axis along the output channels. The input channels run along the other of its first two.
    int outputAxis = 0;

    /// Absent for other operators, a weight that is not constant, a batched MatMul and a grouped ConvTranspose.
    static std::optional<Filters> of(const Node& node, const GraphIndex& index);

    std::int64_t inputs() const { return groups * inputsPerGroup; }
    std::int64_t firstInputOf(std::int64_t output) const { return output / (outputs / groups) * inputsPerGroup; }
    /// Of the first tap; `input` counts within the group.
    std::int64_t offset(std::int64_t output, std::int64_t input) const
    {
        return (outputAxis == 0 ? (output * inputsPerGroup) + input : (input * outputs) + output) * taps;
    }
    /// Calls `visit(output, input, offset)` for each filter in memory order; `input` counts over all groups.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        if (outputAxis == 0) {
            for (std::int64_t output = 0; output < outputs; ++output)
                for (std::int64_t input = 0, first = firstInputOf(output); input < inputsPerGroup; ++input)
                    visit(output, first + input, offset(output, input));
        } else {
            for (std::int64_t input = 0; input < inputsPerGroup; ++input)
                for (std::int64_t output = 0; output < outputs; ++output)
                    visit(output, input, offset(output, input));
        }
    }

    /// The weight with each filter multiplied by the factors of its channels. An empty list stands for ones.
    Tensor scaled(std::span<const float> outputFactors, std::span<const float> inputFactors) const;
};

/// Of float32 values, with the last two axes swapped. It is computed when first read.
Tensor transposed(const Tensor& tensor);

bool isDepthwise(const Node& node, const GraphIndex& index);

/// The values of a constant that, against a tensor of this rank, varies along the channel axis at most.
std::optional<std::vector<float>> perChannelValues(const Tensor* constant, std::int64_t rank, int channelAxis,
                                                   std::int64_t channels);

} // namespace qs
