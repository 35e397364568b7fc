#pragma once

#include "core/run/calibrate/Statistics.h"
#include "views/plots/Plot.h"

namespace qs {

/// The range and the mean of each channel, against the range that they share.
class ChannelPlot : public Plot {
    Q_OBJECT

public:
    explicit ChannelPlot(QWidget* parent = nullptr);

    void setChannels(ChannelStatistics channels, std::optional<Range> shared);

protected:
    void addGraphs() override;
    void fitAxes() override;
    void paintOver(QPainter& painter, const QRectF& area) const override;
    Table table() const override;
    QString describe(QPointF position) const override;

private:
    ChannelStatistics m_channels;
    std::optional<Range> m_shared;
};

} // namespace qs
