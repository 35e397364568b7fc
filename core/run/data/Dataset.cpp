#include "core/run/data/Dataset.h"

#include "core/base/Files.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/run/data/Arrays.h"
#include "core/run/data/Images.h"
#include "core/run/data/Npy.h"

#include <numeric>

namespace qs {
namespace {

namespace fs = std::filesystem;
using Kind = Dataset::Kind;

/// A folder with more entries is surely not the one that was meant.
constexpr std::size_t maxFolderEntries = 2'000'000;

bool hasSuffix(const Path& file, const char* suffix)
{
    return pathText(file.extension()).compare(QLatin1String(suffix), Qt::CaseInsensitive) == 0;
}

Path testInput(const Path& folder, std::size_t index)
{
    return folder / ("input_" + std::to_string(index) + ".pb");
}

std::optional<Kind> kindOf(const fs::directory_entry& entry)
{
    if (entry.is_directory())
        return fs::exists(testInput(entry, 0)) ? std::optional(Kind::TestDataSets) : std::nullopt;
    if (isImageFile(entry))
        return Kind::Images;
    if (hasSuffix(entry, ".npy") || hasSuffix(entry, ".npz"))
        return Kind::Arrays;
    return std::nullopt;
}

std::map<Kind, std::vector<std::string>> listSamples(const Path& folder, const Task& task)
{
    std::map<Kind, std::vector<std::string>> found;
    std::size_t entries = 0;
    const auto options =
        fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
    for (fs::recursive_directory_iterator entry(folder, options), end; entry != end; ++entry) {
        task.throwIfStopped();
        if (++entries > maxFolderEntries)
            throw Error(folder, Tr::tr("The folder holds more than %L1 files.").arg(maxFolderEntries));
        const auto kind = isHiddenOrMetadata(*entry) ? std::nullopt : kindOf(*entry);
        if (kind)
            found[*kind].push_back(entry->path().lexically_relative(folder).generic_string());
        if (kind || isHiddenOrMetadata(*entry))
            entry.disable_recursion_pending();
    }
    return found;
}

QString quotedList(const std::vector<std::string>& names)
{
    QStringList quoted;
    for (const auto& name : names)
        quoted << Tr::tr("“%1”").arg(qstr(name));
    return quoted.join(", ");
}

} // namespace

struct Dataset::Source {
    Kind kind = Kind::Memory;
    Path path;
    /// What the names are relative to.
    Path folder;
    std::vector<std::string> names;
    std::vector<std::string> inputs;
    std::map<std::string, ValueType> types;
    std::vector<ImageInput> imageInputs;
    std::vector<Feed> feeds;

    void list(const Task& task);
    Feed readImageSample(const Path& file) const;
    Feed readArraySample(const Path& file) const;
    Feed readTestDataSet(const Path& set) const;
    Feed asInputs(const Feed& arrays, const Path& file) const;
};

void Dataset::Source::list(const Task& task)
{
    if (!fs::exists(path))
        throw Error(path, Tr::tr("There is no such folder."));
    if (const auto single = kindOf(fs::directory_entry(path))) {
        const Path whole = path.has_filename() ? path : path.parent_path();
        kind = *single;
        folder = whole.parent_path();
        names = {whole.filename()};
        return;
    }
    auto found = fs::is_directory(path) ? listSamples(path, task) : decltype(listSamples(path, task))();
    if (found.empty())
        throw Error(path, Tr::tr("No samples were found. A folder of images, .npy files, .npz files or "
                                 "test_data_set folders is needed."));

    const auto commonest = std::ranges::max_element(found, {}, [](const auto& entry) { return entry.second.size(); });
    kind = commonest->first;
    folder = path;
    names = std::move(commonest->second);
    std::ranges::sort(names);
    for (const auto& [other, strays] : found)
        if (other != kind)
            task.warn(Tr::tr("%1: %n file(s) of another kind than the samples will not be used, such as “%2”.", nullptr,
                             int(strays.size()))
                          .arg(pathText(path), qstr(std::ranges::min(strays))));
}

Feed Dataset::Source::readImageSample(const Path& file) const
{
    const QImage image = readImage(file);
    Feed feed;
    for (std::size_t index = 0; index < inputs.size(); ++index)
        feed[inputs[index]] = imageInputs[index].toTensor(image);
    return feed;
}

Feed Dataset::Source::readArraySample(const Path& file) const
{
    if (hasSuffix(file, ".npz"))
        return asInputs(readNpz(file), file);
    if (inputs.size() != 1)
        throw Error(file, Tr::tr("A .npy file holds one array, but the model has the inputs %1. Save each sample as a "
                                 ".npz file, with an array for each input.")
                              .arg(quotedList(inputs)));
    return asInputs({{inputs.front(), readNpy(file)}}, file);
}

Feed Dataset::Source::readTestDataSet(const Path& set) const
{
    Feed arrays;
    for (std::size_t index = 0; fs::exists(testInput(set, index)); ++index) {
        auto [name, tensor] = loadTensor(testInput(set, index));
        // Most sets leave their tensors unnamed, and go by the order of the inputs.
        if (!types.contains(name) && index < inputs.size())
            name = inputs[index];
        arrays.emplace(name, std::move(tensor));
    }
    return asInputs(arrays, set);
}

Feed Dataset::Source::asInputs(const Feed& arrays, const Path& file) const
{
    Feed feed;
    for (const std::string& input : inputs) {
        const auto array = inputs.size() == 1 && arrays.size() == 1 ? arrays.begin() : arrays.find(input);
        if (array == arrays.end()) {
            std::vector<std::string> present;
            for (const auto& entry : arrays)
                present.push_back(entry.first);
            throw Error(file, Tr::tr("There is no array for the input “%1”. The arrays are: %2.")
                                  .arg(qstr(input), present.empty() ? Tr::tr("none") : quotedList(present)));
        }
        feed[input] = withFileName(file, [&] { return conformed(array->second, input, types.at(input)); });
    }
    return feed;
}

Dataset::Dataset(std::shared_ptr<const Source> source) : m_source(std::move(source)), m_indices(m_source->names.size())
{
    std::iota(m_indices.begin(), m_indices.end(), 0);
}

Dataset Dataset::open(const Path& path, const Model& model, const Preprocessing& preprocessing, const Task& task)
{
    auto source = std::make_shared<Source>();
    source->path = path;
    source->inputs = model.graph.inputs;
    for (const std::string& input : source->inputs) {
        const auto type = model.graph.types.find(input);
        source->types[input] = type == model.graph.types.end() ? ValueType() : type->second;
    }
    for (const auto& entry : preprocessing.inputs)
        if (!source->types.contains(entry.first))
            throw Error(Tr::tr("The preprocessing names the input “%1”, but the model's inputs are: %2.")
                            .arg(qstr(entry.first), quotedList(source->inputs)));
    try {
        source->list(task);
    } catch (const fs::filesystem_error& error) {
        throw Error(error.path1().empty() ? path : error.path1(), qstr(error.code().message()));
    }

    if (source->kind == Kind::Images) {
        withFileName(path, [&] {
            for (const std::string& input : source->inputs)
                source->imageInputs.emplace_back(input, source->types[input], preprocessing.forInput(input));
        });
    } else if (preprocessing != Preprocessing()) {
        task.warn(
            Tr::tr("%1: Preprocessing applies to images only. These arrays are fed as they are.").arg(pathText(path)));
    }
    Dataset data(std::move(source));
    data.sample(0);
    return data;
}

Dataset Dataset::fromFeeds(std::vector<Feed> samples)
{
    auto source = std::make_shared<Source>();
    for (std::size_t index = 0; index < samples.size(); ++index)
        source->names.push_back(QStringLiteral("sample_%1").arg(index, 6, 10, QChar('0')).toStdString());
    source->feeds = std::move(samples);
    return Dataset(std::move(source));
}

Feed Dataset::sample(std::size_t index) const
{
    switch (kind()) {
    case Kind::Images: return m_source->readImageSample(file(index));
    case Kind::Arrays: return m_source->readArraySample(file(index));
    case Kind::TestDataSets: return m_source->readTestDataSet(file(index));
    case Kind::Memory: break;
    }
    const std::size_t position = m_indices.at(index);
    return m_source->feeds[position];
}

const std::string& Dataset::name(std::size_t index) const
{
    const std::size_t position = m_indices.at(index);
    return m_source->names[position];
}

Path Dataset::file(std::size_t index) const
{
    return kind() == Kind::Memory ? Path() : m_source->folder / name(index);
}

Dataset::Kind Dataset::kind() const
{
    return m_source ? m_source->kind : Kind::Memory;
}

Path Dataset::path() const
{
    return m_source ? m_source->path : Path();
}

Dataset Dataset::subset(const std::vector<std::size_t>& indices) const
{
    Dataset part;
    part.m_source = m_source;
    for (const std::size_t index : indices)
        part.m_indices.push_back(m_indices.at(index));
    return part;
}

Dataset Dataset::shard(std::size_t index, std::size_t count) const
{
    std::vector<std::size_t> kept;
    for (std::size_t position = index; position < size(); position += count)
        kept.push_back(position);
    return subset(kept);
}

Dataset Dataset::withoutShard(std::size_t index, std::size_t count) const
{
    std::vector<std::size_t> kept;
    for (std::size_t position = 0; position < size(); ++position)
        if (position % count != index)
            kept.push_back(position);
    return subset(kept);
}

Dataset Dataset::limited(std::size_t limit) const
{
    if (size() <= limit)
        return *this;
    std::vector<std::size_t> kept;
    kept.reserve(limit);
    for (std::size_t step = 0; step < limit; ++step)
        kept.push_back(step * size() / limit);
    return subset(kept);
}

} // namespace qs
