#include "core/present/picture/FigureTable.h"

#include "core/base/Error.h"
#include "core/graph/model/GraphIndex.h"
#include "core/run/data/TextTable.h"

#include <QRegularExpression>

namespace qs {
namespace {

using NodesByName = QHash<QString, const Node*>;

struct NamedRows {
    std::vector<TextRow> rows;
    qsizetype nameColumn = 0;
    std::ptrdiff_t matches = 0;
};

/// With the separator and the column that name the most nodes.
NamedRows findNames(const QString& text, const NodesByName& nodes)
{
    constexpr qsizetype mostColumns = 64;
    NamedRows best;
    for (const QChar separator : cellSeparators) {
        const std::vector<TextRow> rows = splitRows(text, separator);
        const qsizetype width = rows.empty() ? 0 : std::min(rows.front().cells.size(), mostColumns);
        for (qsizetype column = 0; width > 1 && column < width; ++column)
            if (const auto matches = std::ranges::count_if(
                    rows, [&](const TextRow& row) { return nodes.contains(row.cells.value(column)); });
                matches > best.matches)
                best = {rows, column, matches};
    }
    return best;
}

std::optional<double> numberIn(QString cell)
{
    bool isNumber = false;
    const double value = cell.remove('%').replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// A comma is a decimal mark, unless all that the column has could as well set off thousands.
void requirePlainCommas(const Path& file, std::span<const TextRow> rows, qsizetype column)
{
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)");
    auto commas = rows | std::views::filter([&](const TextRow& row) { return row.cells.value(column).contains(','); });
    if (!commas.empty() &&
        std::ranges::all_of(commas, [&](const TextRow& row) { return grouped.match(row.cells[column]).hasMatch(); }))
        throw Error(file, Tr::tr("line %1: the comma in “%2” could be a decimal mark or set off thousands. Save the "
                                 "numbers with a point and no grouping.")
                              .arg(QString::number(commas.front().line), commas.front().cells[column]));
}

} // namespace

std::vector<Overlay> readFigureTable(const Path& file, const Model& model, const Task& task)
{
    NodesByName nodes;
    forEachNode(model.graph, [&](const Node& node) {
        for (const std::string& output : node.outputs)
            nodes.tryEmplace(qstr(output), &node);
        nodes[qstr(node.name)] = &node;
    });
    nodes.remove({});
    const NamedRows table = findNames(readText(file), nodes);
    if (table.matches == 0)
        throw Error(file, Tr::tr("no column names a node or a tensor of the model."));
    const QStringList& first = table.rows.front().cells;
    const bool hasTitles = !nodes.contains(first[table.nameColumn]) &&
                           std::ranges::none_of(first, [](const QString& cell) { return numberIn(cell).has_value(); });
    const auto rows = std::span(table.rows).subspan(hasTitles ? 1 : 0);
    if (const auto strangers = int(std::ssize(rows) - table.matches); strangers > 0)
        task.warn(
            Tr::tr("%1: %n row(s) name no node of the model.", nullptr, strangers).arg(pathText(file.filename())));

    std::vector<Overlay> overlays;
    for (qsizetype column = 0; column < first.size(); ++column) {
        if (column == table.nameColumn)
            continue;
        requirePlainCommas(file, rows, column);
        Overlay overlay{.title = hasTitles ? first[column] : pathText(file.stem()),
                        .combine = Overlay::Combine::Greatest};
        for (const TextRow& row : rows)
            if (const Node* node = nodes.value(row.cells.value(table.nameColumn)))
                if (const auto value = numberIn(row.cells.value(column))) {
                    double& kept = overlay.values.try_emplace(node->name, *value).first->second;
                    kept = std::max(kept, *value);
                }
        if (!overlay.values.empty())
            overlays.push_back(std::move(overlay));
    }
    if (overlays.empty())
        throw Error(file, Tr::tr("there is no column of numbers beside the names."));
    return overlays;
}

} // namespace qs
