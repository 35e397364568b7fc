#pragma once

#include "app/gui/Controller.h"

namespace qs {

/// The Data and Calibrate steps. Later steps ask it for what they need, and it leads the user through what is missing.
class CalibrationController : public Controller {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    explicit CalibrationController(const Context& context);

    /// Opens the data dialog, on `folder` if that is given.
    void chooseData(const Path& folder = {}, const Then& then = {});
    void calibrate(const Then& then = {});
    /// Takes statistics that the command line wrote, shards too.
    void loadStatistics();
    void saveStatistics();
    /// Takes ranges from ONNX Runtime's calibration.json or a TensorRT cache.
    void importRanges();

    void whenDataIsChosen(const Then& then);
    void whenCalibrated(const Then& then);
    /// Calibrates only if the recipe needs it.
    void whenQuantizable(const Then& then);

signals:
    void accuracyRequested();
    /// The user asked for a calibration, and for nothing after it.
    void calibrated();

private:
    void run(const Then& then);

    /// Apart from the other work, so that a step that needs statistics waits for it rather than starts it again.
    Job* m_calibrating = addJob();
    Job* m_loading = addJob();
    Job* m_saving = addJob();
    Then m_afterCalibrating;
};

} // namespace qs
