#pragma once

#include "app/cli/Command.h"
#include "core/run/data/Labels.h"

namespace qs::cli {

/// --data, --samples and the preprocessing of images.
QList<QCommandLineOption> dataOptions();
/// --labels.
QCommandLineOption labelsOption();

/// `base`, such as a project's, with the options applied.
Preprocessing readPreprocessing(const Arguments& arguments, const Preprocessing& base = {});

/// Every NAME=N of --dim.
std::map<std::string, std::int64_t> readDimensions(const Arguments& arguments);

/// The samples of --data.
Dataset readDataset(const Arguments& arguments, const Model& model, const Task& task);

/// Those of --labels, else the ones that come with the data. The command must have labelsOption().
std::optional<Labels> readLabels(const Arguments& arguments, const Dataset& data, const Task& task);

} // namespace qs::cli
