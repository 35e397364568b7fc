// From a range of real values to a scale and a zero point. The range is first widened to hold 0, so that padding is
// exact:
//
//   asymmetric:  scale = (high − low) / (greatest − least),          zero point = round(least − low / scale)
//   symmetric:   scale = 2 · max(−low, high) / (greatest − least),   zero point = the middle code

#include "core/graph/operators/Encoding.h"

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

IntegerLimits Codes::limits() const
{
    if (type == DataType::Float8E4M3FN)
        return {-448, 448};
    const IntegerLimits full = limitsOf(type);
    if (reduced)
        return {full.min / 2, bitWidth(type) > 4 && full.min < 0 ? -full.min / 2 : full.max / 2};
    // Four bits cannot spare -8, although +8 is out of reach.
    return symmetric && full.min < 0 && bitWidth(type) > 4 ? IntegerLimits{-full.max, full.max} : full;
}

Encoding Codes::encode(Range range) const
{
    Encoding encoding{type};
    encode({&range, 1}, {&encoding.scale, 1}, {&encoding.zeroPoint, 1});
    return encoding;
}

void Codes::encode(std::span<const Range> ranges, std::span<float> scales, std::span<std::int32_t> zeroPoints) const
{
    const auto least = double(limits().min);
    const auto greatest = double(limits().max);
    const double middle = std::nearbyint((least + greatest) / 2);
    const bool isCentred = symmetric || !isInteger(type);
    const bool isLopsided = isCentred && bitWidth(type) <= 4;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
        const double low = std::min(ranges[i].min, 0.0F);
        const double high = std::max(ranges[i].max, 0.0F);
        const double scale = isLopsided ? std::max(low / (least - middle), high / (greatest - middle))
                                        : (isCentred ? 2 * std::max(-low, high) : high - low) / (greatest - least);
        const bool isSound = scale >= FLT_MIN;
        scales[i] = isSound ? float(scale) : 1;
        if (!zeroPoints.empty())
            zeroPoints[i] = std::int32_t(isCentred ? middle : std::nearbyint(least - (isSound ? low / scale : 0)));
    }
}

} // namespace qs
