#include "core/graph/operators/Operators.h"
#include "core/quantize/emit/Emit.h"

namespace qs {
namespace {

using enum DataType;

void emitMatMulAndBias(const NodePlan& step, Node node, GraphWriter& writer)
{
    const std::string output = node.output();
    const std::string bias = node.inputs.back();
    node.inputs.pop_back();
    node.outputs = {writer.newTensor(output + "_product", Float32, step.node.output())};
    const std::string product = node.output();
    writer.add(std::move(node));
    writer.add("Sum", {product, bias}, output);
}

/// A Gather that picks codes from its stored table, so that only the picked rows are dequantized.
/// False, with nothing written, if the table's scales do not allow it.
bool emitLookup(const NodePlan& step, GraphWriter& writer)
{
    const Stored* table = step.node.is("Gather") ? step.stored(0) : nullptr;
    if (table && !step.outputs[0] && writer.scheme().packsWeights && emitBlockLookup(step, writer))
        return true;
    if (!table || step.outputs[0] || bitWidth(table->codes.type()) < 8 || table->codes.type() == Float8E4M3FN)
        return false;
    const std::string& output = step.node.output();
    const Granularity::Kind kind = table->granularity.kind;
    if (kind == Granularity::Kind::Block || (kind == Granularity::Kind::Channel && step.node.intOr("axis", 0) != 0))
        return false;

    Node node = step.node;
    const CodeNames names = writer.codesOf(*table);
    node.inputs[0] = names.codes;
    if (kind == Granularity::Kind::Tensor && table->codes.type() != Float16) {
        node.outputs = {writer
                            .expectCodes(output, {table->codes.type(), float(table->scale.at(0)),
                                                  std::int32_t(table->zeroPoint.at(0))})
                            .codes};
        writer.add(std::move(node));
        return true;
    }
    const std::string rows = node.outputs[0] = writer.newTensor(output + "_quantized", table->codes.type(), output);
    writer.add(std::move(node));
    if (table->codes.type() == Float16)
        writer.add("Cast", {rows}, output, {{"to", std::int64_t(Float32)}});
    else
        writer.add("DequantizeLinear", {rows, names.scale, names.zeroPoint}, output, {{"axis", std::int64_t(-1)}});
    return true;
}

} // namespace

void emitQdq(const NodePlan& step, GraphWriter& writer)
{
    if (emitLookup(step, writer))
        return;
    Node node = step.node;
    for (std::size_t i = 0; i < node.inputs.size(); ++i)
        if (!node.inputs[i].empty())
            node.inputs[i] = writer.floatsOf(step, i);
    for (std::size_t i = 0; i < node.outputs.size(); ++i)
        if (step.outputs[i])
            node.outputs[i] = writer.expectFloatsToQuantize(node.outputs[i], *step.outputs[i]);

    if (step.guardsInput) {
        const int data = ruleFor(step.node).firstData;
        const std::string& input = step.node.input(data);
        node.inputs[data] = writer.addGuard(node.inputs[data], writer.newTensor(input + "_guarded", Float32, input));
    }
    if (step.pinsLayout) {
        const std::string& input = step.node.input(0);
        const Shape onePixel(writer.source().type(input).dims->size() - 2, 1);
        node.inputs[0] = writer.add("AveragePool", {node.inputs[0]},
                                    writer.newTensor(input + "_pinned", Float32, input), {{"kernel_shape", onePixel}});
    }
    if (step.guardsOutput)
        node.outputs[0] = writer.newTensor(node.output() + "_unguarded", Float32, node.output());
    // ONNX Runtime's integer kernel refuses the attribute even when it says nothing.
    if (node.is("AveragePool") &&
        std::ranges::all_of(node.intsOr("dilations"), [](std::int64_t gap) { return gap == 1; }))
        node.attributes.erase("dilations");

    const std::string output = node.output();
    if (node.is("MatMul") && node.inputs.size() == 3)
        emitMatMulAndBias(step, std::move(node), writer);
    else
        writer.add(std::move(node));
    if (step.guardsOutput)
        writer.addGuard(output, step.node.output());
}

void emitHalf(const NodePlan& step, GraphWriter& writer)
{
    Node node = step.node;
    const auto isFloat32 = [&](const std::string& tensor) {
        return !tensor.empty() && writer.source().type(tensor).element == Float32;
    };
    for (std::size_t i = 0; i < node.inputs.size(); ++i) {
        const bool mustBeFloat32 = node.is("Resize") && i > 0;
        if (isFloat32(node.inputs[i]))
            node.inputs[i] = mustBeFloat32 ? writer.floatsOf(node.inputs[i]) : writer.halvesOf(node.inputs[i]);
    }
    for (std::string& output : node.outputs)
        if (isFloat32(output))
            output = writer.expectHalves(output);
    writer.add(std::move(node));
}

} // namespace qs
