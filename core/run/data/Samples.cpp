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

std::vector<Feed> singleRuns(const Model& model, const Dataset& data, std::size_t most, const Task& task)
{
    const Dataset few = data.limited(most);
    std::vector<std::vector<Feed>> runs(few.size());
    std::once_flag loaded;
    std::optional<Session> session;
    parallelFor(few.size(), [&](std::size_t index) {
        const Sample sample = few.read(index);
        const std::size_t steps = sample.steps.size();
        if (sample.isMostlyPrompt()) {
            runs[index] = {sample.steps.front()};
            return;
        }
        // A session holds a copy of every weight, so there is none unless state has to be computed.
        if (steps > 1)
            std::call_once(loaded, [&] { session.emplace(model, SessionSettings{.threads = 1}); });
        const std::size_t spacing = std::max<std::size_t>(steps / (most / few.size()), 1);
        Rollout rollout(sample);
        for (std::size_t step = 1; step <= steps; ++step) {
            if (step % spacing == 0)
                runs[index].push_back(rollout.inputs());
            if (step < steps)
                rollout.advance([&](const Feed& inputs) { return session.value().run(inputs, task); });
        }
    });
    return runs | std::views::join | std::ranges::to<std::vector>();
}

} // namespace qs
