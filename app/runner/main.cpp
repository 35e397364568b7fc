#include "app/runner/Providers.h"
#include "app/runner/Trial.h"
#include "core/targets/profile/RunnerProtocol.h"

#include <cstdio>
#include <fstream>
#include <optional>
#include <thread>

namespace qs::runner {
namespace {

/// Not getrusage, whose peak starts at that of the process that forked this one.
Json peakMemory()
{
    std::ifstream status("/proc/self/status");
    std::int64_t kilobytes = 0;
    for (std::string word; status >> word;)
        if (word == "VmHWM:" && status >> kilobytes)
            return kilobytes * 1024;
    return nullptr;
}

class Server {
public:
    explicit Server(std::string scratch) : m_scratch(std::move(scratch)) {}

    Message answer(const Message& request)
    {
        const Json& fields = request.fields;
        const std::string what = fields.at("do");
        if (what == "open")
            return open(fields);
        if (what == "load") {
            m_trial.reset();
            return m_trial.emplace(m_runtime.value(), fields, m_scratch).load();
        }
        if (what == "input")
            return m_trial.value().input(request);
        if (what == "run")
            return m_trial.value().run(fields);
        if (what == "output")
            return m_trial.value().output(fields);
        if (what == "profile")
            return m_trial.value().profile();
        if (what == "graph")
            return m_trial.value().graph();
        if (what == "memory")
            return {{{"peak", peakMemory()}}};
        throw Failure("protocol", what);
    }

private:
    Message open(const Json& request)
    {
        if (request.at("protocol") != protocol::version)
            throw Failure("protocol", std::to_string(protocol::version));
        const Runtime& runtime = m_runtime.emplace(request.at("libraries").get<std::vector<std::string>>());
        if (const std::string plugin = request.value("plugin", ""); !plugin.empty())
            registerPlugin(runtime, plugin);
        return {{{"library", runtime.library()},
                 {"version", runtime.version()},
                 {"providers", availableProviders(runtime)},
                 {"cores", std::thread::hardware_concurrency()}}};
    }

    std::string m_scratch;
    std::optional<Runtime> m_runtime;
    std::optional<Trial> m_trial;
};

/// The Channel ends the process.
[[noreturn]] void serve(const std::string& scratch)
{
    Channel channel;
    Server server(scratch);
    for (;;) {
        const Message request = channel.receive();
        try {
            channel.send(server.answer(request));
        } catch (const Failure& failure) {
            channel.send({{{"error", failure.code}, {"detail", failure.what()}}});
        } catch (const std::exception& failure) {
            channel.send({{{"error", "runtime"}, {"detail", failure.what()}}});
        }
    }
}

} // namespace
} // namespace qs::runner

int main(int argc, char** argv)
{
    if (argc == 3 && std::string_view(argv[1]) == "--serve")
        qs::runner::serve(argv[2]);
    std::fprintf(stderr,
                 "quantscope-runner (protocol %d) times models for QuantScope, which starts it on the device.\n"
                 "Use \"quantscope-cli profile\" or the window's Profile pane.\n",
                 qs::protocol::version);
    return 2;
}
