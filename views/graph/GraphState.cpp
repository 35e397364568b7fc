#include "views/graph/GraphState.h"

#include "core/present/picture/Dot.h"
#include "views/common/Job.h"

namespace qs {

namespace {

constexpr int longestHistory = 100;

} // namespace

GraphState::GraphState(QObject* parent) : QObject(parent), m_layoutJob(new Job(this)), m_markupJob(new Job(this))
{
    connect(m_layoutJob, &Job::failed, this, &GraphState::giveUp);
    connect(m_layoutJob, &Job::cancelled, this, [this] { giveUp(tr("The layout was cancelled.")); });
}

void GraphState::setModel(ModelPtr model)
{
    m_model = std::move(model);
    start([model = m_model](const Task& task) {
        return std::make_shared<const Outline>(model, task, FoldDepth::Layers);
    });
}

void GraphState::setOutline(const OutlinePtr& outline)
{
    m_model = outline ? outline->sharedModel() : nullptr;
    start([outline](const Task&) { return outline; });
}

void GraphState::start(std::function<OutlinePtr(const Task&)> makeOutline)
{
    m_layoutJob->cancel();
    m_markupJob->cancel();
    m_cache = std::make_shared<LayoutCache>();
    auto previous =
        std::make_shared<const std::pair<ScenePtr, MarkupPtr>>(std::exchange(m_scene, {}), std::exchange(m_markup, {}));
    m_openness = {};
    m_failure.clear();
    m_toReveal = noItem;
    m_history.clear();
    m_historyPosition = -1;
    m_tracing.reset();
    m_emphasis = {};
    m_selection = {};
    m_items.clear();
    m_flow = noFlow;
    emit sceneChanged(nullptr, noItem);
    Job::discard(std::move(previous));
    if (!m_model)
        return;

    m_layoutJob->start(
        tr("Drawing the graph"),
        [makeOutline = std::move(makeOutline), cache = m_cache, annotations = m_annotations,
         compact = m_isCompact](const Task& task) {
            const OutlinePtr outline = makeOutline(task);
            Openness openness = Openness::initial(*outline);
            openness.compact = compact;
            return std::pair(std::make_shared<const Scene>(layOut(outline, openness, *cache, task)),
                             std::make_shared<const Markup>(outline, annotations));
        },
        [this, version = m_annotationsVersion](std::pair<ScenePtr, MarkupPtr> first) {
            std::tie(m_scene, m_markup) = std::move(first);
            m_openness = m_scene->openness;
            if (version != m_annotationsVersion)
                refreshMarkup();
            emit sceneChanged(nullptr, noItem);
            emit markupChanged();
            if (!m_selection.empty()) {
                visit(resolved(m_selection), Origin::Outside);
                revealSelection();
            }
        });
}

void GraphState::giveUp(const QString& reason)
{
    m_toReveal = noItem;
    if (m_scene)
        m_openness = m_scene->openness;
    else
        m_failure = reason;
    emit sceneChanged(m_scene, noItem);
}

bool GraphState::isReady() const
{
    return m_scene && !m_layoutJob->isRunning() && !m_markupJob->isRunning();
}

void GraphState::setAnnotations(Annotations annotations)
{
    m_annotations = std::move(annotations);
    ++m_annotationsVersion;
    if (m_scene)
        refreshMarkup();
}

void GraphState::refreshMarkup()
{
    m_markupJob->start(
        {},
        [outline = m_scene->outline, annotations = m_annotations](const Task&) {
            return std::make_shared<const Markup>(outline, annotations);
        },
        [this](MarkupPtr markup) {
            // It may hold the last reference to a diagnosis, which is slow to free.
            MarkupPtr previous = std::exchange(m_markup, std::move(markup));
            emit markupChanged();
            Job::discard(std::move(previous));
        });
}

void GraphState::setOpenness(Openness openness, ItemId anchor)
{
    if (!m_scene || openness == m_openness)
        return;
    m_openness = std::move(openness);
    m_layoutJob->start(
        tr("Drawing the graph"),
        [outline = m_scene->outline, wanted = m_openness, cache = m_cache](const Task& task) {
            return std::make_shared<const Scene>(layOut(outline, wanted, *cache, task));
        },
        [this, anchor](ScenePtr scene) {
            ScenePtr before = std::exchange(m_scene, std::move(scene));
            refreshEmphasis();
            emit sceneChanged(before, anchor);
            if (m_toReveal != noItem)
                emit revealed(std::exchange(m_toReveal, noItem));
            Job::discard(std::move(before));
        });
}

void GraphState::setCompact(bool compact)
{
    Openness openness = m_openness;
    openness.compact = m_isCompact = compact;
    setOpenness(std::move(openness));
}

void GraphState::toggle(ItemId item)
{
    if (!m_scene || !outline()->canOpen(item))
        return;
    Openness openness = m_openness;
    openness.open[item].flip();
    setOpenness(std::move(openness), item);
}

void GraphState::reveal(ItemId item)
{
    Openness openness = m_openness;
    if (openness.reveal(*outline(), item))
        setOpenness(std::move(openness), item);
    if (m_layoutJob->isRunning())
        m_toReveal = item;
    else
        emit revealed(item);
}

GraphState::Visit GraphState::resolved(GraphSelection selection) const
{
    Visit visit{.selection = std::move(selection)};
    for (const std::string& name : visit.selection.nodes)
        if (const ItemId item = outline()->findSelected(name); item != noItem)
            visit.items.push_back(item);
    visit.flow = outline()->findFlow(visit.selection.tensor);
    return visit;
}

void GraphState::select(GraphSelection selection, Origin origin)
{
    if (selection == m_selection)
        return;
    if (!m_scene) {
        m_selection = std::move(selection);
        return;
    }
    visit(resolved(std::move(selection)), origin);
    revealSelection();
}

void GraphState::selectItems(std::vector<ItemId> items, Origin origin)
{
    if (!m_scene)
        return;
    Visit next{.items = std::move(items)};
    std::unordered_set<std::string> seen;
    for (const ItemId id : next.items) {
        const Item& item = (*outline())[id];
        if (item.isTerminal() && item.call == noItem) {
            if (next.items.size() == 1) {
                next.selection.tensor = item.title.toStdString();
                next.flow = outline()->findFlow(next.selection.tensor);
            }
            continue;
        }
        for (std::string& name : outline()->namesOf(id))
            if (seen.insert(name).second)
                next.selection.nodes.push_back(std::move(name));
    }
    visit(std::move(next), origin);
}

void GraphState::selectFlow(FlowId id)
{
    const Flow& flow = outline()->flow(id);
    // A function's inner tensors have no name in the model.
    const bool isNamed = (*outline())[flow.producer].call == noItem;
    visit({.selection = {.tensor = isNamed ? std::string(flow.name) : std::string()}, .flow = id}, Origin::User);
}

void GraphState::visit(Visit visit, Origin origin)
{
    const bool isNew = visit.items != m_items || visit.flow != m_flow;
    if (isNew && (!visit.items.empty() || visit.flow != noFlow)) {
        m_history.resize(std::size_t(m_historyPosition) + 1);
        m_history.push_back(visit);
        if (m_history.size() > longestHistory)
            m_history.erase(m_history.begin());
        m_historyPosition = int(m_history.size()) - 1;
    }
    if (isNew || visit.selection != m_selection)
        apply(std::move(visit), origin);
}

void GraphState::apply(Visit visit, Origin origin)
{
    m_selection = std::move(visit.selection);
    m_items = std::move(visit.items);
    m_flow = visit.flow;
    if (m_items.empty() && m_flow == noFlow)
        m_tracing.reset();
    refreshEmphasis();
    emit selectionChanged(origin);
}

void GraphState::revealSelection()
{
    if (!m_items.empty())
        reveal(m_items.front());
    else if (m_flow != noFlow)
        reveal(outline()->cardOf(outline()->flow(m_flow).producer));
}

bool GraphState::canStep(int steps) const
{
    // With nothing selected, Back first returns to the last selection.
    const int target = m_historyPosition + steps + (steps < 0 && m_items.empty() && m_flow == noFlow ? 1 : 0);
    return target >= 0 && target < std::ssize(m_history);
}

void GraphState::step(int steps)
{
    if (!canStep(steps))
        return;
    m_historyPosition += steps + (steps < 0 && m_items.empty() && m_flow == noFlow ? 1 : 0);
    apply(m_history[m_historyPosition], Origin::User);
    revealSelection();
}

void GraphState::setTracing(std::optional<Direction> direction)
{
    m_tracing = direction;
    refreshEmphasis();
    emit selectionChanged(Origin::Outside);
}

void GraphState::refreshEmphasis()
{
    m_emphasis = {.flow = m_flow};
    if (!m_scene)
        return;
    for (const ItemId item : m_items)
        if (const Box* box = m_scene->boxOf(item))
            m_emphasis.selected.insert(box->item);
    if (!m_tracing)
        return;
    std::vector<ItemId> starts = m_items;
    if (starts.empty() && m_flow != noFlow) {
        const Flow& flow = outline()->flow(m_flow);
        starts = m_tracing == Direction::Upstream ? std::vector{flow.producer} : flow.readers;
    }
    m_emphasis.traced = trace(*outline(), starts, *m_tracing);
}

} // namespace qs
