#include "views/theme/PaintedIcon.h"

#include "views/theme/Theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

namespace qs {
namespace {

class PaintedEngine : public QIconEngine {
public:
    PaintedEngine(QString key, IconPainter paint) : m_key(std::move(key)), m_paint(std::move(paint)) {}

    QIconEngine* clone() const override { return new PaintedEngine(m_key, m_paint); }
    bool isNull() override { return false; }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override { return {{16, 16}, {32, 32}, {128, 128}}; }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, scaledPixmap(rect.size(), mode, state, painter->device()->devicePixelRatioF()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        return scaledPixmap(size, mode, state, 1);
    }

    QPixmap scaledPixmap(const QSize& size, QIcon::Mode mode, QIcon::State, qreal scale) override
    {
        const QString key = QStringLiteral("icon %1 %2 %3 %4 %5 %6")
                                .arg(m_key)
                                .arg(size.width())
                                .arg(size.height())
                                .arg(scale)
                                .arg(int(mode))
                                .arg(Theme::isDark());
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = QPixmap(size * scale);
        pixmap.setDevicePixelRatio(scale);
        pixmap.fill(Qt::transparent);
        {
            QPainter painter(&pixmap);
            painter.setRenderHint(QPainter::Antialiasing);
            const qreal side = std::min(size.width(), size.height());
            m_paint(painter, {(size.width() - side) / 2, (size.height() - side) / 2, side, side}, mode);
        }
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_key;
    IconPainter m_paint;
};

} // namespace

QIcon paintedIcon(const QString& key, IconPainter paint)
{
    return QIcon(new PaintedEngine(key, std::move(paint)));
}

} // namespace qs
