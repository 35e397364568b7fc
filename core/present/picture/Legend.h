#pragma once

#include "core/present/outline/Caption.h"
#include "core/present/picture/Colors.h"
#include "core/present/picture/Markup.h"
#include "core/present/picture/Metrics.h"

namespace qs {

QColor colorOf(OperatorFamily family, Shade shade);
QColor colorOf(ChangeKind change, Shade shade);
/// "+", "−", "≠": a change's cue besides its colour.
QString signOf(ChangeKind change);
QPen wirePen(Precision precision, Shade shade);

struct RegionStyle {
    QColor fill;
    QColor outline;
};
RegionStyle regionStyle(Region::Kind kind, Shade shade);

/// Explains what a markup really shows, in rows of at most a given width.
class Legend {
public:
    Legend(const Markup& markup, Shade shade, double widest);

    void wrap(double widest);
    QSizeF size() const { return m_size; }
    /// With its top left corner at the origin, and no background.
    void paint(QPainter& painter) const;
    /// The longer explanation of the entry at the point, if it has one.
    QString meaningAt(QPointF point) const;
    QStringList words() const;

private:
    struct Entry {
        QString text;
        QString meaning;
        /// Draws the sample into a rectangle of `sampleWidth`.
        std::function<void(QPainter&, const QRectF&)> sample;
        double sampleWidth = 12;
        QRectF rect;
    };

    void addSwatch(const QString& text, const QColor& color);
    void addColoring(const Markup& markup);
    void addRamp(const Markup& markup);
    void addRegions(const Markup& markup);
    void addWires(const Markup& markup);

    Shade m_shade;
    SceneFonts m_fonts;
    std::vector<Entry> m_entries;
    QSizeF m_size;
};

} // namespace qs
