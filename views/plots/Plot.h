#pragma once

#include "core/base/Text.h"

#include <QWidget>

#include <vector>

class QCustomPlot;

namespace qs {

/// What all plots share: the theme, zooming by wheel and drag, tooltips and export.
class Plot : public QWidget {
    Q_OBJECT

public:
    /// A picture (.png, .svg, .pdf) or the numbers (.csv), by the extension. Throws an Error.
    void exportTo(const Path& path);
    /// Asks for the file first, and shows a failure.
    void askToExport();

    /// Where a point of the data is in this widget.
    QPointF positionOf(double x, double y) const;
    /// The child that takes the mouse. It covers this widget.
    QWidget* surface() const;

protected:
    /// The titles, then the rows.
    using Table = std::vector<QVariantList>;

    /// `fileName` is offered on export.
    Plot(const QString& accessibleName, QString fileName, QWidget* parent);

    QCustomPlot& canvas() const { return *m_canvas; }
    /// Clears the canvas, styles it and calls addGraphs().
    void redraw();
    /// For a change that only paintOver() shows.
    void repaintCanvas();
    /// Shows all of the data. A double click does so too.
    void resetZoom();
    /// For an axis that counts things.
    void useWholeNumbersOnX();

    virtual void addGraphs() = 0;
    virtual void fitAxes() = 0;
    /// Handles, markers and other things that are no graphs. They are part of an exported picture.
    virtual void paintOver(QPainter& painter, const QRectF& area) const = 0;
    virtual Table table() const = 0;
    /// Plain text for the tooltip at a position in the widget.
    virtual QString describe(QPointF position) const = 0;
    /// A click that was no drag.
    virtual void clicked(QPointF) {}

    bool event(QEvent* event) override;

private:
    class Overlay;

    void applyTheme();
    QByteArray csv() const;

    QCustomPlot* m_canvas;
    QString m_fileName;
    QPointF m_pressed;
};

QColor translucent(QColor color, double opacity);

} // namespace qs
