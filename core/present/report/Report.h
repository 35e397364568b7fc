#pragma once

#include "core/present/samples/SamplePicture.h"
#include "core/workspace/Workspace.h"

namespace qs {

/// What a report is about.
struct ReportSubject {
    /// For its result it must have the ranges that the recipe needs.
    Workspace workspace;
    Workspace::View view = Workspace::View::Planned;
    /// For a quantized model as it is: the float model to compare it with, if there is one.
    Path original;
    /// The page shows the worst few samples, and so holds copies of the user's photographs.
    bool showsSamples = true;
    /// The target's runtime is asked whether the verdicts hold.
    bool verifies = false;

    bool isResult() const { return view == Workspace::View::Planned; }
};

/// Commands for a POSIX shell in the page's folder.
struct Reproduction {
    /// Empty for a model as it is.
    QString quantize;
    QString report;
};

using Reproducer = Reproduction (*)(const ReportSubject&, const std::optional<ProfileSettings>& latency,
                                    const Path& page);

/// The file that Reproduction::quantize writes. A model with external data holds its own name.
Path reproducedName(const ReportSubject& subject);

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
    /// Null for a model as it is.
    std::shared_ptr<const Quantized> quantized;
    /// Absent when there is nothing to compare with.
    std::optional<ReportSide> before;
    ReportSide after;
    /// Of `after`, by the names in the workspace's model.
    DiagnosisPtr diagnosis;
    /// Of the file that `commands.quantize` writes, in hexadecimal.
    QString sha256;

    /// Null when there is nothing to compare with.
    CheckPtr check;
    std::optional<Comparison> accuracy;
    /// Some of the samples that judged the model also calibrated it.
    bool judgedOnCalibrationData = false;
    std::vector<ShownSample> worstSamples;
    QString whyNoAccuracy;
    QString whyNoLatency;

    Reproduction commands;
    /// Written beside the page when the commands could not get the ranges in another way; else empty.
    Path savedStatistics;
};

/// This computer's CPU if that is what the target runs on. Its time would say nothing of another target.
std::optional<ProfileSettings> defaultLatencySettings(const Target& target);

/// Measures the subject and writes one page that needs no other file, atomically. What cannot be measured is marked
/// so, with the reason. Needs a QGuiApplication, but no display.
Report writeReport(ReportSubject subject, const std::optional<ProfileSettings>& latency, Reproducer reproduce,
                   const Path& page, const Task& task = {});

/// As `report --json` prints it.
QJsonObject toJson(const Report& report);

} // namespace qs
