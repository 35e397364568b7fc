#include "views/graph/GraphCanvas.h"

#include "core/present/picture/Guide.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QRubberBand>
#include <QToolTip>

#include <cmath>

namespace qs {

namespace {

constexpr double leastZoom = 0.02;
constexpr double greatestZoom = 4;
/// The first view is never smaller than can be read.
constexpr double readableZoom = 0.8;
constexpr double greatestFit = 1.25;
/// What the first view leaves to the tools, the legend and the minimap, which take their sizes only after it.
constexpr double topInset = 24;
constexpr double bottomInset = 28;
constexpr double toolsWidth = 260;
constexpr double minimapWidth = 100;
constexpr double pixelsPerNotch = 110;
constexpr double zoomPerNotch = 1.2;

/// Text in a scene is 12 pixels high; a reader who has set a larger font starts closer.
double naturalZoom(const QWidget& widget)
{
    return std::max(1.0, QFontInfo(widget.font()).pixelSize() / 13.0);
}

} // namespace

GraphCanvas::GraphCanvas(GraphState* state, QWidget* parent)
    : QWidget(parent), m_state(state), m_band(new QRubberBand(QRubberBand::Rectangle, this))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Graph"));
    m_band->hide();

    connect(state, &GraphState::sceneChanged, this, [this](const ScenePtr& before, ItemId anchor) {
        restyle();
        if (!before || (m_isAtBeginning && before->openness.compact != m_state->scene()->openness.compact))
            showBeginning();
        else if (before != m_state->scene())
            keepPlace(*before, anchor);
    });
    connect(state, &GraphState::markupChanged, this, &GraphCanvas::restyle);
    connect(&Theme::instance(), &Theme::changed, this, &GraphCanvas::restyle);
    connect(state, &GraphState::revealed, this, &GraphCanvas::scrollTo);
    connect(state, &GraphState::selectionChanged, this, [this] {
        const std::vector<ItemId>& items = m_state->selectedItems();
        const Hit current{.item = items.empty() ? noItem : items.front(), .flow = m_state->selectedFlow()};
        setAccessibleDescription(m_state->markup() ? describe(*m_state->markup(), current) : QString());
        update();
    });
}

void GraphCanvas::restyle()
{
    m_painter.reset();
    if (m_state->scene())
        m_painter.emplace(m_state->scene(), m_state->markup(), Theme::shade());
    update();
}

const Box* GraphCanvas::centralBox() const
{
    return m_state->scene() ? nearestBox(*m_state->scene(), visibleArea().center()) : nullptr;
}

void GraphCanvas::setView(QPointF scenePoint, QPointF widgetPoint, double zoom)
{
    m_isAtBeginning = false;
    moveView(scenePoint, widgetPoint, zoom);
}

void GraphCanvas::moveView(QPointF scenePoint, QPointF widgetPoint, double zoom)
{
    if (!m_state->scene())
        return;
    m_zoom = std::clamp(zoom, leastZoom, greatestZoom);
    // Some of the graph always stays in sight. Whole pixels keep lines sharp.
    const QSizeF extent = m_state->scene()->bounds.size() * m_zoom;
    const auto limited = [](double offset, double length, double room) {
        const double kept = std::min({length, room / 2, 140.0});
        return std::round(std::clamp(offset, kept - length, room - kept));
    };
    const QPointF offset = widgetPoint - scenePoint * m_zoom;
    m_offset = {limited(offset.x(), extent.width(), width()), limited(offset.y(), extent.height(), height())};
    update();
    emit viewChanged();
}

void GraphCanvas::panBy(QPointF pixels)
{
    setView({0, 0}, m_offset + pixels, m_zoom);
}

void GraphCanvas::zoomAt(QPointF point, double factor)
{
    setView(toScene(point), point, m_zoom * factor);
}

void GraphCanvas::zoomBy(double factor)
{
    zoomAt(QRectF(rect()).center(), factor);
}

void GraphCanvas::zoomToFit()
{
    if (!m_state->scene())
        return;
    const QRectF bounds = m_state->scene()->bounds;
    const QRectF room = rect().adjusted(0, 0, 0, -m_covered.bottom());
    const double zoom =
        std::min({room.width() / bounds.width(), room.height() / bounds.height(), greatestFit * naturalZoom(*this)});
    const QPointF centre(bounds.center().x(), zoom < leastZoom ? visibleArea().center().y() : bounds.center().y());
    setView(centre, room.center(), zoom);
}

void GraphCanvas::showBeginning()
{
    m_isAtBeginning = true;
    const ScenePtr& scene = m_state->scene();
    if (!scene || scene->boxes.empty())
        return;
    const QRectF bounds = scene->bounds;
    const double natural = naturalZoom(*this);
    const double tall = height() - bottomInset;
    const double fitting = std::min(width() / bounds.width(), (tall - topInset) / bounds.height());
    if (fitting >= readableZoom * natural) {
        moveView(bounds.center(), {width() / 2.0, (tall + topInset / 2) / 2}, std::min(fitting, greatestFit * natural));
        return;
    }

    // The first cards, as small as they must be to lie beside the minimap.
    QRectF cards;
    for (const int number : scene->boxIndex.within({0, 0, bounds.width(), tall / natural / readableZoom}))
        cards |= scene->boxes[number].open ? QRectF() : scene->boxes[number].rect;
    const double room = std::max(1.0, width() - minimapWidth - 2 * spacing::wide);
    const bool allFit = !cards.isEmpty() && cards.width() * readableZoom * natural <= room;
    const double zoom = allFit ? std::min(natural, room / cards.width()) : natural;
    if (!allFit)
        cards = scene->boxes.front().rect;
    const double middle = std::min(width() / 2.0, spacing::wide + room - cards.width() * zoom / 2);
    const QRectF underTools(cards.center().x() - middle / zoom, 0, toolsWidth / zoom, 2 * topInset / zoom);
    moveView({cards.center().x(), 0}, {middle, scene->boxIndex.within(underTools).empty() ? -topInset / 2 : topInset},
             zoom);
}

void GraphCanvas::keepPlace(const Scene& before, ItemId anchor)
{
    const bool isGeneral = anchor == noItem;
    if (isGeneral) {
        const Box* central = nearestBox(before, visibleArea().center());
        anchor = central ? central->item : noItem;
    }
    const Scene& scene = *m_state->scene();
    const Box* old = before.boxOf(anchor);
    const Box* now = scene.boxOf(anchor);
    if (!old || !now) {
        showBeginning();
        return;
    }
    // The place where the data enters stays put, so the path that the reader was following does too.
    const auto entrance = [](const Box& box) {
        return QPointF(box.freeLeft < box.rect.width() ? box.rect.left() + box.freeLeft : box.rect.center().x(),
                       box.rect.top());
    };
    QPointF place = entrance(*old) * m_zoom + m_offset;
    if (isGeneral && scene.bounds.width() * m_zoom < width())
        place.setX(width() / 2.0 + (entrance(*now).x() - scene.bounds.center().x()) * m_zoom);
    setView(entrance(*now), place, m_zoom);
    if (!now->rect.intersects(visibleArea()))
        scrollTo(anchor);
}

void GraphCanvas::scrollTo(ItemId item)
{
    const Box* box = m_state->scene()->boxOf(item);
    if (!box)
        return;
    constexpr double tooSmallToRead = 0.4;
    const double zoom = m_zoom < tooSmallToRead ? readableZoom : m_zoom;
    QRectF wanted = box->rect;
    wanted.setHeight(std::min(wanted.height(), height() / zoom / 2));
    const QRectF room = rect().marginsRemoved(m_covered + spacing::normal);
    const QRectF shown = toWidget(wanted);
    if (zoom == m_zoom && room.contains(shown))
        return;
    const bool isInColumn = zoom == m_zoom && shown.left() >= room.left() && shown.right() <= room.right();
    setView(wanted.center(), {isInColumn ? shown.center().x() : room.center().x(), room.center().y()}, zoom);
}

void GraphCanvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const CanvasColors& colors = canvasColors(Theme::shade());
    painter.fillRect(event->rect(), colors.background);
    if (!m_painter)
        return;
    painter.translate(m_offset);
    painter.scale(m_zoom, m_zoom);
    const QRectF area(toScene(event->rect().topLeft()), QSizeF(event->rect().size()) / m_zoom);
    m_painter->paint(painter, area, m_zoom, m_state->emphasis());
}

void GraphCanvas::resizeEvent(QResizeEvent* event)
{
    if (m_isAtBeginning)
        showBeginning();
    else
        panBy({event->oldSize().isValid() ? (width() - event->oldSize().width()) / 2.0 : 0, 0});
}

Hit GraphCanvas::hitAt(QPointF point) const
{
    constexpr double reach = 4;
    return m_state->scene() ? m_state->scene()->hitAt(toScene(point), reach / m_zoom) : Hit();
}

bool GraphCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = m_state->markup() ? describe(*m_state->markup(), hitAt(help->pos())) : QString();
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this,
                           QRect(help->pos() - QPoint(8, 8), QSize(16, 16)));
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(gesture->position(), 1 + gesture->value());
        else if (gesture->gestureType() == Qt::PanNativeGesture)
            panBy(gesture->delta());
        else if (gesture->gestureType() == Qt::SmartZoomNativeGesture)
            zoomAt(gesture->position(), (m_zoom < readableZoom ? 1 : 0.3) / m_zoom);
        return true;
    }
    return QWidget::event(event);
}

void GraphCanvas::wheelEvent(QWheelEvent* event)
{
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const QPointF pixels = event->pixelDelta().isNull() ? notches * pixelsPerNotch : QPointF(event->pixelDelta());
    if (event->modifiers() & Qt::ControlModifier)
        zoomAt(event->position(), std::pow(zoomPerNotch, notches.y()));
    else
        panBy(event->modifiers() & Qt::ShiftModifier && pixels.x() == 0 ? pixels.transposed() : pixels);
    hover(hitAt(event->position()));
}

void GraphCanvas::mousePressEvent(QMouseEvent* event)
{
    m_dragStart = m_dragLast = event->position();
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        m_state->step(event->button() == Qt::BackButton ? -1 : 1);
    else if (event->button() != Qt::RightButton)
        m_drag = event->button() == Qt::LeftButton ? Drag::Undecided : Drag::Pan;
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF position = event->position();
    if (m_drag == Drag::Undecided && (position - m_dragStart).manhattanLength() >= QApplication::startDragDistance())
        m_drag = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier) ? Drag::Band : Drag::Pan;

    if (m_drag == Drag::Pan) {
        setCursor(Qt::ClosedHandCursor);
        panBy(position - std::exchange(m_dragLast, position));
    } else if (m_drag == Drag::Band) {
        m_band->setGeometry(QRectF(m_dragStart, position).normalized().toRect());
        m_band->show();
    } else {
        hover(hitAt(position));
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    unsetCursor();
    m_band->hide();
    if (drag == Drag::Undecided)
        click(hitAt(event->position()), event->modifiers());
    else if (drag == Drag::Band)
        selectWithin(m_band->geometry(), event->modifiers() & Qt::ControlModifier);
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        mousePressEvent(event);
        return;
    }
    // On a chevron, the first click has done the work.
    const Hit hit = hitAt(event->position());
    if (hit.item != noItem && !hit.toggle) {
        m_state->toggle(hit.item);
    } else if (hit.stub) {
        const ItemId producer = m_state->outline()->cardOf(m_state->outline()->flow(hit.flow).producer);
        m_state->selectItems({producer});
        m_state->reveal(producer);
    }
}

void GraphCanvas::leaveEvent(QEvent*)
{
    hover({});
}

void GraphCanvas::hover(const Hit& hit)
{
    if (hit == m_state->emphasis().hovered)
        return;
    m_state->setHovered(hit);
    setCursor(hit.toggle || hit.flow != noFlow ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void GraphCanvas::click(const Hit& hit, Qt::KeyboardModifiers modifiers)
{
    const bool extends = modifiers & (Qt::ControlModifier | Qt::ShiftModifier);
    std::vector<ItemId> items = extends ? m_state->selectedItems() : std::vector<ItemId>();
    if (hit.toggle) {
        m_state->toggle(hit.item);
    } else if (hit.flow != noFlow && !extends) {
        m_state->selectFlow(hit.flow);
    } else {
        const auto isHit = [&](ItemId item) { return m_state->scene()->boxOf(item)->item == hit.item; };
        if (hit.item != noItem && std::erase_if(items, isHit) == 0)
            items.insert(items.begin(), hit.item);
        m_state->selectItems(std::move(items));
    }
}

void GraphCanvas::selectWithin(const QRect& band, bool extend)
{
    const ScenePtr& scene = m_state->scene();
    if (!scene)
        return;
    std::vector<ItemId> items = extend ? m_state->selectedItems() : std::vector<ItemId>();
    for (const int number : scene->boxIndex.within({toScene(band.topLeft()), QSizeF(band.size()) / m_zoom}))
        if (const Box& box = scene->boxes[number]; !box.open && !(*scene->outline)[box.item].isTerminal() &&
                                                   !(extend && m_state->emphasis().selected.contains(box.item)))
            items.push_back(box.item);
    m_state->selectItems(std::move(items));
}

void GraphCanvas::walk(int key)
{
    const Scene& scene = *m_state->scene();
    const Box* next = centralBox();
    if (!m_state->selectedItems().empty()) {
        const Heading heading = key == Qt::Key_Up     ? Heading::Up
                                : key == Qt::Key_Down ? Heading::Down
                                : key == Qt::Key_Left ? Heading::Left
                                                      : Heading::Right;
        next = neighbourOf(scene, *scene.boxOf(m_state->selectedItems().front()), heading);
    } else if (m_state->selectedFlow() != noFlow) {
        const Flow& flow = scene.outline->flow(m_state->selectedFlow());
        next = scene.boxOf(key == Qt::Key_Down && !flow.readers.empty() ? flow.readers.front() : flow.producer);
    }
    if (next) {
        m_state->selectItems({next->item});
        scrollTo(next->item);
    }
}

/// Ends a trace; else goes from one item to the frame around it; else selects nothing.
void GraphCanvas::backOut()
{
    if (m_state->tracing()) {
        m_state->setTracing({});
        return;
    }
    const Scene& scene = *m_state->scene();
    ItemId frame = noItem;
    if (m_state->selectedItems().size() == 1) {
        frame = (*scene.outline)[scene.boxOf(m_state->selectedItems().front())->item].parent;
        while (frame != noItem && scene.boxNumbers[frame] < 0)
            frame = (*scene.outline)[frame].parent;
    }
    m_state->selectItems(frame == noItem ? std::vector<ItemId>() : std::vector{frame});
}

void GraphCanvas::keyPressEvent(QKeyEvent* event)
{
    if (!m_state->scene() || event->modifiers() & Qt::AltModifier) {
        event->ignore();
        return;
    }
    if (event->matches(QKeySequence::SelectAll)) {
        std::vector<ItemId> items = m_state->outline()->children(rootItem);
        std::erase_if(items, [this](ItemId item) { return (*m_state->outline())[item].isTerminal(); });
        m_state->selectItems(std::move(items));
        return;
    }
    const QRectF bounds = m_state->scene()->bounds;
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_Left:
    case Qt::Key_Right: walk(event->key()); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!m_state->selectedItems().empty())
            m_state->toggle(m_state->scene()->boxOf(m_state->selectedItems().front())->item);
        break;
    case Qt::Key_Escape: backOut(); break;
    case Qt::Key_PageUp: panBy({0, height() * 0.85}); break;
    case Qt::Key_PageDown: panBy({0, -height() * 0.85}); break;
    case Qt::Key_Home: showBeginning(); break;
    case Qt::Key_End:
        if (const Box* last = nearestBox(*m_state->scene(), {bounds.center().x(), bounds.bottom()}))
            setView({last->rect.center().x(), bounds.bottom()}, QPointF(width() / 2.0, height() - m_covered.bottom()),
                    m_zoom);
        break;
    default: event->ignore();
    }
}

void GraphCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_state->scene())
        return;
    if (event->reason() == QContextMenuEvent::Mouse) {
        Hit hit = hitAt(event->pos());
        hit.toggle = false;
        // A closed group that only hides the selection is not selected itself.
        const bool isSelected =
            m_state->emphasis().selected.contains(hit.item) &&
            (!(*m_state->outline())[hit.item].isGroup() || std::ranges::contains(m_state->selectedItems(), hit.item));
        if (hit.flow != noFlow || (hit.item != noItem && !isSelected))
            click(hit, Qt::NoModifier);
    }
    emit menuRequested(event->globalPos());
}

} // namespace qs
