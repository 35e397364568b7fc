#pragma once

#include "core/base/Text.h"
#include "views/theme/Icons.h"

#include <QLabel>

#include <optional>

class QAction;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace qs {

/// The one spacing scale, in device-independent pixels.
namespace spacing {
inline constexpr int tight = 4;
inline constexpr int normal = 8;
inline constexpr int wide = 12;
inline constexpr int section = 16;
} // namespace spacing

enum class TextStyle { Body, Muted, Strong, Section, Title, Display };

/// Always plain text, so that a node's name is never taken for markup.
QLabel* makeLabel(const QString& text, TextStyle style = TextStyle::Body);
/// The same, wrapped and selectable.
QLabel* makeParagraph(const QString& text, TextStyle style = TextStyle::Body);
/// For setToolTip and Qt::ToolTipRole: wraps, and keeps any text as text.
QString plainToolTip(const QString& text);

/// Shortens a name to fit. Of a path of scopes it keeps the numbered ones and the end: "…/layer.3/…/query/MatMul".
QString elidedName(const QString& name, const QFontMetrics& metrics, int width);

/// A pane has at most one Primary button: its obvious next action.
enum class ButtonStyle { Normal, Primary, Flat };
QPushButton* makeButton(const QString& text, ButtonStyle style = ButtonStyle::Normal, std::optional<Icon> icon = {});
/// `name` is its tooltip and its accessible name.
QToolButton* makeToolButton(Icon icon, const QString& name);
QToolButton* makeToolButton(QAction* action);
QLineEdit* makeSearchField(const QString& placeholder);

/// One line of plain text that is shortened to fit, with the whole of it as its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(TextStyle style = TextStyle::Body, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A headline figure over its caption: "97.3%", "Integer MACs".
class Metric : public QWidget {
public:
    explicit Metric(const QString& caption, QWidget* parent = nullptr);

    void setValue(const QString& value);
    void setCaption(const QString& caption);

private:
    QLabel* m_value;
    QLabel* m_caption;
};

/// Asks before something that cannot be undone.
bool confirmDiscarding(QWidget* parent, const QString& title, const QString& question);

} // namespace qs
