#pragma once

#include "core/graph/model/Model.h"

namespace qs::cli {

/// An output is none of the inputs, no sample in an input folder, and none of the other outputs.
/// For before the work, whose results would otherwise be lost.
void requireSeparate(const std::vector<Path>& outputs, const std::vector<Path>& inputs, const Model& model);

} // namespace qs::cli
