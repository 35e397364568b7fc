#pragma once

#include "app/gui/Controller.h"

class QMainWindow;
class QMenu;
class QTabWidget;

namespace qs {

class Docks;
class FindingsPane;
class GraphView;
class Inspector;
class NodesPane;
class OutlinePane;
class SummaryBar;
class TargetMatrix;

/// The panes that show the document: the graph in the centre, and the outline, the inspector and the results in docks.
/// All share the document's selection.
class Panes : public QObject {
    Q_OBJECT

public:
    Panes(const Context& context, QMainWindow* window);

    QWidget* centre() const { return m_centre; }
    Docks& docks() const { return *m_docks; }
    GraphView& graph() const { return *m_graph; }
    FindingsPane& findings() const { return *m_findings; }
    QWidget* nodesPane() const;
    QWidget* targetsPane() const;

    /// Appends a tab to the dock of results.
    void addResultPane(QWidget* pane, const QString& title);
    /// Brings one of them to the front.
    void showResultPane(QWidget* pane);
    /// Null and absent for what has not been measured.
    void showCheck(const CheckPtr& check, const std::optional<Speed>& speed);
    void showRecipe();
    void focusSearch();
    /// What can be chosen for the selected nodes.
    void addChoicesTo(QMenu& menu);

signals:
    void histogramRequested();

private:
    void connectSelection();
    void showAnalysis();
    void countFindings();
    void updateInspector();

    Document& m_document;

    QWidget* m_centre;
    SummaryBar* m_summary;
    GraphView* m_graph;
    OutlinePane* m_outline;
    Inspector* m_inspector;
    QTabWidget* m_results;
    FindingsPane* m_findings;
    NodesPane* m_nodes;
    TargetMatrix* m_targets;
    Job* m_annotating;
    Docks* m_docks;
};

} // namespace qs
