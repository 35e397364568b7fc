#pragma once

#include "core/graph/model/GraphIndex.h"
#include "core/quantize/recipe/Choices.h"

namespace qs {

/// Why this node, as its attributes and inputs are, cannot be written in the format; absent if it can.
std::optional<QString> obstacleTo(Format format, const Node& node, const GraphIndex& index);

} // namespace qs
