#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

/// Multiply-accumulates of one run. A dimension that is not fixed counts as Dim::typical; operators without products
/// count 0.
std::int64_t macsOf(const Node& node, const GraphIndex& index);

/// A dimension that is not fixed counts as Dim::typical.
std::int64_t bytesOf(const ValueType& type);

struct ModelSummary {
    std::int64_t nodes = 0;
    std::int64_t parameters = 0;
    std::int64_t weightBytes = 0;
    std::int64_t macs = 0;
    /// False when `macs` rests on a dimension that is not fixed.
    bool shapesAreFixed = true;
    std::map<std::string, std::int64_t> operators;
};

/// Over the main graph and all subgraphs. Reads no weights.
ModelSummary summarize(const Model& model);

} // namespace qs
