#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

/// HardSwish and HardSigmoid that an exporter spelled out become those operators, and a Mul by one goes. The fused node
/// has the name of the pattern's last node. Returns how many it changed, and raises the opset only if it must.
int fuseHardGates(Model& model);

/// For a tensor x that is only read as x · gate(x), each channel's value below which the product is zero, or nearly.
/// One value may stand for all channels. Empty for any other tensor.
std::vector<float> gateFloors(const std::string& tensor, const GraphIndex& index);

} // namespace qs
