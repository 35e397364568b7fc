#include "views/graph/Overlays.h"

#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace qs {

namespace {

constexpr int mapInset = 5;
constexpr double leastMapScale = 0.028;
constexpr double greatestMapScale = 0.11;

} // namespace

Plate::Plate(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void Plate::paintEvent(QPaintEvent*)
{
    if (m_isFlat)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::colors().border);
    painter.setBrush(Theme::colors().surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

LegendBar::LegendBar(GraphCanvas* canvas) : Plate(canvas), m_canvas(canvas)
{
    setObjectName("legend");
    setAccessibleName(Tr::tr("Legend"));
}

void LegendBar::refresh()
{
    m_legend.reset();
    if (const MarkupPtr& markup = m_canvas->state()->markup())
        m_legend.emplace(*markup, Theme::shade(), 0);
    setAccessibleDescription(m_legend ? m_legend->words().join('\n') : QString());
    update();
}

void LegendBar::arrange(QSize reserved)
{
    int height = reserved.height();
    if (m_legend) {
        m_legend->wrap(m_canvas->width() - reserved.width() - 2 * spacing::wide);
        height = std::max(height, int(m_legend->size().height()) + spacing::tight);
    }
    setGeometry(0, m_canvas->height() - height, m_canvas->width(), height);
}

QPointF LegendBar::origin() const
{
    return {spacing::wide, std::round((height() - m_legend->size().height()) / 2)};
}

bool LegendBar::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_legend)
        return Plate::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString meaning = m_legend->meaningAt(help->pos() - origin());
    QToolTip::showText(help->globalPos(), meaning.isEmpty() ? meaning : plainToolTip(meaning), this);
    return true;
}

void LegendBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::colors().surface);
    painter.fillRect(0, 0, width(), 1, Theme::colors().border);
    if (!m_legend)
        return;
    painter.translate(origin());
    m_legend->paint(painter);
}

Minimap::Minimap(GraphCanvas* canvas) : Plate(canvas), m_canvas(canvas)
{
    setObjectName("minimap");
    setAccessibleName(Tr::tr("Minimap"));
    connect(canvas, &GraphCanvas::viewChanged, this, qOverload<>(&QWidget::update));
}

void Minimap::refresh(QSize room)
{
    const GraphState& state = *m_canvas->state();
    m_painter.reset();
    if (!state.scene())
        return;
    m_painter.emplace(state.scene(), state.markup(), Theme::shade());
    const QSizeF bounds = state.scene()->bounds.size();
    const QSizeF inside = room.shrunkBy({mapInset, mapInset, mapInset, mapInset});
    // Only blocks are drawn, so the two directions can have scales of their own.
    m_scale = {std::min(inside.width() / bounds.width(), greatestMapScale),
               std::clamp(inside.height() / bounds.height(), leastMapScale, greatestMapScale)};
    const QSizeF picture(bounds.width() * m_scale.width(), bounds.height() * m_scale.height());
    resize(picture.boundedTo(inside).toSize().grownBy({mapInset, mapInset, mapInset, mapInset}));
    update();
}

QRectF Minimap::inner() const
{
    return QRectF(rect()).adjusted(mapInset, mapInset, -mapInset, -mapInset);
}

QTransform Minimap::transform() const
{
    const double height = m_painter->scene().bounds.height();
    const QRectF visible = m_canvas->visibleArea();
    const double progress = std::clamp(visible.top() / std::max(1.0, height - visible.height()), 0.0, 1.0);
    const double scrolled = std::round(progress * std::max(0.0, height * m_scale.height() - inner().height()));
    return QTransform::fromTranslate(mapInset, mapInset - scrolled).scale(m_scale.width(), m_scale.height());
}

void Minimap::paintEvent(QPaintEvent* event)
{
    Plate::paintEvent(event);
    if (!m_painter)
        return;
    QPainter painter(this);
    const QTransform toWidget = transform();
    painter.setClipRect(inner());
    painter.setTransform(toWidget);
    m_painter->paintOverview(painter, toWidget.inverted().mapRect(inner()), m_canvas->state()->emphasis());

    painter.resetTransform();
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor accent = Theme::colors().accent;
    painter.setPen(accent);
    accent.setAlphaF(0.12F);
    painter.setBrush(accent);
    const QRectF frame = toWidget.mapRect(m_canvas->visibleArea()) & QRectF(rect()).adjusted(2.5, 2.5, -2.5, -2.5);
    painter.drawRoundedRect(frame, 2, 2);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    m_dragLast = event->position();
    if (!m_painter || transform().mapRect(m_canvas->visibleArea()).contains(m_dragLast))
        return;
    m_canvas->setView(transform().inverted().map(m_dragLast), QRectF(m_canvas->rect()).center(), m_canvas->zoom());
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_painter)
        return;
    // Like a scroll bar's handle, the frame stays under the pointer while the map scrolls the other way.
    const QRectF visible = m_canvas->visibleArea();
    const double sceneTravel = m_painter->scene().bounds.height() - visible.height();
    const double frameTravel = inner().height() - visible.height() * m_scale.height();
    const double unitsPerPixel = std::max(1 / m_scale.height(), frameTravel > 1 ? sceneTravel / frameTravel : 0);
    const QPointF moved = event->position() - std::exchange(m_dragLast, event->position());
    m_canvas->setView(visible.topLeft() + QPointF(moved.x() / m_scale.width(), moved.y() * unitsPerPixel), {0, 0},
                      m_canvas->zoom());
}

} // namespace qs
