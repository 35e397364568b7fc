#pragma once

#include "app/cli/Command.h"
#include "core/quantize/emit/Quantizer.h"
#include "core/workspace/project/Project.h"

/// What `quantize`, `tune` and `report` share.
namespace qs::cli {

/// A model or a project, with the command line's target, recipe and data applied.
struct Subject {
    Project project;
    Model model;
    ModelPtr prepared;
    Path output;

    /// Absent if neither the command line nor the project names any.
    std::optional<Dataset> openData(const Task& task) const;
};

/// -o, and the options for data, target and recipe.
QList<QCommandLineOption> subjectOptions();

/// `inputs` are the command's own options that name files to read, and `outputs` the other files that it writes.
Subject readSubject(const Arguments& arguments, const Task& task, const QStringList& inputs,
                    std::vector<Path> outputs = {});
/// The same, with `prepared`.
Subject openSubject(const Arguments& arguments, const Task& task, const QStringList& inputs,
                    std::vector<Path> outputs = {});

/// --stats and --ranges.
QList<QCommandLineOption> statisticsOptions();

/// From those options, the project's cache, a quantized file's own scales or the data. Null if none are needed.
std::shared_ptr<const Statistics> statisticsFor(const Subject& subject, const std::optional<Dataset>& data,
                                                const Arguments& arguments, const Task& task);

/// Exports the result, writes the recipe if asked to, and says what the target will make of the file.
Outcome exportAndDescribe(const Subject& subject, const Recipe& recipe, const Quantized& quantized, const Dataset* data,
                          const Arguments& arguments, const Task& task);

} // namespace qs::cli
