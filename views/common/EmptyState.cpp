#include "views/common/EmptyState.h"

#include "views/common/Widgets.h"

#include <QPushButton>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace qs {

EmptyState::EmptyState(QWidget* content, QWidget* parent)
    : QWidget(parent), m_pages(new QStackedLayout(this)), m_icon(new IconLabel(28)),
      m_title(makeLabel({}, TextStyle::Strong)), m_text(makeParagraph({}, TextStyle::Muted)), m_button(makeButton({}))
{
    m_title->setAlignment(Qt::AlignHCenter);
    m_title->setWordWrap(true);
    m_text->setAlignment(Qt::AlignHCenter | Qt::AlignTop);

    auto* column = new QWidget;
    column->setMaximumWidth(fontMetrics().horizontalAdvance('0') * 72);
    auto* lines = new QVBoxLayout(column);
    lines->setContentsMargins({});
    lines->setSpacing(spacing::tight);
    lines->addStretch();
    lines->addWidget(m_icon, 0, Qt::AlignHCenter);
    lines->addSpacing(spacing::tight);
    lines->addWidget(m_title);
    lines->addWidget(m_text);
    lines->addSpacing(spacing::normal);
    lines->addWidget(m_button, 0, Qt::AlignHCenter);
    lines->addStretch();

    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->setContentsMargins(spacing::section, spacing::tight, spacing::section, spacing::tight);
    centred->addWidget(column);

    m_pages->addWidget(content);
    m_pages->addWidget(page);
    connect(m_button, &QPushButton::clicked, this, [this] {
        // The action may well replace the message, and itself with it.
        if (const auto action = m_action)
            action();
    });
}

void EmptyState::showMessage(const Message& message)
{
    m_icon->setIcon(iconOf(message.icon, message.icon == Icon::Success ? Tint::Success
                                         : message.icon == Icon::Error ? Tint::Error
                                                                       : Tint::Muted));
    m_title->setText(message.title);
    m_text->setText(message.text);
    m_button->setText(message.button);
    m_button->setVisible(!message.button.isEmpty());
    m_action = message.action;
    m_pages->setCurrentIndex(1);
}

void EmptyState::showContent()
{
    m_pages->setCurrentIndex(0);
}

} // namespace qs
