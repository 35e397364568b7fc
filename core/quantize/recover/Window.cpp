// The geometry of a convolution, one spatial axis at a time. A window at position p reads the input at
// p − padding + tap · dilation, and what falls outside the input is zero.

#include "core/quantize/recover/Window.h"

namespace qs {

Window::Window(const Node& conv, const Shape& weight, const Shape& input)
{
    const std::size_t rank = std::min(weight.size(), input.size()) - 2;
    const auto listed = [&](const char* attribute, std::size_t count, std::int64_t least) {
        Shape values = conv.intsOr(attribute);
        values.resize(count, least);
        for (std::int64_t& value : values)
            value = std::clamp<std::int64_t>(value, least, 1 << 20);
        return values;
    };
    const Shape dilations = listed("dilations", rank, 1);
    const Shape strides = listed("strides", rank, 1);
    const Shape pads = listed("pads", 2 * rank, 0);
    const bool isAutomatic = conv.stringOr("auto_pad", "").starts_with("SAME");
    for (std::size_t i = 0; i < rank; ++i) {
        const std::int64_t span = (weight[i + 2] - 1) * dilations[i];
        const std::int64_t bothPads = isAutomatic ? span : pads[i] + pads[i + rank];
        m_axes.push_back({.size = input[i + 2],
                          .taps = weight[i + 2],
                          .dilation = dilations[i],
                          .stride = strides[i],
                          .padding = isAutomatic ? span / 2 : pads[i],
                          .positions = std::max<std::int64_t>(input[i + 2] + bothPads - span, 1)});
    }
}

std::vector<std::int64_t> Window::randomTaps(std::mt19937& random) const
{
    std::vector<std::int64_t> taps{0};
    for (const Axis& axis : m_axes) {
        const std::int64_t start = std::int64_t(random() % axis.positions) - axis.padding;
        std::vector<std::int64_t> extended;
        for (const std::int64_t outer : taps)
            for (std::int64_t tap = 0, at = start; tap < axis.taps; ++tap, at += axis.dilation)
                extended.push_back(outer < 0 || at < 0 || at >= axis.size ? -1 : (outer * axis.size) + at);
        taps = std::move(extended);
    }
    return taps;
}

std::vector<float> Window::sharesInside() const
{
    std::vector<float> shares{1};
    for (const Axis& axis : m_axes) {
        const auto outputsBefore = [&](std::int64_t position) {
            return (std::clamp<std::int64_t>(position, 0, axis.positions) + axis.stride - 1) / axis.stride;
        };
        std::vector<float> extended;
        for (const float outer : shares) {
            for (std::int64_t tap = 0, first = axis.padding; tap < axis.taps; ++tap, first -= axis.dilation) {
                const std::int64_t inside = outputsBefore(first + axis.size) - outputsBefore(first);
                extended.push_back(outer * float(inside) / float(outputsBefore(axis.positions)));
            }
        }
        shares = std::move(extended);
    }
    return shares;
}

} // namespace qs
