#pragma once

#include "core/targets/target/Diagnosis.h"

namespace qs {

/// The QDQ clusters of the graph and its subgraphs, from their structure alone.
std::vector<Cluster> findClusters(const Model& model);

} // namespace qs
