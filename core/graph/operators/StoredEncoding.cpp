#include "core/graph/operators/StoredEncoding.h"

namespace qs {
namespace {

/// Calls `visit(element, scale)` with the index of each element and that of its scale.
template <typename Visit>
void forEachElement(const StoredEncoding& encoding, const Shape& shape, Visit visit)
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

} // namespace

Encoding StoredEncoding::single() const
{
    return {.type = type(), .scale = float(scale.at(0)), .zeroPoint = std::int32_t(zero.at(0))};
}

bool StoredEncoding::equals(const StoredEncoding& other) const
{
    return isSingle() && other.isSingle() && single() == other.single();
}

std::vector<float> StoredEncoding::decode(const Tensor& codes) const
{
    std::vector<float> values = codes.toFloats();
    const std::vector<float> scales = scale.toFloats();
    const std::vector<float> zeros = zero.toFloats();
    forEachElement(*this, codes.shape(), [&](std::size_t element, std::size_t at) {
        values[element] = (values[element] - zeros[at]) * scales[at];
    });
    return values;
}

Tensor StoredEncoding::encode(const Tensor& real) const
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
