#include "views/findings/ShareBar.h"

#include "views/theme/Theme.h"

#include <QPainter>
#include <QPainterPath>

namespace qs {

ShareBar::ShareBar(QWidget* parent) : QWidget(parent)
{
    setFixedSize(72, 8);
}

void ShareBar::setSummary(const DiagnosisSummary& summary)
{
    m_summary = summary;
    update();
}

void ShareBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 3, 3);
    painter.fillPath(outline, Theme::colors().border);
    // One such node stops the whole model, however little work it does.
    if (m_summary.count(Status::Rejected) > 0)
        return painter.fillPath(outline, Theme::colorOf(Status::Rejected));
    double left = 0;
    for (const Status status : statuses) {
        const double length = width() * m_summary.macShare(status);
        QPainterPath part;
        part.addRect(left, 0, length, height());
        if (length > 0)
            painter.fillPath(outline.intersected(part), Theme::colorOf(status));
        left += length;
    }
}

} // namespace qs
