#pragma once

#include "core/project/Project.h"

namespace qs {

/// The folder that the paths in a file start from. Its links are resolved, because that is where ".." leads from.
Path folderOf(const Path& file);
QString relativeText(const Path& path, const Path& folder);

/// All of a project file that lies in `folder`.
QJsonObject toJson(const Project& project, const Path& folder);

} // namespace qs
