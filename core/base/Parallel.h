#pragma once

#include <cstddef>
#include <functional>

namespace qs {

/// Calls `body(index)` for every index below `count` on all cores, and rethrows what it throws.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

/// Calls both, at once if a core is free, and rethrows what either throws.
void parallelInvoke(const std::function<void()>& first, const std::function<void()>& second);

int coreCount();

} // namespace qs
