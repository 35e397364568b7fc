#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// Adds channels of zeros to a QDQ graph where that lets its Convs use kernels that work on `alignment` channels at
/// once. No value changes. Tensors keep their names, with the old channels first. Returns how many Convs it changed.
int padChannels(Graph& graph, std::int64_t alignment);

} // namespace qs
