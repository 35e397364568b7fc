#pragma once

#include "core/workspace/project/Analysis.h"
#include "core/workspace/project/PlannedModel.h"
#include "views/graph/GraphSelection.h"

#include <QObject>

class QUndoStack;

namespace qs {

class Job;
using StatisticsPtr = std::shared_ptr<const Statistics>;

/// A model or a project, as it was read.
struct Opened {
    Project project;
    /// With the project's fixes applied.
    ModelLookupPtr model;
    StatisticsPtr statistics;
    /// Empty for a bare model, and for recovered work.
    Path projectFile;
};

/// All that is open in the window. Every change of it leads to a new Analysis, which is made off the GUI thread.
class Document : public QObject {
    Q_OBJECT

public:
    /// What the verdicts are about.
    enum class View { Planned, File };

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    void open(Opened opened);
    void close();
    bool isOpen() const { return model() != nullptr; }

    /// With the fixes applied.
    const ModelLookupPtr& model() const { return m_revision.model; }
    const std::vector<FixStep>& fixes() const { return m_revision.fixes; }
    const Target& target() const { return m_revision.target; }
    const Recipe& recipe() const { return m_revision.recipe; }
    QUndoStack* undoStack() const { return m_undo; }

    /// Each is one undo step.
    void setRecipe(const Recipe& recipe, const QString& undoTitle);
    void setTarget(const Target& target);
    void applyFixes(ModelLookupPtr fixed, const std::vector<FixStep>& steps, const QString& undoTitle);

    const std::optional<DataSource>& data() const { return m_data; }
    /// Other data drops the statistics.
    void setData(const DataSource& data);
    /// Null unless they belong to the prepared model.
    StatisticsPtr statistics() const { return m_statisticsFit ? m_statistics : nullptr; }
    /// From statistics, or else from the scales that a quantized file has already.
    bool hasRanges() const { return statistics() || rangesInFile(); }
    /// They must be those of prepared().
    void setStatistics(StatisticsPtr statistics);
    const std::vector<std::shared_ptr<const ProfileRun>>& runs() const { return m_runs; }
    void setRuns(std::vector<std::shared_ptr<const ProfileRun>> runs);

    View view() const { return m_view; }
    void setView(View view);
    const GraphSelection& selection() const { return m_selection; }
    void select(const GraphSelection& selection);

    /// Null until the first one is ready. It stays until the next one replaces it.
    const AnalysisPtr& analysis() const { return m_analysis; }
    /// The analysis is that of the present state.
    bool isAnalyzed() const { return m_analysis && m_analyzed; }
    /// Analyzes the present state for any target, off the GUI thread. Empty while the model is being prepared.
    std::function<Analysis(const Target&, const Task&)> analyzer() const;
    /// Takes a verified copy of the present analysis.
    void setAnalysis(Analysis analysis);

    /// Switches to the planned view, and calls `then` once the model is prepared, unless that fails.
    void whenPrepared(std::function<void()> then);
    /// Null before that.
    const ModelPtr& prepared() const { return m_prepared; }
    /// For a prepared model.
    const Quantizer& quantizer() const { return *m_quantizer; }
    const PlannedModel& outcome() const { return *m_outcome; }

    Project project() const;
    /// To be saved with it, even if they are not those of the model as it is fixed now.
    const StatisticsPtr& anyStatistics() const { return m_statistics; }
    const Path& projectFile() const { return m_projectFile; }
    /// Grows with each change that a project file would hold.
    int changeCount() const { return m_changeCount; }
    /// Notes that the state of `changeCount` is in the file.
    void markSaved(const Path& projectFile, int changeCount);
    void markUnsaved();
    /// Closing would lose work. Looking at a model on another target is not work.
    bool hasUnsavedWork() const;

signals:
    /// Another document, or none. The other signals follow it.
    void opened();
    /// Also by a fix.
    void modelChanged();
    /// The recipe, the target or the view.
    void choicesChanged();
    void dataChanged();
    /// Something changed that the exported file depends on.
    void outcomeChanged();
    void analysisChanged();
    void selectionChanged();
    void savedStateChanged();

private:
    /// What undo takes back. Models share their weights, so a copy is small.
    struct Revision {
        ModelLookupPtr model;
        std::vector<FixStep> fixes;
        Target target;
        Recipe recipe;
    };
    class Revise;

    Revision exchangeRevision(Revision revision);
    /// Null once data is chosen, because that asks for new ranges.
    StatisticsPtr rangesInFile() const { return m_data ? nullptr : m_rangesInFile; }
    void renewQuantizer();
    /// Keeps alive all that is slow to free.
    std::shared_ptr<const void> heldState() const;
    void startAnew();
    void prepareModel();
    void renewOutcome();
    void analyze();
    void touch();

    Revision m_revision;
    Path m_projectFile;
    std::string m_modelHash;
    std::optional<DataSource> m_data;
    StatisticsPtr m_statistics;
    bool m_statisticsFit = false;
    std::vector<std::shared_ptr<const ProfileRun>> m_runs;

    View m_view = View::Planned;
    GraphSelection m_selection;
    ModelPtr m_prepared;
    StatisticsPtr m_rangesInFile;
    std::optional<Quantizer> m_quantizer;
    std::optional<PlannedModel> m_outcome;
    std::function<void()> m_afterPreparing;
    AnalysisPtr m_analysis;
    bool m_analyzed = false;

    int m_changeCount = 0;
    /// A change that the undo stack does not know of.
    bool m_touched = false;
    QUndoStack* m_undo;
    Job* m_preparing;
    Job* m_analyzing;
};

} // namespace qs
