#pragma once

#include "core/present/report/Report.h"

namespace qs {

/// The command lines that a report prints. The window's reports have them too, so both programs link this.
Reproduction reproductionOf(const ReportSubject& subject, const std::optional<ProfileSettings>& latency,
                            const Path& page);

} // namespace qs
