#pragma once

#include <QString>

namespace qs {

/// With an apostrophe before text such as "=cmd", which a spreadsheet would run as a formula.
inline QString spreadsheetText(const QString& text)
{
    return !text.isEmpty() && QStringView(u"=+-@\"\t\r").contains(text.front()) ? '\'' + text : text;
}

/// The same, quoted as a cell of a CSV file.
inline QString csvText(const QString& text)
{
    return '"' + spreadsheetText(text).replace('"', "\"\"") + '"';
}

} // namespace qs
