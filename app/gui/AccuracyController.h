#pragma once

#include "app/gui/Controller.h"
#include "views/samples/SamplesPane.h"

namespace qs {

class AccuracyPane;
class CalibrationController;
class GraphView;

/// Compares the float model with the planned result or with a quantized file. It fills the Accuracy and Samples panes,
/// and paints the blame on the graph. The project keeps the measurement of the planned result.
class AccuracyController : public Controller {
    Q_OBJECT

public:
    AccuracyController(const Context& context, CalibrationController& calibration, GraphView& graph);

    QWidget* pane() const;
    QWidget* samplesPane() const { return m_samples; }
    void compareResult();
    /// With the quantized form of a float model, or the float original of a quantized one.
    void compareFile();
    /// Of the planned result as it is now. Null if that was not measured.
    const MeasurementPtr& current() const { return m_current; }
    std::optional<double> sqnr() const;

signals:
    void measuredChanged();

private:
    struct Measured {
        MeasurementPtr measurement;
        ViewerMaker viewer;
    };

    void compare(const std::function<Measured(const Task&)>& measure);
    void show(Measured measured);
    void follow();
    void paintBlame();

    CalibrationController& m_calibration;
    GraphView& m_graph;
    AccuracyPane* m_pane;
    SamplesPane* m_samples;
    /// The project's, or else one of a file.
    Measured m_shown;
    MeasurementPtr m_current;
    bool m_isStale = false;
};

} // namespace qs
