#include "core/quantize/Encoding.h"

#include <cfloat>
#include <cmath>

namespace qs {

Range Encoding::range() const
{
    const IntegerLimits limits = Codes{type}.limits();
    return {float(limits.min - zeroPoint) * scale, float(limits.max - zeroPoint) * scale};
}

bool Encoding::clipsTo(Range bounds) const
{
    const IntegerLimits limits = Codes{type}.limits();
    return isInteger(type) && std::nearbyint(bounds.min / scale) <= float(limits.min - zeroPoint) &&
           std::nearbyint(bounds.max / scale) >= float(limits.max - zeroPoint);
}

std::optional<Encoding> encodingOf(const Node& node, const GraphIndex& index)
{
    const Tensor* scale = index.constant(node.input(1));
    const Tensor* zeroPoint = index.constant(node.input(2));
    const DataType type =
        zeroPoint ? zeroPoint->type() : index.type(node.isQuantize() ? node.output() : node.input(0)).element;
    if (!scale || scale->size() != 1 || !isInteger(type) ||
        (zeroPoint ? zeroPoint->size() != 1 : !node.input(2).empty()))
        return std::nullopt;
    return Encoding{type, float(scale->at(0)), zeroPoint ? std::int32_t(zeroPoint->at(0)) : 0};
}

IntegerLimits Codes::limits() const
{
    if (type == DataType::Float8E4M3FN)
        return {-448, 448};
    const IntegerLimits full = limitsOf(type);
    if (reduced)
        return {full.min / 2, bitWidth(type) > 4 && full.min < 0 ? -full.min / 2 : full.max / 2};
    // Four bits cannot spare the code that has no positive twin.
    return symmetric && full.min < 0 && bitWidth(type) > 4 ? IntegerLimits{-full.max, full.max} : full;
}

Encoding Codes::encode(Range range) const
{
    const auto [least, greatest] = limits();
    const double low = std::min(range.min, 0.0F);
    const double high = std::max(range.max, 0.0F);
    const bool isCentred = symmetric || !isInteger(type);
    const auto middle = std::int32_t(std::nearbyint(double(least + greatest) / 2));

    double scale = (high - low) / double(greatest - least);
    if (isCentred && bitWidth(type) <= 4)
        scale = std::max(low / double(least - middle), high / double(greatest - middle));
    else if (isCentred)
        scale = 2 * std::max(-low, high) / double(greatest - least);
    if (!(scale >= FLT_MIN))
        return {type, 1, isCentred ? middle : std::int32_t(least)};
    return {type, float(scale), isCentred ? middle : std::int32_t(std::nearbyint(double(least) - (low / scale)))};
}

} // namespace qs
