#pragma once

#include "core/present/picture/Colors.h"
#include "core/run/evaluate/SampleViewer.h"

#include <QImage>

/// Answers that have no place on a photograph.
namespace qs::samples {

/// A bar for each class that fits. The one that is `right` gets a tick.
void drawClasses(QPainter& painter, const QRectF& place, const std::vector<RankedClass>& classes,
                 std::optional<std::int64_t> right, Shade shade);

struct TextRun {
    QString text;
    QColor color;
    QColor background = Qt::transparent;
};

/// As one paragraph, as far as it fits. A line break shows as a sign.
void drawText(QPainter& painter, const QRectF& place, const std::vector<TextRun>& runs);

/// Time across and pitch up, the louder the brighter.
QImage spectrogramOf(const Sound& sound);

/// Both models' values by their position in the output, and under them their difference on the same scale.
void drawValues(QPainter& painter, const QRectF& place, const OutputPair& output, Shade shade);
QColor floatLineColor(Shade shade);
QColor quantizedLineColor(Shade shade);
QColor differenceLineColor(Shade shade);

/// An output that is an image, with float's least and greatest value for black and white.
struct OutputImages {
    static constexpr int magnification = 8;

    QImage reference;
    QImage quantized;
    /// Magnified.
    QImage difference;

    /// Absent for any other shape.
    static std::optional<OutputImages> of(const OutputPair& output);
};

} // namespace qs::samples
