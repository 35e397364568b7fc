#pragma once

#include "core/base/Text.h"

namespace qs {

/// Reads the header alone.
double secondsOf(const Path& file);

/// Part of a file, as the mean of its channels at `rate`. Throws an Error that names the file.
std::vector<float> readSound(const Path& file, double start, double seconds, int rate);

} // namespace qs
