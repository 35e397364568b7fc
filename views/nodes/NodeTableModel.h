#pragma once

#include "core/workspace/project/NodeRows.h"

#include <QAbstractTableModel>

namespace qs {

/// Shows rows that were filtered and sorted elsewhere.
class NodeTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Resets the model only if the nodes or their order changed.
    void setRows(std::vector<NodeRow> rows);
    const std::vector<NodeRow>& rows() const { return m_rows; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<NodeRow> m_rows;
    std::int64_t m_mostMacs = 1;
    std::int64_t m_mostBytes = 1;
};

} // namespace qs
