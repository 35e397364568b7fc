#pragma once

#include "core/targets/profile/ProfileRun.h"

#include <QWidget>

#include <unordered_set>

namespace qs {

/// One inference from left to right, with a lane for each provider. The wheel zooms and dragging pans.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    void setRun(ProfileRunPtr run);
    void selectNodes(const std::vector<std::string>& nodes);

    /// Where a span of the run's timeline is drawn.
    QRectF rectOf(std::size_t span) const;

signals:
    void nodesSelected(const std::vector<std::string>& nodes);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A provider, and a depth within If and Loop.
    using Lane = std::pair<std::string, int>;

    QRectF area() const;
    double laneHeight() const;
    double xOf(double ms) const;
    std::optional<std::size_t> spanAt(QPointF point) const;
    void look(double startMs, double lengthMs);
    void zoom(double factor, double x);
    void choose(std::size_t span);
    void paintAxis(QPainter& painter) const;
    void paintSpans(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    ProfileRunPtr m_run;
    std::vector<Lane> m_lanes;
    std::vector<int> m_laneOfSpan;
    std::vector<std::vector<std::string>> m_origins;
    std::unordered_set<std::size_t> m_selectedKernels;
    std::optional<std::size_t> m_current;
    double m_totalMs = 1;
    double m_startMs = 0;
    double m_lengthMs = 1;
    double m_pressX = 0;
    double m_pressStartMs = 0;
};

} // namespace qs
