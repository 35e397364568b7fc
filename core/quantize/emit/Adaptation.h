#pragma once

#include "core/quantize/place/Placement.h"

namespace qs {

/// The prepared model, rewritten for the target and the recipe. Its new tensors get ranges in Planning::inferred, and
/// Planning::modelKey tells it from other adaptations.
ModelPtr adapt(const ModelPtr& prepared, Planning& planning);

/// True if `holds` is true for some node, in a subgraph or not. It leaves no notes.
bool anyPlacement(const Model& model, const Planning& planning, const std::function<bool(const NodePlacement&)>& holds);

} // namespace qs
