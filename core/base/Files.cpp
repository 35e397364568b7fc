#include "core/base/Files.h"

#include "core/base/Staging.h"

namespace qs {
namespace {

/// A rename would also replace a device, or a file that its owner has protected.
void requireReplaceable(const Path& path)
{
    try {
        requireFile(path);
    } catch (const Error& error) {
        throw Error(error.message(), ErrorCode::CannotWrite);
    }
    if (!os::mayWrite(path))
        throw cannotWrite(path, os::lastError());
}

/// Where a link leads, even if nothing is there yet.
Path behindLinks(Path path)
{
    constexpr int longestChain = 40;
    std::error_code missing;
    for (int links = 0; links < longestChain && is_symlink(path, missing); ++links)
        path = path.parent_path() / read_symlink(path);
    return path;
}

} // namespace

Error cannotRead(const Path& path, const QString& cause)
{
    return {path, Tr::tr("it cannot be read: %1.").arg(cause), ErrorCode::CannotRead};
}

Error cannotWrite(const Path& path, const QString& cause)
{
    return {path, Tr::tr("it cannot be written: %1.").arg(cause), ErrorCode::CannotWrite};
}

void requireFile(const Path& path)
{
    std::error_code failure;
    const auto status = std::filesystem::status(path, failure);
    if (status.type() == std::filesystem::file_type::not_found)
        throw Error(path, Tr::tr("there is no such file."), ErrorCode::FileNotFound);
    if (failure)
        throw cannotRead(path, qstr(failure.message()));
    if (is_directory(status))
        throw Error(path, Tr::tr("this is a folder, not a file."), ErrorCode::CannotRead);
    if (!is_regular_file(status))
        throw Error(path, Tr::tr("this is not a regular file."), ErrorCode::CannotRead);
}

void openToRead(QFile& file, const Path& path)
{
    requireFile(path);
    if (!os::open(file, path, os::Access::Read))
        throw cannotRead(path, os::lastError());
}

QByteArray readFile(const Path& path, std::int64_t maxBytes)
{
    QFile file;
    openToRead(file, path);
    if (file.size() > maxBytes)
        throw Error(
            path,
            Tr::tr("it has %1; the limit for such a file is %2.").arg(formatBytes(file.size()), formatBytes(maxBytes)));
    // No further than the size: files in /proc claim none and may never end.
    QByteArray contents = file.read(file.size());
    if (file.error() != QFileDevice::NoError)
        throw cannotRead(path, file.errorString());
    return contents;
}

void requireWritable(const Path& path)
{
    std::error_code missing;
    if (exists(path, missing))
        requireReplaceable(path);
    if (!is_directory(absolute(path).parent_path(), missing))
        throw Error(path, Tr::tr("it cannot be written: its folder does not exist."), ErrorCode::CannotWrite);
    // Only trying shows a read-only disk, a quota or a name that is too long.
    const StagingFolder folder(path);
    const StagedFile trial(folder, path);
}

void writeAtomically(const Path& path, const std::function<void(QIODevice&)>& write)
{
    std::error_code missing;
    if (exists(path, missing))
        requireReplaceable(path);
    const Path destination = behindLinks(path);
    const StagingFolder folder(destination);
    StagedFile file(folder, destination);
    write(file);
    file.sync();
    file.commit();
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
    return pathText((folderOf(named) / named.filename()).lexically_proximate(folder));
}

bool isHiddenOrMetadata(const Path& path)
{
    const std::string name = path.filename();
    return name.starts_with('.') || name == "__MACOSX" || name == "@eaDir";
}

Path siblingProgram(std::string_view name)
{
    // A program that links the library may have no application object, and has none of our programs beside it.
    return QCoreApplication::instance() ? toPath(QCoreApplication::applicationDirPath()) / name : Path();
}

} // namespace qs
