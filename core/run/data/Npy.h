#pragma once

#include "core/run/runtime/Session.h"

namespace qs {

/// NumPy's formats, in either byte order and either index order. Objects and text are refused.
Tensor readNpy(const Path& file);
Feed readNpz(const Path& file);

/// Types that NumPy lacks are widened without loss: small integers to 8 bits, other floats to float32.
void saveNpy(const Tensor& tensor, const Path& path);
void saveNpz(const Feed& arrays, const Path& path);

} // namespace qs
