#include "core/quantize/place/Weights.h"

#include "core/base/Parallel.h"
#include "core/graph/model/Elements.h"

#include <QtEndian>

#include <cfloat>
#include <cmath>

namespace qs {
namespace {

using Kind = Granularity::Kind;

/// Part of a weight: `rows` runs of `width` values, `stride` apart. Either one scale serves it all, or each column has
/// its own, side by side. No two slabs share a scale, and loops over them vectorize.
struct Slab {
    std::int64_t offset = 0;
    std::int64_t rows = 1;
    std::int64_t stride = 0;
    std::int64_t width = 0;
    std::int64_t firstScale = 0;
    bool hasScalePerColumn = false;

    std::int64_t scaleCount() const { return hasScalePerColumn ? width : 1; }
};

void forEachSlab(const Shape& shape, const WeightSpec& spec, const std::function<void(const Slab&)>& visit)
{
    if (spec.granularity.kind == Kind::Tensor) {
        visit({.width = elementCount(shape)});
        return;
    }
    const auto [outer, length, inner] = AxisSplit::of(shape, spec.axis);
    if (spec.granularity.kind == Kind::Block) {
        const std::int64_t size = spec.granularity.blockSize;
        const std::int64_t blocks = (length + size - 1) / size;
        parallelFor(outer * blocks, [&](std::int64_t block) {
            const std::int64_t start = block % blocks * size;
            const std::int64_t count = std::min(size, length - start);
            const std::int64_t offset = ((block / blocks * length) + start) * inner;
            visit(inner == 1 ? Slab{offset, 1, 0, count, block}
                             : Slab{offset, count, inner, inner, block * inner, true});
        });
    } else if (inner == 1 && outer > 1) {
        constexpr std::int64_t band = 512;
        parallelFor((length + band - 1) / band, [&](std::int64_t i) {
            visit({i * band, outer, length, std::min(band, length - (i * band)), i * band, true});
        });
    } else {
        parallelFor(length,
                    [&](std::int64_t channel) { visit({channel * inner, outer, length * inner, inner, channel}); });
    }
}

/// Calls `visit(offset, scale within the slab)` for each value.
template <typename Visit>
void forEachValue(const Slab& slab, Visit visit)
{
    const std::int64_t width = slab.width;
    for (std::int64_t row = 0; row < slab.rows; ++row) {
        const std::int64_t start = slab.offset + (row * slab.stride);
        if (slab.hasScalePerColumn)
            for (std::int64_t column = 0; column < width; ++column)
                visit(start + column, column);
        else
            for (std::int64_t column = 0; column < width; ++column)
                visit(start + column, 0);
    }
}

/// The code less the zero point. Adding and taking away 1.5 · 2^23 rounds half to even, and needs no instruction
/// that an old CPU lacks. NaN becomes `least`.
inline float steps(float value, float scale, float least, float greatest)
{
    constexpr float rounder = 0x1.8p23F;
    const float exact = value / scale;
    const float above = exact > least ? exact : least;
    return ((above < greatest ? above : greatest) + rounder) - rounder;
}

/// The encodings of one slab, laid out for vector loops.
struct SlabEncodings {
    std::vector<float> scales;
    std::vector<float> zeroPoints;
    float least = 0;
    float greatest = 0;

    SlabEncodings(const WeightGrid& grid, const Slab& slab)
        : scales(grid.scales.begin() + slab.firstScale, grid.scales.begin() + slab.firstScale + slab.scaleCount()),
          zeroPoints(scales.size(), float(grid.sharedZeroPoint)), least(float(grid.spec.codes.limits().min)),
          greatest(float(grid.spec.codes.limits().max))
    {
        if (!grid.zeroPoints.empty())
            std::copy_n(grid.zeroPoints.begin() + slab.firstScale, scales.size(), zeroPoints.begin());
    }

    /// Holds copies, so that the compiler need not fear that a store changes them.
    auto stepper() const
    {
        return [scale = scales.data(), zero = zeroPoints.data(), least = least, greatest = greatest](
                   float value, std::int64_t i) { return steps(value, scale[i], least - zero[i], greatest - zero[i]); };
    }
};

std::vector<Range> rangesOf(const float* values, const Slab& slab)
{
    std::vector<float> lows(slab.scaleCount());
    std::vector<float> highs(slab.scaleCount());
    forEachValue(slab, [values, low = lows.data(), high = highs.data()](std::int64_t offset, std::int64_t i) {
        const float value = std::abs(values[offset]) <= FLT_MAX ? values[offset] : 0;
        low[i] = value < low[i] ? value : low[i];
        high[i] = value > high[i] ? value : high[i];
    });
    std::vector<Range> ranges(lows.size());
    for (std::size_t i = 0; i < ranges.size(); ++i)
        ranges[i] = {lows[i], highs[i]};
    return ranges;
}

void setEncodings(WeightGrid& grid, const Slab& slab, std::span<const Range> ranges)
{
    grid.spec.codes.encode(ranges, std::span(grid.scales).subspan(slab.firstScale),
                           std::span(grid.zeroPoints).subspan(grid.zeroPoints.empty() ? 0 : slab.firstScale));
}

void searchRanges(const float* values, const Slab& slab, std::vector<Range>& ranges, WeightGrid& grid)
{
    const std::vector<Range> full = ranges;
    std::vector<float> leastErrors(ranges.size(), INFINITY);
    for (const float share : {1.0F, 0.96F, 0.92F, 0.88F, 0.83F, 0.77F, 0.7F, 0.6F}) {
        std::vector<Range> narrowed = full;
        for (Range& range : narrowed)
            range = {range.min * share, range.max * share};
        setEncodings(grid, slab, narrowed);
        const SlabEncodings encodings(grid, slab);
        std::vector<float> errors(ranges.size());
        forEachValue(slab, [values, step = encodings.stepper(), scale = encodings.scales.data(),
                            error = errors.data()](std::int64_t offset, std::int64_t i) {
            const float difference = (step(values[offset], i) * scale[i]) - values[offset];
            error[i] += difference * difference;
        });
        for (std::size_t i = 0; i < ranges.size(); ++i) {
            if (errors[i] < leastErrors[i]) {
                leastErrors[i] = errors[i];
                ranges[i] = narrowed[i];
            }
        }
    }
}

/// The few values of a block lie near the codes of some grids by luck, so many are tried. Each fixes the codes, and
/// then gets the scale that fits those best: Σ v·x·q / Σ v·q², for the importances v.
void searchBlocks(const float* values, const Slab& slab, const std::vector<Range>& full, WeightGrid& grid)
{
    const std::size_t count = full.size();
    const std::vector<float>& importance = grid.spec.importance;
    std::vector<float> bestGains(count, -1);
    setEncodings(grid, slab, full);
    SlabEncodings best(grid, slab);
    std::vector<Range> narrowed(count);
    std::vector<float> inverses(count);
    for (const float share : {1.0F, 1.06F, 1.03F, 0.975F, 0.95F, 0.925F, 0.9F, 0.87F, 0.84F, 0.8F}) {
        for (std::size_t i = 0; i < count; ++i)
            narrowed[i] = {full[i].min * share, full[i].max * share};
        setEncodings(grid, slab, narrowed);
        const SlabEncodings tried(grid, slab);
        std::ranges::transform(tried.scales, inverses.begin(), [](float scale) { return 1 / scale; });
        std::vector<float> products(count);
        std::vector<float> squares(count);
        for (std::int64_t row = 0; row < slab.rows; ++row) {
            const std::int64_t start = slab.offset + (row * slab.stride);
            const float weight = importance.empty() ? 1 : importance[start / slab.width % importance.size()];
            forEachValue({start, 1, 0, slab.width, 0, slab.hasScalePerColumn},
                         [values, weight, inverse = inverses.data(), zero = tried.zeroPoints.data(),
                          least = tried.least, greatest = tried.greatest, product = products.data(),
                          square = squares.data()](std::int64_t offset, std::int64_t i) {
                             const float code =
                                 steps(values[offset] * inverse[i], 1, least - zero[i], greatest - zero[i]);
                             product[i] += weight * code * values[offset];
                             square[i] += weight * code * code;
                         });
        }
        for (std::size_t i = 0; i < count; ++i) {
            const float scale = products[i] / squares[i];
            if (scale * products[i] > bestGains[i] && scale >= FLT_MIN && scale <= FLT_MAX) {
                bestGains[i] = scale * products[i];
                best.scales[i] = scale;
                best.zeroPoints[i] = tried.zeroPoints[i];
            }
        }
    }
    std::ranges::copy(best.scales, grid.scales.begin() + slab.firstScale);
    if (!grid.zeroPoints.empty())
        std::ranges::copy(best.zeroPoints, grid.zeroPoints.begin() + slab.firstScale);
}

/// For a matrix with its blocks along axis 0.
void makeTwoLevel(WeightGrid& grid)
{
    constexpr float levels = 16;
    const std::size_t channels = grid.weightShape[1];
    grid.channelScales.assign(channels, FLT_MIN);
    for (std::size_t i = 0; i < grid.scales.size(); ++i) {
        // A block of zeros has the scale 1, and fits any.
        grid.scales[i] = grid.scales[i] == 1 ? 0 : grid.scales[i];
        grid.channelScales[i % channels] = std::max(grid.channelScales[i % channels], grid.scales[i] / levels);
    }
    for (std::size_t i = 0; i < grid.scales.size(); ++i) {
        const float unit = grid.channelScales[i % channels];
        grid.scales[i] = unit * std::clamp(std::round((grid.scales[i] / unit) + 0.2F), 1.0F, levels);
    }
}

/// With one spare code, a zero, to complete a last pair.
template <typename Code>
std::shared_ptr<Code[]> integerCodes(const WeightGrid& grid, const float* values)
{
    const std::int64_t count = elementCount(grid.weightShape);
    const std::shared_ptr<Code[]> codes = std::make_unique_for_overwrite<Code[]>(count + 1);
    codes[count] = 0;
    forEachSlab(grid.weightShape, grid.spec, [&](const Slab& slab) {
        const SlabEncodings encodings(grid, slab);
        forEachValue(slab, [values, out = codes.get(), step = encodings.stepper(),
                            zero = encodings.zeroPoints.data()](std::int64_t offset, std::int64_t i) {
            out[offset] = Code(std::int32_t(step(values[offset], i) + zero[i]));
        });
    });
    return codes;
}

/// The even element goes in the low half of the byte.
std::shared_ptr<std::uint8_t[]> packedNibbles(const std::uint8_t* codes, std::int64_t pairs)
{
    const std::shared_ptr<std::uint8_t[]> packed = std::make_unique_for_overwrite<std::uint8_t[]>(pairs);
    std::uint8_t* out = packed.get();
    for (std::int64_t i = 0; i < pairs; ++i) {
        // One load of both, which vectorizes where two loads do not.
        const auto pair = qFromLittleEndian<std::uint16_t>(codes + (2 * i));
        out[i] = std::uint8_t((pair & 0x0FU) | ((pair >> 4U) & 0xF0U));
    }
    return packed;
}

} // namespace

WeightGrid WeightGrid::fit(const Tensor& weight, const WeightSpec& spec)
{
    WeightGrid grid{.spec = spec, .weightShape = weight.shape(), .sharedZeroPoint = spec.codes.encode({}).zeroPoint};
    grid.scales.resize(elementCount(grid.parameterShape()));
    if (!spec.codes.symmetric && isInteger(spec.codes.type))
        grid.zeroPoints.resize(grid.scales.size());
    const Tensor held = weight.uncached();
    const float* values = held.elements<float>().data();
    forEachSlab(grid.weightShape, spec, [&](const Slab& slab) {
        std::vector<Range> ranges = rangesOf(values, slab);
        if (spec.granularity.kind == Kind::Block && spec.searchesRange && !spec.range && isInteger(spec.codes.type))
            return searchBlocks(values, slab, ranges, grid);
        if (spec.range && spec.granularity.kind == Kind::Tensor)
            ranges = {*spec.range};
        else if (spec.range)
            for (Range& range : ranges)
                range = {std::max(range.min, spec.range->min), std::min(range.max, spec.range->max)};
        else if (spec.searchesRange && isInteger(spec.codes.type))
            searchRanges(values, slab, ranges, grid);
        setEncodings(grid, slab, ranges);
    });
    if (spec.isTwoLevel)
        makeTwoLevel(grid);
    return grid;
}

WeightGrid WeightGrid::of(const Shape& weightShape, const Encoding& encoding)
{
    return {.spec = {.codes = {encoding.type}},
            .weightShape = weightShape,
            .scales = {encoding.scale},
            .sharedZeroPoint = encoding.zeroPoint};
}

Shape WeightGrid::parameterShape() const
{
    if (spec.granularity.kind == Kind::Tensor)
        return {};
    if (spec.granularity.kind == Kind::Channel)
        return {weightShape[spec.axis]};
    Shape shape = weightShape;
    shape[spec.axis] = (shape[spec.axis] + spec.granularity.blockSize - 1) / spec.granularity.blockSize;
    return shape;
}

Tensor WeightGrid::zeroPointTensor() const
{
    const DataType type = spec.codes.type;
    if (zeroPoints.empty() && sharedZeroPoint == 0)
        return Tensor::adopt(type, parameterShape(), std::vector<std::byte>(byteSize(type, std::ssize(scales))));
    return Tensor::fromIntegers(parameterShape(),
                                zeroPoints.empty() ? std::vector<std::int64_t>(scales.size(), sharedZeroPoint)
                                                   : std::vector<std::int64_t>(zeroPoints.begin(), zeroPoints.end()),
                                type);
}

Range WeightGrid::range() const
{
    const IntegerLimits limits = spec.codes.limits();
    const auto rangeOf = [&](float scale, std::int32_t zeroPoint) {
        return Range{float(limits.min - zeroPoint) * scale, float(limits.max - zeroPoint) * scale};
    };
    Range range;
    if (zeroPoints.empty() && !scales.empty())
        return range.united(rangeOf(std::ranges::max(scales), sharedZeroPoint));
    for (std::size_t i = 0; i < scales.size(); ++i)
        range = range.united(rangeOf(scales[i], zeroPoints[i]));
    return range;
}

Encoding WeightGrid::at(std::int64_t offset) const
{
    std::int64_t index = 0;
    if (spec.granularity.kind != Kind::Tensor) {
        std::int64_t inner = 1;
        for (std::size_t axis = spec.axis + 1; axis < weightShape.size(); ++axis)
            inner *= weightShape[axis];
        const std::int64_t length = weightShape[spec.axis];
        index = offset / inner % length;
        if (const std::int64_t size = spec.granularity.blockSize; spec.granularity.kind == Kind::Block)
            index = (((offset / inner / length * ((length + size - 1) / size)) + (index / size)) * inner) +
                    (offset % inner);
    }
    return {spec.codes.type, scales[index], zeroPoints.empty() ? sharedZeroPoint : zeroPoints[index]};
}

Tensor WeightGrid::quantize(const Tensor& weight) const
{
    const DataType type = spec.codes.type;
    const Tensor held = weight.uncached();
    const float* values = held.elements<float>().data();
    if (type == DataType::Float8E4M3FN) {
        std::vector<std::uint8_t> codes(weight.size());
        forEachSlab(weightShape, spec, [&](const Slab& slab) {
            forEachValue(slab, [&](std::int64_t offset, std::int64_t i) {
                codes[offset] = toFloat8E4M3FN(values[offset] / scales[slab.firstScale + i]);
            });
        });
        return Tensor::adopt(type, weightShape, std::move(codes));
    }
    const std::int64_t bytes = byteSize(type, weight.size());
    std::shared_ptr<const void> codes;
    if (bitWidth(type) == 16)
        codes = integerCodes<std::uint16_t>(*this, values);
    else if (bitWidth(type) == 8)
        codes = integerCodes<std::uint8_t>(*this, values);
    else
        codes = packedNibbles(integerCodes<std::uint8_t>(*this, values).get(), bytes);
    return Tensor::view(type, weightShape, {static_cast<const std::byte*>(codes.get()), std::size_t(bytes)}, codes);
}

std::vector<std::uint8_t> unsignedCodes(const Tensor& codes)
{
    const Tensor held = codes.uncached();
    const auto bytes = held.elements<std::uint8_t>();
    const bool isNarrow = bitWidth(codes.type()) == 4;
    const unsigned signs = !isSignedInteger(codes.type()) ? 0 : isNarrow ? 0x88 : 0x80;
    std::vector<std::uint8_t> result(isNarrow ? 2 * bytes.size() : bytes.size());
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const unsigned byte = bytes[i] ^ signs;
        if (isNarrow) {
            result[2 * i] = byte & 0x0FU;
            result[(2 * i) + 1] = byte >> 4U;
        } else {
            result[i] = byte;
        }
    }
    result.resize(codes.size());
    return result;
}

std::vector<float> WeightGrid::dequantize(const Tensor& codes) const
{
    const std::vector<std::uint8_t> bytes = unsignedCodes(codes);
    std::vector<float> result(bytes.size());
    const auto least = float(limitsOf(codes.type()).min);
    forEachSlab(weightShape, spec, [&](const Slab& slab) {
        const SlabEncodings encodings(*this, slab);
        forEachValue(slab, [&](std::int64_t offset, std::int64_t i) {
            result[offset] = (float(bytes[offset]) + least - encodings.zeroPoints[i]) * encodings.scales[i];
        });
    });
    return result;
}

std::vector<float> WeightGrid::rounded(const Tensor& weight) const
{
    std::vector<float> result(weight.size());
    const Tensor held = weight.uncached();
    const float* values = held.elements<float>().data();
    forEachSlab(weightShape, spec, [&](const Slab& slab) {
        const SlabEncodings encodings(*this, slab);
        const float* scale = encodings.scales.data();
        if (isInteger(spec.codes.type))
            forEachValue(slab, [values, scale, out = result.data(), step = encodings.stepper()](std::int64_t offset,
                                                                                                std::int64_t i) {
                out[offset] = step(values[offset], i) * scale[i];
            });
        else
            forEachValue(slab, [&](std::int64_t offset, std::int64_t i) {
                result[offset] = roundedTo({spec.codes.type, scale[i]}, {}, values[offset]);
            });
    });
    return result;
}

float roundedTo(const Encoding& encoding, IntegerLimits limits, float value)
{
    if (encoding.type == DataType::Float8E4M3FN) {
        const auto code = std::byte(toFloat8E4M3FN(value / encoding.scale));
        return float(readElement(encoding.type, &code, 0)) * encoding.scale;
    }
    return steps(value, encoding.scale, float(limits.min - encoding.zeroPoint),
                 float(limits.max - encoding.zeroPoint)) *
           encoding.scale;
}

} // namespace qs
