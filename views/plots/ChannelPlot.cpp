#include "views/plots/ChannelPlot.h"

#include "views/common/ValueTexts.h"
#include "views/theme/Theme.h"

#include <qcustomplot.h>

namespace qs {

ChannelPlot::ChannelPlot(QWidget* parent) : Plot(tr("Ranges of the channels"), "channels", parent)
{
    useWholeNumbersOnX();
    canvas().xAxis->setLabel(tr("Channel"));
    canvas().yAxis->ticker()->setTickCount(4);
}

void ChannelPlot::setChannels(ChannelStatistics channels, std::optional<Range> shared)
{
    const bool isNew = channels.ranges != m_channels.ranges;
    m_channels = std::move(channels);
    m_shared = shared;
    if (isNew)
        fitAxes();
    redraw();
}

void ChannelPlot::fitAxes()
{
    Range all = m_shared.value_or(Range());
    for (const Range range : m_channels.ranges)
        all = all.united(range);
    const double margin = all.width() > 0 ? all.width() * 0.06 : 1;
    canvas().xAxis->setRange(-0.8, double(m_channels.size()) - 0.2);
    canvas().yAxis->setRange(all.min - margin, all.max + margin);
}

void ChannelPlot::addGraphs()
{
    QCPGraph* means = canvas().addGraph();
    means->setLineStyle(QCPGraph::lsNone);
    means->setScatterStyle({QCPScatterStyle::ssDisc, Theme::colors().text, m_channels.size() > 128 ? 1.5 : 3.0});
    for (std::size_t channel = 0; channel < m_channels.size(); ++channel)
        means->addData(double(channel), m_channels.mean(channel));
}

void ChannelPlot::paintOver(QPainter& painter, const QRectF& area) const
{
    // At least a pixel wide, so that one outlier among thousands of channels still shows.
    const double width = std::clamp((positionOf(1, 0).x() - positionOf(0, 0).x()) * 0.7, 1.0, 28.0);
    const QColor color = translucent(Theme::colors().accent, 0.55);
    for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
        const QPointF top = positionOf(double(channel), m_channels.ranges[channel].max);
        const double height = positionOf(0, m_channels.ranges[channel].min).y() - top.y();
        if (top.x() > area.left() - width && top.x() < area.right() + width)
            painter.fillRect(QRectF(top.x() - width / 2, top.y(), width, std::max(height, 1.0)), color);
    }
    if (!m_shared)
        return;
    painter.setPen(QPen(Theme::colors().text, 1, Qt::DashLine));
    for (const float end : {m_shared->min, m_shared->max})
        painter.drawLine(QLineF(area.left(), positionOf(0, end).y(), area.right(), positionOf(0, end).y()));
}

Plot::Table ChannelPlot::table() const
{
    Table rows{{"channel", "min", "max", "mean"}};
    for (std::size_t channel = 0; channel < m_channels.size(); ++channel)
        rows.push_back({qulonglong(channel), m_channels.ranges[channel].min, m_channels.ranges[channel].max,
                        m_channels.mean(channel)});
    return rows;
}

QString ChannelPlot::describe(QPointF position) const
{
    const auto channel = std::llround(canvas().xAxis->pixelToCoord(position.x()));
    if (channel < 0 || channel >= std::ssize(m_channels.ranges))
        return {};
    return tr("Channel %1: %2 to %3, mean %4")
        .arg(QString::number(channel), formatValue(m_channels.ranges[channel].min),
             formatValue(m_channels.ranges[channel].max), formatValue(m_channels.mean(channel)));
}

} // namespace qs
