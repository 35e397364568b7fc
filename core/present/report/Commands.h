#pragma once

#include "core/present/report/Report.h"

/// The commands that a page prints, for a POSIX shell in the page's folder.
namespace qs {

/// The file that quantizeCommand writes. A model with external data holds its own name.
Path reproducedName(const ReportSubject& subject);

QString quantizeCommand(const ReportSubject& subject, const Path& page);
QString reportCommand(const ReportSubject& subject, const std::optional<ProfileSettings>& latency, const Path& page);

/// "KEY=VALUE" for each member, as the command line takes them.
QStringList assignmentsOf(const QJsonObject& choices);

} // namespace qs
