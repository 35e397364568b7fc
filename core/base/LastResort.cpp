// After such a failure nothing may be allocated, and other threads may be anywhere, even about to commit a file.
// Replacing the process ends them all at once, frees the memory and releases the locks on the staging folders.
// The new start gets a note with these fields: the cause, the truncated file, and the places of the staging folders.
#include "core/base/LastResort.h"

#include "core/base/MappedFile.h"
#include "core/base/Staging.h"

#include <tbb/task_scheduler_observer.h>

namespace qs {
namespace {

constexpr std::string_view outOfMemory = "memory";
constexpr std::string_view truncation = "truncated";

std::terminate_handler usualTermination = nullptr;

[[noreturn]] void restart(std::string_view cause, const char* file = "")
{
    // Only one thread gets past this.
    const std::set<Path>& places = StagingFolder::freezePlaces();
    os::addToRestartNote(cause);
    os::addToRestartNote(file);
    for (const Path& place : places)
        os::addToRestartNote(place.native());
    os::restart();
}

[[noreturn]] void onOutOfMemory()
{
    restart(outOfMemory);
}

[[noreturn]] void onTruncation(const void* address)
{
    const MappedFile* file = MappedFile::at(address);
    restart(truncation, file ? file->path().c_str() : "");
}

[[noreturn]] void onTermination()
{
    try {
        if (const std::exception_ptr failure = std::current_exception())
            std::rethrow_exception(failure);
    } catch (const std::exception& failure) {
        try {
            throwIfOutOfMemory(failure);
        } catch (...) {
            onOutOfMemory();
        }
    } catch (...) {
        usualTermination();
    }
    usualTermination();
    std::abort();
}

/// Under a limit even small allocations fail, and libraries take that badly: TBB deadlocks if it happens while it
/// starts, and OpenSSL, which computes Qt's hashes on TBB's threads, recurses until the stack is full.
void guardLibraries()
{
    struct Workers final : tbb::task_scheduler_observer {
        void on_scheduler_entry(bool) override { os::useSpareStack(); }
    };
    os::onCrashAtMemoryLimit(onOutOfMemory);
    os::useSpareStack();
    if (!os::hasRoomFor(16 << 20))
        onOutOfMemory();
    // This starts TBB. Its threads outlive main(), and so must their observer.
    static auto* const workers = new Workers;
    workers->observe();
}

} // namespace

void installLastResort(char** argv, std::string_view lastWords)
{
    os::prepareRestart(argv, lastWords);
    os::onLostPage(onTruncation);
    usualTermination = std::set_terminate(onTermination);
    if (os::isMemoryLimited() && os::restartNote().empty())
        guardLibraries();
}

void giveUpWhenMemoryRunsOut()
{
    std::set_new_handler(onOutOfMemory);
}

std::optional<Error> failureOfEarlierStart()
{
    const std::vector<std::string> note = os::restartNote();
    if (note.size() < 2)
        return std::nullopt;
    for (const std::string& place : note | std::views::drop(2))
        StagingFolder::removeAbandoned(place);
    if (note[0] == outOfMemory)
        return toError(std::bad_alloc());
    if (!note[1].empty())
        return MappedFile::truncated(note[1]);
    return Error(Tr::tr("A file was truncated, or could no longer be read, while it was in use."),
                 ErrorCode::CannotRead);
}

} // namespace qs
