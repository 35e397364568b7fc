#pragma once

#include "core/graph/model/Model.h"

namespace qs {

/// True for the operators that unfuse() may take apart.
bool isFusedContrib(const Node& node);

/// Takes apart what ONNX Runtime's optimizer fused around a layer, so that the layer can be quantized. The layer keeps
/// the fused node's name. Returns how many nodes it changed.
int unfuse(Model& model);

} // namespace qs
