#include "app/gui/Document.h"

#include "views/common/Job.h"

#include <QUndoStack>

namespace qs {

namespace {

/// Models and plans are slow to free.
void discard(Workspace workspace)
{
    Job::discard(std::make_shared<const Workspace>(std::move(workspace)));
}

} // namespace

/// Swaps its revision with the document's, so that undo and redo cannot drift apart.
class Document::Revise : public QUndoCommand {
public:
    Revise(Document& document, Workspace::Revision revision, const QString& title)
        : QUndoCommand(title), m_document(document), m_other(std::move(revision))
    {
    }

    void redo() override { m_other = m_document.exchangeRevision(std::move(m_other)); }
    void undo() override { redo(); }

private:
    Document& m_document;
    Workspace::Revision m_other;
};

Document::Document(QObject* parent)
    : QObject(parent), m_undo(new QUndoStack(this)), m_preparing(new Job(this)), m_analyzing(new Job(this))
{
    connect(m_undo, &QUndoStack::indexChanged, this, &Document::savedStateChanged);
    const auto showFile = [this] {
        m_afterPreparing = {};
        setView(View::File);
    };
    connect(m_preparing, &Job::failed, this, showFile);
    connect(m_preparing, &Job::cancelled, this, showFile);
    // Verdicts of an earlier state must not pass for those of this one.
    const auto dropAnalysis = [this] {
        m_analysis.reset();
        emit analysisChanged();
    };
    connect(m_analyzing, &Job::failed, this, dropAnalysis);
    connect(m_analyzing, &Job::cancelled, this, dropAnalysis);
}

Document::~Document()
{
    m_undo->disconnect();
}

void Document::open(Workspace workspace, const Path& projectFile)
{
    workspace.takeInstallations(m_workspace);
    std::swap(m_workspace, workspace);
    m_projectFile = projectFile;
    m_view = !isOpen() || !model()->isQuantized() || recipe() != Recipe() ? View::Planned : View::File;
    m_touched = false;
    ++m_changeCount;
    startAnew();
    m_undo->clear();

    emit opened();
    for (const auto signal : {&Document::modelChanged, &Document::analysisChanged, &Document::choicesChanged,
                              &Document::dataChanged, &Document::selectionChanged, &Document::savedStateChanged})
        (this->*signal)();
    announceOutcome();
    discard(std::move(workspace));
}

void Document::close()
{
    open(Workspace(nullptr, {.target = target()}));
}

void Document::startAnew()
{
    for (Job* job : {m_preparing, m_analyzing})
        job->abandon();
    m_isPrepared = false;
    m_afterPreparing = {};
    Job::discard(std::exchange(m_analysis, nullptr));
    m_selection = {};
}

Workspace::Revision Document::exchangeRevision(Workspace::Revision revision)
{
    Workspace before = m_workspace;
    m_workspace.restore(std::move(revision));
    ++m_changeCount;
    if (recipe() != before.project().recipe)
        m_view = View::Planned;
    if (m_workspace.model() != before.model()) {
        startAnew();
        for (const auto signal :
             {&Document::modelChanged, &Document::analysisChanged, &Document::dataChanged, &Document::selectionChanged})
            (this->*signal)();
    }
    announceOutcome();
    emit choicesChanged();
    revision = before.revision();
    discard(std::move(before));
    return revision;
}

void Document::revise(const std::function<void(Workspace::Revision&)>& change, const QString& undoTitle)
{
    Workspace::Revision revision = m_workspace.revision();
    change(revision);
    m_undo->push(new Revise(*this, std::move(revision), undoTitle));
}

void Document::setRecipe(const Recipe& recipe, const QString& undoTitle)
{
    if (recipe != this->recipe())
        revise([&](Workspace::Revision& revision) { revision.recipe = recipe; }, undoTitle);
}

void Document::setTarget(const Target& target)
{
    Workspace changed = m_workspace;
    changed.setTarget(target);
    if (target != this->target())
        revise([&](Workspace::Revision& revision) { revision = changed.revision(); }, tr("Change Target"));
}

void Document::takeInstallations(const Workspace& other)
{
    m_workspace.takeInstallations(other);
    if (other.project().target.id() == target().id())
        setTarget(other.project().target);
    emit outcomeChanged();
    emit choicesChanged();
}

void Document::applyFixes(const Workspace& fixed, const QString& undoTitle)
{
    // The user may have gone on choosing while the fixes ran.
    const auto takeModel = [&](Workspace::Revision& revision) {
        revision = fixed.revision();
        revision.target = target();
        if (revision.fixes.back().edit)
            return;
        revision.recipe = recipe();
        revision.otherRecipes = project().otherRecipes;
    };
    revise(takeModel, undoTitle);
}

void Document::edit(const std::function<void(Workspace&)>& change)
{
    Workspace before = m_workspace;
    change(m_workspace);
    ++m_changeCount;
    markUnsaved();
    if (!m_workspace.hasScoresOf(before)) {
        announceOutcome();
        emit dataChanged();
    }
    discard(std::move(before));
}

void Document::takeStatistics(const Workspace& calibrated)
{
    const HoldOut holdOut = calibrated.project().holdOut;
    if (statistics() == calibrated.statistics() && project().holdOut == holdOut)
        return;
    edit([&](Workspace& workspace) {
        workspace.setHoldOut(holdOut);
        workspace.setStatistics(calibrated.statistics());
    });
}

void Document::setView(View view)
{
    if (std::exchange(m_view, view) == view)
        return;
    analyze();
    emit choicesChanged();
}

void Document::select(const GraphSelection& selection)
{
    if (std::exchange(m_selection, selection) != selection)
        emit selectionChanged();
}

void Document::whenPrepared(std::function<void()> then)
{
    setView(View::Planned);
    if (m_isPrepared)
        then();
    else
        m_afterPreparing = std::move(then);
}

void Document::prepareModel()
{
    m_preparing->start(
        tr("Preparing the model"), [workspace = m_workspace](const Task& task) { return workspace.prepared(task); },
        [this](const ModelPtr&) {
            m_isPrepared = true;
            announceOutcome();
            emit dataChanged();
            if (const auto then = std::exchange(m_afterPreparing, {}))
                then();
        });
}

void Document::announceOutcome()
{
    analyze();
    emit outcomeChanged();
}

std::function<Analysis(const Target&, const Task&)> Document::analyzer() const
{
    if (!isOpen() || (m_view == View::Planned && !m_isPrepared))
        return {};
    return [workspace = m_workspace, view = m_view](const Target& target, const Task& task) {
        Workspace onTarget = workspace;
        onTarget.setTarget(target);
        return onTarget.analyze(view, task);
    };
}

void Document::analyze()
{
    m_analyzed = false;
    m_analyzing->abandon();
    if (const auto analyzeFor = analyzer())
        m_analyzing->start(
            tr("Checking against %1").arg(target().title()),
            [analyzeFor, target = target()](const Task& task) { return analyzeFor(target, task.quiet()); },
            [this](Analysis analysis) { setAnalysis(std::move(analysis)); });
    else if (isOpen() && !m_preparing->isRunning())
        prepareModel();
}

void Document::setAnalysis(Analysis analysis)
{
    auto previous = std::exchange(m_analysis, std::make_shared<const Analysis>(std::move(analysis)));
    m_analyzed = true;
    emit analysisChanged();
    Job::discard(std::move(previous));
}

void Document::markUnsaved()
{
    m_touched = true;
    emit savedStateChanged();
}

void Document::markSaved(const Path& projectFile, int changeCount)
{
    m_projectFile = projectFile;
    m_touched = changeCount != m_changeCount;
    m_undo->setClean();
    emit savedStateChanged();
}

bool Document::hasUnsavedWork() const
{
    if (!isOpen() || (!m_touched && m_undo->isClean()))
        return false;
    return !m_projectFile.empty() || m_touched || !fixes().empty() || recipe() != Recipe() ||
           std::ranges::any_of(project().otherRecipes, [](const auto& other) { return other.second != Recipe(); });
}

} // namespace qs
