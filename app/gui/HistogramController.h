#pragma once

#include "app/gui/Controller.h"

class QComboBox;

namespace qs {

class CalibrationController;
class EmptyState;
class TensorPane;
struct TensorFacts;

/// Plots the selected tensor, or one of those around the selected node, and turns a dragged range into an override.
class HistogramController : public Controller {
    Q_OBJECT

public:
    HistogramController(const Context& context, CalibrationController& calibration);

    QWidget* pane() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listTensors();
    void plot();
    void plotTensor(const TensorFacts& facts, const Tensor* weight);
    /// Null also for imported ranges, which have no values behind them.
    StatisticsPtr observed() const;
    std::string currentTensor() const;
    void editTensor(const QString& undoTitle, const std::function<void(TensorChoices&)>& edit);

    CalibrationController& m_calibration;
    TensorPane* m_plot;
    QComboBox* m_picker;
    EmptyState* m_pane;
    GraphSelection m_listed;
};

} // namespace qs
