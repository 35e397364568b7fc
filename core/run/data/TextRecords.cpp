// Finds the text and the label in each row: by the titles that data sets usually have, or in a table without titles,
// by which column has the longest cells.

#include "core/run/data/TextRecords.h"

#include "core/base/Files.h"
#include "core/run/data/FileSource.h"
#include "core/run/data/TextTable.h"

#include <QRegularExpression>

namespace qs {
namespace {

/// Negative for one that is missing.
struct Columns {
    qsizetype text = -1;
    qsizetype pair = -1;
    qsizetype label = -1;

    static Columns titled(const QStringList& titles, const TextSettings& settings)
    {
        const auto find = [&](const QStringList& wanted, qsizetype except = -1) -> qsizetype {
            for (const QString& title : wanted)
                for (qsizetype column = 0; column < titles.size(); ++column)
                    if (column != except && titles[column].trimmed().compare(title, Qt::CaseInsensitive) == 0)
                        return column;
            return -1;
        };
        const auto named = [&](const QString& title) {
            if (find({title}) < 0)
                throw Error(Tr::tr("There is no column “%1”, only: %2.").arg(title, titles.join(", ")));
            return find({title});
        };
        Columns columns;
        columns.text = !settings.textColumn.isEmpty()
                           ? named(settings.textColumn)
                           : find({"text", "sentence1", "question1", "premise", "question", "query", "sentence",
                                   "content", "review", "prompt", "body", "comment", "input"});
        if (settings.textColumn.isEmpty() && columns.text >= 0)
            columns.pair = find({"text_pair", "sentence2", "question2", "hypothesis", "sentence", "passage", "context"},
                                columns.text);
        columns.label = !settings.labelColumn.isEmpty()
                            ? named(settings.labelColumn)
                            : find({"label", "labels", "class", "target", "sentiment", "category"});
        return columns;
    }

    TextRecord recordOf(const TextRow& row) const
    {
        return {row.line, row.cells.value(text), pair < 0 ? std::nullopt : std::optional(row.cells.value(pair)),
                row.cells.value(label)};
    }
};

bool isRectangular(const std::vector<TextRow>& rows)
{
    return std::ranges::all_of(rows, [&](const TextRow& row) { return row.cells.size() == rows.front().cells.size(); });
}

std::vector<TextRow> linesOf(const QString& text)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    std::vector<TextRow> rows;
    for (int line = 0; const QString& each : text.split(lineEnd))
        if (++line; !each.trimmed().isEmpty())
            rows.push_back({line, {each}});
    return rows;
}

/// Data sets write tabs with no quoting at all, and spreadsheets quote whole cells.
std::vector<TextRow> tabbedRows(const QString& text)
{
    static const QRegularExpression quoted(R"x(\A"((?:[^"]|"")*+)"\z)x");
    std::vector<TextRow> rows = linesOf(text);
    for (TextRow& row : rows) {
        row.cells = row.cells.front().split('\t');
        for (QString& cell : row.cells)
            if (cell = cell.trimmed(); cell.contains(quoted))
                cell = cell.sliced(1).chopped(1).replace("\"\"", "\"");
    }
    return isRectangular(rows) ? rows : splitRows(text, '\t');
}

std::vector<TextRow> tableRows(const QString& text)
{
    std::vector<TextRow> ragged;
    for (const QChar separator : {u'\t', u';', u','}) {
        std::vector<TextRow> rows = separator == '\t' ? tabbedRows(text) : splitRows(text, separator);
        if (rows.empty() || rows.front().cells.size() < 2)
            continue;
        if (isRectangular(rows))
            return rows;
        ragged = std::move(rows);
    }
    for (const TextRow& row : ragged)
        if (row.cells.size() != ragged.front().cells.size())
            throw Error(Tr::tr("Line %1 has %n cell(s), and the first line has %2.", nullptr, int(row.cells.size()))
                            .arg(row.line)
                            .arg(ragged.front().cells.size()));
    return tabbedRows(text);
}

std::vector<TextRecord> tableRecords(const QString& text, const TextSettings& settings)
{
    const std::vector<TextRow> rows = tableRows(text);
    if (rows.empty())
        return {};
    Columns columns = Columns::titled(rows.front().cells, settings);
    const bool hasTitles = columns.text >= 0 || columns.label >= 0;
    if (columns.text < 0) {
        std::vector<qsizetype> lengths(rows.front().cells.size());
        for (const TextRow& row : rows)
            for (auto&& [length, cell] : std::views::zip(lengths, row.cells))
                length += cell.size();
        columns.text = std::ranges::max_element(lengths) - lengths.begin();
    }
    if (columns.label < 0 && !hasTitles && rows.front().cells.size() == 2)
        columns.label = 1 - columns.text;
    return rows | std::views::drop(hasTitles ? 1 : 0) |
           std::views::transform([&](const TextRow& row) { return columns.recordOf(row); }) |
           std::ranges::to<std::vector>();
}

TextRecord jsonRecord(const TextRow& line, const TextSettings& settings)
{
    QJsonParseError error;
    const QJsonValue value = QJsonValue::fromJson(line.cells.front().toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        throw Error(Tr::tr("Line %1 is not JSON: %2.").arg(QString::number(line.line), error.errorString()));
    if (value.isString())
        return {line.line, value.toString()};
    const QJsonObject members = value.toObject();
    TextRow row{line.line};
    for (const auto& member : members)
        row.cells << member.toVariant().toString();
    const Columns columns = Columns::titled(members.keys(), settings);
    if (columns.text < 0)
        throw Error(Tr::tr("Line %1 has no member “text”. Name the one that holds the text.").arg(line.line));
    return columns.recordOf(row);
}

} // namespace

std::vector<TextRecord> readRecords(const Path& file, const TextSettings& settings)
{
    const QString text = readText(file);
    std::vector<TextRecord> records = withFileName(file, [&] {
        if (hasSuffix(file, ".csv") || hasSuffix(file, ".tsv"))
            return tableRecords(text, settings);
        return linesOf(text) | std::views::transform([&, isJson = hasSuffix(file, ".jsonl")](const TextRow& line) {
                   return isJson ? jsonRecord(line, settings) : TextRecord{line.line, line.cells.front()};
               }) |
               std::ranges::to<std::vector>();
    });
    std::erase_if(records, [](const TextRecord& record) { return record.text.trimmed().isEmpty(); });
    return records;
}

} // namespace qs
