#pragma once

#include "core/targets/target/Diagnosis.h"

namespace qs::cli {

/// Tables of the shares of nodes and MACs, the partitions and the boundaries.
QString summaryText(const DiagnosisSummary& summary);

/// The findings in their order, each with its cause and remedy.
QString findingsText(const std::vector<Finding>& findings);

} // namespace qs::cli
