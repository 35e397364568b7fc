#pragma once

#include "views/graph/GraphCanvas.h"

/// The small widgets that float over a GraphCanvas.
namespace qs {

/// A rounded plate. The events that it does not use never reach the canvas under it.
class Plate : public QWidget {
public:
    explicit Plate(QWidget* parent);
    /// For one that lies on a bar: it paints nothing itself.
    void setFlat(bool flat) { m_isFlat = flat; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_isFlat = false;
};

/// A bar along the whole bottom of the canvas, so that the legend hides no more than the canvas's own edge does.
class LegendBar : public Plate {
public:
    explicit LegendBar(GraphCanvas* canvas);
    /// Explains the canvas's present markup.
    void refresh();
    /// Leaves `reserved` free at its right end, and takes more rows if it must.
    void arrange(QSize reserved);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QPointF origin() const;

    GraphCanvas* m_canvas;
    std::optional<Legend> m_legend;
};

/// The whole graph with the visible part marked, which can be dragged. Rather than shrink a very tall graph to a
/// hairline, it scrolls.
class Minimap : public Plate {
public:
    explicit Minimap(GraphCanvas* canvas);

    /// Takes the size of the scene's picture, within `room`.
    void refresh(QSize room);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF inner() const;
    /// From the scene to this widget.
    QTransform transform() const;

    GraphCanvas* m_canvas;
    std::optional<ScenePainter> m_painter;
    QSizeF m_scale{1, 1};
    QPointF m_dragLast;
};

} // namespace qs
