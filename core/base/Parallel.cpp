#include "core/base/Parallel.h"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace qs {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body)
{
    // Isolated, so that a thread that waits here with a lock held is not handed other work that wants the lock.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t(0), count, body); });
}

void parallelInvoke(const std::function<void()>& first, const std::function<void()>& second)
{
    parallelFor(2, [&](std::size_t i) { (i == 0 ? first : second)(); });
}

int coreCount()
{
    return tbb::info::default_concurrency();
}

} // namespace qs
