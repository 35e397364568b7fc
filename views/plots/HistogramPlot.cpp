#include "views/plots/HistogramPlot.h"

#include "views/common/ValueTexts.h"
#include "views/theme/Theme.h"

#include <qcustomplot.h>

namespace qs {
namespace {

constexpr int barCount = 192;
/// In pixels.
constexpr double methodPitch = 4;
constexpr double handleReach = 8;
constexpr double roomyGrid = 10;
constexpr double combHeight = 5;
/// Of the plot's height, for the lines of the methods.
constexpr double headroom = 1.22;

} // namespace

QString titleOfMethod(Method method)
{
    switch (method) {
    case Method::Auto: return Tr::tr("Auto");
    case Method::MinMax: return Tr::tr("Min-max");
    case Method::Percentile: return Tr::tr("Percentile");
    case Method::Entropy: return Tr::tr("Entropy");
    case Method::Mse: return Tr::tr("MSE");
    }
    return {};
}

QColor colorOfMethod(Method method)
{

    switch (method) {
    case Method::Auto: return Theme::colors().accent;
    case Method::MinMax: return Theme::colors().mutedText;
    case Method::Percentile: return pick(Theme::shade(), 0x00876C, 0x4FD1B5);
    case Method::Entropy: return pick(Theme::shade(), 0xB8478A, 0xF29CCB);
    case Method::Mse: return pick(Theme::shade(), 0x1F7FC2, 0x7CC4F5);
    }
    return {};
}

HistogramPlot::HistogramPlot(QWidget* parent) : Plot(tr("Histogram"), "histogram", parent)
{
    canvas().installEventFilter(this);
    connect(canvas().xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, &HistogramPlot::redraw);
    setLogarithmic(true);
}

void HistogramPlot::setTensor(const PlottedTensor& tensor)
{
    const bool isNew = tensor.name != m_tensor.name || tensor.histogram.bounds() != m_tensor.histogram.bounds();
    // The answer to an earlier edit must not pull a handle out of the user's hand.
    const bool keepsDrag = m_beforeDrag && !isNew && tensor.range && tensor.editable;
    const auto dragged = m_tensor.range;
    m_tensor = tensor;
    if (keepsDrag) {
        m_tensor.range = dragged;
    } else {
        m_beforeDrag.reset();
        m_tensor.range = tensor.range.transform([&](Range range) { return tensor.grid.covering(range); });
    }
    for (const auto& [method, word] : spellings(Method()))
        m_methods[method] = tensor.grid.covering(chooseRange(tensor.histogram, method, tensor.grid, tensor.percentile));
    if (isNew)
        fitAxes();
    redraw();
}

void HistogramPlot::setLogarithmic(bool logarithmic)
{
    m_logarithmic = logarithmic;
    QCPAxis& axis = *canvas().yAxis;
    const QSharedPointer<QCPAxisTicker> ticker(logarithmic ? new QCPAxisTickerLog : new QCPAxisTicker);
    ticker->setTickCount(3);
    axis.setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(ticker);
    axis.setNumberFormat(logarithmic ? "eb" : "gb");
    axis.setNumberPrecision(logarithmic ? 0 : 4);
    redraw();
}

Range HistogramPlot::visibleRange() const
{
    return {float(canvas().xAxis->range().lower), float(canvas().xAxis->range().upper)};
}

void HistogramPlot::fitAxes()
{
    if (m_methods.empty())
        return;
    Range all = m_methods.at(Method::Auto).united(m_tensor.range.value_or(Range()));
    all.max = std::max(all.max, m_tensor.histogram.bounds().max);
    if (!hasMask(m_tensor.histogram))
        all = all.united(m_tensor.histogram.bounds());
    const double margin = all.width() > 0 ? all.width() * 0.04 : 1;
    canvas().xAxis->setRange(all.min - margin, all.max + margin);
}

void HistogramPlot::addGraphs()
{
    const Range visible = visibleRange();
    m_bars = m_tensor.histogram.resampled(visible, barCount);
    constexpr double logarithmicFloor = 0.5;
    const double floor = m_logarithmic ? logarithmicFloor : 0;
    const double tallest = std::max(2.0, std::ranges::max(m_bars));
    canvas().yAxis->setRange(floor, m_logarithmic ? floor * std::pow(tallest / floor, headroom) : tallest * headroom);

    // One outline for the values that are kept, and one for each clipped tail.
    const Range kept = m_tensor.range.value_or(visible);
    const auto addPart = [&](double from, double to, const QColor& color) {
        QCPGraph* graph = canvas().addGraph();
        graph->setLineStyle(QCPGraph::lsStepLeft);
        graph->setPen(Qt::NoPen);
        graph->setBrush(color);
        graph->setAntialiasedFill(false);
        const double width = double(visible.width()) / barCount;
        for (int bar = 0; bar < barCount; ++bar)
            if (const double left = visible.min + bar * width; left + width > from && left < to)
                graph->addData(std::max(left, from), std::max(floor, m_bars[bar]));
        graph->addData(to, floor);
    };
    const Range values = m_tensor.histogram.bounds();
    const double low = values.min < kept.min ? kept.min : visible.min;
    const double high = values.max > kept.max ? kept.max : visible.max;
    addPart(visible.min, low, translucent(Theme::colors().warning, 0.85));
    addPart(low, high, translucent(Theme::colors().accent, 0.55));
    addPart(high, visible.max, translucent(Theme::colors().warning, 0.85));
}

void HistogramPlot::paintGrid(QPainter& painter, const QRectF& area) const
{
    const double step = m_tensor.grid.step(*m_tensor.range);
    const double pixels = positionOf(step, 1).x() - positionOf(0, 1).x();
    const Range visible = visibleRange();
    const bool isRoomy = pixels > roomyGrid;
    painter.setPen(QPen(translucent(Theme::colors().text, isRoomy ? 0.18 : 0.45), 1));
    const Range shown{std::max(m_tensor.range->min, visible.min), std::min(m_tensor.range->max, visible.max)};
    if (!(shown.width() > 0))
        return;
    if (pixels < 1) {
        // The teeth of the comb run together.
        painter.fillRect(QRectF(QPointF(positionOf(shown.min, 1).x(), area.bottom() - combHeight),
                                QPointF(positionOf(shown.max, 1).x(), area.bottom())),
                         painter.pen().color());
        return;
    }
    for (auto level = std::llround(shown.min / step); level <= std::llround(shown.max / step); ++level) {
        const double x = positionOf(double(level) * step, 1).x();
        painter.drawLine(QLineF(x, isRoomy ? area.top() : area.bottom() - combHeight, x, area.bottom()));
    }
}

void HistogramPlot::paintHandle(QPainter& painter, const QRectF& area, End end) const
{
    const ThemeColors& colors = Theme::colors();
    const double x = positionOf(valueOf(end), 1).x();
    painter.fillRect(end == End::Low ? QRectF(area.topLeft(), QPointF(std::max(x, area.left()), area.bottom()))
                                     : QRectF(QPointF(std::min(x, area.right()), area.top()), area.bottomRight()),
                     translucent(colors.text, 0.05));
    painter.setPen(QPen(colors.text, 1.2, m_tensor.editable ? Qt::SolidLine : Qt::DashLine));
    painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    if (!m_tensor.editable)
        return;
    const bool active = end == m_active && (hasFocus() || m_beforeDrag);
    const double middle = area.center().y();
    painter.setBrush(active ? colors.accent : colors.surface);
    painter.drawRoundedRect(QRectF(x - 5, middle - 12, 10, 24), 3, 3);
    painter.setPen(QPen(active ? colors.onAccent : colors.mutedText, 1));
    for (const double offset : {-1.5, 1.5})
        painter.drawLine(QLineF(x + offset, middle - 5, x + offset, middle + 5));
}

void HistogramPlot::paintOver(QPainter& painter, const QRectF& area) const
{
    double y = area.top() + 2;
    for (const auto& [method, range] : m_methods) {
        painter.setPen(QPen(colorOfMethod(method), 2, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QLineF(std::max(positionOf(range.min, 1).x(), area.left()), y,
                                std::min(positionOf(range.max, 1).x(), area.right()), y));
        y += methodPitch;
    }
    if (!m_tensor.range)
        return;
    // With a scale for each channel there is no one grid.
    if (m_tensor.editable)
        paintGrid(painter, area);
    paintHandle(painter, area, End::Low);
    paintHandle(painter, area, End::High);
}

Plot::Table HistogramPlot::table() const
{
    Table rows{{"low", "high", "count"}};
    for (const Histogram::Bin& bin : m_tensor.histogram.bins())
        rows.push_back({bin.low, bin.high, qulonglong(bin.count)});
    return rows;
}

QString HistogramPlot::describe(QPointF position) const
{
    if (handleAt(position))
        return tr("Drag to move this end of the range.");
    const double row = (position.y() - canvas().axisRect()->top()) / methodPitch;
    if (row >= 0 && row < double(m_methods.size())) {
        const auto& [method, range] = *std::next(m_methods.begin(), int(row));
        return tr("%1: %2 to %3").arg(titleOfMethod(method), formatValue(range.min), formatValue(range.max));
    }
    const Range visible = visibleRange();
    const double width = double(visible.width()) / barCount;
    const double bar = std::floor((canvas().xAxis->pixelToCoord(position.x()) - visible.min) / width);
    if (!(bar >= 0 && bar < double(m_bars.size())))
        return {};
    return tr("Values from %1 to %2: about %3")
        .arg(formatValue(visible.min + bar * width), formatValue(visible.min + (bar + 1) * width),
             formatCount(std::llround(m_bars[std::size_t(bar)])));
}

std::optional<HistogramPlot::End> HistogramPlot::handleAt(QPointF position) const
{
    if (!m_tensor.editable || !m_tensor.range)
        return std::nullopt;
    const auto distance = [&](End end) { return std::abs(positionOf(valueOf(end), 1).x() - position.x()); };
    const End nearest = distance(End::Low) < distance(End::High) ? End::Low : End::High;
    return distance(nearest) <= handleReach ? std::optional(nearest) : std::nullopt;
}

void HistogramPlot::moveHandle(double value)
{
    const auto extent = float(std::max(0.0, m_active == End::Low ? -value : value));
    Range range = *m_tensor.range;
    if (m_active == End::Low || m_tensor.grid.symmetric)
        range.min = 0 - extent;
    if (m_active == End::High || m_tensor.grid.symmetric)
        range.max = extent;
    if (!(range.width() > 0))
        return;
    m_tensor.range = range;
    redraw();
    emit rangeMoved(range);
}

bool HistogramPlot::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    if (!m_beforeDrag) {
        const auto handle = handleAt(mouse.position());
        canvas().setCursor(handle ? Qt::SplitHCursor : Qt::ArrowCursor);
        if (type != QEvent::MouseButtonPress || mouse.button() != Qt::LeftButton || !handle)
            return false;
        m_active = *handle;
        m_beforeDrag = m_tensor.range;
        repaintCanvas();
    } else if (type == QEvent::MouseMove) {
        moveHandle(canvas().xAxis->pixelToCoord(mouse.position().x()));
    } else if (type == QEvent::MouseButtonRelease && std::exchange(m_beforeDrag, std::nullopt) != m_tensor.range) {
        emit rangeChosen(*m_tensor.range);
    }
    return true;
}

void HistogramPlot::keyPressEvent(QKeyEvent* event)
{
    const int key = m_tensor.editable && m_tensor.range ? event->key() : 0;
    if (key == Qt::Key_Escape && m_beforeDrag) {
        m_tensor.range = std::exchange(m_beforeDrag, std::nullopt);
        redraw();
        emit rangeMoved(*m_tensor.range);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_active = m_active == End::Low ? End::High : End::Low;
        repaintCanvas();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const Range before = *m_tensor.range;
        moveHandle(valueOf(m_active) + visibleRange().width() / (key == Qt::Key_Left ? -100 : 100));
        if (before != m_tensor.range)
            emit rangeChosen(*m_tensor.range);
    } else {
        Plot::keyPressEvent(event);
    }
}

} // namespace qs
