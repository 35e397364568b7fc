#include "core/base/System.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace qs::os {
namespace {

constexpr const char* noteName = "QUANTSCOPE_RESTART_NOTE";
constexpr char endOfField = '\x1f';

/// The environment holds this very buffer, so the note is written with no allocation.
std::array<char, 65'536> noteVariable{};
std::size_t noteEnd = 0;
/// Into the environment that the process started with, which stays where it is.
std::string_view receivedNote;
char** arguments = nullptr;
std::string_view wordsForOutput;
int standardOutput = -1;

void (*lostPageHandler)(const void*) = nullptr;
void (*memoryHandler)() = nullptr;

void append(std::string_view text)
{
    noteEnd += text.copy(&noteVariable[noteEnd], text.size());
}

void handle(int signal, void (*handler)(int, siginfo_t*, void*))
{
    struct sigaction action{};
    action.sa_sigaction = handler;
    action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK;
    ::sigaction(signal, &action, nullptr);
}

void dieOf(int signal)
{
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

bool isLimited(int resource)
{
    rlimit limit{};
    return ::getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

} // namespace

void prepareRestart(char** argv, std::string_view lastWords)
{
    arguments = argv;
    wordsForOutput = lastWords;
    standardOutput = ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (const char* note = std::getenv(noteName))
        receivedNote = note;
    append(noteName);
    append("=");
    ::putenv(noteVariable.data());
}

void addToRestartNote(std::string_view field)
{
    if (noteEnd + field.size() + 2 > noteVariable.size())
        return;
    append(field);
    append({&endOfField, 1});
}

void restart()
{
    ::dup2(standardOutput, STDOUT_FILENO);
    if (receivedNote.empty())
        ::execv("/proc/self/exe", arguments);
    constexpr std::string_view message = "error: There is not enough memory.\n";
    std::ignore = ::write(STDERR_FILENO, message.data(), message.size());
    std::ignore = ::write(STDOUT_FILENO, wordsForOutput.data(), wordsForOutput.size());
    ::_exit(2);
}

std::vector<std::string> restartNote()
{
    std::vector<std::string> fields;
    for (std::size_t start = 0, end = 0; (end = receivedNote.find(endOfField, start)) != std::string_view::npos;
         start = end + 1)
        fields.emplace_back(receivedNote.substr(start, end - start));
    return fields;
}

void onLostPage(void (*handler)(const void* address))
{
    lostPageHandler = handler;
    handle(SIGBUS, [](int signal, siginfo_t* info, void*) {
        if (info->si_code == BUS_ADRERR)
            lostPageHandler(info->si_addr);
        dieOf(signal);
    });
}

bool isMemoryLimited()
{
    return isLimited(RLIMIT_AS) || isLimited(RLIMIT_DATA);
}

bool hasRoomFor(std::size_t bytes)
{
    void* room = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return room != MAP_FAILED && ::munmap(room, bytes) == 0;
}

void onCrashAtMemoryLimit(void (*handler)())
{
    memoryHandler = handler;
    for (const int crash : {SIGSEGV, SIGABRT})
        handle(crash, [](int signal, siginfo_t*, void*) {
            // As much as the C library asks for when a new thread first allocates.
            if (!hasRoomFor(128 << 20))
                memoryHandler();
            dieOf(signal);
        });
}

void useSpareStack()
{
    // Never freed: it is for the few threads that last as long as the process.
    constexpr std::size_t bytes = 65'536;
    thread_local auto* const memory = new std::byte[bytes];
    const stack_t stack{.ss_sp = memory, .ss_flags = 0, .ss_size = bytes};
    ::sigaltstack(&stack, nullptr);
}

} // namespace qs::os
