#pragma once

#include "core/targets/profile/ProfileRun.h"

#include <QTabWidget>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace qs {

class ComparisonView;
class Metric;
class Timeline;
class TimeTable;

/// One run, a tab for each way to look at it.
class RunView : public QTabWidget {
    Q_OBJECT

public:
    explicit RunView(QWidget* parent = nullptr);

    void setRuns(const ProfileRunPtr& run, const std::vector<ProfileRunPtr>& all);
    void selectNodes(const std::vector<std::string>& nodes);

signals:
    void nodesSelected(const std::vector<std::string>& nodes);

private:
    QWidget* makeSummary();
    QWidget* makeBreakdown();
    void fillSummary(const ProfileRunPtr& run, const std::vector<ProfileRunPtr>& all);
    void fillNodes(const ProfileRun& run);
    void fillBreakdown(const ProfileRun& run);

    std::vector<Metric*> m_metrics;
    QLabel* m_setting = nullptr;
    QVBoxLayout* m_notices = nullptr;
    QLineEdit* m_search;
    TimeTable* m_nodes;
    std::vector<TimeTable*> m_groups;
    Timeline* m_timeline;
    ComparisonView* m_comparison;
};

} // namespace qs
