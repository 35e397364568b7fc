// An integer kernel adds the bias to its int32 sums as it is, so the bias's scale must be the input's times the
// weight's, whatever its DQ says. The real values stay; the codes are computed anew.
//
//   repair:   b ─► DQ(s) ─► Conv          ⇒   b′ ─► DQ(s_input · s_weight) ─► Conv
//   float:    b:int32 ─► DQ ─► Conv       ⇒   b′:float ─► Conv

#include "core/targets/fix/Rewrites.h"

namespace qs::fixing {
namespace {

std::optional<Tensor> realBias(const Editor& editor, const std::string& bias)
{
    const Node* dequantize = editor.dequantizerOf(bias);
    if (!dequantize)
        return editor.index().constant(bias) ? std::optional(*editor.index().constant(bias)) : std::nullopt;
    const auto encoding = editor.parametersOf(*dequantize);
    const auto codes = editor.storedCodes(*dequantize);
    if (!encoding || !codes)
        return std::nullopt;
    return Tensor::fromFloats(codes->shape(), encoding->decode(*codes), encoding->scale.type());
}

/// What the kernel takes the bias's encoding to be.
std::optional<QuantizationParameters> expectedBiasEncoding(const Editor& editor, const Node& node, const Tensor& bias)
{
    const Node* input = editor.dequantizerOf(node.input(0));
    const Node* weight = editor.dequantizerOf(node.input(1));
    const auto inputEncoding = input ? editor.parametersOf(*input) : std::nullopt;
    const auto weightEncoding = weight ? editor.parametersOf(*weight) : std::nullopt;
    if (!inputEncoding || !weightEncoding || !inputEncoding->isSingle() || weightEncoding->blockSize > 0 ||
        (!weightEncoding->isSingle() && (bias.rank() == 0 || weightEncoding->scale.size() != bias.shape().back())))
        return std::nullopt;
    std::vector<float> scales = weightEncoding->scale.toFloats();
    for (float& scale : scales)
        scale *= float(inputEncoding->scale.at(0)) * node.floatOr("alpha", 1);
    const Shape shape = scales.size() == 1 ? Shape() : Shape{std::ssize(scales)};
    return QuantizationParameters{.scale = Tensor::fromFloats(shape, scales, inputEncoding->scale.type()),
                                  .zero = Tensor::fromFloats(shape, std::vector<float>(scales.size()), DataType::Int32),
                                  .axis = bias.rank() - 1};
}

bool hasEncoding(const QuantizationParameters& actual, const QuantizationParameters& expected)
{
    for (std::int64_t at = 0; at < std::max(actual.scale.size(), expected.scale.size()); ++at)
        if (std::abs(actual.scale.at(at % actual.scale.size()) / expected.scale.at(at % expected.scale.size()) - 1) >
            1e-5)
            return false;
    return actual.zero.bounds() == Range{};
}

bool repairBias(Editor& editor, const Node& node, bool mayRetype)
{
    const auto bias = realBias(editor, node.input(2));
    const auto expected = bias ? expectedBiasEncoding(editor, node, *bias) : std::nullopt;
    if (!expected)
        return false;
    const Node* dequantize = editor.dequantizerOf(node.input(2));
    const auto actual = dequantize ? editor.parametersOf(*dequantize) : std::nullopt;
    const float beta = node.floatOr("beta", 1);
    if (actual && actual->type() == DataType::Int32 ? beta == 1 && hasEncoding(*actual, *expected) : !mayRetype)
        return false;

    std::vector<float> values = bias->toFloats();
    for (float& value : values)
        value *= beta;
    const Tensor codes = expected->encode(Tensor::fromFloats(bias->shape(), std::move(values)));
    if (codes.bounds().magnitude() >= float(std::numeric_limits<std::int32_t>::max()))
        return false;
    const std::string name = editor.addConstant(codes, node.name + "_bias");
    Node repaired{.op = "DequantizeLinear",
                  .inputs = {name, editor.addConstant(expected->scale, name + "_scale"),
                             editor.addConstant(expected->zero, name + "_zero_point")}};
    if (!expected->isSingle())
        repaired.attributes["axis"] = expected->axis;
    editor.edit(node).inputs[2] = editor.add(std::move(repaired), dequantize ? *dequantize : node);
    editor.edit(node).attributes.erase("beta");
    return true;
}

} // namespace

int repairBiases(Editor& editor, const std::optional<Scope>& retyped)
{
    int changes = 0;
    for (const Node& node : editor.nodes())
        if (node.is("Conv") || node.is("ConvTranspose") || node.is("Gemm") || node.op.ends_with("Normalization"))
            changes += repairBias(editor, node, retyped && retyped->has(node)) ? 1 : 0;
    return changes;
}

int floatBiases(Editor& editor)
{
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        const Tensor* codes = node.isDequantize() ? editor.index().constant(node.input(0)) : nullptr;
        if (const auto bias =
                codes && codes->type() == DataType::Int32 ? realBias(editor, node.output()) : std::nullopt) {
            editor.bypass(node, editor.addConstant(*bias, node.input(0) + "_float"));
            ++changes;
        }
    }
    return changes;
}

} // namespace qs::fixing
