#pragma once

#include "core/present/report/Html.h"
#include "core/present/report/Report.h"

/// What stands under each heading of the page.
namespace qs::report {

/// Empty without a check.
Html checkSection(const Report& report);
Html findingsSection(const Report& report);
Html sizeSection(const Report& report);
Html accuracySection(const Report& report);
/// Empty without samples.
Html samplesSection(const Report& report);
Html latencySection(const Report& report);
/// Empty for a model as it is, unless it has fixes.
Html recipeSection(const Report& report);
Html commandsSection(const Report& report);

} // namespace qs::report
