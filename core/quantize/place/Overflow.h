#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

struct Planning;

/// True if a constant of the node, or a tensor that it was seen to read or write, comes near the end of float16.
bool mayOverflowHalves(const Node& node, const GraphIndex& index, const Planning& planning);

QString overflowNote();

} // namespace qs
