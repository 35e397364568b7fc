#include "views/nodes/NodeTableModel.h"

#include "views/common/Tables.h"
#include "views/common/Widgets.h"
#include "views/inspector/ChoiceFields.h"
#include "views/theme/Theme.h"

namespace qs {
namespace {

using Column = NodeRow::Column;

QString typeText(DataType type)
{
    return type == DataType::Undefined ? QString() : wordFor(type);
}

QString textOf(const NodeRow& row, Column column)
{
    switch (column) {
    case Column::Position: return QString::number(row.position);
    case Column::Name: return qstr(row.name);
    case Column::Op: return qstr(row.op);
    case Column::Status: return titleOf(row.status);
    case Column::Format: return row.format == Format::Float ? Tr::tr("Float") : describe({.format = row.format});
    case Column::Activations: return typeText(row.activations);
    case Column::Weights: return typeText(row.weights);
    case Column::Macs: return row.macs > 0 ? formatCount(row.macs) : QString();
    case Column::Bytes: return row.weightBytes > 0 ? formatBytes(row.weightBytes) : QString();
    }
    return {};
}

} // namespace

void NodeTableModel::setRows(std::vector<NodeRow> rows)
{
    const bool sameNodes = std::ranges::equal(rows, m_rows, {}, &NodeRow::position, &NodeRow::position);
    if (!sameNodes)
        beginResetModel();
    m_rows = std::move(rows);
    m_mostMacs = m_mostBytes = 1;
    for (const NodeRow& row : m_rows) {
        m_mostMacs = std::max(m_mostMacs, row.macs);
        m_mostBytes = std::max(m_mostBytes, row.weightBytes);
    }
    if (!sameNodes)
        endResetModel();
    else if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int NodeTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int NodeTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(Column::Bytes) + 1;
}

QVariant NodeTableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const NodeRow& row = m_rows[index.row()];
    const auto column = Column(index.column());
    if (role == Qt::DisplayRole)
        return textOf(row, column);
    if (role == Qt::ToolTipRole && column == Column::Name)
        return plainToolTip(qstr(row.name));
    if (role == Qt::DecorationRole && column == Column::Status)
        return Theme::iconOf(row.status);
    if (role == Qt::DecorationRole && column == Column::Format && row.edited)
        return iconOf(Icon::Edit, Tint::Accent);
    if (role == barRole && column == Column::Macs)
        return double(row.macs) / double(m_mostMacs);
    if (role == barRole && column == Column::Bytes)
        return double(row.weightBytes) / double(m_mostBytes);
    return {};
}

QVariant NodeTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("#"),           tr("Node"),    tr("Operator"), tr("Status"),      tr("Format"),
                       tr("Activations"), tr("Weights"), tr("MACs"),     tr("Size in file")}
        .value(section);
}

} // namespace qs
