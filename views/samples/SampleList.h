#pragma once

#include "core/workspace/project/Measurement.h"

#include <QAbstractTableModel>

namespace qs {

/// A measurement's samples, the most changed first.
class SampleList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, DistanceColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null for none.
    void setMeasurement(MeasurementPtr measurement);
    /// Its position in Measurement::samples.
    std::size_t sampleAt(int row) const { return m_order.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    MeasurementPtr m_measurement;
    std::vector<std::size_t> m_order;
};

} // namespace qs
