#include "core/base/Files.h"

#include <QFile>
#include <QSaveFile>
#include <QTemporaryDir>

namespace qs {
namespace {

/// QSaveFile takes a write that only partly fits on the disk for a good one, and would commit the stump.
class WholeFile final : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    QString fault() const { return m_fault.isEmpty() ? errorString() : m_fault; }

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        const qint64 written = QSaveFile::writeData(data, size);
        if (written != size && m_fault.isEmpty()) {
            m_fault = qt_error_string();
            cancelWriting();
        }
        return written;
    }

private:
    QString m_fault;
};

} // namespace

void requireFile(const Path& path)
{
    std::error_code failure;
    const auto status = std::filesystem::status(path, failure);
    if (status.type() == std::filesystem::file_type::not_found)
        throw Error(path, Tr::tr("there is no such file."));
    if (failure)
        throw Error(path, Tr::tr("it cannot be read: %1.").arg(qstr(failure.message())));
    if (is_directory(status))
        throw Error(path, Tr::tr("this is a folder, not a file."));
    if (!is_regular_file(status))
        throw Error(path, Tr::tr("this is not a regular file."));
}

void openToRead(QFile& file)
{
    const Path path = file.filesystemFileName();
    requireFile(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(path, Tr::tr("it cannot be read: %1.").arg(file.errorString()));
}

QByteArray readFile(const Path& path, std::int64_t maxBytes)
{
    QFile file(path);
    openToRead(file);
    if (file.size() > maxBytes)
        throw Error(
            path,
            Tr::tr("it has %1; the limit for such a file is %2.").arg(formatBytes(file.size()), formatBytes(maxBytes)));
    // No further than the size: files in /proc claim none and may never end.
    QByteArray contents = file.read(file.size());
    if (file.error() != QFileDevice::NoError)
        throw Error(path, Tr::tr("it cannot be read: %1.").arg(file.errorString()));
    return contents;
}

void writeAtomically(const Path& path, const std::function<void(QIODevice&)>& write)
{
    WholeFile file(pathText(path));
    // Unbuffered, so that `write` sees a full disk at once.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        write(file);
        if (file.commit())
            return;
    }
    throw Error(path, Tr::tr("it cannot be written: %1.").arg(file.fault()));
}

void writeAtomically(const Path& path, const QByteArray& contents)
{
    writeAtomically(path, [&](QIODevice& file) { file.write(contents); });
}

QTemporaryDir stagingFolder(const Path& destination)
{
    QTemporaryDir folder(pathText(absolute(destination).parent_path() / ".quantscope-XXXXXX"));
    if (!folder.isValid())
        throw Error(destination, Tr::tr("it cannot be written: %1.").arg(folder.errorString()));
    return folder;
}

bool isSameFile(const Path& first, const Path& second)
{
    std::error_code missing;
    return std::filesystem::equivalent(first, second, missing);
}

Path folderOf(const Path& file)
{
    std::error_code ignored;
    const Path folder = std::filesystem::absolute(file).parent_path();
    const Path resolved = std::filesystem::weakly_canonical(folder, ignored);
    return resolved.empty() ? folder : resolved;
}

QString relativeText(const Path& path, const Path& folder)
{
    // The last part stays as it is: a model that is a link finds its external data beside the link.
    const Path named = path.has_filename() ? path : path.parent_path();
    return qstr((folderOf(named) / named.filename()).lexically_proximate(folder).generic_string());
}

bool isLitter(const Path& path)
{
    const std::string name = path.filename();
    return name.starts_with('.') || name == "__MACOSX" || name == "@eaDir";
}

Path siblingProgram(std::string_view name)
{
    return toPath(QCoreApplication::applicationDirPath()) / name;
}

} // namespace qs
