#pragma once

#include "core/present/picture/ScenePainter.h"
#include "views/graph/GraphSelection.h"

#include <QObject>

namespace qs {

class Job;

/// What a graph's widgets share: the outline, what is open, the scene, the annotations and the selection.
/// All that grows with the model is computed off the GUI thread, and the old picture stays until the new one is there.
class GraphState : public QObject {
    Q_OBJECT

public:
    /// The user made it here, or another pane reported it.
    enum class Origin { User, Outside };

    explicit GraphState(QObject* parent = nullptr);

    void setModel(ModelPtr model);
    void setOutline(const OutlinePtr& outline);
    void setAnnotations(Annotations annotations);
    const Annotations& annotations() const { return m_annotations; }
    const ModelPtr& model() const { return m_model; }

    /// All three are null until the first picture.
    const Outline* outline() const { return m_scene ? m_scene->outline.get() : nullptr; }
    const ScenePtr& scene() const { return m_scene; }
    const MarkupPtr& markup() const { return m_markup; }
    bool isReady() const;
    /// Why there is no picture, when none is on its way.
    const QString& failure() const { return m_failure; }

    const Openness& openness() const { return m_openness; }
    /// `anchor` is the item that should keep its place on the screen.
    void setOpenness(Openness openness, ItemId anchor = noItem);
    void toggle(ItemId item);
    /// It holds for the next models too.
    bool isCompact() const { return m_isCompact; }
    void setCompact(bool compact);
    /// Opens what hides the item, then asks for it to be scrolled into view.
    void reveal(ItemId item);

    const GraphSelection& selection() const { return m_selection; }
    const std::vector<ItemId>& selectedItems() const { return m_items; }
    FlowId selectedFlow() const { return m_flow; }
    void select(GraphSelection selection, Origin origin);
    void selectItems(std::vector<ItemId> items, Origin origin = Origin::User);
    void selectFlow(FlowId flow);

    /// Negative steps go back through the selections.
    bool canStep(int steps) const;
    void step(int steps);

    std::optional<Direction> tracing() const { return m_tracing; }
    /// It follows the selection until it is turned off.
    void setTracing(std::optional<Direction> direction);
    const Emphasis& emphasis() const { return m_emphasis; }
    void setHovered(const Hit& hit) { m_emphasis.hovered = hit; }

signals:
    /// Null `before` means another model, or none.
    void sceneChanged(const qs::ScenePtr& before, qs::ItemId anchor);
    void markupChanged();
    void selectionChanged(qs::GraphState::Origin origin);
    void revealed(qs::ItemId item);

private:
    struct Visit {
        GraphSelection selection;
        std::vector<ItemId> items;
        FlowId flow = noFlow;
    };

    void start(std::function<OutlinePtr(const Task&)> makeOutline);
    void giveUp(const QString& reason);
    void refreshMarkup();
    Visit resolved(GraphSelection selection) const;
    void visit(Visit visit, Origin origin);
    void apply(Visit visit, Origin origin);
    void revealSelection();
    void refreshEmphasis();

    Job* m_layoutJob;
    Job* m_markupJob;
    std::shared_ptr<LayoutCache> m_cache;
    ModelPtr m_model;
    Annotations m_annotations;
    int m_annotationsVersion = 0;
    Openness m_openness;
    bool m_isCompact = false;
    ScenePtr m_scene;
    MarkupPtr m_markup;
    QString m_failure;
    ItemId m_toReveal = noItem;

    GraphSelection m_selection;
    std::vector<ItemId> m_items;
    FlowId m_flow = noFlow;
    std::vector<Visit> m_history;
    int m_historyPosition = -1;
    std::optional<Direction> m_tracing;
    Emphasis m_emphasis;
};

} // namespace qs
