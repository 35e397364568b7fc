#pragma once

#include "core/workspace/project/Analysis.h"

#include <QWidget>

class QTreeWidget;

namespace qs {

class EmptyState;
class Job;

/// One model against every target, a row for each. It works only while it is on show.
class TargetMatrix : public QWidget {
    Q_OBJECT

public:
    /// Called off the GUI thread, so it must own what it reads.
    using Analyzer = std::function<Analysis(const Target&, const Task&)>;

    explicit TargetMatrix(QWidget* parent = nullptr);

    /// `current` stands in for the built-in target of its id. `analyzer` is empty while nothing can be said.
    void setSubject(Analyzer analyzer, const Target& current);

signals:
    void targetChosen(const qs::Target& target);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void fill(const std::vector<Analysis>& analyses);

    Analyzer m_analyzer;
    Target m_current;
    std::vector<Target> m_targets;
    bool m_outOfDate = true;
    Job* m_job;
    QTreeWidget* m_table;
    EmptyState* m_empty;
};

} // namespace qs
