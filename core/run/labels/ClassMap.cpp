#include "core/run/labels/ClassMap.h"

#include "core/base/Json.h"
#include "core/run/data/FileSource.h"
#include "core/run/data/TextTable.h"

#include <set>

namespace qs {
namespace {

/// An entry of a JSON object has no line.
std::vector<TextRow> readPairs(const Path& file)
{
    std::vector<TextRow> pairs;
    if (hasSuffix(file, ".json")) {
        for (const auto& [from, to] : JsonReader::open(file).members())
            pairs.push_back(
                {0, {qstr(from), to.value().isNull() ? QStringLiteral("ignore") : to.value().toVariant().toString()}});
        return pairs;
    }
    const QString text = readText(file);
    const auto isPair = [](const TextRow& row) { return row.cells.size() == 2; };
    for (const QChar separator : cellSeparators) {
        auto rows = splitRows(text, separator);
        std::erase_if(rows, [](const TextRow& row) { return row.cells.front().startsWith('#'); });
        for (TextRow& row : rows)
            row.cells.removeAll(QString());
        if (std::ranges::count_if(rows, isPair) > std::ranges::count_if(pairs, isPair))
            pairs = std::move(rows);
    }
    return pairs;
}

std::optional<std::int64_t> classNamed(const QString& cell, const ClassNames& names)
{
    if (const auto index = classIndex(cell))
        return index;
    const auto found = names.find(cell);
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

std::optional<std::int64_t> categoryNamed(const QString& cell, const Labels& labels)
{
    for (const auto& [label, name] : labels.categories)
        if (!classIndex(cell) && name.compare(cell, Qt::CaseInsensitive) == 0)
            return label;
    return classIndex(cell);
}

/// Those of masks are not known until the masks are read.
std::set<std::int64_t> usedClasses(const Labels& labels)
{
    auto used = labels.classes | std::views::values | std::ranges::to<std::set>();
    for (const BoxLabels& image : labels.boxes | std::views::values)
        for (const LabelledBox& box : image.boxes)
            used.insert(box.label);
    return used;
}

} // namespace

ClassMap ClassMap::read(const Path& file, const Labels& labels, const ClassNames& names)
{
    ClassMap map;
    for (const auto& [line, cells] : readPairs(file)) {
        const auto from = categoryNamed(cells.front(), labels);
        const bool isIgnored = cells.back().compare("ignore", Qt::CaseInsensitive) == 0 || cells.back() == "-1";
        const auto to = isIgnored ? ignored : classNamed(cells.back(), names);
        const bool isOthers = cells.front() == "*";
        if (map.isIdentity() && !from && !isOthers && (!to || cells.size() != 2) && line > 0)
            continue; // A title, or the header.
        const QString place = line > 0 ? Tr::tr("Line %1").arg(line) : Tr::tr("“%1”").arg(cells.front());
        if (cells.size() != 2)
            throw Error(file, Tr::tr("%1: A class of the labels and a class of the model are expected.").arg(place));
        if (!to || !(from || isOthers))
            throw Error(file, Tr::tr("%1: “%2” is neither a class index nor the name of one class.")
                                  .arg(place, to ? cells.front() : cells.back()));
        if (isOthers)
            map.m_others = to;
        else if (map.m_classes.try_emplace(*from, *to).first->second != *to)
            throw Error(file, Tr::tr("%1: “%2” has been given another class before.").arg(place, cells.front()));
    }
    if (map.isIdentity())
        throw Error(file, Tr::tr("No line has a class of the labels and a class of the model, as “17,8” would."));
    map.m_others = map.m_others.value_or(ignored);
    // Otherwise a map whose columns are swapped would just make the labels vanish.
    if (const auto used = usedClasses(labels);
        !used.empty() && std::ranges::all_of(used, [&](std::int64_t label) { return map(label) == ignored; }))
        throw Error(file, Tr::tr("It leaves out every class of the labels, such as %1. The labels' classes belong in "
                                 "the first column, and the model's in the second.")
                              .arg(*used.begin()));
    return map;
}

ClassMap ClassMap::guess(const Labels& labels, const ClassNames& names, std::optional<std::int64_t> classes,
                         const Task& task)
{
    const auto used = usedClasses(labels);

    ClassMap byName;
    QStringList unknown;
    for (const auto& [label, name] : labels.categories) {
        if (const auto found = names.find(name); found.size() == 1)
            byName.m_classes[label] = found.front();
        else if (used.contains(label))
            unknown << name;
    }
    byName.m_others = ignored;
    const bool mostNamesAreKnown = 2 * byName.m_classes.size() > labels.categories.size();
    if (mostNamesAreKnown && byName.m_classes.size() == labels.categories.size())
        return byName;

    auto ordered = labels.categories | std::views::keys | std::ranges::to<std::vector>();
    // Some labelling tools list the data set itself as a first category.
    if (classes && std::ssize(ordered) == *classes + 1 && !used.contains(ordered.front()))
        ordered.erase(ordered.begin());
    if (!ordered.empty() && std::ssize(ordered) == classes.value_or(std::ssize(ordered)) &&
        (classes || !mostNamesAreKnown)) {
        ClassMap byOrder;
        for (const auto& [position, label] : std::views::enumerate(ordered))
            byOrder.m_classes[label] = position;
        return byOrder;
    }
    if (mostNamesAreKnown) {
        if (!unknown.isEmpty())
            task.warn(Tr::tr("%1: The model lacks %n of the labels' classes, such as “%2”. Their boxes are left out.",
                             nullptr, int(unknown.size()))
                          .arg(pathText(labels.source), unknown.front()));
        return byName;
    }
    if (classes && !used.empty() && *used.rbegin() >= *classes)
        throw Error(labels.source,
                    Tr::tr("It has the class %1, but the model has only the classes 0 to %2. A class map, or "
                           "the names of the model's classes, would say which is which.")
                        .arg(*used.rbegin())
                        .arg(*classes - 1));
    return {};
}

std::int64_t ClassMap::operator()(std::int64_t label) const
{
    const auto found = m_classes.find(label);
    return found == m_classes.end() ? m_others.value_or(label) : found->second;
}

Labels ClassMap::applied(Labels labels) const
{
    for (std::int64_t& label : labels.classes | std::views::values)
        label = (*this)(label);
    std::erase_if(labels.classes, [](const auto& entry) { return entry.second == ignored; });
    for (BoxLabels& image : labels.boxes | std::views::values) {
        for (LabelledBox& box : image.boxes)
            box.label = (*this)(box.label);
        std::erase_if(image.boxes, [](const LabelledBox& box) { return box.label == ignored; });
    }
    return labels;
}

} // namespace qs
