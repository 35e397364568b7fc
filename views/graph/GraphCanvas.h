#pragma once

#include "views/graph/GraphState.h"

#include <QWidget>

class QRubberBand;

namespace qs {

/// Shows a GraphState's scene, and turns mouse, touchpad and keys into panning, zooming, selecting and folding.
class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GraphCanvas(GraphState* state, QWidget* parent = nullptr);

    GraphState* state() const { return m_state; }

    double zoom() const { return m_zoom; }
    /// True while the view is the one that the canvas chose by itself.
    bool isAtBeginning() const { return m_isAtBeginning; }
    QPointF toScene(QPointF point) const { return (point - m_offset) / m_zoom; }
    QRectF toWidget(const QRectF& rect) const { return {rect.topLeft() * m_zoom + m_offset, rect.size() * m_zoom}; }
    QRectF visibleArea() const { return {toScene({0, 0}), QSizeF(size()) / m_zoom}; }
    /// The shown box nearest to the middle of the widget, frames aside; null without a scene.
    const Box* centralBox() const;

    /// The margins that tools float over. What is scrolled into view is kept out of them.
    void setCovered(const QMargins& covered) { m_covered = covered; }
    /// Puts a point of the scene at a point of the widget.
    void setView(QPointF scenePoint, QPointF widgetPoint, double zoom);
    void zoomBy(double factor);
    void zoomToFit();

signals:
    void viewChanged();
    void menuRequested(const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Drag { None, Undecided, Pan, Band };

    void moveView(QPointF scenePoint, QPointF widgetPoint, double zoom);
    void showBeginning();
    void keepPlace(const Scene& before, ItemId anchor);
    void scrollTo(ItemId item);
    void panBy(QPointF pixels);
    void zoomAt(QPointF point, double factor);
    Hit hitAt(QPointF point) const;
    void hover(const Hit& hit);
    void click(const Hit& hit, Qt::KeyboardModifiers modifiers);
    void selectWithin(const QRect& band, bool extend);
    void walk(int key);
    void backOut();
    void restyle();

    GraphState* m_state;
    std::optional<ScenePainter> m_painter;
    double m_zoom = 1;
    QPointF m_offset;
    QMargins m_covered;
    /// Until the view is moved, resizing chooses the first view anew.
    bool m_isAtBeginning = true;
    Drag m_drag = Drag::None;
    QPointF m_dragStart;
    QPointF m_dragLast;
    QRubberBand* m_band;
};

} // namespace qs
