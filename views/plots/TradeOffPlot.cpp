#include "views/plots/TradeOffPlot.h"

#include "views/theme/Theme.h"

#include <qcustomplot.h>

namespace qs {
namespace {

QCPRange padded(const std::vector<double>& values)
{
    if (values.empty())
        return {0, 1};
    const auto [least, greatest] = std::ranges::minmax(values);
    const double margin = greatest > least ? (greatest - least) / 12 : 1;
    return {least - margin, greatest + margin};
}

} // namespace

TradeOffPlot::TradeOffPlot(QWidget* parent) : Plot(tr("Trade-off curve"), "trade-off", parent)
{
    canvas().yAxis->ticker()->setTickCount(4);
    connect(&canvas(), &QCustomPlot::mouseMove, this, [this](QMouseEvent* event) {
        canvas().setCursor(pointAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
}

void TradeOffPlot::setTradeOff(TradeOff tradeOff)
{
    m_tradeOff = std::move(tradeOff);
    m_current.reset();
    canvas().xAxis->setLabel(m_tradeOff.costTitle);
    canvas().yAxis->setLabel(m_tradeOff.qualityTitle);
    resetZoom();
}

void TradeOffPlot::setCurrent(std::optional<std::size_t> index)
{
    m_current = index < m_tradeOff.points.size() ? index : std::nullopt;
    repaintCanvas();
}

void TradeOffPlot::fitAxes()
{
    std::vector<double> costs;
    std::vector<double> qualities;
    for (const TradeOff::Point& point : m_tradeOff.points) {
        costs.push_back(point.cost);
        qualities.push_back(point.quality);
    }
    if (m_tradeOff.baseline) {
        costs.push_back(m_tradeOff.baseline->cost);
        qualities.push_back(m_tradeOff.baseline->quality);
    }
    if (m_tradeOff.goal)
        qualities.push_back(*m_tradeOff.goal);
    canvas().xAxis->setRange(padded(costs));
    canvas().yAxis->setRange(padded(qualities));
}

void TradeOffPlot::addGraphs()
{
    const ThemeColors& colors = Theme::colors();
    auto* curve = new QCPCurve(canvas().xAxis, canvas().yAxis);
    curve->setPen(QPen(colors.accent, 1.5));
    curve->setScatterStyle({QCPScatterStyle::ssCircle, QPen(colors.accent, 1.5), colors.surface, 8});
    std::vector<TradeOff::Point> points = m_tradeOff.points;
    std::ranges::stable_sort(points, {}, &TradeOff::Point::cost);
    for (const TradeOff::Point& point : points)
        curve->addData(point.cost, point.quality);
}

void TradeOffPlot::paintOver(QPainter& painter, const QRectF& area) const
{
    const ThemeColors& colors = Theme::colors();
    if (m_tradeOff.goal) {
        const double y = positionOf(0, *m_tradeOff.goal).y();
        painter.setPen(QPen(colors.mutedText, 1, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        const double height = painter.fontMetrics().height();
        painter.drawText(QRectF(area.left() + 4, y - height < area.top() ? y : y - height, area.width(), height),
                         tr("Goal"));
    }
    const auto label = [&](const TradeOff::Point& point) {
        const QPointF at = positionOf(point.cost, point.quality);
        QRectF box(QPointF(), QSizeF(painter.fontMetrics().size(Qt::TextSingleLine, point.label)));
        box.moveCenter(at + QPointF(at.x() < area.center().x() ? 1 : -1, 0) * ((box.width() / 2) + 9) +
                       QPointF(0, at.y() < area.center().y() ? 9 : -9));
        painter.setPen(colors.text);
        painter.drawText(box, point.label);
    };
    std::ranges::for_each(m_tradeOff.points, label);
    if (const auto& baseline = m_tradeOff.baseline) {
        label(*baseline);
        painter.setPen(QPen(colors.mutedText, 1.5));
        painter.setBrush(colors.surface);
        painter.drawRect(QRectF(positionOf(baseline->cost, baseline->quality) - QPointF(4, 4), QSizeF(8, 8)));
    }
    if (m_current) {
        const TradeOff::Point& point = m_tradeOff.points[*m_current];
        painter.setPen(QPen(translucent(colors.accent, 0.3), hasFocus() ? 8 : 5));
        painter.setBrush(colors.accent);
        painter.drawEllipse(positionOf(point.cost, point.quality), 5.5, 5.5);
    }
}

Plot::Table TradeOffPlot::table() const
{
    Table rows{{m_tradeOff.columns[0], m_tradeOff.columns[1]}};
    for (const TradeOff::Point& point : m_tradeOff.points)
        rows.push_back({point.cost, point.quality});
    return rows;
}

std::optional<std::size_t> TradeOffPlot::pointAt(QPointF position) const
{
    std::optional<std::size_t> nearest;
    double reach = 14;
    for (std::size_t index = 0; index < m_tradeOff.points.size(); ++index) {
        const TradeOff::Point& point = m_tradeOff.points[index];
        if (const double distance = QLineF(position, positionOf(point.cost, point.quality)).length();
            distance < reach) {
            reach = distance;
            nearest = index;
        }
    }
    return nearest;
}

QString TradeOffPlot::describe(QPointF position) const
{
    const auto index = pointAt(position);
    return index ? m_tradeOff.points[*index].description : QString();
}

void TradeOffPlot::clicked(QPointF position)
{
    if (const auto index = pointAt(position))
        emit pointChosen(*index);
}

void TradeOffPlot::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        Plot::keyPressEvent(event);
        return;
    }
    std::vector<std::size_t> byCost(m_tradeOff.points.size());
    std::ranges::iota(byCost, 0);
    std::ranges::stable_sort(byCost, {}, [this](std::size_t index) { return m_tradeOff.points[index].cost; });
    const std::ptrdiff_t next =
        m_current ? std::ranges::find(byCost, *m_current) - byCost.begin() + (event->key() == Qt::Key_Left ? -1 : 1)
                  : 0;
    if (next >= 0 && next < std::ssize(byCost))
        emit pointChosen(byCost[next]);
}

} // namespace qs
