#include "views/profile/TimeTable.h"

#include "core/targets/profile/Latency.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace qs {
namespace {

bool holds(const QTreeWidgetItem& row, const QString& text)
{
    for (int column = 0; column < row.columnCount(); ++column)
        if (row.text(column).contains(text, Qt::CaseInsensitive))
            return true;
    for (int child = 0; child < row.childCount(); ++child)
        if (holds(*row.child(child), text))
            return true;
    return false;
}

} // namespace

TimeRow::TimeRow(const QStringList& texts, std::vector<std::string> nodes)
    : QTreeWidgetItem(texts), m_nodes(std::move(nodes))
{
}

void TimeRow::setTime(int column, std::optional<double> ms, double longest)
{
    setNumber(column, ms ? formatMs(*ms) : QStringLiteral("–"), ms.value_or(-1));
    if (ms && longest > 0)
        setData(column, barRole, *ms / longest);
}

void TimeRow::setNumber(int column, const QString& text, double value)
{
    setText(column, text);
    setData(column, sortRole, value);
}

QVariant TimeRow::data(int column, int role) const
{
    const QVariant stored = QTreeWidgetItem::data(column, role);
    return role == Qt::ToolTipRole && stored.isNull() && !text(column).isEmpty() ? plainToolTip(text(column)) : stored;
}

bool TimeRow::operator<(const QTreeWidgetItem& other) const
{
    const int column = treeWidget()->sortColumn();
    const QVariant value = data(column, sortRole);
    return value.isNull() ? text(column) < other.text(column)
                          : value.toDouble() < other.data(column, sortRole).toDouble();
}

TimeTable::TimeTable(const QString& name, const std::vector<Column>& columns, QWidget* parent) : QTreeWidget(parent)
{
    QStringList titles;
    std::vector<int> numbers;
    for (const Column& column : columns) {
        if (column.isNumber)
            numbers.push_back(int(titles.size()));
        titles << column.title;
    }
    setHeaderLabels(titles);
    styleTable(this, name, numbers);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    stretchNameColumn(this, 0);
    for (int column = 1; column < titles.size(); ++column)
        fitColumn(this, column, columns[column].width);

    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const std::vector<std::string> nodes = selectedNodes(); !m_isUpdating && !nodes.empty())
            emit nodesSelected(nodes);
    });
}

void TimeTable::setRows(const QList<QTreeWidgetItem*>& rows)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    // With sorting on, the rows would be inserted one by one.
    const bool sorts = isSortingEnabled();
    setSortingEnabled(false);
    clear();
    addTopLevelItems(rows);
    setSortingEnabled(sorts);
}

std::vector<std::string> TimeTable::selectedNodes() const
{
    std::vector<std::string> nodes;
    std::unordered_set<std::string_view> seen;
    for (const QTreeWidgetItem* row : selectedItems())
        for (const std::string& node : static_cast<const TimeRow*>(row)->nodes())
            if (seen.insert(node).second)
                nodes.push_back(node);
    return nodes;
}

void TimeTable::selectNodes(const std::vector<std::string>& nodes)
{
    const std::unordered_set<std::string_view> wanted(nodes.begin(), nodes.end());
    const std::vector<std::string> current = selectedNodes();
    if (wanted == std::unordered_set<std::string_view>(current.begin(), current.end()))
        return;

    const QScopedValueRollback updating(m_isUpdating, true);
    const auto isWanted = [&](const QTreeWidgetItem* row) {
        return std::ranges::any_of(static_cast<const TimeRow*>(row)->nodes(),
                                   [&](const std::string& node) { return wanted.contains(node); });
    };
    QItemSelection selection;
    for (int position = 0; position < topLevelItemCount(); ++position) {
        const QTreeWidgetItem* row = topLevelItem(position);
        bool isFound = isWanted(row);
        for (int child = 0; !isFound && child < row->childCount(); ++child)
            isFound = isWanted(row->child(child));
        if (isFound)
            selection.select(model()->index(position, 0), model()->index(position, columnCount() - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty())
        scrollTo(selection.first().topLeft());
}

void TimeTable::filter(const QString& text)
{
    for (int position = 0; position < topLevelItemCount(); ++position)
        topLevelItem(position)->setHidden(!holds(*topLevelItem(position), text));
}

} // namespace qs
