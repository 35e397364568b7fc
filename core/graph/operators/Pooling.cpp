#include "core/graph/operators/Pooling.h"

namespace qs {
namespace {

/// How the windows lie along one spatial axis.
struct Windows {
    std::int64_t size = -1;
    std::int64_t extent = 1;
    std::int64_t stride = 1;
};

std::vector<Windows> windowsOf(const Node& pool, const Shape& input)
{
    const Shape kernel = pool.intsOr("kernel_shape");
    const auto along = [&](const Shape& values, std::size_t axis) {
        return axis < values.size() ? std::clamp<std::int64_t>(values[axis], 1, INT32_MAX) : 1;
    };
    std::vector<Windows> all(kernel.size());
    for (std::size_t axis = 0; axis < all.size(); ++axis)
        all[axis] = {.size = input.size() == kernel.size() + 2 ? input[axis + 2] : -1,
                     .extent = ((along(kernel, axis) - 1) * along(pool.intsOr("dilations"), axis)) + 1,
                     .stride = along(pool.intsOr("strides"), axis)};
    return all;
}

bool countsPads(const Node& pool)
{
    return pool.intOr("count_include_pad", 0) != 0;
}

} // namespace

std::optional<Shape> padsOf(const Node& pool, const Shape& input)
{
    const std::vector<Windows> all = windowsOf(pool, input);
    const std::string mode = pool.stringOr("auto_pad", "NOTSET");
    Shape pads = mode == "NOTSET" ? pool.intsOr("pads") : Shape();
    pads.resize(2 * all.size());
    for (std::int64_t& pad : pads)
        pad = std::clamp<std::int64_t>(pad, 0, INT32_MAX);
    for (std::size_t axis = 0; mode.starts_with("SAME") && axis < all.size(); ++axis) {
        const auto [size, extent, stride] = all[axis];
        if (size < 0 && stride > 1)
            return std::nullopt;
        const std::int64_t total = std::max<std::int64_t>(0, extent - 1 - (stride > 1 ? (size - 1) % stride : 0));
        pads[axis] = (total + (mode == "SAME_LOWER" ? 1 : 0)) / 2;
        pads[axis + all.size()] = total - pads[axis];
    }
    return pads;
}

bool countsOverhang(const Node& pool, const Shape& input)
{
    if (!countsPads(pool) || pool.intOr("ceil_mode", 0) == 0 || pool.stringOr("auto_pad", "").starts_with("SAME"))
        return false;
    const std::vector<Windows> all = windowsOf(pool, input);
    const Shape pads = padsOf(pool, input).value_or(Shape(2 * all.size()));
    for (std::size_t axis = 0; axis < all.size(); ++axis) {
        const auto [size, extent, stride] = all[axis];
        const std::int64_t slack = size + pads[axis] + pads[axis + all.size()] - extent;
        // A window that would start in the padding behind is left out.
        const bool hangsOver = slack % stride != 0 && ((slack / stride) + 1) * stride < size + pads[axis];
        if (stride > 1 && (size < 0 || hangsOver))
            return true;
    }
    return false;
}

bool countsWrongPads(const Node& pool, const Shape& input)
{
    if (!countsPads(pool))
        return false;
    const auto pads = padsOf(pool, input);
    if (!pads)
        return true;
    // It takes the pad behind axis i from position 2i + 1, where ONNX has it at i + the number of axes.
    const std::size_t axes = pads->size() / 2;
    const bool hangsOver = countsOverhang(pool, input);
    for (std::size_t axis = 0; axis < axes; ++axis)
        if (const std::int64_t taken = (*pads)[(2 * axis) + 1], right = (*pads)[axis + axes];
            taken < right || (hangsOver && taken != right))
            return true;
    return false;
}

} // namespace qs
