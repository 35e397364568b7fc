#pragma once

#include "core/graph/model/Model.h"

namespace qs {

struct OpenDimension {
    /// Its symbol, or "input:axis" for one that has none.
    std::string name;
    /// The first input that has it.
    std::string input;
    std::int64_t axis = 0;
    /// Its size follows from those of the others, as for "past + sequence".
    bool isDerived = false;
};

/// The dimensions of the model's inputs that are not fixed, each name once.
std::vector<OpenDimension> openDimensions(const Model& model);

/// Fixes the listed dimensions and those that follow from them, and infers shapes again. Returns how many it fixed.
/// Throws an Error for a name that the model does not have, or a size below 1.
int pinDimensions(Model& model, const std::map<std::string, std::int64_t>& sizes);

/// Takes the shapes of real inputs for the typical sizes of the open dimensions, so that MACs count what really runs.
/// False if that changes nothing.
bool assumeShapes(Model& model, const std::map<std::string, Shape>& inputs);

/// "batch=1, length=128"
QString sizesText(const std::map<std::string, std::int64_t>& sizes);

} // namespace qs
