#pragma once

#include "core/graph/model/Model.h"

/// Each returns how many patterns it fused, and raises the opset only if it found one. Q/DQ pairs inside a pattern
/// are dropped. The fused node has the name of the pattern's last node, and the origins of them all.
namespace qs {

/// x · 0.5 · (1 + erf(x / √2)) and its tanh approximation become Gelu (opset 20).
int fuseGelu(Model& model);

/// (x − mean) / √(variance + ε), with the scale and bias that follow, becomes LayerNormalization (opset 17).
int fuseLayerNorm(Model& model);

} // namespace qs
