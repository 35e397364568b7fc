#pragma once

#include <QIcon>

#include <functional>

namespace qs {

using IconPainter = std::function<void(QPainter& painter, QRectF box, QIcon::Mode mode)>;

/// An icon that is painted anew for each size and theme. `key` tells it from the others in the pixmap cache.
QIcon paintedIcon(const QString& key, IconPainter paint);

} // namespace qs
