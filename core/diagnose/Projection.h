#pragma once

#include "core/diagnose/Diagnosis.h"

namespace qs {

/// projectOntoSource for one pair of models, which must outlive it. Call it once.
using Projector = std::function<Diagnosis(const Diagnosis&)>;

/// Does the part of the work that needs no diagnosis.
Projector projectorOnto(const Model& source, const Model& derived);

} // namespace qs
