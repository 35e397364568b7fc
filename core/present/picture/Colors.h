#pragma once

#include "core/present/outline/Precision.h"
#include "core/targets/target/Diagnosis.h"

#include <QColor>
#include <QRectF>

class QPainter;

/// What each colour and glyph means, the same in the graph, in tables and in exported pictures.
namespace qs {

enum class Shade { Light, Dark };
std::span<const Spelling<Shade>> spellings(Shade);

QColor pick(Shade shade, QRgb light, QRgb dark);

struct CanvasColors {
    QColor background;
    QColor card;
    QColor cardBorder;
    QColor group;
    QColor groupBorder;
    QColor text;
    QColor mutedText;
    QColor edge;
    /// The selection. No status, precision or overlay uses it.
    QColor accent;
};

const CanvasColors& canvasColors(Shade shade);

/// For glyphs, borders and bars; words keep the text colour.
QColor colorOf(Status status, Shade shade);
QColor colorOf(Precision precision, Shade shade);
/// A ramp of steadily changing lightness; `position` runs from 0 (harmless) to 1 (look here).
QColor rampColor(double position, Shade shade);
/// `amount` of `tint` over `base`, opaque.
QColor blend(const QColor& base, const QColor& tint, double amount);

/// The status's shape, in its colour, filling the square `box`.
void paintGlyph(QPainter& painter, const QRectF& box, Status status, Shade shade);

} // namespace qs
