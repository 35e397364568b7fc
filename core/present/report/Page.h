#pragma once

#include "core/present/report/Html.h"
#include "core/present/report/Report.h"

namespace qs {

/// The whole document, in the user's language. It has no script and refers to nothing outside itself.
Html pageOf(const Report& report, const Html& graph);

} // namespace qs
