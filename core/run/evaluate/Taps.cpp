// Finds where a quantized model holds the float model's tensors, whichever tool made it. Quantizers keep a tensor's
// name or add a known suffix, and every operator on integers lists a scale and a zero point, so both can be read off.
// The care is in what to leave out: making an output of a tensor inside a pattern that the runtime fuses would change
// the kernels, and with them the very error that is to be measured.

#include "core/run/evaluate/Taps.h"

#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/operators/Operators.h"
#include "core/graph/operators/QuantizationParameters.h"

#include <QSysInfo>

namespace qs {
namespace {

bool isAnyOf(const Node* node, std::initializer_list<std::string_view> ops)
{
    return node && node->isAnyOf(ops);
}

std::string withoutSuffix(const std::string& name)
{
    for (const std::string_view suffix :
         {"_quantized", "_QuantizeLinear_Output", "_QuantizeLinear_Input", "_DequantizeLinear_Output"})
        if (name.ends_with(suffix))
            return name.substr(0, name.size() - suffix.size());
    return name;
}

std::optional<Tap> tapOfInput(const Node& node, std::size_t input, const GraphIndex& index)
{
    const auto stated = QuantizationParameters::ofInput(node, input, index);
    if (!stated || !stated->isSingle())
        return std::nullopt;
    return Tap{.type = stated->type(), .scale = float(stated->scale.at(0)), .zeroPoint = float(stated->zero.at(0))};
}

/// Of each integer tensor, from its Q or else from the first reader that states them, also behind data movement.
std::unordered_map<std::string_view, Tap> storedParameters(const GraphIndex& index)
{
    std::unordered_map<std::string_view, Tap> known;
    const auto fromReaders = [&](const std::string& stored) -> std::optional<Tap> {
        for (const auto& [node, input] : index.uses(stored)) {
            if (input != Use::implicit && (node->isDequantize() || isQOperator(node->op)))
                return tapOfInput(*node, input, index);
            const OperatorRule& rule = ruleFor(*node);
            const bool movesIt = rule.family == OpFamily::Concat ||
                                 (input == 0 && rule.family == OpFamily::Movement && rule.runsOnCodes);
            if (const auto later = known.find(node->output()); movesIt && later != known.end())
                return later->second;
        }
        return std::nullopt;
    };
    for (const Node& node : std::views::reverse(index.graph().nodes))
        for (const std::string& stored : node.outputs)
            if (const auto tap = node.isQuantize() ? tapOfInput(node, 0, index) : fromReaders(stored))
                known.emplace(stored, *tap);
    return known;
}

/// By every name that the float tensor may have had.
std::unordered_map<std::string, Tap> integerTaps(const GraphIndex& index)
{
    std::unordered_map<std::string, Tap> taps;
    auto parameters = storedParameters(index);
    for (const Node& node : index.graph().nodes)
        for (const std::string& stored : node.outputs) {
            const bool isWeight = node.is("Constant") || (node.isQuantize() && index.constant(node.input(0)));
            if (isWeight || isFloat(index.elementType(stored)) || !parameters.contains(stored))
                continue;
            Tap& tap = parameters.at(stored);
            tap.stored = stored;
            taps.emplace(withoutSuffix(stored), tap);
            if (node.isQuantize())
                taps.emplace(withoutSuffix(node.input(0)), tap);
            for (const Use& use : index.uses(stored))
                if (use.node->isDequantize())
                    taps.emplace(use.node->output(), tap);
        }
    return taps;
}

/// The runtime moves a Q up through these operators, or folds them, to complete an integer kernel.
bool leadsToQuantize(const std::string& tensor, const GraphIndex& index)
{
    const Node* next = index.soleConsumer(tensor);
    if (isAnyOf(next, {"Relu", "Clip"}) || (next && ruleFor(*next).runtimePropagatesQdq) ||
        (next && next->is("Add") && isAnyOf(index.producer(tensor), {"MatMul"})))
        return leadsToQuantize(next->output(), index);
    return next && next->isQuantize();
}

/// A float tensor is worth a tap where quantized work has just gone into it.
bool isFloatTap(const std::string& tensor, const Node& original, const GraphIndex& index)
{
    const Node* producer = index.producer(tensor);
    if (!producer || leadsToQuantize(tensor, index))
        return false;
    const auto isDequantized = [&](const std::string& input) {
        const Node* source = index.producer(input);
        return source && (source->isDequantize() || source->is("Cast"));
    };
    const Node* before = index.producer(producer->input(0));
    return index.isOutput(tensor) || producer->op != original.op ||
           std::ranges::any_of(producer->inputs, isDequantized) ||
           (isAnyOf(producer, {"Relu", "Clip"}) && before && std::ranges::any_of(before->inputs, isDequantized));
}

/// On x86 the runtime turns a lone int8 Q/DQ pair into uint8 for its kernels, but not once the Q is an output.
/// Doing it beforehand keeps the kernels, and their saturation, the same.
void makeUnsigned(Graph& graph, std::vector<Tap>& taps)
{
    Graph result = graph;
    const GraphIndex index(graph);
    NamePool names(graph);
    for (Tap& tap : taps) {
        const Node* quantize = index.producer(tap.stored);
        const Node* dequantize = index.soleConsumer(tap.stored);
        if (tap.type != DataType::Int8 || !quantize->isQuantize() || quantize->input(2).empty() || !dequantize ||
            !dequantize->isDequantize() || dequantize->input(2).empty() ||
            index.uses(dequantize->output()).size() + (index.isOutput(dequantize->output()) ? 1 : 0) > 1)
            continue;
        tap.type = DataType::UInt8;
        tap.zeroPoint += 128;
        const std::string zero = names.claim(tap.stored + "_zero_point");
        result.initializers[zero] = Tensor::fromFloats({}, {tap.zeroPoint}, tap.type);
        result.nodes[index.positionOf(*dequantize)].inputs[2] = zero;
        result.nodes[index.positionOf(*quantize)].inputs[2] = zero;
        result.nodes[index.positionOf(*quantize)].attributes.erase("output_dtype");
        result.types[tap.stored].element = tap.type;
    }
    graph = std::move(result);
}

std::int64_t axisIn(const Shape& shape, const Rescaling& rescaling)
{
    return rescaling.axis < 0 ? rescaling.axis + std::ssize(shape) : rescaling.axis;
}

void multiplyChannels(std::span<float> values, const Shape& shape, const Rescaling& rescaling, bool inverse)
{
    const auto plane = std::size_t(elementCount(Shape(shape.begin() + axisIn(shape, rescaling) + 1, shape.end())));
    for (std::size_t start = 0, channel = 0; start < values.size(); start += plane) {
        const float factor = inverse ? 1 / rescaling.factors[channel] : rescaling.factors[channel];
        for (float& value : values.subspan(start, plane))
            value *= factor;
        channel = channel + 1 < rescaling.factors.size() ? channel + 1 : 0;
    }
}

} // namespace

bool Tap::canHold(const Shape& shape) const
{
    if (!rescaling)
        return true;
    const std::int64_t axis = axisIn(shape, *rescaling);
    return axis >= 0 && axis < std::ssize(shape) && shape[axis] == std::ssize(rescaling->factors);
}

Tensor Tap::real(const Tensor& values) const
{
    if (isFloat(values.type()) && !rescaling)
        return values.converted(DataType::Float32);
    std::vector<float> result = values.toFloats();
    for (float& value : result)
        value = (value - zeroPoint) * scale;
    if (rescaling)
        multiplyChannels(result, values.shape(), *rescaling, true);
    return Tensor::fromFloats(values.shape(), std::move(result));
}

Tensor Tap::rescaled(const Tensor& values) const
{
    if (!rescaling)
        return values;
    std::vector<float> result = values.toFloats();
    multiplyChannels(result, values.shape(), *rescaling, false);
    return Tensor::fromFloats(values.shape(), std::move(result));
}

bool Tap::clip(std::span<float> values, const Shape& shape) const
{
    if (!isInteger(type))
        return false;
    if (rescaling)
        multiplyChannels(values, shape, *rescaling, false);
    const auto [low, high] = range();
    unsigned outside = 0;
    for (float& value : values) {
        outside |= unsigned(value < low) | unsigned(value > high);
        value = std::min(std::max(value, low), high);
    }
    if (rescaling)
        multiplyChannels(values, shape, *rescaling, true);
    return outside != 0;
}

Range Tap::range() const
{
    const IntegerLimits limits = limitsOf(type);
    return {(float(limits.min) - zeroPoint) * scale, (float(limits.max) - zeroPoint) * scale};
}

std::vector<Tap> findTaps(const Model& floatModel, const Model& quantized)
{
    const GraphIndex original(floatModel.graph);
    const GraphIndex index(quantized.graph);
    auto integers = integerTaps(index);
    std::unordered_map<std::string, Rescaling> rescalings;
    for (const Rescaling& rescaling : rescalingsOf(quantized))
        rescalings[rescaling.original] = rescaling;
    const auto nameThere = [&](const std::string& tensor) {
        return rescalings.contains(tensor) ? rescalings[tensor].scaled : tensor;
    };

    std::vector<Tap> taps;
    const auto add = [&](Tap tap, const std::string& tensor) {
        tap.tensor = tensor;
        if (rescalings.contains(tensor))
            tap.rescaling = rescalings[tensor];
        taps.push_back(std::move(tap));
    };
    const auto consider = [&](const std::string& tensor, const Node* producer) {
        const DataType type = original.type(tensor).element;
        if (tensor.empty() || original.constant(tensor) || !(isFloat(type) || type == DataType::Undefined))
            return;
        const std::string name = nameThere(tensor);
        const auto integer = integers.find(name);
        // What an activation is about to cut off is often clipped already, and is no error.
        if (const Node* next = original.soleConsumer(tensor); producer && isAnyOf(next, {"Relu", "Clip"})) {
            if (integer != integers.end() && !index.producer(nameThere(next->output())))
                integers.emplace(nameThere(next->output()), Tap(integer->second));
        } else if (integer != integers.end()) {
            add(integer->second, tensor);
        } else if (producer && isFloat(type) && isFloatTap(name, *producer, index)) {
            add({.stored = name, .type = type}, tensor);
        }
    };
    for (const std::string& input : floatModel.graph.inputs)
        consider(input, nullptr);
    for (const Node& node : floatModel.graph.nodes)
        for (const std::string& output : node.outputs)
            consider(output, &node);
    return taps;
}

Model withTaps(Model quantized, std::vector<Tap>& taps)
{
    if (!QSysInfo::buildCpuArchitecture().startsWith("arm"))
        makeUnsigned(quantized.graph, taps);
    addOutputs(quantized.graph, taps | std::views::transform(&Tap::stored) | std::ranges::to<std::vector>());
    return quantized;
}

} // namespace qs
