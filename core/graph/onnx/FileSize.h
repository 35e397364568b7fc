#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// The size of the one file that saveModel would write, without reading a weight. It is exact unless subgraphs or
/// attributes hold weights, and then off by some bytes for each.
std::int64_t fileSizeOf(const Model& model);

/// Of the files that the model was loaded from; fileSizeOf() if they are gone or there were none.
std::int64_t sourceSizeOf(const Model& model);

} // namespace qs
