#pragma once

#include "core/workspace/project/Project.h"

namespace qs {

/// All of a project file that lies in `folder`.
QJsonObject toJson(const Project& project, const Path& folder);

} // namespace qs
