#include "core/base/Files.h"

#include "core/base/Error.h"

#include <QFile>
#include <QSaveFile>

namespace qs {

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

QByteArray readFile(const Path& path, std::int64_t maxBytes)
{
    requireFile(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path, Tr::tr("it cannot be read: %1.").arg(file.errorString()));
    if (file.size() > maxBytes)
        throw Error(
            path,
            Tr::tr("it has %1; the limit for such a file is %2.").arg(formatBytes(file.size()), formatBytes(maxBytes)));
    return file.readAll();
}

void writeAtomically(const Path& path, const std::function<void(QIODevice&)>& write)
{
    QSaveFile file(pathText(path));
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.commit())
            return;
    }
    throw Error(path, Tr::tr("it cannot be written: %1.").arg(file.errorString()));
}

void writeAtomically(const Path& path, const QByteArray& contents)
{
    writeAtomically(path, [&](QIODevice& file) { file.write(contents); });
}

bool isSameFile(const Path& first, const Path& second)
{
    std::error_code missing;
    return std::filesystem::equivalent(first, second, missing);
}

Path siblingProgram(std::string_view name)
{
    return toPath(QCoreApplication::applicationDirPath()) / name;
}

} // namespace qs
