#include "tests/fuzz/Fuzzer.h"

#include "core/base/Error.h"

#include <gmock/gmock.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <iostream>

// NOLINTBEGIN(readability-identifier-naming): the sanitizers look for these names
/// A small input must not claim gigabytes. Protobuf's containers are also changed by code that is not instrumented.
extern "C" const char* __asan_default_options()
{
    return "max_allocation_size_mb=2500:hard_rss_limit_mb=4000:detect_container_overflow=0:detect_leaks=0:"
           "handle_abort=1:malloc_context_size=0:quarantine_size_mb=32";
}

extern "C" const char* __ubsan_default_options()
{
    return "print_stacktrace=1";
}
// NOLINTEND(readability-identifier-naming)

namespace qs::test {
namespace {

constexpr unsigned secondsPerCase = 20;
constexpr int mostFailuresPerRound = 5;

/// In memory that the child shares, so that it outlives a crash.
struct Position {
    int next = 0;
    Tally tally;
};

int rounds()
{
    return std::max(1, qEnvironmentVariableIntValue("QUANTSCOPE_FUZZ_ROUNDS"));
}

/// No exception may leave it: GoogleTest would catch it, and run the remaining tests in the child.
[[noreturn]] void readUntil(int end, Position& position, const Path& file,
                            const std::function<QByteArray(int)>& inputAt, const Reader& read) noexcept
{
#ifndef __SANITIZE_ADDRESS__
    const rlimit memory{4'000'000'000, 4'000'000'000};
    ::setrlimit(RLIMIT_DATA, &memory);
#endif
    for (; position.next < end; ++position.next) {
        ::alarm(secondsPerCase);
        std::ofstream(file, std::ios::binary) << std::string_view(inputAt(position.next));
        try {
            read(file);
            ++position.tally.accepted;
        } catch (const Error&) {
            ++position.tally.refused;
        } catch (const std::exception& other) {
            std::cerr << "SUMMARY: an exception that is no Error: " << other.what() << '\n';
            ::_exit(1);
        }
    }
    ::_exit(0);
}

} // namespace

Tally readEach(const Path& file, int first, int count, const std::function<QByteArray(int)>& inputAt,
               const Reader& read)
{
    void* shared = ::mmap(nullptr, sizeof(Position), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    Position& position = *new (shared) Position{.next = first};
    for (int failures = 0; position.next < first + count && failures < mostFailuresPerRound * rounds(); ++failures) {
        std::fflush(nullptr);
        const pid_t child = ::fork();
        if (child == 0)
            readUntil(first + count, position, file, inputAt, read);
        int status = -1;
        if (::waitpid(child, &status, 0) == child && status == 0)
            break;
        const Path kept = std::filesystem::absolute(std::to_string(position.next++) + '-' + file.filename().string());
        copy_file(file, kept, std::filesystem::copy_options::overwrite_existing);
        ADD_FAILURE() << "reading " << kept << (WTERMSIG(status) == SIGALRM ? " does not end" : " crashes");
    }
    const Tally tally = position.tally;
    ::munmap(shared, sizeof(Position));
    std::cout << file.filename().string() << ": " << tally.accepted << " read, " << tally.refused << " refused\n";
    return tally;
}

void fuzz(const Path& file, int cases, const std::function<QByteArray(Random&)>& make, const Reader& read)
{
    const auto inputAt = [&](int seed) {
        Random random(seed);
        return make(random);
    };
    const Tally tally =
        readEach(file, qEnvironmentVariableIntValue("QUANTSCOPE_FUZZ_SEED"), cases * rounds(), inputAt, read);
    // Inputs that all fail the first check, or all pass, would show nothing.
    EXPECT_GT(tally.accepted, cases / 50);
    EXPECT_GT(tally.refused, cases / 50);
}

} // namespace qs::test
