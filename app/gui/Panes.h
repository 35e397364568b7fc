#pragma once

#include "app/gui/Controller.h"

class QDockWidget;
class QMainWindow;
class QMenu;
class QTabWidget;

namespace qs {

class FindingsPane;
class GraphView;
class Inspector;
class NodesPane;
class OutlinePane;
class TargetMatrix;

/// The panes that show the document, and their docks: the graph in the centre, the outline on the left, the
/// inspector on the right and results below. All share the document's selection.
class Panes : public QObject {
    Q_OBJECT

public:
    Panes(const Context& context, QMainWindow* window);

    QWidget* centre() const { return m_centre; }
    GraphView& graph() const { return *m_graph; }
    Inspector& inspector() const { return *m_inspector; }
    FindingsPane& findings() const { return *m_findings; }
    QWidget* nodesPane() const;
    QWidget* targetsPane() const;

    /// Appends a tab to the dock of results.
    void addResultPane(QWidget* pane, const QString& title);
    /// Brings one of them to the front.
    void showResultPane(QWidget* pane);
    void showRecipe();
    void focusSearch();
    /// What can be chosen for the selected nodes.
    void addChoicesTo(QMenu& menu);

    /// One checkable action for each dock.
    const QList<QAction*>& dockActions() const { return m_dockActions; }
    /// The docks are hidden while the start page or a diff is on show.
    void setActive(bool active);
    void resetLayout();
    void saveLayout();

signals:
    void histogramRequested();

private:
    struct Dock {
        QDockWidget* widget = nullptr;
        Qt::Orientation orientation = Qt::Horizontal;
        /// Zero for the default.
        int size = 0;
    };

    void addDock(Qt::DockWidgetArea area, QWidget* content, const QString& name, const QString& title,
                 const QKeySequence& keys);
    void rememberSizes();
    void arrangeDocks();
    void connectSelection();
    void showAnalysis();
    void updateInspector();

    Document& m_document;
    QMainWindow* m_window;
    QWidget* m_centre;
    GraphView* m_graph;
    OutlinePane* m_outline;
    Inspector* m_inspector;
    QTabWidget* m_results;
    FindingsPane* m_findings;
    NodesPane* m_nodes;
    TargetMatrix* m_targets;
    Job* m_annotating;
    std::vector<Dock> m_docks;
    QList<QAction*> m_dockActions;
    bool m_active = false;
};

} // namespace qs
