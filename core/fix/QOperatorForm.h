#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace qs::fixing {

/// Where a QOperator node has the codes, scale and zero point of each tensor.
struct Layout {
    /// The float operator's inputs. Each has its scale and zero point in the next two slots.
    std::vector<std::size_t> inputs;
    std::size_t outputScale = 0;
    std::optional<std::size_t> bias;
};

/// `dataInputs` matters only for Concat.
Layout layoutOf(std::string_view floatOp, std::size_t dataInputs);

} // namespace qs::fixing
