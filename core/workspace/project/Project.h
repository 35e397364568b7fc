#pragma once

#include "core/graph/edit/ModelEdit.h"
#include "core/quantize/recipe/Recipe.h"
#include "core/targets/target/FixKind.h"
#include "core/targets/target/Target.h"
#include "core/workspace/project/DataSource.h"

namespace qs {

struct Measurement;
struct ProfileRun;
struct Statistics;
struct TuneResult;

/// A fix or an edit as it was asked for, so that it can be replayed on the file.
struct FixStep {
    FixKind kind = FixKind::PinDimensions;
    /// The target at the time, which need not be the project's.
    Target target;
    std::map<std::string, std::int64_t> dims;
    /// What FixKind::AddRanges measured, so that replaying needs no data.
    std::map<std::string, Range> ranges;
    /// With this, the other members do not count.
    std::optional<ModelEdit> edit;

    bool operator==(const FixStep&) const = default;
};

QString titleOf(const FixStep& step);

/// All the work on one model. Paths are absolute here, and relative to the project in its file.
struct Project {
    static constexpr std::string_view extension = ".qsproj";

    Path model;
    /// fingerprintOf() the model as it was loaded.
    std::string modelHash;
    std::vector<FixStep> fixes;
    Target target;
    std::optional<DataSource> data;
    HoldOut holdOut = HoldOut::Auto;
    /// Samples that only judge. With these, all of `data` calibrates.
    std::optional<DataSource> evaluationData;
    /// Without labels, which each DataSource has of its own.
    ScoringOptions scoring;
    /// Empty when the model was not calibrated.
    Path statistics;
    /// By the names in the model with its fixes applied.
    Recipe recipe;
    /// By their ids, those of the targets that the project had before.
    std::map<std::string, Recipe> otherRecipes;
    /// Oldest first.
    std::vector<std::shared_ptr<const ProfileRun>> runs;
    /// The latest of each, or null. They may be stale.
    std::shared_ptr<const Measurement> measurement;
    std::shared_ptr<const TuneResult> tuning;

    /// Leaves only what the user chose.
    void dropResults()
    {
        runs.clear();
        measurement.reset();
        tuning.reset();
    }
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

/// What of a recipe that was made for one target also suits another.
Recipe carriedOver(Recipe recipe, const Target& target);

/// Makes a rewritten model the one that results are shown on: each node becomes its own origin.
void adoptAsSource(Model& model);

/// The project's model, just loaded, with its fixes replayed. If the file has changed since the project was saved, the
/// choices that no longer match are taken out of `project.recipe`, each with a warning. `afterEdit` sees what each edit
/// leaves.
Model replayFixes(Model model, Project& project, const Task& task = {},
                  const std::function<void(const Model&)>& afterEdit = {});

} // namespace qs
