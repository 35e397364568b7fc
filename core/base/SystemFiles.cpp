#include "core/base/System.h"

#include <QFile>

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace qs::os {

QString lastError()
{
    return qt_error_string();
}

bool open(QFile& file, const Path& path, Access access)
{
    const bool reads = access == Access::Read;
    const int descriptor = ::open(path.c_str(), O_CLOEXEC | (reads ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC), 0666);
    return descriptor >= 0 &&
           file.open(descriptor, (reads ? QIODevice::ReadOnly : QIODevice::WriteOnly) | QIODevice::Unbuffered,
                     QFile::AutoCloseHandle);
}

bool mayWrite(const Path& path)
{
    return ::access(path.c_str(), W_OK) == 0;
}

bool sync(const QFile& file)
{
    return ::fsync(file.handle()) == 0;
}

bool rewind(int descriptor)
{
    return ::lseek(descriptor, 0, SEEK_SET) == 0;
}

std::int64_t readAt(const QFile& file, std::span<std::byte> bytes, std::int64_t offset)
{
    return ::pread(file.handle(), bytes.data(), bytes.size(), offset);
}

FileStamp stampOf(const QFile& file)
{
    struct stat status{};
    ::fstat(file.handle(), &status);
    return {status.st_size,
            std::chrono::seconds(status.st_mtim.tv_sec) + std::chrono::nanoseconds(status.st_mtim.tv_nsec)};
}

std::optional<Path> makeUniqueFolder(const Path& prefix)
{
    std::string name = prefix.native() + "XXXXXX";
    return ::mkdtemp(name.data()) ? std::optional<Path>(name) : std::nullopt;
}

FolderLock::FolderLock(const Path& folder)
    : m_descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)),
      m_isHeld(m_descriptor >= 0 && ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0)
{
}

FolderLock::~FolderLock()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

bool matchesWildcards(const std::string& pattern, std::string_view name)
{
    std::string escaped;
    for (const char letter : pattern) {
        if (letter == '[' || letter == '\\')
            escaped += '\\';
        escaped += letter;
    }
    return ::fnmatch(escaped.c_str(), std::string(name).c_str(), 0) == 0;
}

} // namespace qs::os
