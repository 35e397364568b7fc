#pragma once

#include "core/base/Error.h"

#include <QByteArray>

#include <functional>

class QFile;
class QIODevice;

namespace qs {

/// `cause` is the system's, as in "Permission denied".
Error cannotRead(const Path& path, const QString& cause);
Error cannotWrite(const Path& path, const QString& cause);

/// Throws an Error unless `path` is a regular file.
void requireFile(const Path& path);

/// Opens a regular file, unbuffered, or throws an Error.
void openToRead(QFile& file, const Path& path);

/// Calls `read`, and puts the file's name before the message of its Error.
template <typename Read>
auto withFileName(const Path& file, Read read)
{
    try {
        return read();
    } catch (const Error& error) {
        throw Error(file, error.message(), error.code());
    }
}

/// The whole file. One that is larger than `maxBytes` is refused unread.
QByteArray readFile(const Path& path, std::int64_t maxBytes);

/// Throws the Error that writing `path` would end in, before any work is spent on its contents.
void requireWritable(const Path& path);

/// Replaces `path` only if all of `write` succeeds. The file keeps its mode, and a link to it stays one.
void writeAtomically(const Path& path, const std::function<void(QIODevice&)>& write);
void writeAtomically(const Path& path, const QByteArray& contents);

/// True when both paths lead to one existing file, through links too.
bool isSameFile(const Path& first, const Path& second);

/// The folder that the paths in a file start from. Its links are resolved, because that is where ".." leads from.
Path folderOf(const Path& file);
QString relativeText(const Path& path, const Path& folder);

/// A hidden file, or a folder of the metadata that file managers and archivers leave behind.
bool isHiddenOrMetadata(const Path& path);

/// A program that is installed beside the running one.
Path siblingProgram(std::string_view name);

} // namespace qs
