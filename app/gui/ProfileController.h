#pragma once

#include "app/gui/Controller.h"

namespace qs {

class CalibrationController;
class GraphView;
class ProfilePane;

/// The Profile step: gives the profile pane its models and data, keeps its runs, and paints their times on the graph.
class ProfileController : public Controller {
    Q_OBJECT

public:
    ProfileController(const Context& context, CalibrationController& calibration, GraphView& graph);

    QWidget* pane() const;
    /// Sees to it that there is a quantized model to run, or says what is missing.
    void prepare();

private:
    bool isQuantizable() const;
    void offerModels();

    CalibrationController& m_calibration;
    ProfilePane* m_pane;
};

} // namespace qs
