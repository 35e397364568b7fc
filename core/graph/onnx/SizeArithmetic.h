#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// A short list of sizes, or of numbers that were computed from sizes.
struct SizeList {
    static constexpr std::int64_t longest = 256;

    Shape shape;
    std::vector<double> values;
};

/// What the node makes of such lists, given the shape and the type that inference found for its output. Absent for
/// any other operator, and for indices that are out of range. Inputs that are left out are null.
std::optional<SizeList> computeSizes(const Node& node, std::span<const SizeList* const> inputs, const Shape& shape,
                                     DataType type);

} // namespace qs
