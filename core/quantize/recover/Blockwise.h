#pragma once

#include "core/quantize/place/Placement.h"

namespace qs {

class Dataset;

/// True for a matrix that is to be stored alone, in blocks of 4 bits.
bool isRoundedInBlocks(const NodePlacement& placement, const GraphIndex& index, const Scheme& scheme);

/// Scales and rounds those matrices against the data, into Planning::roundedWeights. Returns the graph with its
/// channels scaled, if any are.
std::optional<Graph> roundInBlocks(const Model& model, const Dataset& data, Planning& planning);

} // namespace qs
