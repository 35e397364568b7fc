#pragma once

#include "core/present/outline/Outline.h"
#include "core/targets/target/Diagnosis.h"

#include <QFont>

/// The sizes, in scene units, and the words that layout and painting must agree on.
namespace qs {

namespace metrics {
inline constexpr double cardWidth = 224;
inline constexpr double cardHeight = 42;
inline constexpr double rowWidth = 460;
inline constexpr double rowHeight = 18;
inline constexpr double groupHeight = 52;
inline constexpr double terminalHeight = 26;
inline constexpr double headerHeight = 24;
inline constexpr double padding = 10;
/// The room of the chevron before the title of what can be opened.
inline constexpr double toggleWidth = 14;
inline constexpr double tagHeight = 14;
inline constexpr double arrowLength = 6;
inline constexpr double frameInset = 14;
/// From a card down to its labels, and up to the top of its stubs.
inline constexpr double tagDrop = 5;
inline constexpr double stubRise = tagHeight + 12;
/// Between wires that enter or leave a box side by side.
inline constexpr double slotSpacing = 18;
} // namespace metrics

/// The application's typeface, unhinted so that text keeps its width at any zoom.
struct SceneFonts {
    SceneFonts();

    QFont title;
    QFont heading;
    QFont suffix;
    QFont small;
};

/// One line, without the characters that would make an SVG file invalid or turn the text around.
QString printable(const QString& text);

/// It stands before the label of a tensor that crosses a boundary.
QString boundaryWord(Boundary::Kind kind);
/// "uint8 1×64×56×56"
QString flowLabel(const Flow& flow, DataType type);

} // namespace qs
