#pragma once

#include "core/workspace/project/Analysis.h"

#include <QWidget>

namespace qs {

class Job;

/// A weight as heat maps with a row for each index of its first axis: in float, quantized, and their difference.
class WeightMaps : public QWidget {
    Q_OBJECT

public:
    explicit WeightMaps(QWidget* parent = nullptr);

    /// `analysis` may be null. It hides for a tensor that is no array of constants.
    void setWeight(const std::string& tensor, const ModelLookupPtr& model, const AnalysisPtr& analysis);

    struct Map {
        QString title;
        QSize size;
        /// Of the values that fall on each cell, the one farthest from zero.
        std::vector<float> cells;
        float reach = 0;
    };
    const std::vector<Map>& maps() const { return m_maps; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Job* m_job;
    std::string m_tensor;
    std::weak_ptr<const void> m_source;
    std::vector<Map> m_maps;
};

} // namespace qs
