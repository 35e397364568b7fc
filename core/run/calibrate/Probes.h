#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

/// How one activation gets its statistics.
struct Probe {
    enum class Kind {
        Observed,
        /// It holds the values of `source` in another order.
        Rearranged,
        /// It is a Relu of `source`.
        Rectified,
    };

    std::string tensor;
    std::optional<int> channelAxis;
    Kind kind = Kind::Observed;
    /// The index of an earlier probe.
    std::size_t source = 0;
};

/// One for every float activation, those of subgraphs too, each graph's in the order in which they are computed.
std::vector<Probe> planProbes(const Graph& graph);

} // namespace qs
