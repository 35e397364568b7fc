#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// By the symbols of dimensions.
using Sizes = std::map<std::string, std::int64_t>;

/// The size of a dimension that follows from others: a formula such as "past + seq", or a decoder's total length.
/// Absent for a plain name, and if `sizeOf` has no size for one of its parts.
std::optional<std::int64_t> derivedSize(const std::string& symbol,
                                        const std::function<std::optional<std::int64_t>(const std::string&)>& sizeOf);

} // namespace qs
