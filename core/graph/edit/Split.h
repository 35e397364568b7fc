#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

/// The first part computes the tensors, and the second all the rest. Any other tensor of the first that the second
/// reads crosses too, under its name; constants are copied. Throws an Error if either part would be empty.
std::pair<Model, Model> splitModel(const Model& model, const std::vector<std::string>& tensors);

/// Throws an Error unless a node makes the tensor, and its type and rank are known.
void requirePort(const std::string& tensor, const GraphIndex& index);

/// By position: the nodes whose results depend on an input of the graph.
std::vector<bool> dependOnInputs(const GraphIndex& index);

} // namespace qs
