#include "core/run/data/SampleNames.h"

#include "core/base/Files.h"

#include <QDir>

namespace qs {
namespace {

namespace fs = std::filesystem;

/// The ways in which labels may name a sample, the most exact first.
enum class Match { Exact, AnyCase, AnySuffix, FileName, Stem };
constexpr std::array allMatches{Match::Exact, Match::AnyCase, Match::AnySuffix, Match::FileName, Match::Stem};

QString keyOf(QString name, Match match)
{
    name = QDir::cleanPath(name.replace('\\', '/')).normalized(QString::NormalizationForm_C);
    if (match != Match::Exact)
        name = name.toCaseFolded();
    if (match == Match::FileName || match == Match::Stem)
        name = name.section('/', -1);
    const bool dropsSuffix = (match == Match::AnySuffix || match == Match::Stem) && name.section('/', -1).contains('.');
    return dropsSuffix ? name.section('.', 0, -2) : name;
}

QString parentOf(const QString& name)
{
    return keyOf(name, Match::AnyCase).section('/', -2, -2);
}

} // namespace

QString stemKey(const QString& name)
{
    return keyOf(name, Match::Stem);
}

QStringList subfoldersOf(const Path& folder)
{
    QStringList names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored))
        if (entry.is_directory(ignored) && !isHiddenOrMetadata(entry))
            names << pathText(entry.path().filename());
    names.sort();
    return names;
}

QStringList filesBelow(const Path& folder, const std::function<bool(const Path&)>& isWanted, const Task& task)
try {
    QStringList names;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink), end;
         entry != end; ++entry) {
        task.throwIfStopped();
        if (isHiddenOrMetadata(*entry))
            entry.disable_recursion_pending();
        else if (isWanted(*entry))
            names << pathText(entry->path().lexically_relative(folder));
    }
    names.sort();
    return names;
} catch (const fs::filesystem_error& error) {
    throw cannotRead(folder, qstr(error.code().message()));
}

NameMatcher::NameMatcher(QStringList names, const Dataset& data) : m_names(std::move(names))
{
    for (qsizetype position = 0; position < m_names.size(); ++position)
        for (const Match match : allMatches)
            m_positions.emplace(std::pair(int(match), keyOf(m_names[position], match)), position);
    // Also the folders of which a subset has no sample.
    for (const QString& folder : subfoldersOf(data.path()))
        m_sampleFolders.insert(keyOf(folder, Match::AnyCase));
    for (std::size_t index = 0; index < data.size(); ++index)
        m_sampleFolders.insert(parentOf(pathText(data.name(index))));
    m_sampleFolders.erase(QString());
}

std::vector<qsizetype> NameMatcher::matches(const std::string& sample) const
{
    const QString name = pathText(sample);
    std::vector<qsizetype> found;
    for (const Match match : allMatches) {
        const auto [first, last] = m_positions.equal_range({int(match), keyOf(name, match)});
        for (const qsizetype position : std::ranges::subrange(first, last) | std::views::values) {
            // Labels may name their files from elsewhere, but "cats/1.jpg" is not "dogs/1.jpg" if there are both.
            const QString folder = parentOf(m_names[position]);
            if (folder == parentOf(name) || !m_sampleFolders.contains(folder))
                found.push_back(position);
        }
        if (!found.empty())
            break;
    }
    return found;
}

std::optional<qsizetype> NameMatcher::onlyMatch(const std::string& sample, const Path& source) const
{
    const auto found = matches(sample);
    if (found.size() > 1)
        throw Error(source, Tr::tr("Both “%1” and “%2” could be the labels of “%3”.")
                                .arg(m_names[found[0]], m_names[found[1]], pathText(sample)));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace qs
