#pragma once

#include "core/workspace/project/Project.h"

namespace qs {

/// A hash of all in the project that a measurement depends on. It survives saving, and moving the project's folder.
std::string stampOf(Project project, const Statistics* statistics);

} // namespace qs
