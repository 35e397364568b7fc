#pragma once

#include "core/workspace/Workspace.h"
#include "views/graph/GraphSelection.h"

#include <QObject>

class QUndoStack;

namespace qs {

class Job;
/// The window's Workspace, with undo, signals and a selection. Every change of it leads to a new Analysis, which is
/// made off the GUI thread.
class Document : public QObject {
    Q_OBJECT

public:
    /// What the verdicts are about.
    using View = Workspace::View;

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Its lookup must have been asked for. `projectFile` is empty for a bare model, and for recovered work.
    void open(Workspace workspace, const Path& projectFile = {});
    void close();
    bool isOpen() const { return m_workspace.model() != nullptr; }
    /// Long work takes a copy.
    const Workspace& workspace() const { return m_workspace; }
    const Project& project() const { return m_workspace.project(); }

    /// With the fixes applied.
    ModelLookupPtr model() const { return m_workspace.lookup(); }
    const std::vector<FixStep>& fixes() const { return project().fixes; }
    const Target& target() const { return project().target; }
    const Recipe& recipe() const { return project().recipe; }

    QUndoStack* undoStack() const { return m_undo; }

    /// Each is one undo step.
    void setRecipe(const Recipe& recipe, const QString& undoTitle);
    void setTarget(const Target& target);
    /// Of a copy that was given one, with the release that its target then has.
    void takeInstallations(const Workspace& other);
    /// Takes the model of a copy that was fixed or edited.
    void applyFixes(const Workspace& fixed, const QString& undoTitle);

    /// An edit that undo does not cover: of the data, the scoring, the statistics or what was measured.
    void edit(const std::function<void(Workspace&)>& change);
    /// Takes the statistics of a copy, and which samples it keeps out of them.
    void takeStatistics(const Workspace& calibrated);
    const std::optional<DataSource>& data() const { return project().data; }
    /// Null unless they belong to the prepared model.
    StatisticsPtr statistics() const { return m_workspace.statistics(); }
    const std::vector<ProfileRunPtr>& runs() const { return project().runs; }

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
    ModelPtr prepared() const { return m_isPrepared ? m_workspace.preparedIfKnown() : nullptr; }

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
    /// Something changed that the exported file or its scores depend on.
    void outcomeChanged();
    void analysisChanged();
    void selectionChanged();
    void savedStateChanged();

private:
    class Revise;

    Workspace::Revision exchangeRevision(Workspace::Revision revision);
    void revise(const std::function<void(Workspace::Revision&)>& change, const QString& undoTitle);
    void startAnew();
    void prepareModel();
    void announceOutcome();
    void analyze();

    Workspace m_workspace;
    Path m_projectFile;
    View m_view = View::Planned;
    GraphSelection m_selection;

    /// The signals have told of it. A job may have prepared the model a moment earlier.
    bool m_isPrepared = false;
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
