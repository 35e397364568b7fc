#pragma once

#include "app/cli/Command.h"
#include "core/targets/target/Target.h"

namespace qs {
class Workspace;
}

namespace qs::cli {

/// --target and --target-option.
QList<QCommandLineOption> targetOptions();

/// --runtime, for commands that have no device.
QCommandLineOption runtimeOption();
void applyRuntimeOption(const Arguments& arguments, Workspace& workspace, const Task& task);

/// The target that they name. Without --target it is `otherwise`, with any --target-option applied to it.
Target readTarget(const Arguments& arguments, const Target& otherwise = {});

} // namespace qs::cli
