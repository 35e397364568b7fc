#pragma once

#include <QFrame>
#include <QPointer>

class QLineEdit;
class QTreeWidget;

namespace qs {

/// A searchable list of every command in a window's menus. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    /// Lists the actions of `menuBar`, and opens over its window.
    explicit CommandPalette(QWidget* menuBar);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Command {
        QPointer<QAction> action;
        QString menu;
    };

    void collect(const QWidget& menu, const QString& path);
    void filter();
    void runCurrent();

    std::vector<Command> m_commands;
    QLineEdit* m_search;
    QTreeWidget* m_list;
};

} // namespace qs
