// Counts multiply-accumulates as output elements × products for each. Quantized and fused operators count as the float
// one that they stand for, so that a model has the same cost in every format.

#include "core/graph/operators/Cost.h"

#include "core/base/OneOf.h"
#include "core/graph/operators/Operators.h"

namespace qs {
namespace {

/// Saturates, since the sizes come from a file.
std::int64_t product(std::span<const std::int64_t> sizes)
{
    double total = 1;
    for (const std::int64_t size : sizes)
        total *= double(size);
    return std::int64_t(std::min(total, 1e15));
}

std::int64_t productAfterFirst(const Shape& shape)
{
    return shape.empty() ? 0 : product(std::span(shape).subspan(1));
}

std::int64_t lastOf(const Shape& shape)
{
    return shape.empty() ? 0 : shape.back();
}

/// The elements that are computed, and the products that go into each.
std::array<std::int64_t, 2> workOf(const Node& node, const GraphIndex& index)
{
    const auto shape = [&](const std::string& tensor) { return index.type(tensor).typicalShape(); };
    const auto input = [&](std::size_t position) { return shape(node.input(position)); };
    const auto outputs = [&] { return product(shape(node.output())); };
    const auto second = [&] { return input(dataSlot(node.op, 1)); };
    const std::string_view op = qOperatorForm(node.op) ? floatOperatorOf(node.op) : std::string_view(node.op);

    if (isOneOf(op, {"Conv", "ConvInteger", "FusedConv"})) {
        const Shape weight = second();
        return {std::max(outputs(), weight.empty() ? 0 : weight.front()), productAfterFirst(weight)};
    }
    if (op == "ConvTranspose")
        return {product(input(0)), productAfterFirst(input(1))};
    if (isOneOf(op, {"Gemm", "FusedGemm"})) {
        const Shape left = input(0);
        const std::int64_t rows = left.size() == 2 ? left[node.intOr("transA", 0) ? 1 : 0] : 1;
        return {rows, product(second())};
    }
    if (op == "MatMulNBits" || op == "MatMulBnb4")
        return {std::max(outputs(), node.intOr("N", 0)), node.intOr("K", 0)};
    if (op == "FusedMatMul") {
        const Shape left = input(0);
        return {outputs(), node.intOr("transA", 0) && left.size() > 1 ? left.rbegin()[1] : lastOf(left)};
    }
    if (node.is("Attention") || op == "GroupQueryAttention" || op == "MultiHeadAttention") {
        // Each value that comes out takes one product for each key in the scores, and one in the weighted sum.
        const auto length = [](const Shape& keys) { return keys.size() < 3 ? 0 : keys.rbegin()[1]; };
        const std::size_t past = node.is("Attention") ? 4 : op == "GroupQueryAttention" ? 3 : 6;
        return {outputs(), 2 * (length(input(node.input(1).empty() ? 0 : 1)) + length(input(past)))};
    }
    if (op == "Attention" || op == "QAttention") {
        const Shape data = input(0);
        const Shape result = shape(node.output());
        return data.size() == 3 ? std::array{product(std::span(data).first(2)),
                                             product(input(1)) + product(std::array{2L, data[1], lastOf(result)})}
                                : std::array{1L, product(input(1))};
    }
    if (isOneOf(op, {"MatMul", "MatMulInteger", "MatMulIntegerToFloat", "DynamicQuantizeMatMul"})) {
        const Shape right = second();
        const std::int64_t depth = right.size() >= 2 ? right[right.size() - 2] : 0;
        return {std::max(outputs(), lastOf(right)), std::max({lastOf(input(0)), depth, std::int64_t(1)})};
    }
    if (isOneOf(op, {"LSTM", "GRU", "RNN", "DynamicQuantizeLSTM"})) {
        const Shape data = input(0);
        const std::int64_t steps = data.size() == 3 ? product(std::span(data).first(2)) : 1;
        return {steps, product(input(1)) + product(input(2))};
    }
    return {0, 0};
}

} // namespace

std::int64_t macsOf(const Node& node, const GraphIndex& index)
{
    return product(workOf(node, index));
}

std::int64_t bytesOf(const ValueType& type)
{
    return byteSize(type.element, product(type.typicalShape()));
}

ModelSummary summarize(const Model& model)
{
    ModelSummary summary;
    const auto addWeight = [&](const Tensor& weight) {
        summary.parameters += weight.size();
        summary.weightBytes += weight.byteSize();
    };
    forEachGraph(model.graph, [&](const GraphIndex& index) {
        for (const auto& [name, weight] : index.graph().initializers)
            addWeight(weight);
        for (const Node& node : index.graph().nodes) {
            ++summary.nodes;
            ++summary.operators[node.op];
            if (const auto value = constantValue(node))
                addWeight(*value);
            const std::int64_t macs = macsOf(node, index);
            summary.macs = std::min(summary.macs + macs, std::int64_t(1) << 62);
            if (macs > 0 && !index.type(node.output()).fixedShape())
                summary.shapesAreFixed = false;
        }
    });
    return summary;
}

} // namespace qs
