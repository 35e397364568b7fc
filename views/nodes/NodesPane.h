#pragma once

#include "core/workspace/project/Analysis.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QTreeView;

namespace qs {

class EmptyState;
class Job;
class NodeTableModel;

/// All nodes in a table that is filtered and sorted off the GUI thread, and only while it is on show.
class NodesPane : public QWidget {
    Q_OBJECT

public:
    explicit NodesPane(QWidget* parent = nullptr);

    /// Null while there is none yet.
    void setAnalysis(AnalysisPtr analysis);
    /// Emits nothing.
    void setSelectedNodes(const std::vector<std::string>& nodes);

signals:
    void nodesSelected(const std::vector<std::string>& nodes);
    /// The owner adds what can be done to the selected nodes.
    void editMenuOpening(QMenu* menu);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeToolbar();
    void setUpTable();
    void refresh();
    void showSelection();
    void reportSelection();
    void openEditMenu(const QPoint& at);

    AnalysisPtr m_analysis;
    std::vector<std::string> m_selected;
    bool m_followingSelection = false;
    Job* m_job;
    NodeTableModel* m_model;
    QTreeView* m_table;
    EmptyState* m_empty;
    QLineEdit* m_filter = nullptr;
    QCheckBox* m_withAbsorbed = nullptr;
    QLabel* m_count = nullptr;
    QPushButton* m_edit = nullptr;
};

} // namespace qs
