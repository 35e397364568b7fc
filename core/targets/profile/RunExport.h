#pragma once

#include "core/targets/profile/Latency.h"

#include <QJsonObject>

namespace qs {

/// What `profile --json` prints: the stored run without its timeline, and with all that follows from it.
QJsonObject reportJson(const ProfileRun& run);
QJsonObject toJson(const LatencyChange& change);

/// A row for each node, and one for each kernel that has no node as its main one, so that the times add up.
void exportCsv(const std::vector<ProfileRunPtr>& runs, const Path& path);

/// The timelines in the Trace Event format, which Perfetto opens: a process for each run.
void exportTrace(const std::vector<ProfileRunPtr>& runs, const Path& path);

} // namespace qs
