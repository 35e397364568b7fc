#pragma once

#include "app/cli/Command.h"
#include "core/workspace/Workspace.h"

namespace qs::cli {

/// --data, --samples and how files become inputs.
QList<QCommandLineOption> dataOptions();
/// --labels, --task and the rest of how a model is scored.
QList<QCommandLineOption> scoringOptions();

/// `base`, such as a project's, with the options applied.
Preprocessing readPreprocessing(const Arguments& arguments, const Preprocessing& base = {});

/// Every NAME=N of --dim.
std::map<std::string, std::int64_t> readDimensions(const Arguments& arguments);

/// --eval-data, and --hold-out for the commands that calibrate.
QCommandLineOption evaluationOption();
QCommandLineOption holdOutOption();

/// Applies the options above, as far as the command has them, to the workspace's own data.
void applyDataOptions(const Arguments& arguments, Workspace& workspace);

} // namespace qs::cli
