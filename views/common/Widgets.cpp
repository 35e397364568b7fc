#include "views/common/Widgets.h"

#include "views/theme/Theme.h"

#include <QAction>
#include <QApplication>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QToolTip>
#include <QVBoxLayout>

namespace qs {
namespace {

void applyStyle(QLabel& label, TextStyle style)
{
    QFont font = QApplication::font();
    const auto restyle = [&](double scale, QFont::Weight weight) {
        font.setPointSizeF(font.pointSizeF() * scale);
        font.setWeight(weight);
    };
    switch (style) {
    case TextStyle::Body:
    case TextStyle::Muted: break;
    case TextStyle::Strong: restyle(1, QFont::DemiBold); break;
    case TextStyle::Section:
        restyle(0.85, QFont::DemiBold);
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
        // The dots of a capital umlaut rise above the line.
        label.setContentsMargins(0, 2, 0, 0);
        break;
    case TextStyle::Title: restyle(1.3, QFont::DemiBold); break;
    case TextStyle::Display: restyle(2.3, QFont::DemiBold); break;
    }
    label.setFont(font);
    label.setTextFormat(Qt::PlainText);
    label.setProperty("muted", style == TextStyle::Muted || style == TextStyle::Section);
}

/// On X11 a line edit claims Ctrl+E for the end of its line, which would make Export dead after a search.
class SearchField : public QLineEdit {
protected:
    bool event(QEvent* event) override
    {
        const bool isExport = event->type() == QEvent::ShortcutOverride &&
                              static_cast<QKeyEvent*>(event)->keyCombination() == (Qt::CTRL | Qt::Key_E);
        return !isExport && QLineEdit::event(event);
    }
};

} // namespace

QLabel* makeLabel(const QString& text, TextStyle style)
{
    auto* label = new QLabel;
    applyStyle(*label, style);
    label->setText(text);
    return label;
}

QLabel* makeParagraph(const QString& text, TextStyle style)
{
    QLabel* label = makeLabel(text, style);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Without this a long path or node name, which cannot wrap, would widen the whole pane.
    label->setMinimumWidth(1);
    return label;
}

QString plainToolTip(const QString& text)
{
    if (text.isEmpty())
        return {};
    constexpr qsizetype longestUnwrapped = 70;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString elidedName(const QString& name, const QFontMetrics& metrics, int width)
{
    constexpr qsizetype mostScopes = 32;
    const QString gap(u'…');
    QStringList scopes = name.split('/', Qt::SkipEmptyParts);
    QString text = name;
    const bool isPath = !name.contains(' ') && scopes.size() <= mostScopes;
    const auto isTooLong = [&] { return isPath && metrics.horizontalAdvance(text) > width; };
    // In "blocks/blocks.4/blocks.4.0" the last says it all.
    for (qsizetype at = 0; at + 1 < scopes.size() && isTooLong(); ++at)
        if (scopes[at + 1].startsWith(scopes[at] + '.')) {
            scopes.removeAt(at--);
            text = scopes.join('/');
        }
    for (qsizetype at = 0; at + 1 < scopes.size() && isTooLong(); ++at) {
        if (std::ranges::any_of(scopes[at], [](QChar letter) { return letter.isDigit(); }))
            continue;
        if (at > 0 && scopes[at - 1] == gap)
            scopes.removeAt(at--);
        else
            scopes[at] = gap;
        text = scopes.join('/');
    }
    return metrics.elidedText(text, Qt::ElideMiddle, width);
}

QPushButton* makeButton(const QString& text, ButtonStyle style, std::optional<Icon> icon)
{
    auto* button = new QPushButton(text);
    button->setProperty("primary", style == ButtonStyle::Primary);
    button->setFlat(style == ButtonStyle::Flat);
    button->setAutoDefault(false);
    // A click leaves the keyboard where it was, and the focus ring to those who tab.
    button->setFocusPolicy(Qt::TabFocus);
    // Wider than the icon, to keep it off the text.
    button->setIconSize({20, 16});
    if (icon)
        button->setIcon(iconOf(*icon, style == ButtonStyle::Primary ? Tint::OnAccent
                                      : style == ButtonStyle::Flat  ? Tint::Accent
                                                                    : Tint::Text));
    return button;
}

QToolButton* makeToolButton(Icon icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIconSize({16, 16});
    button->setIcon(iconOf(icon));
    button->setToolTip(plainToolTip(name));
    button->setAccessibleName(name);
    return button;
}

QToolButton* makeToolButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIconSize({16, 16});
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    return button;
}

QLineEdit* makeSearchField(const QString& placeholder)
{
    auto* field = new SearchField;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->addAction(iconOf(Icon::Search, Tint::Muted), QLineEdit::LeadingPosition);
    field->findChild<QToolButton*>()->setAccessibleName(placeholder);
    QAction* clear = field->addAction(iconOf(Icon::Close, Tint::Muted), QLineEdit::TrailingPosition);
    clear->setText(Tr::tr("Clear"));
    clear->setVisible(false);
    field->findChildren<QToolButton*>().constLast()->setAccessibleName(clear->text());
    QObject::connect(clear, &QAction::triggered, field, &QLineEdit::clear);
    QObject::connect(field, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    return field;
}

ElidedLabel::ElidedLabel(TextStyle style, QWidget* parent) : QLabel(parent)
{
    applyStyle(*this, style);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    const QRect box = contentsRect();
    // The advance is rounded down for the size hint, so text that just fits needs the extra pixel.
    painter.drawText(box, int(alignment()) | Qt::TextSingleLine, elidedName(text(), fontMetrics(), box.width() + 1));
}

Metric::Metric(const QString& caption, QWidget* parent)
    : QWidget(parent), m_value(makeLabel(QStringLiteral("–"), TextStyle::Title)),
      m_caption(makeLabel(caption, TextStyle::Muted))
{
    m_value->setFont(Theme::numberFont(m_value->font()));
    m_value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_value);
    column->addWidget(m_caption);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Metric::setValue(const QString& value)
{
    m_value->setText(value);
}

void Metric::setCaption(const QString& caption)
{
    m_caption->setText(caption);
}

bool confirmDiscarding(QWidget* parent, const QString& title, const QString& question)
{
    QMessageBox box(QMessageBox::NoIcon, title, question, QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Discard;
}

} // namespace qs
