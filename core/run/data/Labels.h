#pragma once

#include "core/run/data/ClassNames.h"
#include "core/run/data/Dataset.h"

namespace qs {

struct LabelledBox {
    QRectF box;
    std::int64_t label = 0;
    /// A region of many objects, in which detections are neither right nor wrong.
    bool isCrowd = false;
};

struct BoxLabels {
    std::vector<LabelledBox> boxes;
    /// Of the image that the boxes were drawn on: 1×1 for shares of its sides, and empty for the sample's own pixels.
    QSize size;
};

/// The right answers by Dataset::name, so that they hold for any subset too. One of the three kinds is filled.
struct Labels {
    std::map<std::string, std::int64_t> classes;
    /// The file or folder that they were read from.
    Path source;
    /// An image with no objects has an entry, and one that nobody has looked at has none.
    std::map<std::string, BoxLabels> boxes;
    /// Images whose values are classes.
    std::map<std::string, Path> masks;
    /// The classes that the labels list, by their own numbers.
    std::map<std::int64_t, QString> categories;

    std::size_t size() const { return classes.size() + boxes.size() + masks.size(); }
    bool empty() const { return size() == 0; }
    std::optional<std::int64_t> find(const std::string& sample) const;
};

/// Reads a table of file names and classes, by number or by one of `names`. Warns about samples that it does not list.
Labels readLabels(const Path& csv, const Dataset& data, const Task& task = {}, const ClassNames& names = {});

/// The classes that come with the data: a column of its table, a labels.csv in its folder, else a subfolder per class.
/// Subfolders that are all numbers, or all among `names`, are those classes; others count from 0 in the order of their
/// names. Nobody asked for these, so a faulty table is a warning.
std::optional<Labels> findLabels(const Dataset& data, const Task& task = {}, const ClassNames& names = {});

/// Warns if there are samples that the labels do not cover.
void warnOfUnlabelled(const Labels& labels, const Dataset& data, const Task& task);

} // namespace qs
