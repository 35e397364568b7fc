#pragma once

#include "core/quantize/place/Planning.h"

namespace qs {

/// Gives the tensors that a rewrite added to `before` the ranges that follow from their neighbours', in
/// Planning::inferred. Subgraphs are included.
void inferStatistics(const Graph& before, const Graph& after, Planning& planning);

/// What is known of a tensor whose channels have these ranges.
TensorStatistics statisticsOf(ChannelStatistics channels, std::uint64_t observations);

} // namespace qs
