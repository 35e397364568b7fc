#pragma once

#include "core/run/runtime/Session.h"
#include "core/targets/target/Target.h"

namespace qs {

/// The user's own ONNX Runtime, in runner processes on this computer. Null if `installation` is empty, or if the target
/// is not ONNX Runtime's CPU provider. Throws an Error if there is no runtime in it.
ExternalRuntimePtr ownRuntimeFor(const Target& target, const Path& installation, const Task& task = {});

} // namespace qs
