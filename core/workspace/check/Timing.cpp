#include "core/workspace/check/Timing.h"

#include "core/base/Parallel.h"
#include "core/targets/profile/Latency.h"
#include "core/targets/profile/Provider.h"
#include "core/targets/target/TargetTable.h"

namespace qs {

bool runsHere(const Target& target)
{
    const std::string cpu = target.option("cpu");
    return providerOf(target) == cpuProvider && (cpu.empty() || cpu == "host" || cpu == hostCpu());
}

Session sessionForTiming(const Model& model, const Target& target, const ExternalRuntimePtr& runtime)
{
    return Session(
        model,
        {.threads = 1, .toleratesFloat8 = true, .config = target.table().provider.sessionConfig, .runtime = runtime});
}

std::vector<double> timeInTurns(const std::vector<Session>& sessions, const Feed& inputs,
                                std::chrono::milliseconds patience, const Task& task)
{
    using Clock = std::chrono::steady_clock;
    // The first two runs allocate, and plan the memory for the later ones.
    constexpr int fewestRounds = 3;
    constexpr int mostRounds = 400;
    // Others' work only ever adds time, so a low quantile is steadier than the median.
    constexpr double undisturbed = 0.2;

    std::vector<std::vector<double>> times(sessions.size());
    const auto end = Clock::now() + patience;
    const auto goesOn = [&](int round) {
        // Beside runs that take seconds, allocating is nothing.
        const bool isSlow = round >= 2 && Clock::now() > end + std::chrono::seconds(2);
        return (round < fewestRounds && !isSlow) || (round < mostRounds && Clock::now() < end);
    };
    for (int round = 0; goesOn(round); ++round) {
        for (const auto& [session, taken] : std::views::zip(sessions, times)) {
            if (const double ms = session.time(inputs, task); round > 0)
                taken.push_back(ms);
        }
    }
    return times | std::views::transform([](const auto& taken) { return quantile(taken, undisturbed); }) |
           std::ranges::to<std::vector>();
}

std::vector<Session> sessionsForTiming(const Model& source, const Model& result, const Target& target,
                                       const ExternalRuntimePtr& runtime)
{
    std::array<std::optional<Session>, 2> loaded;
    parallelInvoke([&] { loaded[0] = sessionForTiming(source, target, runtime); },
                   [&] { loaded[1] = sessionForTiming(result, target, runtime); });
    return {*loaded[0], *loaded[1]};
}

Speed speedOf(const std::vector<Session>& sourceAndResult, const Feed& inputs, const Task& task)
{
    const std::vector<double> times = timeInTurns(sourceAndResult, inputs, std::chrono::milliseconds(200), task);
    return {times[0], times[1]};
}

} // namespace qs
