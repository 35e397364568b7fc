#include "core/base/MappedFile.h"

#include "core/base/Files.h"

#include <mutex>

namespace qs {
namespace {

struct Mappings {
    std::mutex mutex;
    /// By path, the oldest first.
    std::multimap<Path, const MappedFile*> files;
};

Mappings& mappings()
{
    // Never destroyed, since a model in a static variable may outlive it.
    static auto* const all = new Mappings;
    return *all;
}

} // namespace

MappedFile::MappedFile(Path path) : m_path(std::move(path))
{
    openToRead(m_file, m_path);
    const qint64 size = m_file.size();
    const uchar* data = size > 0 ? m_file.map(0, size) : nullptr;
    if (size > 0 && !data) {
        throwIfOutOfMemory(std::system_error(errno, std::generic_category()));
        throw cannotRead(m_path, m_file.errorString());
    }
    // The mapping outlives the descriptor, and a model may have thousands of data files.
    m_file.close();
    m_bytes = std::as_bytes(std::span(data, size));
    const std::scoped_lock lock(mappings().mutex);
    mappings().files.emplace(m_path, this);
}

MappedFile::~MappedFile()
{
    const std::scoped_lock lock(mappings().mutex);
    const auto [first, last] = mappings().files.equal_range(m_path);
    mappings().files.erase(std::find_if(first, last, [this](const auto& entry) { return entry.second == this; }));
}

const MappedFile* MappedFile::at(const void* address)
{
    const std::scoped_lock lock(mappings().mutex);
    for (const auto& [path, file] : mappings().files)
        if (std::uintptr_t(address) - std::uintptr_t(file->m_bytes.data()) < file->m_bytes.size())
            return file;
    return nullptr;
}

void MappedFile::requireWhole(std::span<const Path> files)
{
    const std::scoped_lock lock(mappings().mutex);
    for (const Path& file : files) {
        const auto [first, last] = mappings().files.equal_range(file);
        // A file that was deleted stays whole for its mapping, and has the greatest size here.
        std::error_code deleted;
        if (first != last && file_size(file, deleted) < std::prev(last)->second->m_bytes.size())
            throw truncated(file);
    }
}

Error MappedFile::truncated(const Path& file)
{
    return {file, Tr::tr("it was truncated, or could no longer be read, while it was in use."), ErrorCode::CannotRead};
}

} // namespace qs
