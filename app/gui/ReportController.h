#pragma once

#include "app/gui/Controller.h"

namespace qs {

class CalibrationController;

/// Writes the HTML report of what the window shows: the planned result, or the file with its fixes.
class ReportController : public Controller {
    Q_OBJECT

public:
    ReportController(const Context& context, CalibrationController& calibration);

    void exportReport();

private:
    void write();

    CalibrationController& m_calibration;
};

} // namespace qs
