#include "app/gui/TargetPicker.h"

#include "views/common/FileDialogs.h"
#include "views/common/Layouts.h"
#include "views/common/PaneComboBox.h"
#include "views/common/Widgets.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QToolButton>

namespace qs {
namespace {

QString menuText(QString text)
{
    return text.replace('&', "&&");
}

/// Later, because one of its actions may be what is running now.
void emptyMenu(QMenu& menu)
{
    for (QAction* action : menu.actions()) {
        menu.removeAction(action);
        if (QMenu* submenu = action->menu(); submenu && submenu->parent() == &menu)
            submenu->deleteLater();
        else if (action->parent() == &menu)
            action->deleteLater();
    }
}

} // namespace

TargetPicker::TargetPicker(const Context& context)
    : m_context(context), m_targets(Target::builtIn()), m_list(new PaneComboBox(tr("Target"))),
      m_options(new QMenu(tr("Options"), this)), m_menu(new QMenu(tr("&Target"), this))
{
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_list->setMaximumWidth(fontMetrics().horizontalAdvance('0') * 40);
    // With a wide font the steps beside it give way, which can shorten their captions.
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    m_options->setToolTipsVisible(true);
    QToolButton* options = makeToolButton(Icon::Settings, tr("Target Options"));
    options->setIconSize({18, 18});
    options->setPopupMode(QToolButton::InstantPopup);
    options->setMenu(m_options);

    QHBoxLayout* row = makeRow(this, spacing::tight);
    row->addWidget(makeLabel(tr("Target"), TextStyle::Muted));
    row->addSpacing(spacing::tight);
    row->addWidget(m_list);
    row->addWidget(options);

    connect(m_list, &QComboBox::activated, this,
            [this](int index) { m_context.document.setTarget(Target(m_targets.at(index))); });
    connect(&context.document, &Document::choicesChanged, this, &TargetPicker::refresh);
    refresh();
}

void TargetPicker::refresh()
{
    const Target& current = m_context.document.target();
    const auto known = std::ranges::find(m_targets, current.source(), &Target::source);
    const auto position = int(known - m_targets.begin());
    if (known == m_targets.end())
        m_targets.push_back(current);
    else if (std::exchange(*known, current) == current && m_list->currentIndex() == position &&
             m_menu->actions().at(position)->isChecked())
        return;

    m_list->clear();
    emptyMenu(*m_menu);
    for (const Target& target : m_targets) {
        m_list->addItem(target.title());
        m_list->setItemData(m_list->count() - 1, plainToolTip(target.description()), Qt::ToolTipRole);
        QAction* action = m_menu->addAction(menuText(target.title()), this, [this, target] {
            m_context.document.setTarget(target);
            refresh();
        });
        action->setCheckable(true);
        action->setChecked(target == current);
    }
    m_list->setCurrentIndex(position);
    m_menu->addSeparator();
    m_menu->addMenu(m_options);
    fillOptions();
}

void TargetPicker::fillOptions()
{
    const Target& target = m_context.document.target();
    emptyMenu(*m_options);
    for (const TargetOption& option : target.options()) {
        const std::string chosen = target.option(option.key);
        const auto listed = std::ranges::find(option.values, chosen, &TargetOption::Value::name);
        QMenu* submenu = m_options->addMenu(
            menuText(tr("%1: %2").arg(option.title, listed == option.values.end() ? qstr(chosen) : listed->title)));
        submenu->menuAction()->setToolTip(plainToolTip(option.description));
        for (const TargetOption::Value& value : option.values) {
            QAction* action = submenu->addAction(menuText(value.title), this,
                                                 [this, key = option.key, name = value.name] { setOption(key, name); });
            action->setCheckable(true);
            action->setChecked(value.name == chosen);
        }
        if (option.key == "version")
            submenu->addAction(tr("Other…"), this, [this, option, chosen] {
                const QString release =
                    QInputDialog::getText(this, option.title, tr("Release number"), QLineEdit::Normal, qstr(chosen));
                if (!release.trimmed().isEmpty())
                    setOption(option.key, release.trimmed().toStdString());
            });
    }
    m_options->addSeparator();
    m_options->addAction(iconOf(Icon::Folder), tr("Load a Target File…"), this, &TargetPicker::loadFile);
}

void TargetPicker::setOption(const std::string& key, const std::string& value)
{
    try {
        m_context.document.setTarget(m_context.document.target().with(key, value));
    } catch (const Error& error) {
        m_context.feedback.fail(error.message());
    }
    fillOptions();
}

void TargetPicker::loadFile()
{
    try {
        if (const auto file = askOpenFile(this, tr("Load a Target File"), tr("Targets (*.json)")))
            m_context.document.setTarget(Target::load(pathText(*file)));
    } catch (const Error& error) {
        m_context.feedback.fail(error.message());
    }
}

} // namespace qs
