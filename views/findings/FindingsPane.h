#pragma once

#include "core/workspace/check/Check.h"
#include "core/workspace/project/Analysis.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace qs {

class EmptyState;

/// What a check holds against the result, the root causes of an analysis, costliest first, and the choices that its
/// plan could not honour.
class FindingsPane : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPane(QWidget* parent = nullptr);

    /// Null while there is none yet.
    void setAnalysis(AnalysisPtr analysis);
    /// Null while the present state has not been measured.
    void setCheck(CheckPtr check);
    int count() const { return int(std::ranges::count_if(m_entries, std::not_fn(&Entry::chooser))); }

signals:
    void nodesSelected(const std::vector<std::string>& nodes);
    void fixRequested(qs::FixKind fix);
    void fixAllRequested();
    void splitRequested(const std::vector<std::string>& tensors);
    void verifyRequested();
    void checkRequested();
    void tuneRequested();

private:
    enum class Chooser { User, Quantizer };

    struct Entry {
        /// Absent for what is not a diagnosis's own finding.
        std::optional<Status> status;
        QString title;
        QString cause;
        QString remedy;
        QString basis;
        std::vector<std::string> nodes;
        std::int64_t macs = 0;
        std::optional<FixKind> fix;
        /// For what a check found.
        std::optional<CheckFinding::Kind> measured;
        /// For what is meant to be so.
        std::optional<Chooser> chooser;
        bool splits = false;
    };

    QWidget* makeDetails();
    void refresh();
    void showNoFindings();
    void collectEntries();
    void explainPlan(Entry& entry) const;
    void gatherChoices();
    void fillList();
    const Entry* current() const;
    void showDetails();
    QString verificationText() const;

    AnalysisPtr m_analysis;
    CheckPtr m_check;
    std::vector<Entry> m_entries;
    QTreeWidget* m_list;
    EmptyState* m_empty = nullptr;
    QLabel* m_cause = nullptr;
    QLabel* m_remedy = nullptr;
    QLabel* m_basis = nullptr;
    QPushButton* m_fix = nullptr;
    QPushButton* m_fixAll = nullptr;
    QPushButton* m_split = nullptr;
    QPushButton* m_tune = nullptr;
    QPushButton* m_measure = nullptr;
};

} // namespace qs
