#pragma once

#include "core/base/Range.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace qs {

using Path = std::filesystem::path;

/// The translation context of code that is not a QObject: `Tr::tr("...")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(QuantScope)
};

inline QString qstr(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

/// A file name is bytes. One that is not UTF-8 becomes the lone surrogate U+DC00 + byte, as in Python (PEP 383), and
/// toPath() turns it back. Qt's file classes do not know this: open files through Files.h and std::filesystem.
QString pathText(const Path& path);
Path toPath(const QString& text);

/// "4.7 MB", in the user's locale.
QString formatBytes(std::int64_t bytes);
/// "1.24 M", in the user's locale.
QString formatCount(std::int64_t count);
/// "97.3%" for 0.973, in the user's locale.
QString formatShare(double share);
/// Four significant digits, in the user's locale.
QString formatValue(double value);
/// "-1.5 to 3.25"
QString formatInterval(Range range);
/// "38.2 dB"
QString formatDecibels(double value);

QString productVersion();

} // namespace qs
