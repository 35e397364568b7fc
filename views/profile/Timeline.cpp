#include "views/profile/Timeline.h"

#include "core/present/picture/Colors.h"
#include "core/targets/profile/Analysis.h"
#include "core/targets/profile/Latency.h"
#include "core/targets/profile/Provider.h"
#include "views/common/Widgets.h"
#include "views/profile/TimeTable.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

namespace qs {
namespace {

constexpr double shortestViewMs = 0.005;
constexpr double zoomStep = 1.4;

QColor colorOf(KernelKind kind)
{
    const Shade shade = Theme::shade();
    switch (kind) {
    case KernelKind::Compute:
    case KernelKind::Partition: return colorOf(Status::Integer, shade);
    case KernelKind::Qdq: return colorOf(Status::Fallback, shade);
    case KernelKind::Convert: return colorOf(Status::Rejected, shade);
    case KernelKind::Layout:
    case KernelKind::Copy: return colorOf(Status::Float, shade);
    }
    return {};
}

QColor fillOf(KernelKind kind)
{
    return blend(Theme::colors().surface, colorOf(kind), kind == KernelKind::Compute ? 0.25 : 0.45);
}

/// 1, 2 or 5 times a power of ten, no less than `least`.
double roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5})
        if (multiple * power >= least)
            return multiple * power;
    return 10 * power;
}

} // namespace

Timeline::Timeline(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Timeline of one inference"));
    setFocusPolicy(Qt::StrongFocus);
}

void Timeline::setRun(ProfileRunPtr run)
{
    m_run = std::move(run);
    m_lanes.clear();
    m_laneOfSpan.clear();
    m_origins.clear();
    m_selectedKernels.clear();
    m_current.reset();
    m_totalMs = shortestViewMs;

    const RunNodes nodes(*m_run);
    for (const Kernel& kernel : m_run->kernels)
        m_origins.push_back(nodes.origins(kernel));
    std::set<Lane> lanes;
    for (const KernelSpan& span : m_run->timeline)
        lanes.emplace(m_run->kernels[span.kernel].provider, span.depth);
    m_lanes.assign(lanes.begin(), lanes.end());
    for (const KernelSpan& span : m_run->timeline) {
        const Lane lane(m_run->kernels[span.kernel].provider, span.depth);
        m_laneOfSpan.push_back(int(std::ranges::lower_bound(m_lanes, lane) - m_lanes.begin()));
        m_totalMs = std::max(m_totalMs, span.startMs + span.ms);
    }
    look(0, m_totalMs);
}

void Timeline::selectNodes(const std::vector<std::string>& nodes)
{
    const std::unordered_set<std::string_view> wanted(nodes.begin(), nodes.end());
    m_selectedKernels.clear();
    for (std::size_t kernel = 0; kernel < m_origins.size(); ++kernel)
        if (std::ranges::any_of(m_origins[kernel], [&](const std::string& node) { return wanted.contains(node); }))
            m_selectedKernels.insert(kernel);
    update();
}

QRectF Timeline::area() const
{
    const int line = fontMetrics().height() + spacing::normal;
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("OpenVINO") + spacing::section, line, -spacing::wide,
                                   -line);
}

double Timeline::laneHeight() const
{
    return std::min(3.0 * fontMetrics().height(), area().height() / double(std::max<std::size_t>(m_lanes.size(), 1)));
}

double Timeline::xOf(double ms) const
{
    const QRectF box = area();
    return box.left() + (ms - m_startMs) / m_lengthMs * box.width();
}

QRectF Timeline::rectOf(std::size_t span) const
{
    const KernelSpan& it = m_run->timeline[span];
    const QRectF box = area();
    const double scale = box.width() / m_lengthMs;
    const double height = laneHeight();
    return {box.left() + (it.startMs - m_startMs) * scale, box.top() + m_laneOfSpan[span] * height + 2,
            std::max(1.0, it.ms * scale), std::max(1.0, height - 4)};
}

std::optional<std::size_t> Timeline::spanAt(QPointF point) const
{
    std::optional<std::size_t> near;
    for (std::size_t span = 0; span < m_laneOfSpan.size() && point.x() >= area().left(); ++span) {
        const QRectF box = rectOf(span);
        if (box.contains(point))
            return span;
        if (box.adjusted(-2, 0, 2, 0).contains(point))
            near = span;
    }
    return near;
}

void Timeline::look(double startMs, double lengthMs)
{
    m_lengthMs = std::clamp(lengthMs, shortestViewMs, m_totalMs);
    m_startMs = std::clamp(startMs, 0.0, m_totalMs - m_lengthMs);
    update();
}

void Timeline::zoom(double factor, double x)
{
    const double share = (x - area().left()) / area().width();
    const double length = std::clamp(m_lengthMs / factor, shortestViewMs, m_totalMs);
    look(m_startMs + share * (m_lengthMs - length), length);
}

void Timeline::choose(std::size_t span)
{
    const std::size_t kernel = m_run->timeline[span].kernel;
    m_current = span;
    if (!m_origins[kernel].empty())
        emit nodesSelected(m_origins[kernel]);
    m_selectedKernels = {kernel};
    update();
}

bool Timeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text = tr("The wheel zooms, dragging pans, and a double click shows all.");
    if (const auto span = spanAt(help->pos())) {
        const KernelSpan& it = m_run->timeline[*span];
        text = tr("%1: %2, %3 ms")
                   .arg(kernelTitle(*m_run, it.kernel), operatorTitle(m_run->kernels[it.kernel]), formatMs(it.ms));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme::colors().surface);
    if (!m_run || area().isEmpty())
        return;
    paintAxis(painter);
    paintLegend(painter);
    paintSpans(painter);
}

void Timeline::paintAxis(QPainter& painter) const
{
    const QRectF box = area();
    const double step = roundStep(m_lengthMs * fontMetrics().horizontalAdvance("000.000 ms  ") / box.width());
    const int decimals = std::max(0, -int(std::floor(std::log10(step))));
    for (auto tick = std::int64_t(std::ceil(m_startMs / step)); double(tick) * step <= m_startMs + m_lengthMs; ++tick) {
        const double x = std::round(xOf(double(tick) * step));
        painter.setPen(Theme::colors().border);
        painter.drawLine(QLineF(x, spacing::normal, x, box.bottom()));
        painter.setPen(Theme::colors().mutedText);
        const QString label = tr("%1 ms").arg(locale().toString(double(tick) * step, 'f', decimals));
        if (x + spacing::tight + fontMetrics().horizontalAdvance(label) < width())
            painter.drawText(QPointF(x + spacing::tight, box.top() - spacing::tight), label);
    }
    painter.setPen(Theme::colors().text);
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        const QRectF label(spacing::normal, box.top() + double(lane) * laneHeight(), box.left() - spacing::wide,
                           laneHeight());
        if (lane == 0 || m_lanes[lane].first != m_lanes[lane - 1].first)
            painter.drawText(label, Qt::AlignVCenter, providerTitle(m_lanes[lane].first));
    }
}

void Timeline::paintSpans(QPainter& painter) const
{
    const QRectF box = area();
    painter.setClipRect(box.adjusted(-1, 0, 1, 0));
    const int leastForText = 4 * fontMetrics().averageCharWidth();
    std::vector<QRectF> selected;
    for (std::size_t span = 0; span < m_laneOfSpan.size(); ++span) {
        const QRectF bar = rectOf(span) & box.adjusted(-3, 0, 3, 0);
        if (bar.isEmpty())
            continue;
        const std::size_t index = m_run->timeline[span].kernel;
        const Kernel& kernel = m_run->kernels[index];
        if (m_selectedKernels.contains(index))
            selected.push_back(bar);
        if (bar.width() < 3) {
            painter.fillRect(bar, colorOf(kernel.kind));
            continue;
        }
        painter.setPen(colorOf(kernel.kind));
        painter.setBrush(fillOf(kernel.kind));
        painter.drawRect(bar.toAlignedRect().adjusted(0, 0, -1, -1));
        if (bar.width() >= leastForText && bar.height() >= fontMetrics().height()) {
            painter.setPen(Theme::colors().text);
            painter.drawText(bar, Qt::AlignCenter,
                             fontMetrics().elidedText(kernelTitle(*m_run, index), Qt::ElideMiddle,
                                                      int(bar.width()) - spacing::normal));
        }
    }
    painter.setPen(QPen(Theme::colors().accent, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRects(selected.data(), int(selected.size()));
}

void Timeline::paintLegend(QPainter& painter) const
{
    const int size = fontMetrics().ascent() - 2;
    const int baseline = height() - spacing::normal;
    int x = int(area().left());
    for (const auto& [kind, name] : spellings(KernelKind())) {
        if (!std::ranges::contains(m_run->kernels, kind, &Kernel::kind))
            continue;
        painter.setPen(colorOf(kind));
        painter.setBrush(fillOf(kind));
        painter.drawRect(x, baseline - size, size, size);
        painter.setPen(Theme::colors().mutedText);
        x += size + spacing::normal;
        painter.drawText(x, baseline, titleOf(kind));
        x += fontMetrics().horizontalAdvance(titleOf(kind)) + spacing::section;
    }
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position().x());
    look(m_startMs - event->angleDelta().x() / 1200.0 * m_lengthMs, m_lengthMs);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    m_pressX = event->position().x();
    m_pressStartMs = m_startMs;
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    look(m_pressStartMs - (event->position().x() - m_pressX) / area().width() * m_lengthMs, m_lengthMs);
}

void Timeline::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::abs(event->position().x() - m_pressX) < QApplication::startDragDistance())
        if (const auto span = spanAt(event->position()))
            choose(*span);
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    look(0, m_totalMs);
    mousePressEvent(event);
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !m_laneOfSpan.empty()) {
        const auto next = m_current ? std::int64_t(*m_current) + (key == Qt::Key_Left ? -1 : 1) : 0;
        choose(std::clamp<std::int64_t>(next, 0, std::ssize(m_laneOfSpan) - 1));
        const KernelSpan& span = m_run->timeline[*m_current];
        if (span.startMs < m_startMs || span.startMs > m_startMs + m_lengthMs)
            look(span.startMs - m_lengthMs / 2, m_lengthMs);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep,
             m_current ? rectOf(*m_current).left() : area().center().x());
    } else if (key == Qt::Key_Home) {
        look(0, m_totalMs);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace qs
