#pragma once

#include "app/gui/Controller.h"

namespace qs {

class AccuracyPane;
class CalibrationController;
class GraphView;
struct Comparison;
struct Overlay;

/// Compares the float model with the planned result or with a quantized file, and paints the error on the graph.
class AccuracyController : public Controller {
    Q_OBJECT

public:
    AccuracyController(const Context& context, CalibrationController& calibration, GraphView& graph);

    QWidget* pane() const;
    void compareResult();
    /// With the quantized form of a float model, or the float original of a quantized one.
    void compareFile();
    /// Of the planned result as it is now, if that was measured.
    std::optional<double> sqnr() const { return m_sqnr; }

signals:
    void measuredChanged();

private:
    void compare(const std::function<Measurement(const Task&)>& measure, bool isPlannedResult);
    void show(const std::shared_ptr<const Comparison>& comparison);
    void markOutOfDate();

    CalibrationController& m_calibration;
    GraphView& m_graph;
    AccuracyPane* m_pane;
    std::shared_ptr<const Overlay> m_overlay;
    std::optional<double> m_sqnr;
    bool m_showsPlannedResult = false;
    int m_outcomeCount = 0;
};

} // namespace qs
