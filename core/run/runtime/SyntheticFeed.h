#pragma once

#include "core/run/runtime/Session.h"

namespace qs {

/// Seeded inputs for a model when the user gave no data: floats in -1..1, integers and booleans 0 or 1.
/// A dimension that is not fixed takes its size from `dims` by symbol, else 1 if it looks like a batch, else
/// `otherDims`. One that is a formula of others, such as "past + seq", is computed.
Feed syntheticFeed(const Model& model, unsigned seed = 0, const std::map<std::string, std::int64_t>& dims = {},
                   std::int64_t otherDims = 32);

/// The inputs and the outputs. Made-up inputs can be invalid in ways that types and shapes do not show, so several
/// sizes are tried; if none runs, it throws the first Error.
std::pair<Feed, Feed> runOnSyntheticFeed(const Session& session, const Model& model, const Task& task = {});

} // namespace qs
