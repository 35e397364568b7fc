#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

/// An operator that an exporter wrote as several small ones.
struct Decomposition {
    /// The operators, in graph order. The last one makes the result.
    std::vector<const Node*> nodes;
    /// The Q and DQ nodes between them.
    std::vector<const Node*> conversions;
    /// The one that tells the pattern: Erf, Tanh or Sqrt.
    const Node* core = nullptr;
    /// The fused operator's inputs. A LayerNormalization's scale and bias may be empty.
    std::vector<std::string> inputs;
    /// Of a LayerNormalization.
    std::int64_t axis = -1;
    float epsilon = 0;
};

/// Both find only patterns whose inner tensors nothing else reads.
std::vector<Decomposition> findGelus(const GraphIndex& index);
std::vector<Decomposition> findLayerNorms(const GraphIndex& index);

} // namespace qs
