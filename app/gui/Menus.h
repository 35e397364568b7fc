#pragma once

#include "app/gui/Parts.h"
#include "views/theme/Icons.h"

#include <QKeySequence>

class QMainWindow;
class QMenu;

namespace qs {

/// Every command of the window, each as one action that the menus, the workflow bar and the palette share.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(const Parts& parts, QMainWindow* window);

signals:
    /// A command wants to show one of the panes.
    void panesNeeded();

private:
    enum class Needs { Nothing, Model, Selection };

    struct Command {
        QString text;
        std::function<void()> run;
        std::optional<Icon> icon;
        QKeySequence keys;
        Needs needs = Needs::Model;
        QString help;
    };

    QAction* add(QMenu* menu, const Command& command);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addThemeMenu(QMenu* view);
    void addGraphMenu();
    void addQuantizeMenu();
    void addCheckMenu();
    void addHelpMenu();
    void fillRecentFiles();
    void updateEnabled();
    void showPane(QWidget* pane);

    Parts m_parts;
    QMainWindow* m_window;
    QMenu* m_recent = nullptr;
    std::vector<std::pair<QAction*, Needs>> m_conditional;
};

/// Applies the theme that the user chose last.
void restoreTheme();

} // namespace qs
