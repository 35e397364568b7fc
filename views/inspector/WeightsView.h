#pragma once

#include "core/graph/model/Tensor.h"

#include <QWidget>

class QLabel;
class QSpinBox;
class QTableWidget;

namespace qs {

class Job;
class PropertyList;
class Silhouette;

/// A constant's statistics, the outline of its histogram, and its values a page at a time.
class WeightsView : public QWidget {
    Q_OBJECT

public:
    explicit WeightsView(QWidget* parent = nullptr);

    void setTensor(const std::string& name, const Tensor& tensor);

private:
    void showPage();
    void exportValues();

    std::string m_name;
    Tensor m_tensor;
    Job* m_measuring;
    Job* m_exporting;
    PropertyList* m_statistics;
    Silhouette* m_silhouette;
    QTableWidget* m_values;
    QSpinBox* m_page;
    QLabel* m_pageCount;
};

} // namespace qs
