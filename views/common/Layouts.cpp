#include "views/common/Layouts.h"

#include "views/common/Widgets.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace qs {
namespace {

template <typename Layout>
Layout* makeBox(QWidget* owner, int gap)
{
    auto* box = new Layout(owner);
    box->setContentsMargins(0, 0, 0, 0);
    box->setSpacing(gap);
    return box;
}

} // namespace

void setPanel(QWidget* widget, Panel panel)
{
    static constexpr std::array names{"surface", "bar", "inset", "popup", "rule"};
    widget->setProperty("panel", names.at(std::size_t(panel)));
    widget->setAttribute(Qt::WA_StyledBackground);
}

QVBoxLayout* makeColumn(QWidget* owner, int gap)
{
    return makeBox<QVBoxLayout>(owner, gap);
}

QHBoxLayout* makeRow(QWidget* owner, int gap)
{
    return makeBox<QHBoxLayout>(owner, gap);
}

QWidget* makeRule(Qt::Orientation orientation)
{
    auto* rule = new QWidget;
    setPanel(rule, Panel::Rule);
    if (orientation == Qt::Horizontal)
        rule->setFixedHeight(1);
    else
        rule->setFixedWidth(1);
    return rule;
}

QScrollArea* makeScroller(QWidget* content)
{
    auto* scroller = new QScrollArea;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
    }
}

Section::Section(const QString& title, QWidget* content)
    : m_column(makeColumn(this, spacing::normal - 2)), m_heading(makeRow(nullptr, spacing::tight))
{
    m_heading->addWidget(makeLabel(title, TextStyle::Section), 1);
    m_column->addLayout(m_heading);
    if (content)
        add(content);
}

void Section::add(QWidget* content)
{
    m_column->addWidget(content);
}

void Section::addToHeading(QWidget* button)
{
    m_heading->addWidget(button);
}

} // namespace qs
