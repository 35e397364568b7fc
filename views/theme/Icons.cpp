#include "views/theme/Icons.h"

#include "views/theme/PaintedIcon.h"
#include "views/theme/Theme.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace qs {

std::span<const Spelling<Icon>> spellings(Icon)
{
    static constexpr Spelling<Icon> names[] = {
        {Icon::Add, "add"},
        {Icon::Back, "back"},
        {Icon::Calibrate, "calibrate"},
        {Icon::Check, "check"},
        {Icon::ChevronDown, "chevron-down"},
        {Icon::ChevronRight, "chevron-right"},
        {Icon::ChevronUp, "chevron-up"},
        {Icon::Close, "close"},
        {Icon::Collapse, "collapse"},
        {Icon::Command, "command"},
        {Icon::Copy, "copy"},
        {Icon::Cut, "cut"},
        {Icon::Data, "data"},
        {Icon::Device, "device"},
        {Icon::Diff, "diff"},
        {Icon::Downstream, "downstream"},
        {Icon::Edit, "edit"},
        {Icon::Error, "error"},
        {Icon::Expand, "expand"},
        {Icon::Export, "export"},
        {Icon::File, "file"},
        {Icon::Fit, "fit"},
        {Icon::Fix, "fix"},
        {Icon::Folder, "folder"},
        {Icon::Forward, "forward"},
        {Icon::Graph, "graph"},
        {Icon::Histogram, "histogram"},
        {Icon::Image, "image"},
        {Icon::Import, "import"},
        {Icon::Info, "info"},
        {Icon::Layers, "layers"},
        {Icon::Matrix, "matrix"},
        {Icon::Minimap, "minimap"},
        {Icon::More, "more"},
        {Icon::Node, "node"},
        {Icon::Profile, "profile"},
        {Icon::Recipe, "recipe"},
        {Icon::Redo, "redo"},
        {Icon::Refresh, "refresh"},
        {Icon::Remove, "remove"},
        {Icon::Reset, "reset"},
        {Icon::Run, "run"},
        {Icon::Sample, "sample"},
        {Icon::Save, "save"},
        {Icon::Search, "search"},
        {Icon::Settings, "settings"},
        {Icon::Stop, "stop"},
        {Icon::Success, "success"},
        {Icon::Table, "table"},
        {Icon::Target, "target"},
        {Icon::Tune, "tune"},
        {Icon::Undo, "undo"},
        {Icon::Upstream, "upstream"},
        {Icon::Verify, "verify"},
        {Icon::Warning, "warning"},
        {Icon::ZoomIn, "zoom-in"},
        {Icon::ZoomOut, "zoom-out"},
    };
    return names;
}

namespace {

QColor colorOf(Tint tint)
{
    const ThemeColors& colors = Theme::colors();
    switch (tint) {
    case Tint::Text: return colors.text;
    case Tint::Muted: return colors.mutedText;
    case Tint::Accent: return colors.accent;
    case Tint::OnAccent: return colors.onAccent;
    case Tint::Success: return colors.success;
    case Tint::Warning: return colors.warning;
    case Tint::Error: return colors.error;
    }
    return colors.text;
}

} // namespace

QIcon iconOf(Icon icon, Tint tint)
{
    const QString file = QStringLiteral(":/icons/%1.svg").arg(wordFor(icon));
    return paintedIcon(
        file + QString::number(int(tint)), [file, tint](QPainter& painter, QRectF box, QIcon::Mode mode) {
            QFile source(file);
            if (!source.open(QIODevice::ReadOnly))
                return;
            const QColor color = mode == QIcon::Disabled ? Theme::colors().disabledText : colorOf(tint);
            QSvgRenderer(source.readAll().replace("currentColor", color.name().toLatin1())).render(&painter, box);
        });
}

QIcon applicationIcon()
{
    return paintedIcon("application", [](QPainter& painter, QRectF box, QIcon::Mode) {
        QSvgRenderer(QStringLiteral(":/icons/quantscope.svg")).render(&painter, box);
    });
}

IconLabel::IconLabel(int size, QWidget* parent) : QWidget(parent)
{
    setFixedSize(size, size);
}

void IconLabel::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect(), Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
}

} // namespace qs
