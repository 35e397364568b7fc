#pragma once

#include <QWidget>

class QHBoxLayout;
class QScrollArea;
class QVBoxLayout;

namespace qs {

enum class Panel { Surface, Bar, Inset, Popup, Rule };

/// Gives a widget one of the theme's backgrounds.
void setPanel(QWidget* widget, Panel panel);

/// Without margins.
QVBoxLayout* makeColumn(QWidget* owner, int gap);
QHBoxLayout* makeRow(QWidget* owner, int gap);
/// A hairline.
QWidget* makeRule(Qt::Orientation orientation = Qt::Horizontal);
/// Scrolls `content` up and down, and gives it the whole width.
QScrollArea* makeScroller(QWidget* content);
/// Takes out all its items. Widgets are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);

/// A small heading over some content, with room for a button at the heading's end.
class Section : public QWidget {
public:
    explicit Section(const QString& title, QWidget* content = nullptr);

    void add(QWidget* content);
    void addToHeading(QWidget* button);

private:
    QVBoxLayout* m_column;
    QHBoxLayout* m_heading;
};

} // namespace qs
