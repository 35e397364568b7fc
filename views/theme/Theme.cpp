#include "views/theme/Theme.h"

#include "views/theme/Icons.h"
#include "views/theme/PaintedIcon.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QLineEdit>
#include <QProxyStyle>
#include <QStyleHints>

namespace qs {
namespace {

QPalette paletteOf(const ThemeColors& colors)
{
    QPalette palette(colors.surface, colors.surface);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.disabledText);
    }
    palette.setColor(QPalette::Base, colors.surface);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::ToolTipBase, colors.surface);
    palette.setColor(QPalette::PlaceholderText, colors.mutedText);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::HighlightedText, colors.text);
    palette.setColor(QPalette::Accent, colors.accent);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::LinkVisited, colors.accent);
    palette.setColor(QPalette::Midlight, colors.subtle);
    palette.setColor(QPalette::Mid, colors.border);
    palette.setColor(QPalette::Dark, colors.strongBorder);
    return palette;
}

QString styleSheetOf(const ThemeColors& colors)
{
    QFile file(QStringLiteral(":/icons/style/widgets.qss"));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const bool dark = Theme::isDark();
    const auto wash = [&](const QColor& tint) { return blend(colors.surface, tint, dark ? 0.16 : 0.11); };
    // A name comes before any other that it starts with.
    const std::pair<const char*, QColor> values[] = {
        {"@window", colors.window},
        {"@surface", colors.surface},
        {"@subtle", colors.subtle},
        {"@pressed", blend(colors.subtle, colors.text, 0.06)},
        {"@control", dark ? colors.subtle : colors.surface},
        {"@border", colors.border},
        {"@strongBorder", colors.strongBorder},
        {"@text", colors.text},
        {"@mutedText", colors.mutedText},
        {"@disabledText", colors.disabledText},
        {"@accent", colors.accent},
        {"@onAccent", colors.onAccent},
        {"@fill", Theme::accentFill()},
        {"@hoveredFill", Theme::accentFill().darker(112)},
        {"@selection", colors.selection},
        {"@successWash", wash(colors.success)},
        {"@warningWash", wash(colors.warning)},
        {"@errorWash", wash(colors.error)},
    };
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto& [name, color] : values)
        sheet.replace(name, color.name());
    return sheet;
}

class BaseStyle : public QProxyStyle {
public:
    BaseStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    /// Qt's own file and message dialogs use the same family of icons.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        static const std::map<StandardPixmap, std::pair<Icon, Tint>> icons{
            {SP_ArrowBack, {Icon::Back, Tint::Text}},
            {SP_ArrowForward, {Icon::Forward, Tint::Text}},
            {SP_FileDialogToParent, {Icon::ChevronUp, Tint::Text}},
            {SP_FileDialogNewFolder, {Icon::Add, Tint::Text}},
            {SP_FileDialogListView, {Icon::Matrix, Tint::Text}},
            {SP_FileDialogDetailedView, {Icon::Table, Tint::Text}},
            {SP_ComputerIcon, {Icon::Device, Tint::Muted}},
            {SP_DirIcon, {Icon::Folder, Tint::Accent}},
            {SP_DirHomeIcon, {Icon::Folder, Tint::Accent}},
            {SP_FileIcon, {Icon::File, Tint::Muted}},
            {SP_MessageBoxInformation, {Icon::Info, Tint::Accent}},
            {SP_MessageBoxQuestion, {Icon::Info, Tint::Accent}},
            {SP_MessageBoxWarning, {Icon::Warning, Tint::Warning}},
            {SP_MessageBoxCritical, {Icon::Error, Tint::Error}},
        };
        const auto found = icons.find(which);
        return found == icons.end() ? QProxyStyle::standardIcon(which, option, widget)
                                    : iconOf(found->second.first, found->second.second);
    }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        // The style sheet's padding does not reach the text of a spin box.
        if (auto* field = qobject_cast<QLineEdit*>(widget);
            field && field->parent() && field->parent()->inherits("QAbstractSpinBox"))
            field->setTextMargins(6, 0, 0, 0);
    }
};

/// Where no desktop names a font, Qt falls back to one that is too wide for dense panes.
void improveFallbackFont()
{
    QFont font = QApplication::font();
    if (font.family() != "Sans Serif" && font.family() != "DejaVu Sans")
        return;
    for (const char* family : {"Inter", "Ubuntu", "Noto Sans", "Cantarell"}) {
        if (QFontDatabase::hasFamily(family)) {
            font.setFamilies({family, font.family()});
            font.setPointSizeF(9.75);
            QApplication::setFont(font);
            return;
        }
    }
}

} // namespace

Theme& Theme::instance()
{
    static Theme theme;
    return theme;
}

void Theme::apply(Mode mode)
{
    QStyleHints* hints = QGuiApplication::styleHints();
    if (!std::exchange(m_installed, true)) {
        QApplication::setStyle(new BaseStyle);
        improveFallbackFont();
        connect(hints, &QStyleHints::colorSchemeChanged, this, [this] { apply(m_mode); });
    }
    m_mode = mode;
    m_dark = mode == Mode::System ? hints->colorScheme() == Qt::ColorScheme::Dark : mode == Mode::Dark;
    QApplication::setPalette(paletteOf(colors()));
    qApp->setStyleSheet(styleSheetOf(colors()));
    emit changed();
}

bool Theme::isDark()
{
    return instance().m_dark;
}

Shade Theme::shade()
{
    return isDark() ? Shade::Dark : Shade::Light;
}

const ThemeColors& Theme::colors()
{
    static const ThemeColors light{
        .window = 0xF6F7F9,
        .surface = 0xFFFFFF,
        .subtle = 0xF0F1F5,
        .border = 0xE1E4EA,
        .strongBorder = 0xCBD0D9,
        .text = 0x1B1F27,
        .mutedText = 0x626B7A,
        .disabledText = 0xA0A7B4,
        .accent = canvasColors(Shade::Light).accent,
        .onAccent = 0xFFFFFF,
        .selection = 0xECEAFC,
        .success = 0x13795B,
        .warning = qs::colorOf(Status::Fallback, Shade::Light),
        .error = qs::colorOf(Status::Rejected, Shade::Light),
    };
    static const ThemeColors dark{
        .window = 0x191B20,
        .surface = 0x202329,
        .subtle = 0x2A2E36,
        .border = 0x31353E,
        .strongBorder = 0x444A56,
        .text = 0xE6E8EC,
        .mutedText = 0x9CA3AF,
        .disabledText = 0x666E7C,
        .accent = canvasColors(Shade::Dark).accent,
        .onAccent = 0xFFFFFF,
        .selection = 0x353257,
        .success = 0x4CC99A,
        .warning = qs::colorOf(Status::Fallback, Shade::Dark),
        .error = qs::colorOf(Status::Rejected, Shade::Dark),
    };
    return isDark() ? dark : light;
}

QColor Theme::accentFill()
{
    return isDark() ? QColor(0x6C5CE7) : colors().accent;
}

QColor Theme::colorOf(Status status)
{
    return qs::colorOf(status, shade());
}

QIcon Theme::iconOf(Status status)
{
    return paintedIcon(wordFor(status), [status](QPainter& painter, QRectF box, QIcon::Mode) {
        paintGlyph(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), status, shade());
    });
}

QFont Theme::numberFont(QFont font)
{
    font.setFeature("tnum", 1);
    return font;
}

} // namespace qs
