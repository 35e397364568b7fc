#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace qs {

class IconLabel;

/// A message in place, which the user can select, act on and dismiss. Hidden until it has one.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Kind { Info, Success, Warning, Error };

    explicit Banner(QWidget* parent = nullptr);

    void showMessage(Kind kind, const QString& text, const QString& button = {}, std::function<void()> action = {});
    void clear();
    /// On by default.
    void setDismissible(bool dismissible);

    Kind kind() const { return m_kind; }
    QString text() const;

private:
    Kind m_kind = Kind::Info;
    IconLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_button;
    QWidget* m_close;
    std::function<void()> m_action;
};

} // namespace qs
