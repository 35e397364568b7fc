#pragma once

#include "app/cli/Command.h"
#include "core/targets/target/Target.h"

namespace qs::cli {

/// --target and --target-option.
QList<QCommandLineOption> targetOptions();

/// The target that they name. Without --target it is `otherwise`, with any --target-option applied to it.
Target readTarget(const Arguments& arguments, const Target& otherwise = {});

} // namespace qs::cli
