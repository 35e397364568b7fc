#pragma once

#include "app/gui/Controller.h"

namespace qs {

class AccuracyController;
class CalibrationController;
class CheckController;
class DiffController;
class EditController;
class ExportController;
class FileController;
class FixController;
class HistogramController;
class ProfileController;
class ReportController;
class TargetPicker;
class TuneController;
class WorkflowBar;
class Panes;

/// What the window is made of. The window owns them all, as their Qt parent.
struct Parts {
    Document* document = nullptr;
    Feedback* feedback = nullptr;
    Panes* panes = nullptr;
    WorkflowBar* workflow = nullptr;
    TargetPicker* targets = nullptr;
    FileController* files = nullptr;
    CalibrationController* calibration = nullptr;
    FixController* fixes = nullptr;
    EditController* edits = nullptr;
    HistogramController* histogram = nullptr;
    AccuracyController* accuracy = nullptr;
    TuneController* tuning = nullptr;
    ProfileController* profiling = nullptr;
    CheckController* checking = nullptr;
    ExportController* exporting = nullptr;
    ReportController* reporting = nullptr;
    DiffController* diff = nullptr;
};

} // namespace qs
