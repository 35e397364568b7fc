#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

/// The nodes of one graph that together normalize a tensor: an RMS, layer, group or L2 norm that is written as
/// arithmetic.
std::vector<const Node*> findSpelledNorms(const GraphIndex& index);

} // namespace qs
