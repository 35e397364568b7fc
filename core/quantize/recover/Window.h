#pragma once

#include "core/graph/model/Model.h"

#include <random>

namespace qs {

/// Where a Conv's taps fall on an input of one shape. Automatic padding is taken as centred, which is near enough.
class Window {
public:
    Window(const Node& conv, const Shape& weight, const Shape& input);

    /// For a random position, each tap's offset within a channel; negative in the padding.
    std::vector<std::int64_t> randomTaps(std::mt19937& random) const;
    /// For each tap, the share of the output positions at which it reads the input and not the padding.
    std::vector<float> sharesInside() const;

private:
    struct Axis {
        std::int64_t size = 0;
        std::int64_t taps = 0;
        std::int64_t dilation = 1;
        std::int64_t stride = 1;
        std::int64_t padding = 0;
        /// Where the window can start, at a stride of 1.
        std::int64_t positions = 1;
    };

    std::vector<Axis> m_axes;
};

} // namespace qs
