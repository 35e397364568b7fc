#pragma once

#include "core/present/picture/Annotations.h"
#include "core/run/evaluate/Compare.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace qs {

class Banner;
class DepthPlot;
class EmptyState;
class Metric;

/// Each layer's own SQNR, for Coloring::Error.
Overlay errorOverlay(const Comparison& comparison);

/// Float against quantized: the headline figures, the layers by their own error, and the error along the depth.
/// Fits a bottom pane. Without a comparison it offers to make one.
class AccuracyPane : public QWidget {
    Q_OBJECT

public:
    explicit AccuracyPane(QWidget* parent = nullptr);

    /// Null for none.
    void setComparison(std::shared_ptr<const Comparison> comparison);
    void setRunning(bool running);
    /// The results stay, with a note and a button to compare again.
    void markOutOfDate();
    /// Follows the shared selection, by a name in the opened file. Emits nothing.
    void showNode(const std::string& node);

signals:
    void compareRequested();
    /// The user wants to compare with a quantized file, such as another tool's.
    void compareFileRequested();
    /// `node` is the layer's main node, and empty for an input.
    void layerSelected(const std::string& node, const std::string& tensor);

private:
    QWidget* makeHeadline();
    void fillHeadline();
    void fillTable();
    void showLayer(std::optional<std::size_t> index);

    std::shared_ptr<const Comparison> m_comparison;
    EmptyState* m_empty = nullptr;
    Banner* m_banner;
    Metric* m_sqnr = nullptr;
    Metric* m_agreement = nullptr;
    Metric* m_top1 = nullptr;
    Metric* m_top5 = nullptr;
    QTreeWidget* m_table;
    /// In the order of Comparison::tensors.
    std::vector<QTreeWidgetItem*> m_rows;
    QLabel* m_explanation;
    DepthPlot* m_plot;
};

} // namespace qs
