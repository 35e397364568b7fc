#include "core/quantize/emit/Emit.h"

namespace qs {
namespace {

using enum DataType;

/// Integer product → Cast → times both scales → plus bias. Runtimes fuse exactly this chain.
void emitLayer(const NodePlan& step, GraphWriter& writer)
{
    const Node& source = step.node;
    const std::string& output = source.output();
    const Stored& stored = *step.stored(1);
    const CodeNames data = writer.dynamicCodesOf(source.input(0));
    CodeNames weight = writer.codesOf(stored);

    // A Conv's channels are not its last axis, so what is per channel needs trailing ones to broadcast.
    const auto perChannel = [&](const Tensor& values) {
        Shape shape(source.is("Conv") ? stored.codes.rank() - 1 : 1, 1);
        shape[0] = values.size();
        return values.reshaped(shape);
    };
    if (source.is("Conv") && stored.scale.rank() > 0) {
        weight.scale = writer.newConstant(stored.name + "_scales", perChannel(stored.scale));
        weight.zeroPoint = writer.newConstant(
            stored.name + "_zero", Tensor::fromFloats({}, {float(stored.zeroPoint.at(0))}, stored.codes.type()));
    }

    const std::string sums = writer.newTensor(output + "_int32", Int32, output);
    writer.add({.name = source.name,
                .op = source.op + "Integer",
                .inputs = {data.codes, weight.codes, data.zeroPoint, weight.zeroPoint},
                .outputs = {sums},
                .attributes = source.attributes});
    const std::string floats = writer.add("Cast", {sums}, writer.newTensor(output + "_unscaled", Float32, output),
                                          {{"to", std::int64_t(Float32)}});
    const std::string scale =
        writer.add("Mul", {data.scale, weight.scale}, writer.newTensor(output + "_scales", Float32, {}));
    if (source.input(2).empty()) {
        writer.add("Mul", {floats, scale}, output);
        return;
    }
    const auto* corrected = std::get_if<Tensor>(&step.inputs[2]);
    const std::string bias =
        writer.newConstant(source.input(2) + "_broadcast",
                           perChannel(corrected ? *corrected : *writer.source().constant(source.input(2))));
    writer.add("Add",
               {writer.add("Mul", {floats, scale}, writer.newTensor(output + "_product", Float32, output)), bias},
               output);
}

/// A com.microsoft operator whose first inputs are the float one's, with codes for the stored ones.
Node contribForm(const NodePlan& step, const char* op, std::size_t inputs, GraphWriter& writer)
{
    Node node = step.node;
    node.op = op;
    node.domain = microsoftDomain;
    node.inputs.resize(inputs);
    for (std::size_t i = 0; i < inputs; ++i)
        node.inputs[i] = step.stored(i) ? writer.codesOf(step, i).codes : writer.floatsOf(node.inputs[i]);
    return node;
}

void emitLstm(const NodePlan& step, GraphWriter& writer)
{
    Node node = contribForm(step, "DynamicQuantizeLSTM", 8, writer);
    node.attributes.erase("layout");
    for (const int input : {1, 2}) {
        const Stored& stored = *step.stored(input);
        const Shape shape =
            stored.scale.rank() == 3 ? Shape{stored.scale.shape()[0], stored.scale.shape()[2]} : stored.scale.shape();
        node.inputs.push_back(writer.newConstant(stored.name + "_scales", stored.scale.reshaped(shape)));
        node.inputs.push_back(writer.newConstant(stored.name + "_zero_points", stored.zeroPoint.reshaped(shape)));
    }
    writer.add(std::move(node));
}

void emitAttention(const NodePlan& step, GraphWriter& writer)
{
    Node node = contribForm(step, "QAttention", 5, writer);
    const CodeNames data = writer.dynamicCodesOf(step.node.input(0));
    const CodeNames weight = writer.codesOf(step, 1);
    node.inputs = {data.codes,     weight.codes,   node.inputs[2],   data.scale,    weight.scale,
                   node.inputs[3], data.zeroPoint, weight.zeroPoint, node.inputs[4]};
    writer.add(std::move(node));
}

void emitEmbedLayerNormalization(const NodePlan& step, GraphWriter& writer)
{
    Node node = contribForm(step, "QEmbedLayerNormalization", 8, writer);
    node.attributes.erase("mask_index_type");
    for (const auto parameter : {&CodeNames::scale, &CodeNames::zeroPoint})
        for (int input = 2; input <= 6; ++input)
            node.inputs.push_back(step.stored(input) ? writer.codesOf(step, input).*parameter : "");
    writer.add(std::move(node));
}

} // namespace

void emitDynamic(const NodePlan& step, GraphWriter& writer)
{
    const Node& node = step.node;
    if (node.op == "LSTM") {
        emitLstm(step, writer);
    } else if (node.op == "Attention") {
        emitAttention(step, writer);
    } else if (node.op == "EmbedLayerNormalization") {
        emitEmbedLayerNormalization(step, writer);
    } else if (node.op == "Conv" || node.op == "MatMul") {
        emitLayer(step, writer);
    } else if (const auto encoding = node.op == "Transpose" ? writer.producedEncoding(node.input(0)) : std::nullopt) {
        emitQOperator({.node = node, .inputs = {*encoding}, .outputs = {encoding}}, writer);
    } else {
        emitQdq(step, writer);
    }
}

} // namespace qs
