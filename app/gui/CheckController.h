#pragma once

#include "app/gui/Controller.h"

class QTimer;

namespace qs {

class CalibrationController;

/// Measures what the window shows against its source, and knows when an edit has outdated that.
class CheckController : public Controller {
    Q_OBJECT

public:
    CheckController(const Context& context, CalibrationController& calibration);

    /// Calibrates first if that is needed.
    void check();
    /// Calls `then` with a check of the present state, which is a bare one while checks are turned off.
    void whenChecked(const std::function<void(const CheckPtr&)>& then);

    /// Null unless the present state has been measured.
    const CheckPtr& current() const { return m_check; }
    /// From the check, or else from a short timing of the plan. Absent while there is neither.
    std::optional<Speed> speed() const { return m_check && m_check->speed ? m_check->speed : m_planSpeed; }
    /// What an export writes: a float model without fixes is exported quantized, whichever view is on show.
    Document::View exportedView() const;

    /// Whether exports and calibrations are followed by a check. It is remembered.
    static bool isAutomatic();
    static void setAutomatic(bool isOn);

signals:
    void changed();

private:
    void run(CheckDepth depth, const std::function<void(const CheckPtr&)>& then);
    void forget();
    void timePlan();

    CalibrationController& m_calibration;
    Job* m_timing = addJob();
    QTimer* m_pause;
    CheckPtr m_check;
    std::optional<Speed> m_planSpeed;
    Document::View m_view = Document::View::Planned;
};

} // namespace qs
