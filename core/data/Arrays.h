#pragma once

#include "core/runtime/Session.h"

namespace qs {

/// No sample, packed or unpacked, may be larger.
inline constexpr std::int64_t maxSampleBytes = std::int64_t(2) << 30;

/// NumPy's formats, in either byte order and either index order. Objects and text are refused.
Tensor readNpy(const Path& file);
Feed readNpz(const Path& file);

/// The array as the input takes it: another width of the same kind of number, and a batch axis added, dropped or
/// filled with copies. Anything else throws an Error that says what was found and what is needed.
Tensor conformed(const Tensor& array, const std::string& inputName, const ValueType& input);

} // namespace qs
