#pragma once

#include "app/gui/Controller.h"
#include "core/quantize/exchange/Encodings.h"

namespace qs {

class CalibrationController;
class CheckController;

/// The Export step: writes what the window shows, the planned result or the file with its fixes.
class ExportController : public Controller {
    Q_OBJECT

public:
    ExportController(const Context& context, CalibrationController& calibration, CheckController& checking);

    void exportModel();
    /// For AIMET and QAIRT, with the float model that they belong to.
    void exportEncodings(EncodingsVersion version);
    /// Empty unless the present state has been exported.
    const Path& exported() const { return m_exported; }

signals:
    void exportedChanged();
    void tuneRequested();
    void openRequested(const qs::Path& file);

private:
    /// Shows the check. False unless the user still wants the file.
    bool confirm(const Check& check);
    void write(const CheckPtr& check);
    void setExported(const Path& file);

    CalibrationController& m_calibration;
    CheckController& m_checking;
    Job* m_exportingEncodings = addJob();
    /// Counts the changes of what an export would write.
    int m_stateCount = 0;
    Path m_exported;
    Path m_lastFile;
};

} // namespace qs
