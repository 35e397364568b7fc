#pragma once

#include "core/present/picture/Markup.h"
#include "core/present/picture/Scene.h"

/// Answers to a reader who moves through a scene.
namespace qs {

enum class Heading { Up, Down, Left, Right };

/// Up and down follow an edge; left and right go to the nearest box beside. Null at the end of the way.
const Box* neighbourOf(const Scene& scene, const Box& box, Heading heading);

/// The box nearest to the point, frames aside; null in an empty scene.
const Box* nearestBox(const Scene& scene, QPointF point);

/// The titles of the frames that hold the middle of `area`'s top edge and start above it, from the outside in.
QStringList framesAbove(const Scene& scene, const QRectF& area);

/// A few lines of plain text about what was hit, for a tooltip or a screen reader.
QString describe(const Markup& markup, const Hit& hit);

} // namespace qs
