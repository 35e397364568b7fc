#pragma once

#include "core/base/Text.h"

#include <chrono>
#include <cstdio>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

class QFile;

/// What neither the standard library nor Qt asks the operating system for. Only core/base/System*.cpp include its
/// headers, so a port starts and ends there. After a call has failed, lastError() says why.
namespace qs::os {

QString lastError();

// Files. Qt takes names as text, and so cannot open one that is not UTF-8.

enum class Access { Read, Create };
/// Opens `file` unbuffered. It is then known by its descriptor, and has no fileName().
bool open(QFile& file, const Path& path, Access access);
bool mayWrite(const Path& path);
/// Waits until the file is on the disk.
bool sync(const QFile& file);
bool rewind(int descriptor);
/// Leaves the file's position alone, so threads may share it. Returns the bytes read, or -1.
std::int64_t readAt(const QFile& file, std::span<std::byte> bytes, std::int64_t offset);

struct FileStamp {
    std::int64_t size = 0;
    std::chrono::nanoseconds changed{};

    bool operator==(const FileStamp&) const = default;
};
FileStamp stampOf(const QFile& file);

/// A new folder that only this user can enter, named `prefix` and six random characters.
std::optional<Path> makeUniqueFolder(const Path& prefix);

/// A claim on a folder that ends with this object or with the process, however that dies.
class FolderLock {
public:
    /// Does not wait for another holder.
    explicit FolderLock(const Path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    bool isHeld() const { return m_isHeld; }

private:
    int m_descriptor;
    bool m_isHeld;
};

/// `*` stands for any text and `?` for one character. Nothing else is special.
bool matchesWildcards(const std::string& pattern, std::string_view name);

// Processes.

void killProcessGroup(std::int64_t leader);

struct Signal {
    QString name;
    /// SIGKILL, which is how the system ends a process when memory runs out.
    bool isKill = false;
};
/// The signal that ended a command, from the exit code that a shell gives for it.
std::optional<Signal> signalOf(int shellExitCode);

/// The loaded library that defines the symbol; empty if none does.
Path libraryDefining(const char* symbol);

// For programs. The library never calls these, since they change the whole process.

bool isTerminal(std::FILE* stream);

/// The first SIGINT, SIGTERM or SIGHUP requests a stop. The second SIGINT or SIGTERM ends the program.
std::stop_token stopOnSignal();

/// Returns a stream to standard output, and sends all else that is printed there to standard error.
std::FILE* reserveStandardOutput();

/// Calls `handler` when a page of a mapped file is read that the file no longer has. It must not return.
void onLostPage(void (*handler)(const void* address));
/// True under `ulimit -v` or `-d`.
bool isMemoryLimited();
bool hasRoomFor(std::size_t bytes);
/// Calls `handler` on a crash with next to no room left, since C libraries do not check every allocation.
/// It must not return.
void onCrashAtMemoryLimit(void (*handler)());
/// Lets those handlers run on this thread even when its stack is full, or cannot grow.
void useSpareStack();

/// For restart(). `lastWords` must stay valid.
void prepareRestart(char** argv, std::string_view lastWords);
/// This and restart() allocate nothing, and may be called in a signal handler.
void addToRestartNote(std::string_view field);
/// Replaces the process by a new start of the program, with the same arguments and standard streams. If this is
/// already the new start, it reports a lack of memory, prints the last words and exits with 2.
[[noreturn]] void restart();
/// The fields that the earlier start left; none in an ordinary start.
std::vector<std::string> restartNote();

} // namespace qs::os
