#include "core/run/data/FileSource.h"

#include "core/base/Files.h"
#include "core/run/data/Arrays.h"

namespace qs {

ModelInputs ModelInputs::of(const Model& model)
{
    ModelInputs inputs{.names = model.graph.inputs};
    for (const std::string& input : inputs.names) {
        const auto type = model.graph.types.find(input);
        inputs.types[input] = type == model.graph.types.end() ? ValueType() : type->second;
    }
    return inputs;
}

Feed ModelInputs::from(const Feed& arrays, const Path& file) const
{
    Feed feed;
    for (const std::string& input : names) {
        const auto array = names.size() == 1 && arrays.size() == 1 ? arrays.begin() : arrays.find(input);
        if (array == arrays.end()) {
            const auto present = arrays | std::views::keys | std::ranges::to<std::vector>();
            throw Error(file, Tr::tr("There is no array for the input “%1”. The arrays are: %2.")
                                  .arg(qstr(input), present.empty() ? Tr::tr("none") : quotedList(present)));
        }
        feed[input] = withFileName(file, [&] { return conformed(array->second, input, types.at(input)); });
    }
    // One empty array among others is a cache that has nothing in it yet.
    if (!feed.empty() && std::ranges::all_of(feed, [](const auto& input) { return input.second.size() == 0; }))
        throw Error(file, Tr::tr("The array is empty: its shape is %1.").arg(shapeText(feed.begin()->second.shape())));
    return feed;
}

FileSource::FileSource(SampleFiles files, ModelInputs inputs) : m_files(std::move(files)), m_inputs(std::move(inputs))
{
}

std::string FileSource::identity(std::size_t index) const
{
    // A file that is gone fails when it is read.
    std::error_code ignored;
    const Path sample = std::filesystem::absolute(file(index), ignored);
    QStringList parts{pathText(sample), QString::number(std::filesystem::file_size(sample, ignored)),
                      QString::number(std::filesystem::last_write_time(sample, ignored).time_since_epoch().count())};
    for (const auto& [name, type] : m_inputs.types)
        parts << qstr(name) << type.text();
    return parts.join('\n').toStdString();
}

bool hasSuffix(const Path& file, const char* suffix)
{
    return pathText(file.extension()).compare(QLatin1String(suffix), Qt::CaseInsensitive) == 0;
}

QString quotedList(const std::vector<std::string>& names)
{
    QStringList quoted;
    for (const auto& name : names)
        quoted << Tr::tr("“%1”").arg(qstr(name));
    return quoted.join(", ");
}

} // namespace qs
