#pragma once

#include "core/quantize/recipe/Recipe.h"
#include "core/run/data/Labels.h"
#include "core/targets/target/FixKind.h"
#include "core/targets/target/Target.h"

namespace qs {

struct ProfileRun;
struct Statistics;

/// A fix as it was asked for, so that it can be replayed on the file.
struct FixStep {
    FixKind kind = FixKind::PinDimensions;
    /// The target at the time, which need not be the project's.
    Target target;
    std::map<std::string, std::int64_t> dims;

    bool operator==(const FixStep&) const = default;
};

/// Where the samples are, and how they are read.
struct DataSource {
    Path path;
    Preprocessing preprocessing;
    /// Empty for the labels that come with the data, if any do.
    Path labels;
    /// Zero uses all samples.
    std::size_t limit = 0;

    Dataset open(const Model& model, const Task& task = {}) const;
    std::optional<Labels> labelsOf(const Dataset& data, const Task& task = {}) const;
    bool operator==(const DataSource&) const = default;
};

/// All the work on one model. Paths are absolute here, and relative to the project in its file.
struct Project {
    static constexpr std::string_view extension = ".qsproj";

    Path model;
    /// fingerprintOf() the model as it was loaded.
    std::string modelHash;
    std::vector<FixStep> fixes;
    Target target;
    std::optional<DataSource> data;
    /// Empty when the model was not calibrated.
    Path statistics;
    /// By the names in the model with its fixes applied.
    Recipe recipe;
    /// Oldest first.
    std::vector<std::shared_ptr<const ProfileRun>> runs;
};

/// By its extension: a project's own, or .json.
bool isProjectFile(const Path& path);

/// Reads that file and a user's target file, and nothing else. It runs no command and loads no library.
Project loadProject(const Path& path);

/// Writes atomically. `statistics`, unless null, are cached beside the project, which then refers to them.
void saveProject(Project project, const Statistics* statistics, const Path& path);

/// Where saveProject caches the statistics.
Path statisticsFileOf(const Path& project);

/// Takes out the choices for nodes and tensors that the model does not have, each with a warning.
void dropUnmatchedChoices(Recipe& recipe, const Model& model, const Task& task = {});

/// Makes a rewritten model the one that results are shown on: each node becomes its own origin.
void adoptAsSource(Model& model);

/// Loads the project's model and replays its fixes. If the model has changed since the project was saved, the
/// choices that no longer match are taken out of `project.recipe`, each with a warning.
Model openProjectModel(Project& project, const Task& task = {});

/// The cached statistics. Null when there are none and, with a warning, when they are unreadable or out of date.
std::shared_ptr<const Statistics> openProjectStatistics(const Project& project, const Model& prepared,
                                                        const Task& task = {});

} // namespace qs
