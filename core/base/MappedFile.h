#pragma once

#include "core/base/Error.h"

#include <QFile>

#include <span>

namespace qs {

/// A whole file as read-only memory. If another program truncates it, reading what is gone raises SIGBUS, which only
/// a program can handle: see LastResort.h.
class MappedFile {
public:
    explicit MappedFile(Path path);
    ~MappedFile();
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;

    const Path& path() const { return m_path; }
    std::span<const std::byte> bytes() const { return m_bytes; }

    /// Null if no file is mapped there. It allocates nothing.
    static const MappedFile* at(const void* address);
    /// Throws if one of the files is shorter than when it was last mapped. That need not raise a signal: the rest of
    /// the last page reads as zeros.
    static void requireWhole(std::span<const Path> files);
    static Error truncated(const Path& file);

private:
    Path m_path;
    QFile m_file;
    std::span<const std::byte> m_bytes;
};

} // namespace qs
