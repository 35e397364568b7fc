#pragma once

#include "views/inspector/InspectorPage.h"

#include <QTabWidget>

class QStackedWidget;

namespace qs {

class EmptyState;

/// The selection, the recipe and the model's summary, on three tabs. Only the visible one is kept up to date.
class Inspector : public QTabWidget {
    Q_OBJECT

public:
    enum class Tab { Selection, Recipe, Model };

    explicit Inspector(QWidget* parent = nullptr);

    /// A new selection brings its tab to the front.
    void setState(InspectorState state);
    void showTab(Tab tab);

signals:
    void recipeEdited(const qs::Recipe& recipe, const QString& undoTitle);
    void selectionRequested(const qs::GraphSelection& selection);
    void histogramRequested();
    void planningRequested();
    void failed(const QString& message);

private:
    void refresh();

    std::shared_ptr<const InspectorState> m_state;
    InspectorPage* m_node;
    InspectorPage* m_tensor;
    InspectorPage* m_recipe;
    InspectorPage* m_model;
    QStackedWidget* m_selected;
    EmptyState* m_selection;
};

} // namespace qs
