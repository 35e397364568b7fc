#include "core/run/data/Dataset.h"

#include "core/base/Files.h"
#include "core/run/data/FileSource.h"
#include "core/run/data/MemorySource.h"

#include <QCache>
#include <QCryptographicHash>

#include <numeric>

namespace qs {
namespace {

namespace fs = std::filesystem;

/// A folder with more entries is surely not the one that was meant.
constexpr std::size_t maxFolderEntries = 2'000'000;

const FileFormat* formatOf(const fs::directory_entry& entry)
{
    static const std::array formats{imageFormat(), arrayFormat(), testDataSetFormat(), textFormat(), soundFormat()};
    const auto found =
        std::ranges::find_if(formats, [&](const FileFormat& format) { return format.holdsSample(entry); });
    return found == formats.end() ? nullptr : &*found;
}

using NamesByFormat = std::map<const FileFormat*, std::vector<std::string>>;

NamesByFormat listFolder(const Path& folder, const Task& task)
{
    NamesByFormat found;
    std::size_t entries = 0;
    const auto options =
        fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
    for (fs::recursive_directory_iterator entry(folder, options), end; entry != end; ++entry) {
        task.throwIfStopped();
        if (++entries > maxFolderEntries)
            throw Error(folder, Tr::tr("The folder holds more than %L1 files.").arg(maxFolderEntries));
        const FileFormat* format = isHiddenOrMetadata(*entry) ? nullptr : formatOf(*entry);
        if (format)
            found[format].push_back(entry->path().lexically_relative(folder).generic_string());
        if (format || isHiddenOrMetadata(*entry))
            entry.disable_recursion_pending();
    }
    return found;
}

/// Of the commonest format.
std::pair<const FileFormat*, SampleFiles> findSamples(const Path& path, bool takesTokens, const Task& task)
try {
    if (!fs::exists(path))
        throw Error(path, Tr::tr("There is no such file or folder."));
    if (const FileFormat* single = formatOf(fs::directory_entry(path))) {
        const Path whole = path.has_filename() ? path : path.parent_path();
        return {single, {path, whole.parent_path(), {whole.filename()}}};
    }
    NamesByFormat found = fs::is_directory(path) ? listFolder(path, task) : NamesByFormat();
    if (found.size() > 1 || !takesTokens)
        std::erase_if(found, [](const auto& entry) { return entry.first->isOftenLabels; });
    if (found.empty())
        throw Error(path, Tr::tr("No samples were found. A folder of images, text, sound, .npy files, .npz files or "
                                 "test_data_set folders is needed."));

    auto& [format, names] = *std::ranges::max_element(found, {}, [](const auto& entry) { return entry.second.size(); });
    std::ranges::sort(names);
    for (const auto& [other, strays] : found)
        if (other != format)
            task.warn(Tr::tr("%1: %n file(s) of another kind than the samples will not be used, such as “%2”.", nullptr,
                             int(strays.size()))
                          .arg(pathText(path), qstr(std::ranges::min(strays))));
    return {format, {path, path, std::move(names)}};
} catch (const fs::filesystem_error& error) {
    throw Error(error.path1().empty() ? path : error.path1(), qstr(error.code().message()));
}

/// Every operation opens the data anew, and tokenizing or transcribing it takes seconds. So the last few are kept.
SampleSourcePtr openSource(const FileFormat& format, SampleFiles files, const Model& model,
                           const Preprocessing& preprocessing, const Task& task)
{
    if (!TokenPorts::of(model.graph) || model.path().empty() ||
        (format.open != textFormat().open && format.open != soundFormat().open))
        return format.open(std::move(files), model, preprocessing, task);
    std::string key = files.path.native() + QJsonDocument(toJson(preprocessing)).toJson().toStdString();
    for (const Path& file : {model.path(), preprocessing.text.tokenizer, findBeside(model, "tokenizer.json")})
        key += stampOfFile(file);
    for (const std::string& name : files.names)
        key += stampOfFile(files.folder / name);
    for (const std::string& input : model.graph.inputs)
        key += input + declaredType(model.graph, input).dimsText().toStdString();

    static std::mutex mutex;
    static QCache<QByteArray, SampleSourcePtr> recent(3);
    if (const std::scoped_lock lock(mutex); const SampleSourcePtr* known = recent[key.c_str()])
        return *known;
    const SampleSourcePtr source = format.open(std::move(files), model, preprocessing, task);
    const std::scoped_lock lock(mutex);
    recent.insert(key.c_str(), new SampleSourcePtr(source));
    return source;
}

} // namespace

Dataset::Dataset(SampleSourcePtr source) : m_source(std::move(source)), m_indices(m_source->names().size())
{
    std::iota(m_indices.begin(), m_indices.end(), 0);
}

Dataset Dataset::open(const Path& path, const Model& model, const Preprocessing& preprocessing, const Task& task)
{
    const ModelInputs inputs = ModelInputs::of(model, preprocessing);
    for (const auto& entry : preprocessing.inputs)
        if (!inputs.types.contains(entry.first))
            throw Error(Tr::tr("The preprocessing names the input “%1”, but the model's inputs are: %2.")
                            .arg(qstr(entry.first), quotedList(inputs.names)));
    auto [format, files] =
        withErrorCode(ErrorCode::BadData, [&] { return findSamples(path, inputs.tokens.has_value(), task); });
    Dataset data(withErrorCode(ErrorCode::BadData,
                               [&] { return openSource(*format, std::move(files), model, preprocessing, task); }));
    if (data.kind() != Kind::Images && (preprocessing.images != ImageSettings() || !preprocessing.inputs.empty()))
        task.warn(
            Tr::tr("%1: Preprocessing applies to images only. These samples are fed as they are.").arg(pathText(path)));
    if (data.kind() != Kind::Arrays && preprocessing.sequences)
        task.warn(Tr::tr("%1: Only .npy and .npz files can hold sequences.").arg(pathText(path)));
    data.read(0);
    return data;
}

Dataset Dataset::fromFeeds(std::vector<Feed> samples)
{
    std::vector<Sample> whole;
    whole.reserve(samples.size());
    for (Feed& inputs : samples)
        whole.push_back({{std::move(inputs)}});
    return fromSamples(std::move(whole));
}

Dataset Dataset::fromSamples(std::vector<Sample> samples)
{
    return Dataset(memorySource(std::move(samples)));
}

Sample Dataset::read(std::size_t index) const
{
    const std::size_t position = m_indices.at(index);
    return withErrorCode(ErrorCode::BadData, [&] { return m_source->read(position); });
}

Feed Dataset::sample(std::size_t index) const
{
    return read(index).steps.at(0);
}

const std::string& Dataset::name(std::size_t index) const
{
    const std::size_t position = m_indices.at(index);
    return m_source->names()[position];
}

Path Dataset::file(std::size_t index) const
{
    const std::size_t position = m_indices.at(index);
    return m_source->file(position);
}

QString Dataset::label(std::size_t index) const
{
    const std::size_t position = m_indices.at(index);
    return m_source->label(position);
}

Dataset::Kind Dataset::kind() const
{
    return m_source ? m_source->kind() : Kind::Memory;
}

Path Dataset::path() const
{
    return m_source ? m_source->path() : Path();
}

std::string Dataset::identity() const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::size_t position : m_indices)
        hash.addData(m_source->identity(position) + '\0');
    return hash.result().toHex().toStdString();
}

std::optional<Dataset> Dataset::withPreset(Preset preset) const
{
    Dataset other = *this;
    other.m_source = m_source ? m_source->withPreset(preset) : nullptr;
    return other.m_source ? std::optional(other) : std::nullopt;
}

Dataset Dataset::whole() const
{
    return m_source ? Dataset(m_source) : Dataset();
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

Dataset Dataset::upTo(std::size_t limit) const
{
    const std::size_t count = limit > 0 || !m_source ? limit : m_source->usualCount();
    return count > 0 ? limited(count) : *this;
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
