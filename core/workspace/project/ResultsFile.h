#pragma once

#include "core/workspace/project/Measurement.h"
#include "core/workspace/tune/TuneResult.h"

/// Results as a project file holds them. Unlike what the commands print, this loses nothing.
namespace qs {

QJsonObject writeMeasurement(const Measurement& measurement);
Measurement readMeasurement(const JsonReader& json);

/// Without the device, whose address is the user's own.
QJsonObject writeTuning(const TuneResult& tuning);
TuneResult readTuning(const JsonReader& json);

} // namespace qs
