#include "core/base/System.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <semaphore.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <thread>

namespace qs::os {

void killProcessGroup(std::int64_t leader)
{
    if (leader > 0)
        ::kill(-pid_t(leader), SIGKILL);
}

std::optional<Signal> signalOf(int shellExitCode)
{
    const int number = shellExitCode - 128;
    if (number <= 0 || number >= NSIG)
        return std::nullopt;
    return Signal{.name = QString::fromUtf8(::strsignal(number)), .isKill = number == SIGKILL};
}

Path libraryDefining(const char* symbol)
{
    Dl_info info{};
    return ::dladdr(::dlsym(RTLD_DEFAULT, symbol), &info) ? Path(info.dli_fname) : Path();
}

bool isTerminal(std::FILE* stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

std::stop_token stopOnSignal()
{
    // Stop callbacks may do anything, so the handler only wakes a thread that runs them.
    static sem_t interrupted;
    ::sem_init(&interrupted, 0, 0);
    struct sigaction action{};
    action.sa_handler = [](int) { ::sem_post(&interrupted); };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM})
        ::sigaction(signal, &action, nullptr);

    // A closing terminal hangs up twice, once through its shell. Under nohup the signal stays ignored.
    struct sigaction inherited{};
    ::sigaction(SIGHUP, nullptr, &inherited);
    action.sa_flags = SA_RESTART;
    if (inherited.sa_handler != SIG_IGN)
        ::sigaction(SIGHUP, &action, nullptr);

    std::stop_source source;
    std::thread([source]() mutable {
        while (::sem_wait(&interrupted) != 0) {
        }
        source.request_stop();
    }).detach();
    return source.get_token();
}

std::FILE* reserveStandardOutput()
{
    std::FILE* reserved = ::fdopen(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "w");
    if (!reserved)
        return stdout;
    ::dup2(STDERR_FILENO, STDOUT_FILENO);
    return reserved;
}

} // namespace qs::os
