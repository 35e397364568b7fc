#include "core/targets/profile/OwnRuntime.h"

#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/targets/engines/Engine.h"
#include "core/targets/engines/Installation.h"
#include "core/targets/profile/DeviceFolder.h"
#include "core/targets/profile/Profiler.h"
#include "core/targets/profile/RunnerClient.h"
#include "core/targets/profile/RunnerProtocol.h"

#include <condition_variable>
#include <future>
#include <thread>

namespace qs {
namespace {

/// A runner with the thread that its Link belongs to.
class Runner {
public:
    explicit Runner(Device device)
        : m_device(std::move(device)), m_thread([this](const std::stop_token& end) { serve(end); })
    {
    }

    /// Callers take turns.
    void call(const std::function<void(RunnerClient&)>& work, const Task& task)
    {
        const std::scoped_lock turn(m_turn);
        const std::stop_callback interrupt(task.stop, [this] { m_thread.request_stop(); });
        std::promise<void> done;
        std::future<void> result = done.get_future();
        {
            const std::scoped_lock lock(m_mutex);
            if (m_hasEnded)
                throw Cancelled();
            m_job = {&work, &done};
        }
        m_posted.notify_one();
        try {
            result.get();
        } catch (const Error& error) {
            throw Error(error.message(), ErrorCode::Runtime);
        }
    }

private:
    struct Job {
        const std::function<void(RunnerClient&)>* work = nullptr;
        std::promise<void>* done = nullptr;
    };

    void serve(const std::stop_token& end)
    {
        Link link(m_device, ProfileSettings().timeout, {.stop = end});
        std::optional<DeviceFolder> folder;
        std::optional<RunnerClient> client;
        for (;;) {
            std::unique_lock lock(m_mutex);
            m_posted.wait_for(lock, end, std::chrono::seconds(protocol::heartbeatSeconds),
                              [this] { return m_job.work != nullptr; });
            const Job job = std::exchange(m_job, {});
            if (m_hasEnded = !job.work && end.stop_requested(); m_hasEnded)
                return;
            lock.unlock();
            std::promise<void> done = job.done ? std::move(*job.done) : std::promise<void>();
            try {
                if (job.work)
                    (*job.work)(client ? *client : client.emplace(folder.emplace(link)));
                else if (client) // A runner that hears nothing takes the link for lost.
                    client->peakMemory();
                done.set_value();
            } catch (...) {
                done.set_exception(std::current_exception());
            }
        }
    }

    Device m_device;
    std::mutex m_turn;
    std::mutex m_mutex;
    std::condition_variable_any m_posted;
    Job m_job;
    bool m_hasEnded = false;
    std::jthread m_thread;
};

class OwnRuntime final : public ExternalRuntime {
public:
    OwnRuntime(const Path& library, const Task& task)
        : m_device{.name = pathText(library.filename()),
                   .runtime = pathText(library),
                   .environment = {"ORT_DISABLE_TELEMETRY=1"}},
          m_version(testDevice(m_device, task.quiet()).runtimeVersion)
    {
    }

    QString version() const override { return m_version; }

    Run load(const Path& file, const SessionSettings& settings) const override
    {
        const SessionRequest request{.model = pathText(absolute(file)),
                                     .provider = cpuProvider,
                                     .options = settings.config,
                                     .threads = settings.threads > 0 ? settings.threads : coreCount(),
                                     .optimization = settings.optimization,
                                     .graphPath = pathText(settings.optimizedModelPath)};
        const auto runner = std::make_shared<Runner>(m_device);
        runner->call([&](RunnerClient& client) { client.load(request, {}); }, {});
        return [runner](const Feed& inputs, const Task& task) {
            Result result;
            const auto run = [&](RunnerClient& client) {
                client.feed(inputs);
                result.milliseconds = client.run(1).front();
                result.outputs = client.outputs();
            };
            runner->call(run, task);
            return result;
        };
    }

private:
    Device m_device;
    QString m_version;
};

} // namespace

ExternalRuntimePtr ownRuntimeFor(const Target& target, const Path& installation, const Task& task)
{
    if (installation.empty() || !engineOf(target.table()).runsInSession())
        return nullptr;
    return std::make_shared<OwnRuntime>(onnxRuntimeIn(installation), task);
}

} // namespace qs
