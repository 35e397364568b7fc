#pragma once

#include "core/base/Error.h"

#include <QByteArray>

#include <functional>

class QFile;
class QIODevice;
class QTemporaryDir;

namespace qs {

/// Throws an Error unless `path` is a regular file.
void requireFile(const Path& path);

/// Opens a regular file, unbuffered, or throws an Error.
void openToRead(QFile& file);

/// Calls `read`, and puts the file's name before the message of its Error.
template <typename Read>
auto withFileName(const Path& file, Read read)
{
    try {
        return read();
    } catch (const Error& error) {
        throw Error(file, error.message());
    }
}

/// The whole file. One that is larger than `maxBytes` is refused unread.
QByteArray readFile(const Path& path, std::int64_t maxBytes);

/// Replaces `path` only if all of `write` succeeds.
void writeAtomically(const Path& path, const std::function<void(QIODevice&)>& write);
void writeAtomically(const Path& path, const QByteArray& contents);

/// A hidden, temporary folder beside a file that is to be written: a rename from it stays within one file system, and
/// the system's temporary folder may be too small for a model.
QTemporaryDir stagingFolder(const Path& destination);

/// True when both paths lead to one existing file, through links too.
bool isSameFile(const Path& first, const Path& second);

/// The folder that the paths in a file start from. Its links are resolved, because that is where ".." leads from.
Path folderOf(const Path& file);
QString relativeText(const Path& path, const Path& folder);

/// What file managers and archivers leave behind.
bool isLitter(const Path& path);

/// A program that is installed beside the running one.
Path siblingProgram(std::string_view name);

} // namespace qs
