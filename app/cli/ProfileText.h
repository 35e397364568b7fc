#pragma once

#include "core/targets/profile/ProfileRun.h"

namespace qs::cli {

/// One run, or two side by side, with the `top` costliest rows of each table.
QString profileText(const std::vector<ProfileRunPtr>& runs, std::size_t top);

} // namespace qs::cli
