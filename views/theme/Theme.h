#pragma once

#include "core/present/picture/Colors.h"
#include "core/targets/target/Diagnosis.h"

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QObject>

namespace qs {

struct ThemeColors {
    /// Bars and the space between panes.
    QColor window;
    /// Panes, tables and plots.
    QColor surface;
    /// Hovered rows, chips and tracks.
    QColor subtle;
    QColor border;
    QColor strongBorder;
    QColor text;
    QColor mutedText;
    QColor disabledText;
    QColor accent;
    QColor onAccent;
    /// Behind selected rows.
    QColor selection;
    QColor success;
    QColor warning;
    QColor error;
};

/// The application's palette, style sheet and fonts. A widget that paints itself reads colors() as it paints; one
/// that caches colours rebuilds them on changed().
class Theme : public QObject {
    Q_OBJECT

public:
    enum class Mode { System, Light, Dark };

    static Theme& instance();

    /// Styles the whole application. Call it once before making widgets, and again to switch.
    void apply(Mode mode);
    Mode mode() const { return m_mode; }

    static bool isDark();
    static Shade shade();
    static const ThemeColors& colors();
    /// Behind onAccent. The dark theme's accent is too light for that.
    static QColor accentFill();
    /// The colour and the glyph that a status has in the graph.
    static QColor colorOf(Status status);
    static QIcon iconOf(Status status);
    /// `font` with equal-width digits.
    static QFont numberFont(QFont font);

signals:
    void changed();

private:
    Theme() = default;

    Mode m_mode = Mode::System;
    bool m_dark = false;
    bool m_installed = false;
};

} // namespace qs
