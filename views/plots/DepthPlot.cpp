#include "views/plots/DepthPlot.h"

#include "core/run/evaluate/Texts.h"
#include "views/common/ValueTexts.h"
#include "views/theme/Theme.h"

#include <qcustomplot.h>

namespace qs {
namespace {

constexpr double lowestShown = -20;
/// With more, only the layers that matter stand out.
constexpr std::size_t manyLayers = 100;
constexpr double highestOfMany = 60;
constexpr double notableBlame = 0.03;

} // namespace

DepthPlot::DepthPlot(QWidget* parent) : Plot(tr("Error along the depth"), "error", parent)
{
    useWholeNumbersOnX();
    canvas().yAxis->setLabel(tr("SQNR (dB)"));
    canvas().yAxis->ticker()->setTickCount(4);
    QCPLegend& legend = *canvas().legend;
    legend.setVisible(true);
    legend.setFillOrder(QCPLegend::foColumnsFirst);
    legend.setMargins({2, 0, 2, 0});
    legend.setIconSize(18, 10);
    legend.setIconTextPadding(2);
    canvas().axisRect()->insetLayout()->setMargins({6, 2, 2, 6});
    canvas().axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignLeft);
    connect(&canvas(), &QCustomPlot::beforeReplot, this, [this, &legend] {
        const int room = canvas().viewport().width() - (8 * fontMetrics().horizontalAdvance('0'));
        for (int inRow = legend.itemCount(); inRow > 0; --inRow) {
            legend.setWrap(inRow);
            legend.setFillOrder(QCPLegend::foColumnsFirst);
            if (legend.minimumOuterSizeHint().width() <= room)
                break;
        }
    });
}

void DepthPlot::setLayers(std::vector<TensorComparison> layers)
{
    m_layers = std::move(layers);
    m_current.reset();
    m_ceiling = 40;
    for (const TensorComparison& layer : m_layers)
        for (const double sqnr : {layer.own.sqnr(), layer.total.sqnr()})
            if (sqnr < negligibleError)
                m_ceiling = std::max(m_ceiling, sqnr + 3);
    if (m_layers.size() > manyLayers)
        m_ceiling = std::min(m_ceiling, highestOfMany);
    resetZoom();
}

void DepthPlot::setCurrent(std::optional<std::size_t> index)
{
    m_current = index;
    repaintCanvas();
}

double DepthPlot::plotted(const ErrorSums& error) const
{
    return std::clamp(error.sqnr(), lowestShown, m_ceiling);
}

void DepthPlot::fitAxes()
{
    double lowest = m_ceiling;
    for (const TensorComparison& layer : m_layers)
        lowest = std::min({lowest, plotted(layer.own), plotted(layer.total)});
    const double margin = std::max(2.0, (m_ceiling - lowest) / 16);
    canvas().xAxis->setRange(0.4, double(m_layers.size()) + 0.6);
    canvas().yAxis->setRange(lowest - 3 * margin, m_ceiling + (3 * margin));
}

void DepthPlot::addGraphs()
{
    const ThemeColors& colors = Theme::colors();
    const bool isDense = m_layers.size() > manyLayers;
    const double size = isDense ? 2 : 5;
    const auto addPoints = [&](const QString& name, const QCPScatterStyle& style) {
        QCPGraph* graph = canvas().addGraph();
        graph->setName(name);
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle(style);
        return graph;
    };
    QCPGraph* total = canvas().addGraph();
    total->setName(isDense ? tr("Total, smoothed") : tr("Total"));
    total->setPen(QPen(colors.accent, 2));
    QCPGraph* own =
        addPoints(tr("Own"), {QCPScatterStyle::ssDisc, translucent(colors.mutedText, isDense ? 0.5 : 1), size});
    QCPGraph* explained =
        addPoints(tr("Own, cause found"), {QCPScatterStyle::ssTriangle, colors.warning, colors.warning, 8});
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        // Neighbours lie on different branches, so that their totals zigzag.
        const std::size_t reach = isDense ? m_layers.size() / 60 : 0;
        std::vector<double> around;
        for (std::size_t at = index - std::min(index, reach); at <= index + reach && at < m_layers.size(); ++at)
            around.push_back(plotted(m_layers[at].total));
        std::ranges::nth_element(around, around.begin() + (std::ssize(around) / 2));
        total->addData(double(index + 1), around[around.size() / 2]);
        (m_layers[index].cause && (!isDense || m_layers[index].blame >= notableBlame) ? explained : own)
            ->addData(double(index + 1), plotted(m_layers[index].own));
    }
    if (explained->dataCount() == 0)
        explained->removeFromLegend();
}

/// The few layers with the most blame, as far as their labels have room.
void DepthPlot::labelCulprits(QPainter& painter, const QRectF& area) const
{
    constexpr std::size_t mostLabels = 3;
    auto order = std::views::iota(0UZ, m_layers.size()) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(order, std::greater(), [this](std::size_t index) { return m_layers[index].blame; });
    QRegion taken;
    for (const std::size_t index : order | std::views::take(mostLabels)) {
        const QPointF point = positionOf(double(index + 1), plotted(m_layers[index].own));
        const QString text = tr("%1 of the error").arg(formatShare(m_layers[index].blame));
        QRect box = painter.fontMetrics().boundingRect(text).adjusted(-2, 0, 2, 0);
        box.moveTopLeft({int(std::clamp(point.x() - (box.width() / 2.0), area.left(),
                                        std::max(area.left(), area.right() - box.width()))),
                         int(area.top())});
        if (m_layers[index].blame < notableBlame || !area.contains(point) || taken.intersects(box))
            continue;
        taken += box;
        painter.setPen(QPen(Theme::colors().warning, 1, Qt::DotLine));
        painter.drawLine(QLineF(point.x(), box.bottom(), point.x(), point.y()));
        painter.setPen(Theme::colors().text);
        painter.drawText(box, Qt::AlignCenter, text);
    }
}

void DepthPlot::paintOver(QPainter& painter, const QRectF& area) const
{
    labelCulprits(painter, area);
    if (!m_current)
        return;
    const QPointF point = positionOf(double(*m_current + 1), plotted(m_layers.at(*m_current).own));
    painter.setPen(QPen(translucent(Theme::colors().accent, 0.4), 1));
    painter.drawLine(QLineF(point.x(), area.top(), point.x(), area.bottom()));
    painter.setPen(QPen(Theme::colors().accent, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(point, 7, 7);
}

Plot::Table DepthPlot::table() const
{
    Table rows{{"layer", "tensor", "op", "type", "own_sqnr_db", "sqnr_db", "cosine", "max_error", "cause", "blame"}};
    for (const TensorComparison& layer : m_layers)
        rows.push_back({layerName(layer), qstr(layer.name), qstr(layer.op), wordFor(layer.type), layer.own.sqnr(),
                        layer.total.sqnr(), layer.total.cosine(), layer.total.largestError,
                        layer.cause ? wordFor(*layer.cause) : QString(), layer.blame});
    return rows;
}

std::optional<std::size_t> DepthPlot::layerAt(QPointF position) const
{
    const auto number = std::llround(canvas().xAxis->pixelToCoord(position.x()));
    return number >= 1 && number <= std::ssize(m_layers) ? std::optional<std::size_t>(number - 1) : std::nullopt;
}

QString DepthPlot::describe(QPointF position) const
{
    const auto index = layerAt(position);
    if (!index)
        return {};
    const TensorComparison& layer = m_layers[*index];
    return layerName(layer) + '\n' +
           tr("Own %1, total %2").arg(formatDecibels(layer.own.sqnr()), formatDecibels(layer.total.sqnr()));
}

void DepthPlot::clicked(QPointF position)
{
    if (const auto index = layerAt(position))
        emit layerChosen(*index);
}

} // namespace qs
