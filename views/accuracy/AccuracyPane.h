#pragma once

#include "core/present/picture/Annotations.h"
#include "core/workspace/project/Measurement.h"
#include "core/workspace/project/Remedies.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace qs {

class Banner;
class DepthPlot;
class EmptyState;
class Headline;
class LayerCard;

/// Each layer's blame, for Coloring::Error.
Overlay errorOverlay(const Comparison& comparison);

/// Float against quantized: the task's score, the layers by their blame with their remedies, and the error along the
/// depth. Fits a bottom pane. Without a measurement it offers to make one.
class AccuracyPane : public QWidget {
    Q_OBJECT

public:
    using Remedies = std::function<std::vector<Remedy>(const TensorComparison&)>;

    explicit AccuracyPane(QWidget* parent = nullptr);

    /// Null for none.
    void setMeasurement(MeasurementPtr measurement);
    void setRunning(bool running);
    /// The results stay, with a note and a button to compare again.
    void setStale(bool isStale);
    /// For the present recipe. Empty offers none.
    void setRemedies(Remedies remedies);
    /// Follows the shared selection, by a name in the opened file. Emits nothing.
    void showNode(const std::string& node);

signals:
    void compareRequested();
    /// The user wants to compare with a quantized file, such as another tool's.
    void compareFileRequested();
    /// `node` is the layer's main node, and empty for an input.
    void layerSelected(const std::string& node, const std::string& tensor);
    void remedyChosen(const qs::Recipe& recipe, const QString& title);
    void dataRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeHeadline();
    void fillTable();
    void showNotice();
    /// Without one, the card shows the layer that is most to blame.
    void showLayer(std::optional<std::size_t> index);

    MeasurementPtr m_measurement;
    bool m_isStale = false;
    Remedies m_remedies;
    std::optional<std::size_t> m_layer;
    EmptyState* m_empty = nullptr;
    Banner* m_banner;
    Headline* m_headline;
    QTreeWidget* m_table;
    /// In the order of Comparison::tensors.
    std::vector<QTreeWidgetItem*> m_rows;
    LayerCard* m_card;
    DepthPlot* m_plot;
};

} // namespace qs
