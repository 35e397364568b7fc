#include "views/data/PathField.h"

#include "views/common/FileDialogs.h"
#include "views/common/Layouts.h"
#include "views/common/Widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QToolButton>

namespace qs {

PathField::PathField(const QString& name, const QString& placeholder, const Path& initial)
    : m_text(new QLineEdit(pathText(initial)))
{
    m_text->setAccessibleName(name);
    m_text->setPlaceholderText(placeholder);
    setFocusProxy(m_text);
    makeRow(this, spacing::tight)->addWidget(m_text, 1);
    connect(m_text, &QLineEdit::textChanged, this, &PathField::changed);
}

PathField* PathField::offeringFiles(const QString& title, const QString& filter)
{
    QToolButton* browse = makeToolButton(Icon::File, title);
    connect(browse, &QToolButton::clicked, this, [this, filter] {
        if (const auto file = askOpenFile(this, m_text->accessibleName(), filter))
            setPath(*file);
    });
    layout()->addWidget(browse);
    return this;
}

PathField* PathField::offeringFolders(const QString& title)
{
    QToolButton* browse = makeToolButton(Icon::Folder, title);
    connect(browse, &QToolButton::clicked, this, [this] {
        if (const auto folder = askFolder(this, m_text->accessibleName()))
            setPath(*folder);
    });
    layout()->addWidget(browse);
    return this;
}

Path PathField::path() const
{
    const QString text = m_text->text().trimmed();
    if (text.isEmpty())
        return {};
    return std::filesystem::absolute(toPath(text.startsWith("~/") ? QDir::homePath() + text.sliced(1) : text));
}

void PathField::setPath(const Path& path)
{
    m_text->setText(pathText(path));
}

} // namespace qs
