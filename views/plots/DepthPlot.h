#pragma once

#include "core/run/evaluate/Compare.h"
#include "views/plots/Plot.h"

namespace qs {

/// In dB: more than 16 bits can give.
inline constexpr double negligibleError = 100;

/// The total and each layer's own SQNR, from the inputs to the outputs.
class DepthPlot : public Plot {
    Q_OBJECT

public:
    explicit DepthPlot(QWidget* parent = nullptr);

    void setLayers(std::vector<TensorComparison> layers);
    void setCurrent(std::optional<std::size_t> index);

signals:
    void layerChosen(std::size_t index);

protected:
    void addGraphs() override;
    void fitAxes() override;
    void paintOver(QPainter& painter, const QRectF& area) const override;
    Table table() const override;
    QString describe(QPointF position) const override;
    void clicked(QPointF position) override;

private:
    std::optional<std::size_t> layerAt(QPointF position) const;
    void labelCulprits(QPainter& painter, const QRectF& area) const;
    double plotted(const ErrorSums& error) const;

    std::vector<TensorComparison> m_layers;
    std::optional<std::size_t> m_current;
    /// Layers that add next to nothing are drawn at this level, or they would flatten the rest.
    double m_ceiling = 0;
};

} // namespace qs
