#pragma once

#include "app/cli/Checking.h"

/// What `quantize`, `tune` and `report` share.
namespace qs::cli {

/// The options for target, recipe and data.
QList<QCommandLineOption> workspaceOptions();
/// --stats and --ranges.
QList<QCommandLineOption> statisticsOptions();
/// -o for a quantized model.
QCommandLineOption modelOutputOption();

/// The model or project of the first argument, with those options applied. It refuses -o, --save-recipe and `outputs`
/// if they would overwrite an input.
Workspace openWorkspace(const Arguments& arguments, const Task& task, std::vector<Path> outputs = {});

/// Takes the ranges from --stats or --ranges, and otherwise calibrates if the workspace needs that.
void provideRanges(Workspace& workspace, const Arguments& arguments, const Task& task);

/// Checks and exports the result, writes the recipe if asked to, and says what the target will make of the file.
/// `ownText` is the command's, and follows the check.
Outcome exportAndDescribe(const Workspace& workspace, const ExportGate& gate, const QString& ownText,
                          const Arguments& arguments, const Task& task);

} // namespace qs::cli
