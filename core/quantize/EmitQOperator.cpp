#include "core/model/Cost.h"
#include "core/quantize/Emit.h"
#include "core/quantize/Operators.h"

#include <cmath>

namespace qs {
namespace {

using Names = std::vector<std::string>;

void append(Names& inputs, const CodeNames& names)
{
    inputs.append_range(Names{names.codes, names.scale, names.zeroPoint});
}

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
    if (node.is("Resize"))
        node.attributes.try_emplace("mode", "nearest");
    writer.add(std::move(node));
}

/// OpenCV's importer does not know ONNX's defaults, so they are written out.
void completeAttributes(Node& node, const GraphIndex& index)
{
    if (node.op == "Conv") {
        if (const auto weight = index.type(node.input(1)).fixedShape(); weight && weight->size() > 2)
            node.attributes.try_emplace("kernel_shape", Shape(weight->begin() + 2, weight->end()));
    } else if (node.op == "LeakyRelu") {
        node.attributes.try_emplace("alpha", 0.01F);
    } else if (node.op == "Softmax") {
        node.attributes.try_emplace("axis", std::int64_t(-1));
        // Every opset from 13 on has this one's meaning of the axis.
        node.attributes["opset"] = std::int64_t(13);
    }
    node.attributes.erase("beta");
    if (node.op == "AveragePool")
        node.attributes.erase("dilations");
}

} // namespace

void emitQOperator(const NodePlan& step, GraphWriter& writer)
{
    const OperatorRule& rule = ruleFor(step.node);
    if (rule.family == OpFamily::Movement || rule.family == OpFamily::Decision)
        return emitOnCodes(step, writer);

    Node node = step.node;
    completeAttributes(node, writer.source());
    Names data;
    for (int i = 0; i < std::ssize(node.inputs); ++i)
        if (rule.isData(i))
            append(data, writer.codesOf(step, i));
    // OpenCV broadcasts only the second operand.
    const auto sizeOf = [&](int input) { return bytesOf(writer.source().type(node.input(input))); };
    if ((node.op == "Add" || node.op == "Mul") && sizeOf(0) < sizeOf(1))
        std::ranges::rotate(data, data.begin() + 3);
    const std::string bias =
        rule.bias != OperatorRule::none && step.stored(2) ? writer.codesOf(*step.stored(2)).codes : "";
    const CodeNames output = writer.expectCodes(node.output(), *step.outputs[0]);
    const Names outputParameters{output.scale, output.zeroPoint};

    node.inputs = node.op == "Concat" ? outputParameters
                                      : Names(step.node.inputs.begin(), step.node.inputs.begin() + rule.firstData);
    node.inputs.append_range(data);
    if (node.op == "Gemm")
        node.inputs.push_back(bias);
    if (node.op != "Concat")
        node.inputs.append_range(outputParameters);
    if (node.op == "Conv" && !bias.empty())
        node.inputs.push_back(bias);
    node.outputs = {output.codes};
    if (node.op != "Conv" && node.op != "MatMul")
        node.domain = microsoftDomain;
    node.op = node.op == "Gemm" ? "QGemm" : "QLinear" + node.op;
    writer.add(std::move(node));
}

} // namespace qs
