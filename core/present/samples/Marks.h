#pragma once

#include "core/run/metrics/Answer.h"

#include <QImage>

class QPainter;

/// What is drawn over a photograph. A photograph has no theme, so neither have these colours.
namespace qs::samples {

/// A photograph on the page.
class Photograph {
public:
    /// Draws `picture`, or a plain ground in want of one. `region` is what it covers, in the photograph's pixels.
    Photograph(QPainter& painter, const QRectF& place, const QImage& picture, const QRectF& region);
    ~Photograph();
    Photograph(const Photograph&) = delete;
    Photograph& operator=(const Photograph&) = delete;

    void draw(const Answer& answer, bool withScores = true);
    /// Dims the photograph, and lights the pixels that the masks disagree on.
    void drawDifference(const ClassMask& first, const ClassMask& second);

private:
    QRectF placeOf(const QRectF& box) const;
    void drawObjects(const std::vector<FoundObject>& objects, bool withScores);
    void drawMask(const ClassMask& mask);
    /// At the first of the corners where it covers no other tag; else not at all.
    void drawTag(const QString& text, const QColor& color, std::initializer_list<QPointF> corners);
    QSizeF tagSize(const QString& text) const;

    QPainter& m_painter;
    QRectF m_place;
    QRectF m_region;
    std::vector<QRectF> m_tags;
};

/// "− dog 52%": the sign tells a lost box from a new one without colour.
QString captionOf(const FoundObject& object, bool withScore = true);
/// The line of such a box, for a legend.
void drawBoxSwatch(QPainter& painter, const QRectF& place, FoundObject::Fate fate);
QColor classColor(std::uint16_t label);
QColor differenceColor();

} // namespace qs::samples
