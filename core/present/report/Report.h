#pragma once

#include "core/graph/operators/Cost.h"
#include "core/quantize/emit/Quantizer.h"
#include "core/run/evaluate/Compare.h"
#include "core/targets/profile/Profiler.h"
#include "core/targets/target/Diagnosis.h"
#include "core/workspace/project/Project.h"

namespace qs {

/// What a report is about: the result of a project's recipe, or its model as it is.
struct ReportSubject {
    Project project;
    /// With the project's fixes applied.
    ModelPtr model;
    /// Null for the model as it is.
    std::shared_ptr<const Quantized> quantized;
    /// What `quantized` took its ranges from. Null if it needed none, or used the scales of a quantized file.
    std::shared_ptr<const Statistics> statistics;
    /// Where they were read, if that is known.
    std::vector<Path> statisticsFiles;
    Path rangesFile;
    /// For a quantized model as it is: the float model to compare it with, if there is one.
    Path original;
};

/// The model before or after.
struct ReportSide {
    ModelPtr model;
    QString name;
    std::int64_t fileBytes = 0;
    ModelSummary summary;
    /// Of the model itself.
    DiagnosisSummary verdicts;
    /// Null when latency was not measured.
    ProfileRunPtr run;
};

/// All that the page shows.
struct Report {
    ReportSubject subject;
    /// Absent when there is nothing to compare with.
    std::optional<ReportSide> before;
    ReportSide after;
    /// Of `after`, by the names in `subject.model`.
    DiagnosisPtr diagnosis;
    /// Of the file that `quantizeCommand` writes, in hexadecimal.
    QString sha256;

    std::optional<Comparison> accuracy;
    /// Some of the samples that judged the model also calibrated it.
    bool judgedOnCalibrationData = false;
    QString whyNoAccuracy;
    QString whyNoLatency;

    /// For a POSIX shell in the page's folder. The first is empty for a model as it is.
    QString quantizeCommand;
    QString reportCommand;
    /// Written beside the page when the commands could not get the ranges in another way; else empty.
    Path savedStatistics;
};

/// This computer's CPU if that is what the target runs on. Its time would say nothing of another target.
std::optional<ProfileSettings> defaultLatencySettings(const Target& target);

/// Measures the subject and writes one page that needs no other file, atomically. What cannot be measured is marked
/// so, with the reason. Needs a QGuiApplication, but no display.
Report writeReport(ReportSubject subject, const std::optional<ProfileSettings>& latency, const Path& page,
                   const Task& task = {});

/// As `report --json` prints it.
QJsonObject toJson(const Report& report);

} // namespace qs
