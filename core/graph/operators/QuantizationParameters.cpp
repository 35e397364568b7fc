// Reads scales and zero points where nodes state them, and applies them as ONNX defines:
//
//   real = (code − zero point) · scale          code = saturate(round(real / scale) + zero point)
//
// with one pair for the tensor, for each index along `axis`, or for each block of `blockSize` indices along it.

#include "core/graph/operators/QuantizationParameters.h"

#include "core/graph/operators/Operators.h"

namespace qs {
namespace {

/// Calls `visit(element, scale)` with the index of each element and that of its scale.
template <typename Visit>
void forEachElement(const QuantizationParameters& encoding, const Shape& shape, Visit visit)
{
    const std::int64_t count = elementCount(shape);
    if (encoding.isSingle() || count == 0) {
        for (std::int64_t element = 0; element < count; ++element)
            visit(std::size_t(element), 0);
        return;
    }
    const std::int64_t axis = encoding.axis < 0 ? encoding.axis + std::ssize(shape) : encoding.axis;
    const bool hasAxis = axis >= 0 && axis < std::ssize(shape);
    const std::int64_t length = hasAxis ? shape[std::size_t(axis)] : 1;
    const std::int64_t inner = hasAxis ? elementCount({shape.begin() + axis + 1, shape.end()}) : 1;
    const std::int64_t blocks = encoding.blockSize > 0 ? (length - 1) / encoding.blockSize + 1 : 0;
    if (!hasAxis || encoding.scale.size() != (blocks > 0 ? count / length * blocks : length))
        throw Error(Tr::tr("Scales of the shape %1 do not fit axis %2 of a tensor %3.")
                        .arg(shapeText(encoding.scale.shape()), QString::number(encoding.axis), shapeText(shape)));
    for (std::int64_t element = 0; element < count; ++element) {
        const std::int64_t position = element / inner % length;
        const std::int64_t scale =
            blocks > 0 ? (element / inner / length * blocks + position / encoding.blockSize) * inner + element % inner
                       : position;
        visit(std::size_t(element), std::size_t(scale));
    }
}

bool hasIntegerCodes(const QuantizationParameters& parameters)
{
    return isInteger(parameters.type()) && bitWidth(parameters.type()) <= 32;
}

} // namespace

std::optional<QuantizationParameters> QuantizationParameters::of(const Node& conversion, const GraphIndex& index)
{
    return ofInput(conversion, 0, index);
}

std::optional<QuantizationParameters> QuantizationParameters::ofIntegers(const Node& conversion,
                                                                         const GraphIndex& index)
{
    const auto found = of(conversion, index);
    return found && hasIntegerCodes(*found) && found->zero.size() == found->scale.size() ? found : std::nullopt;
}

std::optional<QuantizationParameters> QuantizationParameters::ofInput(const Node& node, std::size_t slot,
                                                                      const GraphIndex& index)
{
    const QOperatorForm* form = qOperatorForm(node.op);
    const bool statesThem = form ? std::ranges::contains(form->inputSlots(node), slot)
                                 : slot == 0 && (node.isQuantize() || node.isDequantize() || isQOperator(node.op));
    const Tensor* scale = statesThem ? index.constant(node.input(slot + 1)) : nullptr;
    if (!scale || !isFloat(scale->type()) || scale->size() == 0)
        return std::nullopt;
    QuantizationParameters found{
        .scale = *scale, .axis = node.intOr("axis", 1), .blockSize = node.intOr("block_size", 0)};
    if (!node.input(slot + 2).empty()) {
        const Tensor* zero = index.constant(node.input(slot + 2));
        if (!zero || (zero->size() != 1 && zero->size() != scale->size()) || bitWidth(zero->type()) == 0)
            return std::nullopt;
        found.zero = *zero;
        return found;
    }
    DataType type = index.elementType(node.isQuantize() ? node.output() : node.input(slot));
    if (type == DataType::Undefined && node.isQuantize())
        type = DataType(node.intOr("output_dtype", std::int64_t(DataType::UInt8)));
    if (bitWidth(type) == 0)
        return std::nullopt;
    found.zero = Tensor::adopt(type, scale->shape(), std::vector<std::byte>(byteSize(type, scale->size())));
    return found;
}

std::optional<QuantizationParameters> QuantizationParameters::ofTensor(const std::string& tensor,
                                                                       const GraphIndex& index)
{
    if (const Node* from = index.producer(tensor); from && (from->isQuantize() || from->isDequantize()))
        return of(*from, index);
    for (const Use& use : index.uses(tensor))
        if (auto found = use.input == Use::implicit ? std::nullopt : ofInput(*use.node, use.input, index))
            return found;
    return std::nullopt;
}

std::optional<Range> QuantizationParameters::range() const
{
    return isSingle() && hasIntegerCodes(*this) ? std::optional(single().range()) : std::nullopt;
}

Encoding QuantizationParameters::single() const
{
    return {.type = type(), .scale = float(scale.at(0)), .zeroPoint = std::int32_t(zero.at(0))};
}

bool QuantizationParameters::equals(const QuantizationParameters& other) const
{
    return isSingle() && other.isSingle() && single() == other.single();
}

std::vector<float> QuantizationParameters::decode(const Tensor& codes) const
{
    std::vector<float> values = codes.toFloats();
    const std::vector<float> scales = scale.toFloats();
    const std::vector<float> zeros = zero.toFloats();
    forEachElement(*this, codes.shape(), [&](std::size_t element, std::size_t at) {
        values[element] = (values[element] - zeros[at]) * scales[at];
    });
    return values;
}

Tensor QuantizationParameters::encode(const Tensor& real) const
{
    std::vector<float> values = real.toFloats();
    const std::vector<float> scales = scale.toFloats();
    const std::vector<float> zeros = zero.toFloats();
    forEachElement(*this, real.shape(), [&](std::size_t element, std::size_t at) {
        values[element] = std::nearbyint(values[element] / scales[at]) + zeros[at];
    });
    return Tensor::fromFloats(real.shape(), std::move(values), type());
}

} // namespace qs
