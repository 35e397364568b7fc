#pragma once

#include "core/graph/model/Tensor.h"

namespace qs {

inline constexpr int melFramesPerSecond = 100;

/// Whisper's features, as [bands, frames]. The sound is cut to that many frames, or padded with silence.
Tensor logMel(std::span<const float> sound, int rate, std::int64_t bands, std::int64_t frames);

} // namespace qs
