#include "app/gui/Docks.h"

#include "views/common/Layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>
#include <QTimer>

namespace qs {
namespace {

constexpr auto stateKey = "dockState";

} // namespace

Docks::Docks(QMainWindow* window, QWidget* outline, QWidget* inspector, QWidget* results)
    : QObject(window), m_window(window), m_movable(new QAction(tr("&Move Panes"), this)),
      m_state(QSettings().value(stateKey).toByteArray())
{
    window->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window->setDockNestingEnabled(true);
    window->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_docks = {add(outline, "outline", tr("&Outline"), QKeySequence("Ctrl+B"), 24),
               add(inspector, "inspector", tr("&Inspector"), QKeySequence("Ctrl+I"), 46),
               add(results, "results", tr("&Results"), QKeySequence("Ctrl+J"), 24)};

    m_movable->setCheckable(true);
    connect(m_movable, &QAction::toggled, this, &Docks::showTitleBars);
    auto* reset = new QAction(tr("Reset the &Layout"), this);
    connect(reset, &QAction::triggered, this, &Docks::reset);
    m_actions << m_movable << reset;
    for (QAction* action : std::as_const(m_actions))
        action->setEnabled(false);
    showTitleBars();
    // Loads their styles, glyphs and icons while the start page idles, rather than when a model is waiting to be seen.
    QTimer::singleShot(0, this, [this] {
        for (QDockWidget* dock : m_docks)
            if (!m_active)
                dock->grab();
    });
}

QDockWidget* Docks::add(QWidget* content, const QString& name, const QString& title, const QKeySequence& keys,
                        int letters)
{
    auto* backing = new QWidget;
    setPanel(backing, Panel::Surface);
    makeColumn(backing, 0)->addWidget(content);
    backing->setMinimumSize(m_window->fontMetrics().horizontalAdvance('0') * letters, 150);

    auto* dock = new QDockWidget(QAction(title).iconText(), m_window);
    dock->setObjectName(name);
    dock->setWidget(backing);
    m_window->addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->hide();
    // Queued, because it comes in the middle of a drag by that very title bar.
    connect(dock, &QDockWidget::topLevelChanged, this, &Docks::showTitleBars, Qt::QueuedConnection);

    QAction* action = m_actions.emplace_back(dock->toggleViewAction());
    action->setText(title);
    action->setShortcut(keys);
    return dock;
}

void Docks::showTitleBars()
{
    for (QDockWidget* dock : m_docks) {
        QWidget* blank = dock->titleBarWidget();
        const bool isWanted = m_movable->isChecked() || dock->isFloating();
        if (isWanted != (blank == nullptr)) {
            dock->setTitleBarWidget(isWanted ? nullptr : new QWidget);
            delete blank;
        }
    }
}

void Docks::bringToFront(Id id)
{
    if (!m_active)
        return;
    m_docks.at(std::size_t(id))->show();
    m_docks.at(std::size_t(id))->raise();
}

void Docks::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    for (QAction* action : std::as_const(m_actions))
        action->setEnabled(active);
    if (active) {
        if (!m_window->restoreState(m_state))
            reset();
        return;
    }
    m_state = m_window->saveState();
    for (QDockWidget* dock : m_docks)
        dock->hide();
}

void Docks::reset()
{
    const auto& [outline, inspector, results] = m_docks;
    for (const auto& [dock, area] :
         {std::pair(outline, Qt::LeftDockWidgetArea), std::pair(inspector, Qt::RightDockWidgetArea),
          std::pair(results, Qt::BottomDockWidgetArea)}) {
        dock->setFloating(false);
        m_window->removeDockWidget(dock);
        m_window->addDockWidget(area, dock);
        dock->show();
    }
    const int letter = m_window->fontMetrics().horizontalAdvance('0');
    m_window->resizeDocks({outline, inspector},
                          {std::clamp(m_window->width() / 6, letter * 30, letter * 48),
                           std::clamp(m_window->width() / 5, letter * 49, letter * 60)},
                          Qt::Horizontal);
    m_window->resizeDocks({results}, {std::clamp(m_window->height() / 4, letter * 33, letter * 56)}, Qt::Vertical);
}

void Docks::save()
{
    QSettings().setValue(stateKey, m_active ? m_window->saveState() : m_state);
}

} // namespace qs
