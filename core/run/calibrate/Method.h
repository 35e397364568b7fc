#pragma once

#include "core/base/Spelling.h"

#include <span>

namespace qs {

/// How an activation's range is picked from its histogram.
enum class Method { Auto, MinMax, Percentile, Entropy, Mse };
std::span<const Spelling<Method>> spellings(Method);

} // namespace qs
