#include "views/common/Banner.h"

#include "views/common/Widgets.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace qs {
namespace {

struct Look {
    const char* name;
    Icon icon;
    Tint tint;
};

Look lookOf(Banner::Kind kind)
{
    switch (kind) {
    case Banner::Kind::Info: break;
    case Banner::Kind::Success: return {"success", Icon::Success, Tint::Success};
    case Banner::Kind::Warning: return {"warning", Icon::Warning, Tint::Warning};
    case Banner::Kind::Error: return {"error", Icon::Error, Tint::Error};
    }
    return {"info", Icon::Info, Tint::Accent};
}

} // namespace

Banner::Banner(QWidget* parent)
    : QFrame(parent), m_icon(new IconLabel(18)), m_text(makeParagraph({})), m_button(makeButton({}))
{
    auto* close = makeToolButton(Icon::Close, tr("Dismiss"));
    m_close = close;

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::wide, spacing::tight + 1, spacing::normal, spacing::tight + 1);
    row->setSpacing(spacing::normal);
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);
    row->addWidget(m_close);

    connect(close, &QToolButton::clicked, this, &Banner::clear);
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (const auto action = m_action)
            action();
    });
    hide();
}

void Banner::showMessage(Kind kind, const QString& text, const QString& button, std::function<void()> action)
{
    const Look look = lookOf(kind);
    m_kind = kind;
    m_icon->setIcon(iconOf(look.icon, look.tint));
    m_text->setText(text);
    m_button->setText(button);
    m_button->setVisible(!button.isEmpty());
    m_action = std::move(action);
    setAccessibleName(text);
    setProperty("banner", look.name);
    style()->unpolish(this);
    style()->polish(this);
    show();
}

void Banner::clear()
{
    m_text->clear();
    hide();
}

void Banner::setDismissible(bool dismissible)
{
    m_close->setVisible(dismissible);
}

QString Banner::text() const
{
    return m_text->text();
}

} // namespace qs
