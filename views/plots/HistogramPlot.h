#pragma once

#include "views/plots/Plot.h"
#include "views/plots/TensorPane.h"

namespace qs {

QString titleOfMethod(Method method);
/// Of the line that marks the method's range.
QColor colorOfMethod(Method method);

/// A tensor's values, with the quantization grid, each method's range, and a handle on each end of the range in use.
/// Left and Right move a handle, and Up and Down pick the other one.
class HistogramPlot : public Plot {
    Q_OBJECT

public:
    explicit HistogramPlot(QWidget* parent = nullptr);

    void setTensor(const PlottedTensor& tensor);
    void setLogarithmic(bool logarithmic);
    /// As the grid covers it.
    Range rangeOf(Method method) const { return m_methods.at(method); }

signals:
    void rangeMoved(qs::Range range);
    /// A drag has ended somewhere new, or a key has moved a handle.
    void rangeChosen(qs::Range range);

protected:
    void addGraphs() override;
    void fitAxes() override;
    void paintOver(QPainter& painter, const QRectF& area) const override;
    Table table() const override;
    QString describe(QPointF position) const override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class End { Low, High };

    Range visibleRange() const;
    float valueOf(End end) const { return end == End::Low ? m_tensor.range->min : m_tensor.range->max; }
    std::optional<End> handleAt(QPointF position) const;
    void moveHandle(double value);
    void paintGrid(QPainter& painter, const QRectF& area) const;
    void paintHandle(QPainter& painter, const QRectF& area, End end) const;

    PlottedTensor m_tensor;
    std::map<Method, Range> m_methods;
    /// Over visibleRange().
    std::vector<double> m_bars;
    bool m_logarithmic = true;
    End m_active = End::High;
    /// Present during a drag.
    std::optional<Range> m_beforeDrag;
};

} // namespace qs
