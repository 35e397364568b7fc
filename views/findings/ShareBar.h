#pragma once

#include "core/targets/target/Diagnosis.h"

#include <QWidget>

namespace qs {

/// The shares of a model's MACs by status, as one stacked bar.
class ShareBar : public QWidget {
public:
    /// The statuses that do work, best first.
    static constexpr std::array statuses{Status::Integer,  Status::Float,  Status::Unknown,
                                         Status::Fallback, Status::Unsafe, Status::Rejected};

    explicit ShareBar(QWidget* parent = nullptr);

    void setSummary(const DiagnosisSummary& summary);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    DiagnosisSummary m_summary;
};

} // namespace qs
