#include "views/graph/GraphView.h"

#include "core/present/picture/FigureTable.h"
#include "core/present/picture/Guide.h"
#include "core/present/picture/PictureFile.h"
#include "views/common/EmptyState.h"
#include "views/common/FileDialogs.h"
#include "views/common/Job.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"
#include "views/graph/Overlays.h"
#include "views/theme/Theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

namespace qs {

namespace {

constexpr int edge = spacing::normal;
constexpr double zoomStep = 1.25;

} // namespace

struct GraphView::Parts : QObject {
    GraphView* view;
    GraphState* state = new GraphState(view);
    GraphCanvas* canvas = new GraphCanvas(state);
    EmptyState* pages = new EmptyState(canvas);
    Job* exportJob = new Job(view);
    Job* importJob = new Job(view);
    Plate* tools = new Plate(canvas);
    LegendBar* legend = new LegendBar(canvas);
    Plate* zoomTools = new Plate(canvas);
    Plate* trail = new Plate(canvas);
    QLabel* trailText = makeLabel({}, TextStyle::Muted);

    Minimap* minimap = new Minimap(canvas);
    QToolButton* coloringButton = new QToolButton;
    QToolButton* zoomButton = new QToolButton;
    QActionGroup* colorings = new QActionGroup(view);
    std::map<Action, QAction*> actions;

    DiagnosisPtr diagnosis;
    PlannedTypesPtr planned;
    std::map<Coloring, OverlayPtr> overlays;
    Coloring coloring = Coloring::Status;
    bool fitsNextScene = false;

    explicit Parts(GraphView* owner) : view(owner)
    {
        makeColumn(view, 0)->addWidget(pages);
        view->setFocusProxy(canvas);
        canvas->installEventFilter(this);

        addMovingActions();
        addFoldingActions();
        addSelectionActions();
        addColorings();
        buildTools();

        connect(state, &GraphState::sceneChanged, this, &Parts::refresh);
        connect(state, &GraphState::sceneChanged, this, [this] {
            if (std::exchange(fitsNextScene, false))
                canvas->zoomToFit();
        });
        connect(state, &GraphState::markupChanged, this, &Parts::refresh);
        connect(&Theme::instance(), &Theme::changed, this, &Parts::refresh);
        connect(state, &GraphState::selectionChanged, this, [this](GraphState::Origin origin) {
            enableActions();
            minimap->update();
            if (origin == GraphState::Origin::User)
                emit view->selectionChanged(GraphSelection(state->selection()));
        });
        connect(canvas, &GraphCanvas::viewChanged, this, &Parts::followView);
        connect(canvas, &GraphCanvas::menuRequested, this, &Parts::showMenu);
        annotate();
        refresh();
    }

    template <typename Slot>
    QAction* add(Action id, const QString& text, std::optional<Icon> icon, const QList<QKeySequence>& keys, Slot slot)
    {
        auto* action = new QAction(icon ? iconOf(*icon) : QIcon(), text, view);
        action->setShortcuts(keys);
        if (!keys.isEmpty())
            action->setToolTip(
                GraphView::tr("%1 (%2)").arg(action->iconText(), keys.front().toString(QKeySequence::NativeText)));
        // Plain letters must stay free for typing elsewhere, and two views can share a window.
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        view->addAction(action);
        connect(action, &QAction::triggered, this, slot);
        return actions[id] = action;
    }

    void addMovingActions()
    {
        add(Action::Back, GraphView::tr("Back"), Icon::Back, {QKeySequence::Back}, [this] { state->step(-1); });
        add(Action::Forward, GraphView::tr("Forward"), Icon::Forward, {QKeySequence::Forward},
            [this] { state->step(1); });
        add(Action::ZoomIn, GraphView::tr("Zoom In"), Icon::ZoomIn,
            {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal, Qt::Key_Plus, Qt::Key_Equal},
            [this] { canvas->zoomBy(zoomStep); });
        add(Action::ZoomOut, GraphView::tr("Zoom Out"), Icon::ZoomOut, {QKeySequence::ZoomOut, Qt::Key_Minus},
            [this] { canvas->zoomBy(1 / zoomStep); });
        add(Action::ActualSize, GraphView::tr("Actual Size"), {}, {Qt::CTRL | Qt::Key_0, Qt::Key_0},
            [this] { canvas->zoomBy(1 / canvas->zoom()); });
        add(Action::Fit, GraphView::tr("Fit Graph"), Icon::Fit, {Qt::Key_F}, &Parts::fit);
        for (QAction* action :
             {add(Action::Minimap, GraphView::tr("Minimap"), Icon::Minimap, {Qt::Key_M}, &Parts::arrange),
              add(Action::Legend, GraphView::tr("Legend"), {}, {Qt::Key_L}, &Parts::arrange)}) {
            action->setCheckable(true);
            action->setChecked(true);
        }
    }

    void addFoldingActions()
    {
        const auto openAll = [this](bool open) {
            Openness openness = state->openness();
            openness.open = Openness::uniform(*state->outline(), open).open;
            state->setOpenness(std::move(openness));
        };
        add(Action::OpenAll, GraphView::tr("Open All Groups"), Icon::Expand, {Qt::Key_E}, [openAll] { openAll(true); });
        add(Action::CloseAll, GraphView::tr("Close All Groups"), Icon::Collapse, {Qt::Key_C},
            [openAll] { openAll(false); });
        add(Action::RawGraph, GraphView::tr("Raw Graph"), Icon::Layers, {Qt::Key_R}, [this](bool raw) {
            Openness openness = state->openness();
            openness.raw = raw;
            state->setOpenness(std::move(openness));
        })->setCheckable(true);
        add(Action::Compact, GraphView::tr("Compact Cards"), Icon::Table, {Qt::Key_K}, [this](bool compact) {
            state->setCompact(compact);
        })->setCheckable(true);
    }

    /// A long, thin graph would shrink to a line, so its groups close until the whole can be read.
    void fit()
    {
        constexpr double legibleZoom = 0.3;
        const Scene& scene = *state->scene();
        const double shortening = canvas->height() / (scene.bounds.height() * legibleZoom);
        const bool isThin = canvas->width() > scene.bounds.width() * legibleZoom;
        const Openness overview =
            scene.openness.overview(*scene.outline, std::size_t(double(scene.boxes.size()) * shortening));
        fitsNextScene = isThin && shortening < 1 && overview != state->openness();
        fitsNextScene ? state->setOpenness(overview) : canvas->zoomToFit();
    }

    void importFigures()
    {
        const auto file =
            askOpenFile(view, GraphView::tr("Colour by Figures"), GraphView::tr("Tables (*.csv *.tsv *.txt)"));
        if (!file || !state->model())
            return;
        const auto show = [this, model = state->model()](const std::vector<Overlay>& columns) {
            QStringList titles;
            for (const Overlay& column : columns)
                titles << column.title;
            bool isChosen = true;
            const QString title = titles.size() == 1
                                      ? titles.front()
                                      : QInputDialog::getItem(view, GraphView::tr("Colour by Figures"),
                                                              GraphView::tr("Column"), titles, 0, false, &isChosen);
            if (!isChosen || state->model() != model)
                return;
            view->setOverlay(Coloring::Figures, std::make_shared<const Overlay>(columns[titles.indexOf(title)]));
            view->setColoring(Coloring::Figures);
        };
        importJob->start(
            GraphView::tr("Reading the figures"),
            [file = *file, model = state->model()](const Task& task) { return readFigureTable(file, *model, task); },
            show);
    }

    void addSelectionActions()
    {
        const auto tracer = [this](Direction direction) {
            return [this, direction](bool on) { state->setTracing(on ? std::optional(direction) : std::nullopt); };
        };
        add(Action::TraceUpstream, GraphView::tr("Trace Upstream"), Icon::Upstream, {Qt::Key_U},
            tracer(Direction::Upstream))
            ->setCheckable(true);
        add(Action::TraceDownstream, GraphView::tr("Trace Downstream"), Icon::Downstream, {Qt::Key_D},
            tracer(Direction::Downstream))
            ->setCheckable(true);
        add(Action::SelectRepeats, GraphView::tr("Select in All Repeats"), Icon::Copy, {Qt::Key_A}, [this] {
            state->select({.nodes = view->inAllRepeats(state->selection().nodes)}, GraphState::Origin::User);
        });
        add(Action::ImportFigures, GraphView::tr("Colour by Figures from a File…"), Icon::Import, {},
            &Parts::importFigures);
        add(Action::ExportPicture, GraphView::tr("Export Picture…"), Icon::Image, {}, &Parts::exportPicture);
        add(Action::ExportSelection, GraphView::tr("Export Selection as Model…"), Icon::Cut, {},
            [this] { emit view->cutRequested(state->scene()->outline, std::vector(state->selection().nodes)); });
    }

    void addColorings()
    {
        for (const auto& spelling : spellings(Coloring{})) {
            QAction* action = colorings->addAction(titleOf(spelling.value));
            action->setCheckable(true);
            action->setShortcut(Qt::Key_1 + int(spelling.value));
            action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
            view->addAction(action);
            connect(action, &QAction::triggered, this, [this, chosen = spelling.value] { view->setColoring(chosen); });
        }
    }

    void buildTools()
    {
        auto* menu = new QMenu(coloringButton);
        menu->addSection(GraphView::tr("Colour by"));
        menu->addActions(colorings->actions());
        menu->addAction(actions[Action::ImportFigures]);
        coloringButton->setAccessibleName(GraphView::tr("Colour by"));
        coloringButton->setToolTip(coloringButton->accessibleName());
        coloringButton->setAutoRaise(true);
        coloringButton->setIcon(iconOf(Icon::ChevronDown, Tint::Muted));
        coloringButton->setIconSize({14, 14});
        coloringButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(coloringButton, &QToolButton::clicked, menu,
                [this, menu] { menu->popup(coloringButton->mapToGlobal(coloringButton->rect().bottomLeft())); });

        zoomButton->setAutoRaise(true);
        zoomButton->setAccessibleName(actions[Action::ActualSize]->text());
        zoomButton->setToolTip(actions[Action::ActualSize]->toolTip());
        zoomButton->setFixedWidth(view->fontMetrics().horizontalAdvance("400%") + 22);
        connect(zoomButton, &QToolButton::clicked, actions[Action::ActualSize], &QAction::trigger);

        const auto button = [this](Action action) { return makeToolButton(actions[action]); };
        const auto fill = [](Plate* plate, const QMargins& margins, std::initializer_list<QWidget*> widgets) {
            auto* row = new QHBoxLayout(plate);
            row->setContentsMargins(margins);
            row->setSpacing(0);
            row->setSizeConstraint(QLayout::SetFixedSize);
            for (QWidget* widget : widgets) {
                widget->setFocusPolicy(widget->focusPolicy() == Qt::NoFocus ? Qt::NoFocus : Qt::TabFocus);
                row->addWidget(widget);
            }
        };
        fill(tools, {2, 2, 2, 2},
             {coloringButton, button(Action::OpenAll), button(Action::CloseAll), button(Action::RawGraph),
              button(Action::Compact)});
        fill(zoomTools, {2, 2, 2, 2},
             {button(Action::ZoomOut), zoomButton, button(Action::ZoomIn), button(Action::Fit)});
        fill(trail, {8, 3, 8, 3}, {trailText});
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            arrange();
        return false;
    }

    void annotate()
    {
        const auto overlay = overlays.find(coloring);
        Annotations annotations = state->annotations();
        annotations.diagnosis = diagnosis;
        annotations.planned = planned;
        annotations.coloring = coloring;
        annotations.overlay = overlay == overlays.end() ? nullptr : overlay->second;
        state->setAnnotations(std::move(annotations));

        for (int number = 0; QAction* action : colorings->actions()) {
            const auto own = Coloring(number++);
            action->setChecked(own == coloring);
            action->setEnabled(own <= Coloring::Size || overlays.contains(own));
        }
        coloringButton->setText(titleOf(coloring));
    }

    void refresh()
    {
        if (state->failure().isEmpty())
            pages->showContent();
        else
            pages->showMessage({Icon::Graph, GraphView::tr("The graph is not drawn"), state->failure(),
                                GraphView::tr("Draw Again"), [this] { state->setModel(state->model()); }});
        legend->refresh();
        enableActions();
        arrange();
        if (state->isReady())
            emit view->pictureReady();
    }

    void enableActions()
    {
        const bool hasPicture = state->scene() != nullptr;
        for (const auto& [id, action] : actions)
            action->setEnabled(hasPicture);
        const bool hasNodes = hasPicture && !state->selection().nodes.empty();
        const bool hasSelection = !state->selectedItems().empty() || state->selectedFlow() != noFlow;
        actions[Action::Back]->setEnabled(state->canStep(-1));
        actions[Action::Forward]->setEnabled(state->canStep(1));
        actions[Action::RawGraph]->setChecked(state->openness().raw);
        actions[Action::Compact]->setChecked(state->isCompact());
        actions[Action::SelectRepeats]->setEnabled(hasNodes);
        actions[Action::ExportSelection]->setEnabled(hasNodes);
        actions[Action::TraceUpstream]->setEnabled(hasSelection);
        actions[Action::TraceDownstream]->setEnabled(hasSelection);
        actions[Action::TraceUpstream]->setChecked(state->tracing() == Direction::Upstream);
        actions[Action::TraceDownstream]->setChecked(state->tracing() == Direction::Downstream);
    }

    void arrange()
    {
        const bool hasPicture = state->scene() != nullptr;
        const QRect room = canvas->rect().adjusted(edge, edge, -edge, -edge);
        coloringButton->setVisible(!state->annotations().changes);
        tools->adjustSize();
        zoomTools->adjustSize();
        tools->move(room.topLeft());
        tools->setVisible(hasPicture);
        const bool hasLegend = actions[Action::Legend]->isChecked();
        legend->arrange(zoomTools->size());
        legend->setVisible(hasPicture && hasLegend);
        zoomTools->move((hasLegend ? canvas->rect() : room).bottomRight() - zoomTools->rect().bottomRight());
        zoomTools->setFlat(hasLegend);
        zoomTools->setVisible(hasPicture);
        const int floor = hasLegend ? legend->y() : zoomTools->y();
        minimap->refresh({std::min(room.width() / 8, 150), std::max(40, floor - room.top() - edge)});
        minimap->move(room.topRight() - minimap->rect().topRight());
        followView();
    }

    void followView()
    {
        const ScenePtr& scene = state->scene();
        zoomButton->setText(GraphView::tr("%1%").arg(qRound(canvas->zoom() * 100)));
        minimap->setVisible(scene && actions[Action::Minimap]->isChecked() &&
                            !canvas->visibleArea().adjusted(-24, -24, 24, 24).contains(scene->bounds));

        canvas->setCovered({0, tools->geometry().bottom(), minimap->isHidden() ? 0 : canvas->width() - minimap->x(),
                            legend->isHidden() ? 0 : legend->height()});

        // Once a frame's header has scrolled away, this says where the reader is.
        const QString path =
            scene ? framesAbove(*scene, canvas->visibleArea()).join(QStringLiteral("  ›  ")) : QString();
        const int left = tools->isHidden() ? edge : tools->geometry().right() + edge;
        const int room = (minimap->isHidden() ? canvas->width() : minimap->x()) - left - edge - 16;
        trailText->setText(trailText->fontMetrics().elidedText(path, Qt::ElideLeft, room));
        trail->adjustSize();
        trail->move(left, edge + (tools->height() - trail->height()) / 2);
        trail->setVisible(!path.isEmpty() && room > 60);
    }

    void showMenu(const QPoint& position)
    {
        auto* menu = new QMenu(view);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        emit view->contextMenuOpening(menu);
        menu->addSeparator();
        const GraphSelection& selection = state->selection();
        if (state->selectedItems().size() == 1)
            if (const Box* box = state->scene()->boxOf(state->selectedItems().front());
                state->outline()->canOpen(box->item))
                menu->addAction(iconOf(box->open ? Icon::Collapse : Icon::Expand),
                                box->open ? GraphView::tr("Close") : GraphView::tr("Open"), this,
                                [this, item = box->item] { state->toggle(item); });
        if (!selection.empty()) {
            menu->addActions(
                {actions[Action::SelectRepeats], actions[Action::TraceUpstream], actions[Action::TraceDownstream]});
            menu->addAction(selection.nodes.size() > 1 ? GraphView::tr("Copy Names") : GraphView::tr("Copy Name"), this,
                            [this] { QApplication::clipboard()->setText(state->selection().text()); });
            menu->addAction(actions[Action::ExportSelection]);
            menu->addSeparator();
        }
        menu->addActions({actions[Action::Fit], actions[Action::OpenAll], actions[Action::CloseAll],
                          actions[Action::RawGraph], actions[Action::ExportPicture]});
        menu->popup(position);
    }

    void exportPicture()
    {
        const Path stem = state->model()->path().stem();
        const auto path =
            askSaveFile(view, GraphView::tr("Export Picture"), GraphView::tr("Pictures (*.svg *.png *.pdf)"),
                        Path(stem.empty() ? "graph" : stem).concat(".svg"));
        if (!path || !state->scene())
            return;
        exportJob->start(
            GraphView::tr("Exporting the picture"),
            [path = *path, scene = state->scene(), markup = state->markup(), shade = Theme::shade()](const Task& task) {
                return writePicture(path, scene, markup, shade, task);
            },
            [this, path](QSize) { emit view->exported(GraphView::tr("Wrote %1.").arg(pathText(*path))); });
    }
};

GraphView::GraphView(QWidget* parent) : QWidget(parent), m_parts(std::make_unique<Parts>(this)) {}

GraphView::~GraphView() = default;

void GraphView::setModel(ModelPtr model)
{
    m_parts->diagnosis = nullptr;
    m_parts->planned = nullptr;
    m_parts->overlays.clear();
    m_parts->state->setModel(nullptr);
    if (coloring() > Coloring::Size)
        setColoring(Coloring::Status);
    m_parts->annotate();
    m_parts->state->setModel(std::move(model));
}

void GraphView::setDiagnosis(DiagnosisPtr diagnosis)
{
    m_parts->diagnosis = std::move(diagnosis);
    m_parts->annotate();
}

void GraphView::setPlannedTypes(PlannedTypesPtr types)
{
    m_parts->planned = std::move(types);
    m_parts->annotate();
}

void GraphView::setOverlay(Coloring coloring, OverlayPtr overlay)
{
    if (overlay)
        m_parts->overlays[coloring] = std::move(overlay);
    else if (m_parts->overlays.erase(coloring) > 0 && m_parts->coloring == coloring)
        setColoring(Coloring::Status);
    m_parts->annotate();
}

void GraphView::setColoring(Coloring coloring)
{
    if (coloring == m_parts->coloring || (coloring > Coloring::Size && !m_parts->overlays.contains(coloring)))
        return;
    m_parts->coloring = coloring;
    m_parts->annotate();
}

Coloring GraphView::coloring() const
{
    return m_parts->coloring;
}

const GraphSelection& GraphView::selection() const
{
    return m_parts->state->selection();
}

void GraphView::setSelection(const GraphSelection& selection)
{
    m_parts->state->select(selection, GraphState::Origin::Outside);
}

std::vector<std::string> GraphView::inAllRepeats(const std::vector<std::string>& nodes) const
{
    const Outline* outline = m_parts->state->outline();
    return outline ? qs::inAllRepeats(*outline, nodes) : nodes;
}

QAction* GraphView::action(Action action) const
{
    return m_parts->actions.at(action);
}

QList<QAction*> GraphView::coloringActions() const
{
    return m_parts->colorings->actions();
}

bool GraphView::isReady() const
{
    return m_parts->state->isReady();
}

QRect GraphView::rectOf(const std::string& node) const
{
    const ScenePtr& scene = m_parts->state->scene();
    const Box* box = scene ? scene->boxOf(scene->outline->findNode(node)) : nullptr;
    return box ? m_parts->canvas->toWidget(box->rect).toRect() : QRect();
}

QWidget* GraphView::canvasWidget() const
{
    return m_parts->canvas;
}

GraphCanvas* GraphView::canvas() const
{
    return m_parts->canvas;
}

} // namespace qs
