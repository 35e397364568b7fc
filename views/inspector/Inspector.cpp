#include "views/inspector/Inspector.h"

#include "views/common/EmptyState.h"
#include "views/common/Layouts.h"
#include "views/inspector/ModelPage.h"
#include "views/inspector/NodePage.h"
#include "views/inspector/RecipePage.h"
#include "views/inspector/TensorPage.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace qs {

Inspector::Inspector(QWidget* parent)
    : QTabWidget(parent), m_state(std::make_shared<InspectorState>()), m_node(new NodePage), m_tensor(new TensorPage),
      m_recipe(new RecipePage), m_model(new ModelPage), m_selected(new QStackedWidget),
      m_selection(new EmptyState(m_selected))
{
    setAccessibleName(tr("Inspector"));
    m_selected->addWidget(makeScroller(m_node));
    m_selected->addWidget(makeScroller(m_tensor));
    addTab(m_selection, tr("Selection"));
    addTab(makeScroller(m_recipe), tr("Recipe"));
    addTab(makeScroller(m_model), tr("Model"));

    for (const InspectorPage* page : {m_node, m_tensor, m_recipe, m_model}) {
        connect(page, &InspectorPage::recipeEdited, this, &Inspector::recipeEdited);
        connect(page, &InspectorPage::selectionRequested, this, &Inspector::selectionRequested);
        connect(page, &InspectorPage::histogramRequested, this, &Inspector::histogramRequested);
        connect(page, &InspectorPage::planningRequested, this, &Inspector::planningRequested);
        connect(page, &InspectorPage::failed, this, &Inspector::failed);
    }
    connect(this, &QTabWidget::currentChanged, this, &Inspector::refresh);
}

void Inspector::setState(InspectorState state)
{
    const bool selected = state.selection != m_state->selection && !state.selection.empty();
    m_state = std::make_shared<const InspectorState>(std::move(state));
    for (InspectorPage* page : {m_node, m_tensor, m_recipe, m_model})
        page->setState(m_state);
    if (selected && Tab(currentIndex()) != Tab::Selection)
        showTab(Tab::Selection);
    else
        refresh();
}

void Inspector::showTab(Tab tab)
{
    setCurrentIndex(int(tab));
}

void Inspector::refresh()
{
    if (!m_state->model)
        return;
    switch (Tab(currentIndex())) {
    case Tab::Recipe: return m_recipe->refresh();
    case Tab::Model: return m_model->refresh();
    case Tab::Selection: break;
    }
    if (m_state->selection.empty())
        return m_selection->showMessage(
            {Icon::Node, tr("Nothing is selected"),
             tr("Click a node or an edge to see how it runs and to choose how it is quantized.")});
    const bool isTensor = !m_state->selection.tensor.empty();
    (isTensor ? m_tensor : m_node)->refresh();
    m_selected->setCurrentIndex(isTensor ? 1 : 0);
    m_selection->showContent();
}

} // namespace qs
