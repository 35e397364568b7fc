#pragma once

#include "core/graph/model/Model.h"

namespace qs {

struct OpenDimension {
    /// Its symbol, or "input:axis" for one that has none.
    std::string name;
    /// The first input that has it.
    std::string input;
    std::int64_t axis = 0;
};

/// The dimensions of the model's inputs that are not fixed, each name once.
std::vector<OpenDimension> openDimensions(const Model& model);

/// Fixes the listed dimensions and infers shapes again. Returns how many it fixed.
/// Throws an Error for a name that the model does not have, or a size below 1.
int pinDimensions(Model& model, const std::map<std::string, std::int64_t>& sizes);

/// "batch=1, length=128"
QString sizesText(const std::map<std::string, std::int64_t>& sizes);

} // namespace qs
