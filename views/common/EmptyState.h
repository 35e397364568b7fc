#pragma once

#include "views/theme/Icons.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;
class QStackedLayout;

namespace qs {

/// Shows a pane's content, or in its place why it is empty and the button that fills it.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    struct Message {
        Icon icon = Icon::Info;
        QString title;
        QString text;
        /// No button when empty.
        QString button;
        std::function<void()> action;
    };

    /// Adopts `content`, and shows it until showMessage is called.
    explicit EmptyState(QWidget* content, QWidget* parent = nullptr);

    void showMessage(const Message& message);
    void showContent();

private:
    QStackedLayout* m_pages;
    IconLabel* m_icon;
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace qs
