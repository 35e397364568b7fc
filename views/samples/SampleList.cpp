#include "views/samples/SampleList.h"

#include "core/run/evaluate/SampleViewer.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"

namespace qs {

void SampleList::setMeasurement(MeasurementPtr measurement)
{
    beginResetModel();
    m_measurement = std::move(measurement);
    m_order = m_measurement ? worstFirst(m_measurement->comparison) : std::vector<std::size_t>();
    endResetModel();
}

int SampleList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_order.size());
}

int SampleList::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SampleList::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const std::size_t sample = sampleAt(index.row());
    if (index.column() == NameColumn) {
        const QString name = pathText(m_measurement->samples.at(sample));
        return role == Qt::DisplayRole ? name : role == Qt::ToolTipRole ? plainToolTip(name) : QVariant();
    }
    const std::vector<double>& distances = m_measurement->comparison.distances;
    const double greatest = distances[m_order.front()];
    if (role == barRole)
        return greatest > 0 ? distances[sample] / greatest : 0;
    if (role != Qt::DisplayRole)
        return {};
    // One number of decimals for all, which gives the greatest three digits.
    const double decimals = greatest > 0 ? std::clamp(2 - std::floor(std::log10(greatest)), 0.0, 6.0) : 0;
    return QLocale().toString(distances[sample], 'f', int(decimals));
}

QVariant SampleList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return section == NameColumn ? tr("Worst first") : tr("Distance");
    if (section == DistanceColumn && role == Qt::ToolTipRole)
        return plainToolTip(tr("How far the answer is from float's, on a scale of the task's own. Zero is equal."));
    return {};
}

} // namespace qs
