#pragma once

#include "core/run/data/Dataset.h"

namespace qs {

/// Class indices by Dataset::name, so that they hold for any subset too.
struct Labels {
    std::map<std::string, std::int64_t> classes;
    /// The CSV file, or the folder whose subfolders are the classes.
    Path source;

    bool empty() const { return classes.empty(); }
    std::optional<std::int64_t> find(const std::string& sample) const;
};

/// The number, for a class that `names` does not have.
QString className(const QStringList& names, std::int64_t label);

/// Reads a table of file names and class indices. Warns about samples that it does not list.
Labels readLabels(const Path& csv, const Dataset& data, const Task& task = {});

/// The labels that come with the data: a labels.csv in its folder, else a subfolder per class. Subfolders that are
/// all numbers are those classes; others count from 0 in the order of their names. Nobody asked for these, so a faulty
/// table is a warning.
std::optional<Labels> findLabels(const Dataset& data, const Task& task = {});

} // namespace qs
