#include "app/gui/CommandPalette.h"

#include "views/common/Layouts.h"
#include "views/common/Tables.h"
#include "views/common/Widgets.h"
#include "views/theme/Theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

namespace qs {
namespace {

enum Column { NameColumn, MenuColumn, KeysColumn };

} // namespace

CommandPalette::CommandPalette(QWidget* menuBar)
    : QFrame(menuBar->window(), Qt::Popup), m_search(makeSearchField(tr("Type a command"))), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setPanel(this, Panel::Popup);
    m_list->setColumnCount(KeysColumn + 1);
    styleTable(m_list, tr("Commands"), {KeysColumn});
    m_list->setIconSize({16, 16});
    m_list->setHeaderHidden(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    m_list->setColumnWidth(MenuColumn, fontMetrics().horizontalAdvance('0') * 28);
    m_list->setColumnWidth(KeysColumn, fontMetrics().horizontalAdvance('0') * 15);
    QVBoxLayout* column = makeColumn(this, spacing::normal);
    column->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
    column->addWidget(m_search);
    column->addWidget(m_list);

    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (!item->isDisabled())
            runCurrent();
    });
    collect(*menuBar, {});
    filter();

    const QWidget* window = menuBar->window();
    resize(std::min(fontMetrics().horizontalAdvance('0') * 96, window->width()), fontMetrics().height() * 24);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, window->height() / 9)));
    show();
    m_search->setFocus();
}

void CommandPalette::collect(const QWidget& menu, const QString& path)
{
    for (QAction* action : menu.actions()) {
        if (!action->isVisible() || action->isSeparator() || (action->menu() && !action->isEnabled()))
            continue;
        if (action->menu())
            collect(*action->menu(),
                    path.isEmpty() ? action->iconText() : path + QStringLiteral(" › ") + action->iconText());
        else
            m_commands.push_back({action, path});
    }
}

void CommandPalette::filter()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    const auto hasAllWords = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QPixmap blank(m_list->iconSize());
    blank.fill(Qt::transparent);
    // Commands that match by name come before those that match only with their menu, and last those that cannot run
    // now.
    QList<QTreeWidgetItem*> byName;
    QList<QTreeWidgetItem*> byMenu;
    QList<QTreeWidgetItem*> disabled;
    for (const auto& [index, command] : std::views::enumerate(m_commands)) {
        if (!command.action || !hasAllWords(command.menu + ' ' + command.action->iconText()))
            continue;
        const QAction& action = *command.action;
        auto* item = new QTreeWidgetItem(
            {action.iconText(), command.menu, action.shortcut().toString(QKeySequence::NativeText)});
        item->setIcon(NameColumn, action.isChecked()       ? iconOf(Icon::Check, Tint::Accent)
                                  : action.icon().isNull() ? QIcon(blank)
                                                           : action.icon());
        item->setForeground(MenuColumn, Theme::colors().mutedText);
        item->setForeground(KeysColumn, Theme::colors().mutedText);
        item->setData(NameColumn, Qt::UserRole, int(index));
        if (!action.isEnabled()) {
            item->setFlags(Qt::NoItemFlags);
            item->setForeground(NameColumn, Theme::colors().disabledText);
        }
        (!action.isEnabled() ? disabled : hasAllWords(action.iconText()) ? byName : byMenu) << item;
    }
    m_list->clear();
    m_list->addTopLevelItems(byName + byMenu + disabled);
    m_list->setCurrentItem(m_list->topLevelItem(0));
    if (m_list->topLevelItemCount() == 0)
        (new QTreeWidgetItem(m_list, {tr("No command matches")}))->setFlags(Qt::NoItemFlags);
}

void CommandPalette::runCurrent()
{
    if (!m_list->currentItem() || m_list->currentItem()->isDisabled())
        return;
    // Queued, so that a dialog which the command opens finds this popup gone.
    if (QAction* action = m_commands.at(m_list->currentItem()->data(NameColumn, Qt::UserRole).toInt()).action)
        QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    close();
}

bool CommandPalette::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    QApplication::sendEvent(m_list, event);
    return true;
}

} // namespace qs
