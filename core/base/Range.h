#pragma once

#include <algorithm>

namespace qs {

/// Values of this magnitude or more, infinities too, can only be masks. Histograms and errors leave them out.
inline constexpr float hugeMagnitude = 0x1p60F;

struct Range {
    float min = 0;
    float max = 0;

    float width() const { return max - min; }
    float magnitude() const { return std::max(-min, max); }
    Range united(Range other) const { return {std::min(min, other.min), std::max(max, other.max)}; }
    bool operator==(const Range&) const = default;
};

} // namespace qs
