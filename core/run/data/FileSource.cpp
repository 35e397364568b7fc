#include "core/run/data/FileSource.h"

#include "core/base/Files.h"
#include "core/run/data/Arrays.h"

#include <format>

namespace qs {

FileSource::FileSource(SampleFiles files, ModelInputs inputs) : m_files(std::move(files)), m_inputs(std::move(inputs))
{
}

std::string FileSource::identity(std::size_t index) const
{
    std::string identity = stampOfFile(file(index));
    for (const auto& [name, type] : m_inputs.types)
        identity += '\n' + name + type.text().toStdString();
    for (const StateLink& link : m_inputs.state)
        identity += '\n' + link.output + '=' + link.input;
    return identity;
}

std::string stampOfFile(const Path& file)
{
    // A file that is gone fails when it is read.
    std::error_code ignored;
    return std::format("{} {} {}", std::filesystem::absolute(file, ignored).native(),
                       std::filesystem::file_size(file, ignored),
                       std::filesystem::last_write_time(file, ignored).time_since_epoch().count());
}

Path findBeside(const Model& model, const char* name)
{
    std::error_code ignored;
    const Path folder = model.path().parent_path();
    for (const Path& file : {folder / name, folder.parent_path() / name})
        if (!folder.empty() && is_regular_file(file, ignored))
            return file;
    return {};
}

bool hasSuffix(const Path& file, const char* suffix)
{
    return pathText(file.extension()).compare(QLatin1String(suffix), Qt::CaseInsensitive) == 0;
}

} // namespace qs
