#pragma once

#include "core/base/Text.h"

#include <QStringList>

#include <optional>
#include <vector>

/// Tables as spreadsheets and scripts save them.
namespace qs {

struct TextRow {
    int line = 0;
    QStringList cells;
};

/// Follows a byte order mark. Refuses more than 256 MB.
QString readText(const Path& file);

/// Undoes the quoting, trims the cells and drops the empty rows. With a space for `separator`, several count as one.
std::vector<TextRow> splitRows(const QString& text, QChar separator);

/// The separators to try, the least likely to be part of a cell first.
inline constexpr std::array<char16_t, 5> cellSeparators{u'\t', u';', u',', u'|', u' '};

/// A whole number from 0, also as "7.0" or "7e+00".
std::optional<std::int64_t> classIndex(const QString& cell);

} // namespace qs
