#include "app/gui/Document.h"

#include "core/quantize/exchange/Ranges.h"
#include "core/run/calibrate/Statistics.h"
#include "views/common/Job.h"

#include <QUndoStack>

namespace qs {

/// Swaps its revision with the document's, so that undo and redo cannot drift apart.
class Document::Revise : public QUndoCommand {
public:
    Revise(Document& document, Revision revision, const QString& title)
        : QUndoCommand(title), m_document(document), m_other(std::move(revision))
    {
    }

    void redo() override { m_other = m_document.exchangeRevision(std::move(m_other)); }
    void undo() override { redo(); }

private:
    Document& m_document;
    Revision m_other;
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

void Document::open(Opened opened)
{
    auto previous = heldState();
    Project& project = opened.project;
    const bool plans = !opened.model || !opened.model->isQuantized() || project.recipe != Recipe();
    m_revision = {opened.model, std::move(project.fixes), project.target, std::move(project.recipe)};
    m_projectFile = opened.projectFile;
    m_modelHash = project.modelHash;
    m_data = std::move(project.data);
    m_statistics = opened.statistics;
    m_runs = std::move(project.runs);
    m_view = plans ? View::Planned : View::File;
    m_touched = false;
    ++m_changeCount;
    startAnew();
    m_undo->clear();

    emit this->opened();
    for (const auto signal : {&Document::modelChanged, &Document::analysisChanged, &Document::choicesChanged,
                              &Document::dataChanged, &Document::selectionChanged, &Document::savedStateChanged})
        (this->*signal)();
    renewOutcome();
    Job::discard(std::move(previous));
}

std::shared_ptr<const void> Document::heldState() const
{
    auto state = std::tuple(m_revision, m_prepared, m_quantizer, m_outcome, m_analysis, m_statistics);
    return std::make_shared<const decltype(state)>(std::move(state));
}

void Document::close()
{
    open({.project = {.target = target()}});
}

void Document::startAnew()
{
    for (Job* job : {m_preparing, m_analyzing})
        job->abandon();
    m_prepared.reset();
    m_rangesInFile.reset();
    m_quantizer.reset();
    m_outcome.reset();
    m_afterPreparing = {};
    m_statisticsFit = false;
    m_analysis.reset();
    m_selection = {};
}

Document::Revision Document::exchangeRevision(Revision revision)
{
    std::swap(m_revision, revision);
    ++m_changeCount;
    if (m_revision.recipe != revision.recipe)
        m_view = View::Planned;
    if (m_revision.model != revision.model) {
        startAnew();
        for (const auto signal :
             {&Document::modelChanged, &Document::analysisChanged, &Document::dataChanged, &Document::selectionChanged})
            (this->*signal)();
    }
    renewOutcome();
    emit choicesChanged();
    return revision;
}

void Document::setRecipe(const Recipe& recipe, const QString& undoTitle)
{
    if (recipe != this->recipe())
        m_undo->push(new Revise(*this, {model(), fixes(), target(), recipe}, undoTitle));
}

void Document::setTarget(const Target& target)
{
    if (target != this->target())
        m_undo->push(new Revise(*this, {model(), fixes(), target, recipe()}, tr("Change Target")));
}

void Document::applyFixes(ModelLookupPtr fixed, const std::vector<FixStep>& steps, const QString& undoTitle)
{
    Revision revision{std::move(fixed), fixes(), target(), recipe()};
    revision.fixes.insert(revision.fixes.end(), steps.begin(), steps.end());
    m_undo->push(new Revise(*this, std::move(revision), undoTitle));
}

void Document::setData(const DataSource& data)
{
    if (m_data == data)
        return;
    // Statistics that were loaded before there was any data did not come from it, and stay.
    const bool outdatesStatistics =
        m_data &&
        (m_data->path != data.path || m_data->preprocessing != data.preprocessing || m_data->limit != data.limit);
    const bool isFirst = !std::exchange(m_data, data);
    if (outdatesStatistics)
        return setStatistics({});
    if (isFirst && m_prepared)
        renewQuantizer();
    touch();
    renewOutcome();
    emit dataChanged();
}

void Document::setStatistics(StatisticsPtr statistics)
{
    m_statistics = std::move(statistics);
    m_statisticsFit = m_prepared != nullptr;
    if (m_prepared)
        renewQuantizer();
    else if (m_preparing->isRunning())
        prepareModel();
    touch();
    renewOutcome();
    emit dataChanged();
}

void Document::setRuns(std::vector<std::shared_ptr<const ProfileRun>> runs)
{
    m_runs = std::move(runs);
    touch();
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
    if (m_prepared)
        then();
    else
        m_afterPreparing = std::move(then);
}

void Document::prepareModel()
{
    struct Preparation {
        ModelPtr model;
        StatisticsPtr rangesInFile;
        bool statisticsFit = false;
    };
    m_preparing->start(
        tr("Preparing the model"),
        [source = model(), statistics = m_statistics](const Task& task) {
            const auto prepared = std::make_shared<const Model>(prepare(*source->model(), task));
            const bool fit = statistics && statistics->belongsTo(*prepared);
            if (statistics && !fit)
                task.warn(tr("The model has changed since it was calibrated, so it must be calibrated again."));
            auto ranges = existingRanges(*source->model(), *prepared);
            return Preparation{prepared, ranges ? std::make_shared<const Statistics>(std::move(*ranges)) : nullptr,
                               fit};
        },
        [this](const Preparation& preparation) {
            m_prepared = preparation.model;
            m_rangesInFile = preparation.rangesInFile;
            m_statisticsFit = preparation.statisticsFit;
            renewQuantizer();
            renewOutcome();
            emit dataChanged();
            if (const auto then = std::exchange(m_afterPreparing, {}))
                then();
        });
}

void Document::renewQuantizer()
{
    m_quantizer.emplace(m_prepared, statistics() ? statistics() : rangesInFile());
}

void Document::renewOutcome()
{
    auto previous = std::make_shared<const std::optional<PlannedModel>>(m_outcome);
    if (m_prepared)
        m_outcome.emplace(m_prepared, *m_quantizer, recipe(), target(), m_data);
    analyze();
    emit outcomeChanged();
    Job::discard(std::move(previous));
}

std::function<Analysis(const Target&, const Task&)> Document::analyzer() const
{
    if (isOpen() && m_view == View::File)
        return [source = model()](const Target& target, const Task& task) { return analyzeFile(source, target, task); };
    if (!m_prepared)
        return {};
    return [source = model(), quantizer = quantizer(), recipe = recipe()](const Target& target, const Task& task) {
        return analyzePlan(source, quantizer, recipe, target, task);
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

Project Document::project() const
{
    return {.model = std::filesystem::absolute(model()->model()->path()),
            .modelHash = m_modelHash,
            .fixes = fixes(),
            .target = target(),
            .data = m_data,
            .recipe = recipe(),
            .runs = m_runs};
}

void Document::touch()
{
    ++m_changeCount;
    markUnsaved();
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
    return !m_projectFile.empty() || m_touched || !fixes().empty() || recipe() != Recipe();
}

} // namespace qs
