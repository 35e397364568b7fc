#pragma once

#include "core/targets/target/Diagnosis.h"

namespace qs {

/// Restates the diagnosis of `derived` for the nodes of the file that it was made from, through Node::origins.
/// A node that was folded away is absorbed. Findings, regions and boundaries name nodes and tensors of `source`.
Diagnosis projectOntoSource(const Diagnosis& diagnosis, const Model& derived, const Model& source);

/// projectOntoSource for one pair of models, which must outlive it. Call it once.
using Projector = std::function<Diagnosis(const Diagnosis&)>;

/// Does the part of the work that needs no diagnosis.
Projector projectorOnto(const Model& source, const Model& derived);

} // namespace qs
