#include "core/run/data/Labels.h"

#include "core/run/data/SampleNames.h"
#include "core/run/data/TextTable.h"

#include <QRegularExpression>

namespace qs {
namespace {

/// A table, and its column that names the most samples.
struct Table {
    std::vector<TextRow> rows;
    qsizetype fileColumn = 0;
    std::size_t firstDataRow = 0;
    std::size_t matches = 0;
};

Table readTable(const QString& text, QChar separator, const std::set<QString>& stems)
{
    Table table{.rows = splitRows(text, separator)};
    std::map<qsizetype, std::pair<std::set<QString>, std::size_t>> columns;
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const QStringList& cells = table.rows[index].cells;
        for (qsizetype column = 0; cells.size() > 1 && column < cells.size(); ++column)
            if (const QString stem = stemKey(cells[column]); stems.contains(stem))
                columns.try_emplace(column, std::set<QString>(), index).first->second.first.insert(stem);
    }
    for (const auto& [column, named] : columns) {
        // Row numbers can pass for the stems of numbered files, so a tie goes to the column with whole names.
        const bool hasSuffix = table.rows[named.second].cells[column].contains('.');
        if (const std::size_t score = 2 * named.first.size() + (hasSuffix ? 1 : 0); score > table.matches) {
            table.matches = score;
            table.fileColumn = column;
            table.firstDataRow = named.second;
        }
    }
    return table;
}

qsizetype findLabelColumn(const Table& table, const Path& csv)
{
    const TextRow& first = table.rows[table.firstDataRow];
    std::vector<qsizetype> others;
    std::vector<qsizetype> numeric;
    for (qsizetype column = 0; column < first.cells.size(); ++column)
        if (column != table.fileColumn && !first.cells[column].isEmpty()) {
            others.push_back(column);
            if (classIndex(first.cells[column]))
                numeric.push_back(column);
        }

    static const QRegularExpression title("^(label|class|target|category|y)(e?s)?[ _-]?(id|index|idx)?$",
                                          QRegularExpression::CaseInsensitiveOption);
    std::optional<qsizetype> titled;
    for (std::size_t index = 0; index < table.firstDataRow; ++index)
        for (qsizetype column = 0; column < table.rows[index].cells.size(); ++column)
            if (table.rows[index].cells[column].contains(title) && column != table.fileColumn &&
                (!titled || (std::ranges::contains(numeric, column) && !std::ranges::contains(numeric, *titled))))
                titled = column;
    if (titled)
        return *titled;
    if (numeric.size() > 1)
        throw Error(csv, Tr::tr("Line %1 has several numbers, so it is not clear which is the class. Give its column "
                                "the title “label”.")
                             .arg(first.line));
    if (others.empty())
        throw Error(csv, Tr::tr("Line %1 has no class.").arg(first.line));
    return numeric.empty() ? others.front() : numeric.front();
}

std::int64_t classOf(const TextRow& row, qsizetype column, const ClassNames& names, const Path& csv)
{
    const QString cell = row.cells.value(column);
    if (const auto index = classIndex(cell))
        return *index;
    const auto named = names.find(cell);
    if (named.size() == 1)
        return named.front();
    const QString cause =
        named.size() > 1 ? Tr::tr("Line %1: “%2” is the name of several classes. Give its index instead.")
        : names.empty()  ? Tr::tr("Line %1: “%2” is not a class index. It must be a whole number, counted from 0, "
                                  "unless the names of the model's classes are given.")
                         : Tr::tr("Line %1: “%2” is neither a class index nor one of the class names.");
    throw Error(csv, cause.arg(QString::number(row.line), cell));
}

std::optional<Labels> labelsFromColumn(const Dataset& data, const ClassNames& names)
{
    Labels labels{.source = data.path()};
    for (std::size_t index = 0; index < data.size(); ++index) {
        // Test splits mark the answers that they keep secret with -1.
        if (const QString cell = data.label(index); !cell.isEmpty() && cell != "-1") {
            const int line = pathText(data.name(index)).section(':', -1).toInt();
            labels.classes[data.name(index)] = classOf({line, {cell}}, 0, names, data.file(index));
        }
    }
    return labels.empty() ? std::nullopt : std::optional(labels);
}

std::optional<Labels> labelsFromFolders(const Dataset& data, const ClassNames& names)
{
    // All folders count, not only those of a subset's samples.
    const QStringList folders = subfoldersOf(data.path());
    if (folders.size() < 2 || data.kind() == Dataset::Kind::TestDataSets)
        return std::nullopt;
    const bool numbered =
        std::ranges::all_of(folders, [](const QString& name) { return classIndex(name).has_value(); });
    const bool named = std::ranges::all_of(folders, [&](const QString& name) { return names.find(name).size() == 1; });

    Labels labels{.source = data.path()};
    for (std::size_t index = 0; index < data.size(); ++index) {
        const QString folder = pathText(data.name(index)).section('/', 0, 0);
        if (const qsizetype position = folders.indexOf(folder); position >= 0)
            labels.classes[data.name(index)] = numbered ? classIndex(folder).value()
                                               : named  ? names.find(folder).front()
                                                        : position;
    }
    return 2 * labels.classes.size() > data.size() ? std::optional(labels) : std::nullopt;
}

} // namespace

std::optional<std::int64_t> Labels::find(const std::string& sample) const
{
    const auto found = classes.find(sample);
    return found == classes.end() ? std::nullopt : std::optional(found->second);
}

Labels readLabels(const Path& csv, const Dataset& data, const Task& task, const ClassNames& names)
{
    const QString text = readText(csv);
    std::set<QString> stems;
    for (std::size_t index = 0; index < data.size(); ++index)
        stems.insert(stemKey(pathText(data.name(index))));
    Table table;
    for (const QChar separator : cellSeparators)
        if (text.contains(separator))
            if (Table candidate = readTable(text, separator, stems); candidate.matches > table.matches)
                table = std::move(candidate);
    if (table.matches == 0)
        throw Error(csv, Tr::tr("No line names one of the samples and its class, as “%1,0” would.")
                             .arg(data.empty() ? QString() : pathText(data.name(0))));
    const qsizetype labelColumn = findLabelColumn(table, csv);

    const auto rows = std::span(table.rows).subspan(table.firstDataRow);
    QStringList files;
    for (const TextRow& row : rows)
        files << row.cells.value(table.fileColumn);
    const NameMatcher matcher(files, data);
    Labels labels{.source = csv};
    for (std::size_t index = 0; index < data.size(); ++index) {
        const std::string& name = data.name(index);
        const auto matches = matcher.matches(name);
        for (const qsizetype match : matches) {
            const std::int64_t label = classOf(rows[match], labelColumn, names, csv);
            if (labels.classes.try_emplace(name, label).first->second != label)
                throw Error(csv, Tr::tr("Lines %1 and %2 give different classes to “%3”.")
                                     .arg(rows[matches.front()].line)
                                     .arg(rows[match].line)
                                     .arg(pathText(name)));
        }
    }
    warnOfUnlabelled(labels, data, task);
    return labels;
}

std::optional<Labels> findLabels(const Dataset& data, const Task& task, const ClassNames& names)
{
    std::error_code ignored;
    try {
        if (auto labels = labelsFromColumn(data, names);
            labels || data.empty() || !std::filesystem::is_directory(data.path(), ignored))
            return labels;
        for (const auto& entry : std::filesystem::directory_iterator(data.path(), ignored))
            if (pathText(entry.path().filename()).toLower() == "labels.csv" && entry.is_regular_file(ignored))
                return readLabels(entry.path(), data, task, names);
        return labelsFromFolders(data, names);
    } catch (const Error& error) {
        task.warn(error.message() + ' ' + Tr::tr("The labels are not used."));
        return std::nullopt;
    }
}

void warnOfUnlabelled(const Labels& labels, const Dataset& data, const Task& task)
{
    std::vector<std::string> unlisted;
    for (std::size_t index = 0; index < data.size(); ++index)
        if (const std::string& name = data.name(index);
            !labels.classes.contains(name) && !labels.boxes.contains(name) && !labels.masks.contains(name))
            unlisted.push_back(name);
    if (unlisted.empty())
        return;
    const int count = int(unlisted.size());
    task.warn(
        (labels.classes.empty()
             ? Tr::tr("%1: There are no labels for %n sample(s), such as “%2”. The score is measured without them.",
                      nullptr, count)
             : Tr::tr("%1: No class is given for %n sample(s), such as “%2”. Accuracy is measured without them.",
                      nullptr, count))
            .arg(pathText(labels.source), pathText(unlisted.front())));
}

} // namespace qs
