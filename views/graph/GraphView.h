#pragma once

#include "core/present/outline/Outline.h"
#include "core/present/picture/Annotations.h"
#include "views/graph/GraphSelection.h"

#include <QWidget>

class QAction;
class QMenu;

namespace qs {

class GraphCanvas;

/// A model's graph with its tool strip, legend and minimap. It folds and lays out off the GUI thread.
/// Only setModel and the user's own folding move the picture. Any pointer given to a setter may be null.
class GraphView : public QWidget {
    Q_OBJECT

public:
    enum class Action {
        Back,
        Forward,
        ZoomIn,
        ZoomOut,
        ActualSize,
        Fit,
        OpenAll,
        CloseAll,
        RawGraph,
        Compact,
        ImportFigures,
        Minimap,
        Legend,
        SelectRepeats,
        TraceUpstream,
        TraceDownstream,
        ExportPicture,
        ExportSelection,
    };

    explicit GraphView(QWidget* parent = nullptr);
    ~GraphView() override;

    /// Drops the selection, the diagnosis, the planned types and the overlays.
    void setModel(ModelPtr model);
    void setDiagnosis(DiagnosisPtr diagnosis);
    void setPlannedTypes(PlannedTypesPtr types);
    /// For Error, Latency and Figures, which can be chosen only while they have one. The view computes Macs and Size
    /// itself.
    void setOverlay(Coloring coloring, OverlayPtr overlay);
    void setColoring(Coloring coloring);
    Coloring coloring() const;

    const GraphSelection& selection() const;
    /// Opens what hides the current node and scrolls it into view. Does not emit selectionChanged.
    void setSelection(const GraphSelection& selection);
    /// `nodes`, then the nodes at the same places in all repeats of their blocks.
    std::vector<std::string> inAllRepeats(const std::vector<std::string>& nodes) const;

    /// With text, icon and shortcut. Back and Forward walk through the selections, those of setSelection too.
    QAction* action(Action action) const;
    /// One checkable action for each Coloring.
    QList<QAction*> coloringActions() const;

    /// False from setModel, or a change of folding, until pictureReady.
    bool isReady() const;
    /// Where the node, or the card or group that hides it, is drawn in canvas(); empty before there is a picture.
    QRect rectOf(const std::string& node) const;
    /// The widget that takes mouse and key events.
    QWidget* canvasWidget() const;
    GraphCanvas* canvas() const;

signals:
    /// By the user.
    void selectionChanged(const qs::GraphSelection& selection);
    void pictureReady();
    /// The selection is already that of the click. Actions added here come before the view's own.
    void contextMenuOpening(QMenu* menu);
    /// The user wants these nodes as a model of their own.
    void cutRequested(const qs::OutlinePtr& outline, const std::vector<std::string>& nodes);
    /// A file was written; the text is a sentence for the status bar.
    void exported(const QString& message);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace qs
