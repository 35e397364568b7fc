#pragma once

#include "core/graph/onnx/ModelFile.h"
#include "core/run/calibrate/Statistics.h"
#include "core/targets/engines/Observation.h"
#include "core/workspace/Requests.h"
#include "core/workspace/Stage.h"
#include "core/workspace/check/Check.h"
#include "core/workspace/project/Analysis.h"
#include "core/workspace/project/Project.h"

namespace qs {

class SampleViewer;
struct Fixed;
struct TuneGoal;
struct TuneResult;

using StatisticsPtr = std::shared_ptr<const Statistics>;

/// All the work on one model: what the user chose, and the chain of what follows from it.
///
///     file + fixes ─► model ─► prepared ─► ranges ─► plan ─► result ─► check
///                                 statistics ─┘  recipe, target ─┘ └─ data
///
/// An edit makes the links behind it stale, and each link is computed when it is first asked for. A Workspace is a
/// value whose copies share their links, so long work takes a copy to another thread. Whatever takes a Task may be
/// slow; nothing else is.
class Workspace {
public:
    /// What an operation is about: the result of the recipe, or the model as it is, with its fixes.
    enum class View { Planned, File };

    /// What undo takes back. Models share their weights, so a copy is small.
    struct Revision {
        ModelPtr model;
        ModelPtr original;
        Stage<ModelLookup> lookup;
        std::vector<FixStep> fixes;
        Target target;
        Recipe recipe;
        std::map<std::string, Recipe> otherRecipes;
    };

    /// Where statistics were read, for commands that repeat the work.
    struct RangeFiles {
        std::vector<Path> statistics;
        Path imported;
    };

    /// With nothing open.
    Workspace() = default;
    /// `project` gives the choices; its model, fixes and statistics are not read.
    explicit Workspace(ModelPtr model, Project project = {});
    /// Loads the project's model and cached statistics, and replays its fixes.
    static Workspace open(Project project, const Task& task = {});
    /// A project, by its extension, or else a model.
    static Workspace open(const Path& file, const Task& task = {}, WeightReading reading = WeightReading::AtOnce);
    /// For another model, with the same target and data.
    Workspace withModel(ModelPtr model) const;
    /// The statistics are cached beside it, even if they are not those of the model as it is fixed now.
    void save(const Path& projectFile) const;

    const Project& project() const { return m_project; }
    /// As it was loaded, or as the last edit left it: what fixes are measured against.
    const ModelPtr& original() const { return m_original; }
    /// With the fixes applied. Null with nothing open.
    const ModelPtr& model() const { return m_model; }
    ModelLookupPtr lookup(const Task& task = {}) const;

    // Edits.

    /// Each target has a recipe of its own. One that has none yet starts with what suits it of the present one.
    void setTarget(Target target);
    /// The user's own runtime for the present target, which verifies and, if it is ONNX Runtime's CPU provider, checks
    /// exports. The target then becomes its release. An empty path takes that back. No project holds it.
    void useInstallation(const Path& path, const Task& task = {});
    void takeInstallations(const Workspace& other);
    /// With that installation.
    VerifyOptions verifyOptions() const;
    void setRecipe(Recipe recipe);
    /// Other samples drop the statistics, unless those were there before any data was.
    void setData(std::optional<DataSource> data);
    void setEvaluationData(std::optional<DataSource> data);
    /// The statistics stay, and measurements say so if the samples that judge are among theirs.
    void setHoldOut(HoldOut holdOut);
    /// The file stays the same, and its scores do not.
    void setScoring(ScoringOptions options);
    void setRuns(std::vector<ProfileRunPtr> runs);
    /// The project keeps them. The measurement must be of the result.
    void setMeasurement(MeasurementPtr measurement);
    void setTuning(std::shared_ptr<const TuneResult> tuning);
    /// They must be those of prepared(). Null drops them.
    void setStatistics(StatisticsPtr statistics, RangeFiles files = {});
    Revision revision() const;
    void restore(Revision revision);
    /// False after any edit that the exported file depends on.
    bool hasResultOf(const Workspace& other) const { return m_result == other.m_result; }
    /// False after those too, and after a change of the scoring.
    bool hasScoresOf(const Workspace& other) const { return m_check == other.m_check; }
    /// Whether measuring now would start from the same model, choices, data and ranges. It goes by their values, so an
    /// edit that is taken back, even after saving, makes it true again.
    bool isCurrent(const Measurement& measurement) const;
    /// The same but for the recipe, which each point of the curve has of its own.
    bool isCurrent(const TuneResult& tuning) const;

    // The chain.

    ModelPtr prepared(const Task& task = {}) const;
    /// Null until prepared() has been asked for.
    ModelPtr preparedIfKnown() const;
    /// Null unless they are known to belong to the prepared model.
    StatisticsPtr statistics() const;
    const StatisticsPtr& storedStatistics() const { return m_statistics; }
    const RangeFiles& rangeFiles() const { return m_rangeFiles; }
    bool hasSamples() const { return m_project.data || m_project.evaluationData; }
    DataSplit samples(const Task& task = {}) const;
    /// Of the samples that judge.
    Scoring scoring(const Task& task = {}) const;
    /// True without statistics if there is data, or if the recipe needs ranges that the file does not have.
    bool needsCalibration(const Task& task = {}) const;
    /// Each sets the statistics.
    void calibrate(const Task& task = {});
    void loadStatistics(const std::vector<Path>& files, const Task& task = {});
    void importRanges(const Path& file, const Task& task = {});
    /// The graph and the scales of the result, in milliseconds. Without ranges it makes some up.
    Quantized plan(const Task& task = {}) const;
    /// Throws an Error if ranges are missing.
    std::shared_ptr<const Quantized> result(const Task& task = {}) const;
    /// What the view stands for.
    ModelPtr modelOf(View view, const Task& task = {}) const;

    // Operations.

    /// Of the model that an export writes, by its own names.
    Diagnosis diagnose(View view, const Task& task = {}) const;
    /// By the names in model(). It needs only the plan.
    Analysis analyze(View view, const Task& task = {}) const;
    /// The result against model(), on the samples that judge. Zero `layerSamples` compares the outputs alone.
    Measurement compare(std::size_t layerSamples, const Task& task = {}) const;
    /// A model from elsewhere against model(), on the evaluation data or else on all samples.
    Measurement compare(const Model& candidate, std::size_t layerSamples, const Task& task = {}) const;
    /// For looking at the samples of a measurement, in its order. `candidate` is the model that was measured.
    SampleViewer viewer(const Measurement& measurement, const Model& candidate, const Task& task = {}) const;
    /// What the view stands for, against its source: model() for the result, and original() for the file.
    CheckPtr check(View view, CheckDepth depth = CheckDepth::AccuracyAndSpeed, const Task& task = {}) const;
    /// A model from elsewhere against model().
    Check check(const ModelPtr& candidate, CheckDepth depth, const Task& task = {}) const;
    /// Of plan(), which takes as long as the result does. Absent unless the target is this computer.
    std::optional<Speed> timePlan(const Task& task = {}) const;
    /// Applies fixes to the model, each checked by a run.
    Fixed fix(const FixRequest& request, const Task& task = {});
    /// Changes what the model takes or gives, checked by a run. Choices for what is gone go too.
    void edit(const ModelEdit& edit, const Task& task = {});
    /// Keeps samples out of calibration, calibrates on the others unless it has, and takes the recipe that was found.
    /// From then on, the recipe of any point of the curve gives the very model that was measured there.
    TuneResult tune(const TuneGoal& goal, const Task& task = {});
    /// On the first sample, or else on made-up inputs.
    std::vector<ProfileRun> profile(const ProfileRequest& request, const Task& task = {}) const;
    /// Writes the file once it has been checked and run. Returns its size.
    std::int64_t exportModel(View view, const Path& file, const Task& task = {}) const;

private:
    struct Preparation {
        ModelPtr model;
        /// The statistics of that time, if they belong to it.
        StatisticsPtr fitting;
    };

    struct Ranges {
        /// Null in want of any.
        StatisticsPtr statistics;
        Quantizer quantizer;
    };

    /// The first link of the chain that an edit makes stale.
    enum class Link { Prepared, Ranges, Result };

    void outdate(Link first);
    std::shared_ptr<const Ranges> ranges(const Task& task) const;
    /// The evaluation data, or else the data. Throws an Error if there is neither.
    const DataSource& judgingSource() const;
    bool isUnseen(const DataSplit& split) const;
    std::optional<Sample> firstSample(const Model& model, const Task& task) const;
    /// So that its MACs count what the samples make it do.
    ModelPtr withSizesOfData(const ModelPtr& model, const Task& task) const;
    /// `runsCommand` is whether the user's metric command takes part.
    std::string stampWith(const Recipe& recipe, bool runsCommand) const;
    bool isStampOf(const std::string& stamp, const Recipe& recipe) const;
    Measurement compareOn(const Dataset& data, const Model& candidate, std::size_t layerSamples, const Task& task,
                          const ModelPtr& layered = {}) const;

    Project m_project;
    ModelPtr m_original;
    ModelPtr m_model;
    StatisticsPtr m_statistics;
    /// They were set for this very model, so that no hash needs to be compared.
    bool m_statisticsFit = false;
    RangeFiles m_rangeFiles;
    /// By the target's id.
    std::map<std::string, VerifyOptions> m_installations;
    Stage<ModelLookup> m_lookup;
    Stage<Preparation> m_preparation;
    Stage<Ranges> m_ranges;
    Stage<Quantized> m_result;
    Stage<Check> m_check;
};

} // namespace qs
