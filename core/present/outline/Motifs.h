#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

/// Nodes that together compute one function of one tensor.
struct Motif {
    /// Such as "SiLU" or "LayerNorm", or the operator of a single node. It is not translated.
    std::string_view name;
    /// In graph order.
    std::vector<const Node*> nodes;
};

/// The motif that reads `tensor`. `isFixed` holds for tensors that do not depend on the data.
std::optional<Motif> motifAt(const std::string& tensor, const GraphIndex& index,
                             const std::function<bool(const std::string&)>& isFixed);

} // namespace qs
