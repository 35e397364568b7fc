#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// Gives every node a name that no other node of the model has. The first holder of a name keeps it, and a node
/// without one is named after its operator and its position, so a file always gets the same names.
void nameNodes(Model& model);

/// Makes every node its own origin.
void resetOrigins(Graph& graph);

/// Sorts every graph. Throws an Error for a cycle, a tensor that nothing makes, or one that is made twice,
/// unless it is a constant.
void sortAndValidate(Graph& graph);

} // namespace qs
