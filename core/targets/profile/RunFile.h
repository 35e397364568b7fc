#pragma once

#include "core/base/Json.h"
#include "core/targets/profile/ProfileRun.h"

namespace qs {

/// The stored form, with its own "format" and "version", so that a project file can embed it as it is.
QJsonObject toJson(const ProfileRun& run);
ProfileRun readProfileRun(const JsonReader& json);

void saveProfileRun(const ProfileRun& run, const Path& path);
ProfileRun loadProfileRun(const Path& path);

} // namespace qs
