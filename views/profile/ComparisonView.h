#pragma once

#include "core/targets/profile/ProfileRun.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace qs {

class EmptyState;
class TimeTable;

/// A run beside another of the user's choice.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    explicit ComparisonView(QWidget* parent = nullptr);

    /// The other one is at first the run's partner, else the run before it.
    void setRuns(const ProfileRunPtr& run, const std::vector<ProfileRunPtr>& all);

signals:
    void nodesSelected(const std::vector<std::string>& nodes);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();

    std::vector<ProfileRunPtr> m_runs;
    int m_position = 0;
    bool m_isOutOfDate = false;
    QComboBox* m_other;
    QLabel* m_verdict;
    TimeTable* m_table;
    EmptyState* m_state;
};

/// The run that took turns with `run`; null if there is none.
ProfileRunPtr partnerOf(const ProfileRunPtr& run, const std::vector<ProfileRunPtr>& all);

} // namespace qs
