#pragma once

#include "core/base/Spelling.h"

#include <QIcon>
#include <QWidget>

#include <span>

namespace qs {

/// One family of line icons. Each is resources/icons/<its spelling>.svg.
enum class Icon {
    Add,
    Back,
    Calibrate,
    Check,
    ChevronDown,
    ChevronRight,
    ChevronUp,
    Close,
    Collapse,
    Command,
    Copy,
    Cut,
    Data,
    Device,
    Diff,
    Downstream,
    Edit,
    Error,
    Expand,
    Export,
    File,
    Fit,
    Fix,
    Folder,
    Forward,
    Graph,
    Histogram,
    Image,
    Import,
    Info,
    Layers,
    Matrix,
    Minimap,
    More,
    Node,
    Profile,
    Recipe,
    Redo,
    Refresh,
    Remove,
    Reset,
    Run,
    Sample,
    Save,
    Search,
    Settings,
    Stop,
    Success,
    Table,
    Target,
    Tune,
    Undo,
    Upstream,
    Verify,
    Warning,
    ZoomIn,
    ZoomOut,
};
std::span<const Spelling<Icon>> spellings(Icon);

/// Which of the theme's colours an icon is drawn in.
enum class Tint { Text, Muted, Accent, OnAccent, Success, Warning, Error };

/// Follows the theme, and is sharp at any pixel ratio.
QIcon iconOf(Icon icon, Tint tint = Tint::Text);
QIcon applicationIcon();

/// An icon by itself, in a square of `size` pixels.
class IconLabel : public QWidget {
public:
    explicit IconLabel(int size, QWidget* parent = nullptr);

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

} // namespace qs
