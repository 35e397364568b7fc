#include "core/base/Staging.h"

#include "core/base/Files.h"

#include <mutex>

namespace qs {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = ".quantscope-";
/// Made once the folder is locked. So a folder that has it, and that is not locked, has lost its process.
constexpr std::string_view lockedMark = ".locked";
constexpr std::string_view pinnedMark = ".pinned";

struct Places {
    /// Recursive, because memory may run out while it is held.
    std::recursive_mutex mutex;
    std::set<Path> folders;
};

Places& places()
{
    static Places all;
    return all;
}

bool mark(const Path& folder, std::string_view name)
{
    QFile file;
    return os::open(file, folder / name, os::Access::Create);
}

bool has(const Path& folder, std::string_view name)
{
    std::error_code unreadable;
    return exists(folder / name, unreadable);
}

void removeUnlessPinned(const Path& folder)
{
    std::error_code ignored;
    if (!has(folder, pinnedMark))
        remove_all(folder, ignored);
}

/// Earlier releases set no marks, and some file systems have no locks. Such a folder counts as dead after a day,
/// unless it holds a data file, which a model outside may read.
bool isAbandoned(const Path& folder)
{
    if (has(folder, lockedMark))
        return os::FolderLock(folder).isHeld();
    const auto isData = [](const fs::directory_entry& entry) { return entry.path().extension() == ".data"; };
    return last_write_time(folder) < fs::file_time_type::clock::now() - std::chrono::days(1) &&
           std::ranges::none_of(fs::directory_iterator(folder), isData);
}

Path makeFolder(const Path& destination)
{
    const Path parent = absolute(destination).parent_path();
    const std::scoped_lock lock(places().mutex);
    if (places().folders.insert(parent).second)
        StagingFolder::removeAbandoned(parent);
    const auto folder = os::makeUniqueFolder(parent / prefix);
    if (!folder)
        throw cannotWrite(destination, os::lastError());
    return *folder;
}

} // namespace

StagingFolder::StagingFolder(const Path& destination)
    : m_destination(destination), m_path(makeFolder(destination)), m_lock(m_path)
{
    if (m_lock.isHeld())
        mark(m_path, lockedMark);
}

StagingFolder::~StagingFolder()
{
    removeUnlessPinned(m_path);
}

void StagingFolder::pin()
{
    if (!mark(m_path, pinnedMark))
        throw cannotWrite(m_destination, os::lastError());
}

void StagingFolder::unpin()
{
    std::error_code ignored;
    remove(m_path / pinnedMark, ignored);
}

void StagingFolder::removeAbandoned(const Path& place)
{
    std::error_code unreadable;
    for (fs::directory_iterator entry(place, unreadable), end; entry != end; entry.increment(unreadable)) {
        const std::string name = entry->path().filename();
        try {
            if (name.starts_with(prefix) && name.size() == prefix.size() + 6 && is_directory(entry->symlink_status()) &&
                isAbandoned(*entry))
                removeUnlessPinned(*entry);
        } catch (const fs::filesystem_error&) {
            // It is another user's, or another process has just removed it.
            continue;
        }
    }
}

const std::set<Path>& StagingFolder::freezePlaces()
{
    places().mutex.lock();
    return places().folders;
}

StagedFile::StagedFile(const StagingFolder& folder, const Path& destination, const char* suffix)
    : m_path((folder.path() / destination.filename()).concat(suffix)), m_destination(destination)
{
    require(os::open(*this, m_path, os::Access::Create));
    // FAT and some network shares have no modes to keep.
    std::error_code ignored;
    if (const auto old = status(destination, ignored); is_regular_file(old))
        fs::permissions(m_path, old.permissions() & fs::perms::all, ignored);
}

void StagedFile::require(bool succeeded) const
{
    if (!succeeded)
        throw cannotWrite(m_destination, m_fault.isEmpty() ? os::lastError() : m_fault);
}

void StagedFile::sync() const
{
    require(m_fault.isEmpty() && os::sync(*this));
}

void StagedFile::commit() const
{
    require(std::rename(m_path.c_str(), m_destination.c_str()) == 0);
}

void StagedFile::commitCopy() const
{
    const Path copy = Path(m_path).concat(".copy");
    std::error_code failure;
    create_hard_link(m_path, copy, failure);
    if (failure && !copy_file(m_path, copy, failure))
        throw cannotWrite(m_destination, qstr(failure.message()));
    require(std::rename(copy.c_str(), m_destination.c_str()) == 0);
}

/// Encoders do not check their writes, so the first failure is kept for sync().
qint64 StagedFile::writeData(const char* data, qint64 size)
{
    const qint64 written = QFile::writeData(data, size);
    if (written != size && m_fault.isEmpty())
        m_fault = os::lastError();
    return written;
}

} // namespace qs
