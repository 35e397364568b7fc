#pragma once

#include "core/targets/fix/Fix.h"

namespace qs::fixing {

/// Runs the model before and after, and completes `fix` with what that shows. Throws an Error if the result does not
/// run, or if a fix that should keep the numbers changes them.
AppliedFix check(const Model& before, const Model& after, AppliedFix fix, const Target& target,
                 const FixOptions& options, const Task& task);

} // namespace qs::fixing
