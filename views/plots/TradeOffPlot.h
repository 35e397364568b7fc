#pragma once

#include "views/plots/Plot.h"

#include <optional>

namespace qs {

struct TradeOff {
    struct Point {
        double cost = 0;
        double quality = 0;
        /// Plain text for its tooltip.
        QString description;
        /// Drawn beside it, if there is one.
        QString label;
    };

    /// The axis titles, with their units.
    QString costTitle;
    QString qualityTitle;
    /// The same for a CSV file, which is in no language.
    std::array<QString, 2> columns;
    /// The line joins them by rising cost.
    std::vector<Point> points;
    /// What they are set against. It cannot be chosen.
    std::optional<Point> baseline;
    /// Drawn as a line across.
    std::optional<double> goal;
};

/// Quality against cost. A click on a point chooses it, and the arrow keys the next one.
class TradeOffPlot : public Plot {
    Q_OBJECT

public:
    explicit TradeOffPlot(QWidget* parent = nullptr);

    void setTradeOff(TradeOff tradeOff);
    /// Marks the point that is applied.
    void setCurrent(std::optional<std::size_t> index);

signals:
    void pointChosen(std::size_t index);

protected:
    void addGraphs() override;
    void fitAxes() override;
    void paintOver(QPainter& painter, const QRectF& area) const override;
    Table table() const override;
    QString describe(QPointF position) const override;
    void clicked(QPointF position) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<std::size_t> pointAt(QPointF position) const;

    TradeOff m_tradeOff;
    std::optional<std::size_t> m_current;
};

} // namespace qs
