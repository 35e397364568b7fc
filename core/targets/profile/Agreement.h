#pragma once

#include "core/run/runtime/Session.h"
#include "core/targets/profile/ProfileRun.h"

namespace qs {

/// Below this SQNR in dB, a difference is more than two runtimes' rounding.
inline constexpr double agreementThreshold = 15;

/// Runs the model on the host's CPU, with exact integer arithmetic, and compares each output with the device's.
std::vector<TensorAgreement> compareWithHost(const Model& model, const Feed& inputs, const Feed& deviceOutputs,
                                             const Task& task = {});

using DeviceRun = std::function<Feed(const Model&, const Feed& inputs)>;

/// The first tensor on the way to `output` that disagrees. It bisects with models that end at one tensor, because
/// making all tensors outputs at once would change which nodes fuse, and so could hide the fault.
TensorAgreement findDivergence(const Model& model, const Feed& inputs, const TensorAgreement& output,
                               const DeviceRun& runOnDevice, const Task& task = {});

} // namespace qs
