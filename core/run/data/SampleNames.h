#pragma once

#include "core/run/data/Dataset.h"

#include <set>

namespace qs {

/// A file's name without its folders, its suffix and its letter case.
QString stemKey(const QString& name);

/// The names of a folder's visible subfolders, sorted.
QStringList subfoldersOf(const Path& folder);

/// The files below a folder that `isWanted`, relative to it and sorted.
QStringList filesBelow(const Path& folder, const std::function<bool(const Path&)>& isWanted, const Task& task);

/// Finds samples among the names that labels call them by, which may differ in letter case, folders and suffix.
class NameMatcher {
public:
    NameMatcher(QStringList names, const Dataset& data);

    /// The positions in `names` of those that match most exactly.
    std::vector<qsizetype> matches(const std::string& sample) const;
    /// The same, where there must not be two. An Error names `source`.
    std::optional<qsizetype> onlyMatch(const std::string& sample, const Path& source) const;

private:
    QStringList m_names;
    std::multimap<std::pair<int, QString>, qsizetype> m_positions;
    std::set<QString> m_sampleFolders;
};

} // namespace qs
