#include "core/graph/operators/Cost.h"
#include "core/graph/operators/Operators.h"
#include "core/quantize/emit/Emit.h"

#include <cmath>

namespace qs {
namespace {

/// The operator itself, on codes.
void emitOnCodes(const NodePlan& step, GraphWriter& writer)
{
    Node node = step.node;
    node.inputs[0] = writer.codesOf(step, 0).codes;
    for (std::size_t i = 1; i < node.inputs.size(); ++i)
        node.inputs[i] = writer.floatsOf(node.inputs[i]);
    for (std::size_t i = 0; i < node.outputs.size(); ++i)
        if (step.outputs[i])
            node.outputs[i] = writer.expectCodes(node.outputs[i], *step.outputs[i]).codes;

    if (node.is("Pad") && node.stringOr("mode", "constant") == "constant") {
        const Encoding& encoding = *step.outputs[0];
        const Tensor* value = writer.source().constant(node.input(2));
        const float code =
            std::nearbyint((value ? float(value->at(0)) : 0) / encoding.scale) + float(encoding.zeroPoint);
        node.inputs.resize(std::max<std::size_t>(node.inputs.size(), 3));
        node.inputs[2] = writer.newConstant(node.name + "_value", Tensor::fromFloats({}, {code}, encoding.type));
    } else if (node.is("Pad") && node.inputs.size() > 2) {
        node.inputs[2].clear();
    }
    spellOutAttributes(node, {});
    writer.add(std::move(node));
}

} // namespace

void emitQOperator(const NodePlan& step, GraphWriter& writer)
{
    const OperatorRule& rule = ruleFor(step.node);
    if (rule.family == OpFamily::Movement || rule.family == OpFamily::Decision)
        return emitOnCodes(step, writer);

    Node node = step.node;
    std::vector<CodeNames> data;
    for (int i = 0; i < std::ssize(node.inputs); ++i)
        if (rule.isData(i))
            data.push_back(writer.codesOf(step, i));
    // OpenCV broadcasts only the second operand.
    const auto sizeOf = [&](int input) { return bytesOf(writer.source().type(node.input(input))); };
    if ((node.op == "Add" || node.op == "Mul") && sizeOf(0) < sizeOf(1))
        std::ranges::reverse(data);

    const QOperatorForm& layout = *rule.qOperator;
    node.inputs.resize(rule.firstData);
    const auto put = [&](std::size_t slot, std::initializer_list<std::string> names) {
        node.inputs.resize(std::max(node.inputs.size(), slot + names.size()));
        std::ranges::copy(names, node.inputs.begin() + std::ptrdiff_t(slot));
    };
    for (const auto& [slot, names] : std::views::zip(layout.inputSlots(data.size()), data))
        put(slot, {names.codes, names.scale, names.zeroPoint});
    if (layout.bias && step.stored(2))
        put(*layout.bias, {writer.codesOf(*step.stored(2)).codes});
    const CodeNames output = writer.expectCodes(node.output(), *step.outputs[0]);
    put(layout.outputScale, {output.scale, output.zeroPoint});
    node.outputs = {output.codes};
    node.domain = layout.domain;
    node.op = layout.op;
    spellOutAttributes(node, writer.source().type(step.node.input(1)).fixedShape());
    node.attributes.erase("beta");
    // Every opset from 13 on has this one's meaning of the axis.
    if (step.node.is("Softmax"))
        node.attributes["opset"] = std::int64_t(13);
    writer.add(std::move(node));
}

} // namespace qs
