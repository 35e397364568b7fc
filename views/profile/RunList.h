#pragma once

#include "core/targets/profile/ProfileRun.h"

#include <QWidget>

namespace qs {

class Job;
class TimeTable;

/// The kept runs, the newest on top, with what can be done to them.
class RunList : public QWidget {
    Q_OBJECT

public:
    explicit RunList(QWidget* parent = nullptr);

    /// Oldest first. The newest becomes the current one.
    void setRuns(std::vector<ProfileRunPtr> runs);
    /// Numbers a label that is taken already.
    void add(std::vector<ProfileRun> runs);
    const std::vector<ProfileRunPtr>& runs() const { return m_runs; }
    /// Null when there is none.
    ProfileRunPtr current() const;

signals:
    void currentChanged();
    void edited();
    void importRequested();

private:
    using Writer = void (*)(const std::vector<ProfileRunPtr>&, const Path&);

    void fill(const ProfileRunPtr& current);
    std::vector<ProfileRunPtr> selected() const;
    void rename();
    void remove();
    void write(const QString& title, const QString& filter, const char* suggestion, Writer writer);

    std::vector<ProfileRunPtr> m_runs;
    TimeTable* m_table;
    Job* m_job;
    QList<QAction*> m_runActions;
    bool m_isFilling = false;
};

} // namespace qs
