#include "views/inspector/InspectorPage.h"

#include "views/common/Layouts.h"
#include "views/common/Widgets.h"

#include <QBoxLayout>

namespace qs {

InspectorPage::InspectorPage() : m_column(makeColumn(this, spacing::section))
{
    m_column->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, spacing::wide);
    m_column->addStretch(1);
}

void InspectorPage::setState(std::shared_ptr<const InspectorState> state)
{
    m_state = std::move(state);
}

void InspectorPage::append(QWidget* section)
{
    m_column->insertWidget(m_column->count() - 1, section);
}

std::function<void()> InspectorPage::selectTensor(const std::string& name)
{
    return [this, name] { emit selectionRequested({.tensor = name}); };
}

std::function<void()> InspectorPage::selectNodes(std::vector<std::string> names)
{
    return [this, names = std::move(names)] { emit selectionRequested({.nodes = names}); };
}

} // namespace qs
