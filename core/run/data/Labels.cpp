#include "core/run/data/Labels.h"

#include "core/base/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

#include <cmath>
#include <set>

namespace qs {
namespace {

constexpr std::int64_t maxTableBytes = 256 << 20;

struct Row {
    int line = 0;
    QStringList cells;
};

std::vector<Row> splitRows(const QString& text, QChar separator)
{
    std::vector<Row> rows;
    Row row{.line = 1};
    QString cell;
    int line = 1;
    bool quoted = false;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar character = at < text.size() ? text[at] : QChar('\n');
        const QChar next = at + 1 < text.size() ? text[at + 1] : QChar();
        if (character == '\r' && next == '\n')
            continue;
        const bool endsLine = character == '\n' || character == '\r';
        line += endsLine ? 1 : 0;
        if (character == '"' && quoted && next == '"') {
            cell += text[++at];
        } else if (character == '"' && (quoted || cell.trimmed().isEmpty())) {
            quoted = !quoted;
        } else if (quoted || (!endsLine && character != separator)) {
            cell += character;
        } else {
            if (separator != ' ' || !cell.isEmpty())
                row.cells << std::exchange(cell, {}).trimmed();
            if (endsLine) {
                if (!row.cells.join(QString()).isEmpty())
                    rows.push_back(row);
                row = {.line = line};
            }
        }
    }
    return rows;
}

/// The ways in which a table may name a sample, the most exact first.
enum class Match { Exact, AnyCase, FileName, Stem };
constexpr std::array allMatches{Match::Exact, Match::AnyCase, Match::FileName, Match::Stem};

QString keyOf(QString name, Match match)
{
    name = QDir::cleanPath(name.replace('\\', '/')).normalized(QString::NormalizationForm_C);
    if (match == Match::Exact)
        return name;
    name = name.toCaseFolded();
    if (match == Match::AnyCase)
        return name;
    name = name.section('/', -1);
    return match == Match::Stem && name.contains('.') ? name.section('.', 0, -2) : name;
}

QString parentOf(const QString& name)
{
    return keyOf(name, Match::AnyCase).section('/', -2, -2);
}

/// Also those of which a subset has no sample.
std::set<QString> foldersOf(const Dataset& data)
{
    std::set<QString> folders;
    for (const QString& folder : QDir(pathText(data.path())).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders.insert(keyOf(folder, Match::AnyCase));
    for (std::size_t index = 0; index < data.size(); ++index)
        folders.insert(parentOf(qstr(data.name(index))));
    folders.erase(QString());
    return folders;
}

/// A table, and its column that names the most samples.
struct Table {
    std::vector<Row> rows;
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
            if (const QString stem = keyOf(cells[column], Match::Stem); stems.contains(stem))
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

std::optional<std::int64_t> classIndex(const QString& cell)
{
    // Spreadsheets and NumPy turn 7 into 7.0, 7,00 or 7e+00. With three zeros it could also be seven thousand.
    const QString text = QString(cell).replace(',', '.');
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || text.endsWith(".000") || !(value >= 0 && value < 1e9) || value != std::floor(value))
        return std::nullopt;
    return std::int64_t(value);
}

qsizetype findLabelColumn(const Table& table, const Path& csv)
{
    const Row& first = table.rows[table.firstDataRow];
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

std::int64_t classOf(const Row& row, qsizetype column, const Path& csv)
{
    const auto index = classIndex(row.cells.value(column));
    if (!index)
        throw Error(csv, Tr::tr("Line %1: “%2” is not a class index. It must be a whole number, counted from 0.")
                             .arg(QString::number(row.line), row.cells.value(column)));
    return *index;
}

std::optional<Labels> labelsFromFolders(const Dataset& data)
{
    // All folders count, not only those of a subset's samples.
    const QDir root(pathText(data.path()));
    QStringList folders = root.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    folders.removeIf([](const QString& name) { return isHiddenOrMetadata(toPath(name)); });
    folders.sort();
    if (folders.size() < 2 || data.kind() == Dataset::Kind::TestDataSets)
        return std::nullopt;
    const bool numbered =
        std::ranges::all_of(folders, [](const QString& name) { return classIndex(name).has_value(); });

    Labels labels{.source = data.path()};
    for (std::size_t index = 0; index < data.size(); ++index) {
        const QString folder = qstr(data.name(index)).section('/', 0, 0);
        if (const qsizetype position = folders.indexOf(folder); position >= 0)
            labels.classes[data.name(index)] = numbered ? *classIndex(folder) : position;
    }
    return 2 * labels.classes.size() > data.size() ? std::optional(labels) : std::nullopt;
}

} // namespace

std::optional<std::int64_t> Labels::find(const std::string& sample) const
{
    const auto found = classes.find(sample);
    return found == classes.end() ? std::nullopt : std::optional(found->second);
}

QString className(const QStringList& names, std::int64_t label)
{
    return names.value(label).isEmpty() ? QString::number(label) : names[label];
}

Labels readLabels(const Path& csv, const Dataset& data, const Task& task)
{
    const QString text = QTextStream(readFile(csv, maxTableBytes)).readAll();
    std::set<QString> stems;
    for (std::size_t index = 0; index < data.size(); ++index)
        stems.insert(keyOf(qstr(data.name(index)), Match::Stem));
    Table table;
    for (const QChar separator : {u'\t', u';', u',', u'|', u' '})
        if (text.contains(separator))
            if (Table candidate = readTable(text, separator, stems); candidate.matches > table.matches)
                table = std::move(candidate);
    if (table.matches == 0)
        throw Error(csv, Tr::tr("No line names one of the samples and its class, as “%1,0” would.")
                             .arg(data.empty() ? QString() : qstr(data.name(0))));
    const qsizetype labelColumn = findLabelColumn(table, csv);

    std::multimap<std::pair<Match, QString>, const Row*> rowsByKey;
    for (const Row& row : std::span(table.rows).subspan(table.firstDataRow))
        for (const Match match : allMatches)
            rowsByKey.emplace(std::pair(match, keyOf(row.cells.value(table.fileColumn), match)), &row);

    const std::set<QString> folders = foldersOf(data);
    Labels labels{.source = csv};
    std::vector<std::string> unlisted;
    for (std::size_t index = 0; index < data.size(); ++index) {
        const std::string& name = data.name(index);
        for (const Match match : allMatches) {
            const auto [first, last] = rowsByKey.equal_range({match, keyOf(qstr(name), match)});
            const Row* earlier = nullptr;
            for (const Row* row : std::ranges::subrange(first, last) | std::views::values) {
                // A table may name its files from elsewhere, but "cats/1.jpg" is not "dogs/1.jpg" if there are both.
                const QString folder = parentOf(row->cells.value(table.fileColumn));
                if (folder != parentOf(qstr(name)) && folders.contains(folder))
                    continue;
                const std::int64_t label = classOf(*row, labelColumn, csv);
                if (labels.classes.try_emplace(name, label).first->second != label)
                    throw Error(csv, Tr::tr("Lines %1 and %2 give different classes to “%3”.")
                                         .arg(earlier->line)
                                         .arg(row->line)
                                         .arg(qstr(name)));
                earlier = row;
            }
            if (earlier)
                break;
        }
        if (!labels.classes.contains(name))
            unlisted.push_back(name);
    }
    if (!unlisted.empty())
        task.warn(Tr::tr("%1: No class is given for %n sample(s), such as “%2”. Accuracy is measured without them.",
                         nullptr, int(unlisted.size()))
                      .arg(pathText(csv), qstr(unlisted.front())));
    return labels;
}

std::optional<Labels> findLabels(const Dataset& data, const Task& task)
{
    std::error_code ignored;
    if (data.empty() || !std::filesystem::is_directory(data.path(), ignored))
        return std::nullopt;
    // Name filters ignore letter case.
    const QStringList tables = QDir(pathText(data.path())).entryList({"labels.csv"}, QDir::Files);
    try {
        return tables.isEmpty() ? labelsFromFolders(data)
                                : readLabels(data.path() / toPath(tables.front()), data, task);
    } catch (const Error& error) {
        task.warn(error.message() + ' ' + Tr::tr("The labels are not used."));
        return std::nullopt;
    }
}

} // namespace qs
