#include "core/graph/operators/Operands.h"

#include "core/graph/operators/Operators.h"

namespace qs {

const Tensor* storedConstant(const GraphIndex& index, std::string_view tensor)
{
    constexpr int longestChain = 8;
    for (int step = 0; step < longestChain; ++step) {
        if (const Tensor* value = index.constant(tensor))
            return value;
        const Node* producer = index.producer(tensor);
        if (!producer || !isOneOf(producer->op, {"DequantizeLinear", "QuantizeLinear", "Cast", "Identity", "Reshape",
                                                 "Transpose", "Squeeze", "Unsqueeze"}))
            break;
        tensor = producer->input(0);
    }
    return nullptr;
}

const Tensor* weightOf(const GraphIndex& index, const Node& node)
{
    const Tensor* largest = nullptr;
    for (std::size_t input = 0; input < node.inputs.size(); ++input) {
        const Tensor* value =
            isQuantizationParameter(node, input) ? nullptr : storedConstant(index, node.inputs[input]);
        if (value && (!largest || value->size() > largest->size()))
            largest = value;
    }
    return largest;
}

DataType weightTypeOf(const GraphIndex& index, const Node& node)
{
    const Tensor* weight = weightOf(index, node);
    for (const std::string& input : node.inputs)
        if (const Node* producer = index.producer(input);
            weight && producer && producer->isDequantize() && storedConstant(index, input) == weight)
            if (const DataType quantized = index.type(producer->input(0)).element; quantized != DataType::Undefined)
                return quantized;
    return weight ? weight->type() : DataType::Undefined;
}

bool isQuantizationParameter(const Node& node, std::size_t input)
{
    if (node.isQuantize() || node.isDequantize())
        return input > 0;
    if (const QOperatorForm* form = qOperatorForm(node.op))
        return input != form->bias && !std::ranges::contains(form->inputSlots(node), input) &&
               input >= std::min(form->firstInput, form->outputScale);
    if (isQOperator(node.op))
        return input > 0;
    return isOneOf(node.op, {"ConvInteger", "MatMulInteger", "MatMulNBits", "GatherBlockQuantized"}) &&
           (input == 2 || input == 3);
}

std::string_view floatOperatorOf(const Node& node)
{
    const std::string_view op = node.op;
    if (const std::string_view plain = floatOperatorOf(op); !plain.empty())
        return plain;
    if (isOneOf(op, {"ConvInteger", "FusedConv"}))
        return "Conv";
    if (isOneOf(op, {"MatMulInteger", "MatMulNBits", "MatMulIntegerToFloat", "DynamicQuantizeMatMul"}))
        return "MatMul";
    return op == "GatherBlockQuantized" ? "Gather" : op;
}

bool isQuantizedOperator(const Node& node)
{
    return node.isQuantize() || node.isDequantize() || isQOperator(node.op) || node.op.starts_with("DynamicQuantize") ||
           isOneOf(node.op, {"ConvInteger", "MatMulInteger", "MatMulIntegerToFloat", "MatMulNBits", "MatMulBnb4",
                             "QAttention", "GatherBlockQuantized"});
}

bool isQuantized(const Graph& graph)
{
    return std::ranges::any_of(allNodes(graph), [](const Node* node) { return isQuantizedOperator(*node); });
}

bool hasOnlyWeightsQuantized(const Graph& graph)
{
    bool hasWeights = false;
    bool hasActivations = false;
    forEachGraph(graph, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            const Node* lookup = node.isDequantize() ? index.producer(node.input(0)) : nullptr;
            const std::string& source = lookup && lookup->is("Gather") ? lookup->input(0) : node.input(0);
            const bool isWeight = node.isQuantize() || node.isDequantize()
                                      ? storedConstant(index, source) != nullptr
                                      : isOneOf(node.op, {"MatMulNBits", "MatMulBnb4", "GatherBlockQuantized"});
            hasWeights |= isWeight;
            hasActivations |= !isWeight && isQuantizedOperator(node);
        }
    });
    return hasWeights && !hasActivations;
}

} // namespace qs
