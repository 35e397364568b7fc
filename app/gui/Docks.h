#pragma once

#include <QObject>

#include <array>

class QAction;
class QDockWidget;
class QMainWindow;

namespace qs {

/// Where the panes around the graph are, and whether they are shown. That is remembered from one run to the next.
/// To save room a dock has a title bar only while it floats, or while the user has asked to move the panes.
class Docks : public QObject {
    Q_OBJECT
public:
    enum class Id { Outline, Inspector, Results };

    Docks(QMainWindow* window, QWidget* outline, QWidget* inspector, QWidget* results);

    /// To show each dock, to move them, and to put them back.
    const QList<QAction*>& actions() const { return m_actions; }
    void bringToFront(Id id);
    /// The docks are hidden while the start page or a diff is on show.
    void setActive(bool active);
    void save();

private:
    QDockWidget* add(QWidget* content, const QString& name, const QString& title, const QKeySequence& keys,
                     int letters);
    void showTitleBars();
    void reset();

    QMainWindow* m_window;
    QAction* m_movable;
    QList<QAction*> m_actions;
    std::array<QDockWidget*, 3> m_docks{};
    /// While they are hidden.
    QByteArray m_state;
    bool m_active = false;
};

} // namespace qs
