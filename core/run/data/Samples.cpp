#include "core/run/data/Samples.h"

#include "core/base/Files.h"
#include "core/base/Parallel.h"

#include <atomic>

namespace qs {

void forEachSample(const Dataset& data, const QString& stage, int threads, const Task& task,
                   const std::function<void(std::size_t, const Sample&)>& use)
{
    if (data.empty())
        throw Error(Tr::tr("There are no samples."));
    std::atomic<std::size_t> next = 0;
    std::atomic<std::int64_t> done = 0;
    const auto useOne = [&](std::size_t index) {
        const Sample sample = data.read(index);
        withFileName(data.file(index).empty() ? Path(data.name(index)) : data.file(index), [&] { use(index, sample); });
        task.report(stage, ++done, std::ssize(data));
    };
    task.report(stage, 0, std::ssize(data));
    parallelFor(std::min<std::size_t>(threads > 0 ? threads : coreCount(), data.size()), [&](std::size_t) {
        try {
            for (std::size_t index = next++; index < data.size(); index = next++)
                useOne(index);
        } catch (...) {
            next = data.size();
            throw;
        }
    });
}

} // namespace qs
