#pragma once

#include "core/present/report/Html.h"
#include "core/present/report/Report.h"

namespace qs {

/// The opened graph, coloured by status, as inline SVG for the light and for the dark page. `scratch` is a folder.
Html graphFigure(const Report& report, const Path& scratch, const Task& task);

} // namespace qs
