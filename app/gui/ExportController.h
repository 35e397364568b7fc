#pragma once

#include "app/gui/Controller.h"
#include "core/quantize/exchange/Encodings.h"

namespace qs {

class CalibrationController;

/// The Export step: writes what the window shows, the planned result or the file with its fixes.
class ExportController : public Controller {
    Q_OBJECT

public:
    ExportController(const Context& context, CalibrationController& calibration);

    void exportModel();
    /// For AIMET and QAIRT, with the float model that they belong to.
    void exportEncodings(EncodingsVersion version);
    /// Empty unless the present state has been exported.
    const Path& exported() const { return m_exported; }

signals:
    void exportedChanged();
    void openRequested(const qs::Path& file);

private:
    void write(Document::View view);
    void setExported(const Path& file);

    CalibrationController& m_calibration;
    Job* m_exportingEncodings = addJob();
    /// Counts the changes of what an export would write.
    int m_stateCount = 0;
    Path m_exported;
    Path m_lastFile;
};

} // namespace qs
