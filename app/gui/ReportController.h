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
    /// `planned` is absent for the file as it is.
    void write(const std::optional<PlannedModel>& planned);

    CalibrationController& m_calibration;
};

} // namespace qs
