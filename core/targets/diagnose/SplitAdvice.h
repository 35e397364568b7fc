#pragma once

#include "core/graph/model/Model.h"
#include "core/targets/target/Diagnosis.h"

namespace qs {

/// Where to split a model whose troubles all lie in a cheap last part, such as a detector's decoding: the first part
/// then runs on the target as a whole, and the second on the host. Empty for any other model.
std::vector<std::string> suggestedSplit(const Model& model, const Diagnosis& diagnosis);

QString splitAdviceText(const std::vector<std::string>& tensors);

} // namespace qs
