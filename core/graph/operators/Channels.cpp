// Conv keeps its output channels on axis 0, MatMul and ConvTranspose on axis 1, and Gemm on either. Filters hides that,
// so that folding, equalization and bias correction are each written once.

#include "core/graph/operators/Channels.h"

namespace qs {

AxisSplit AxisSplit::of(const Shape& shape, int axis)
{
    return {elementCount({shape.begin(), shape.begin() + axis}), shape[axis],
            elementCount({shape.begin() + axis + 1, shape.end()})};
}

std::optional<Filters> Filters::of(const Node& node, const GraphIndex& index)
{
    const Tensor* weight = index.constant(node.input(1));
    if (!weight || weight->type() != DataType::Float32 || weight->rank() < 2 || weight->size() == 0)
        return std::nullopt;
    Filters filters{.weight = *weight, .groups = node.intOr("group", 1)};
    if (node.is("Gemm") && weight->rank() == 2)
        filters.outputAxis = node.intOr("transB", 0) ? 0 : 1;
    else if ((node.is("MatMul") && weight->rank() == 2) || (node.is("ConvTranspose") && filters.groups == 1))
        filters.outputAxis = 1;
    else if (!node.is("Conv"))
        return std::nullopt;
    filters.outputs = weight->shape()[filters.outputAxis];
    filters.inputsPerGroup = weight->shape()[1 - filters.outputAxis];
    filters.taps = AxisSplit::of(weight->shape(), 1).inner;
    if (filters.groups < 1 || filters.outputs % filters.groups != 0)
        return std::nullopt;
    return filters;
}

Tensor Filters::scaled(std::span<const float> outputFactors, std::span<const float> inputFactors) const
{
    std::vector<float> values = weight.uncached().toFloats();
    forEach([&](std::int64_t output, std::int64_t input, std::int64_t first) {
        const float factor =
            (outputFactors.empty() ? 1 : outputFactors[output]) * (inputFactors.empty() ? 1 : inputFactors[input]);
        for (std::int64_t tap = 0; tap < taps; ++tap)
            values[first + tap] *= factor;
    });
    return Tensor::fromFloats(weight.shape(), std::move(values));
}

Tensor transposed(const Tensor& tensor)
{
    Shape shape = tensor.shape();
    std::swap(shape.rbegin()[0], shape.rbegin()[1]);
    return Tensor::deferred(DataType::Float32, shape, [tensor, shape] {
        const auto [matrices, rows, columns] = AxisSplit::of(shape, int(shape.size()) - 2);
        const Tensor held = tensor.uncached();
        const auto from = held.elements<float>();
        std::vector<float> to(from.size());
        for (std::int64_t first = 0; first < matrices * rows * columns; first += rows * columns)
            for (std::int64_t row = 0; row < rows; ++row)
                for (std::int64_t column = 0; column < columns; ++column)
                    to[first + (row * columns) + column] = from[first + (column * rows) + row];
        return Tensor::fromFloats(shape, std::move(to));
    });
}

bool isDepthwise(const Node& node, const GraphIndex& index)
{
    const auto filters = node.is("Conv") ? Filters::of(node, index) : std::nullopt;
    return filters && filters->groups > 1 && filters->inputsPerGroup == 1 && filters->outputs == filters->groups;
}

std::optional<std::vector<float>> perChannelValues(const Tensor* constant, std::int64_t rank, int channelAxis,
                                                   std::int64_t channels)
{
    if (!constant || constant->type() != DataType::Float32 || constant->rank() > rank)
        return std::nullopt;
    if (constant->size() == 1)
        return std::vector<float>(channels, float(constant->at(0)));
    const std::int64_t axis = channelAxis - (rank - constant->rank());
    if (axis < 0 || constant->size() != channels || constant->shape()[axis] != channels)
        return std::nullopt;
    return constant->toFloats();
}

} // namespace qs
