#include "core/base/Text.h"

#include <QLocale>

#include <cmath>

namespace qs {
namespace {

constexpr char16_t escapeBase = 0xDC00;

} // namespace

QString pathText(const Path& path)
{
    std::string_view bytes = path.native();
    if (QUtf8StringView(bytes).isValidUtf8())
        return qstr(bytes);
    QString text;
    while (!bytes.empty()) {
        std::size_t length = 1;
        while (length <= 4 && !QUtf8StringView(bytes.substr(0, length)).isValidUtf8())
            ++length;
        const bool isCharacter = length <= 4;
        text += isCharacter ? qstr(bytes.substr(0, length)) : QString(QChar(escapeBase + uchar(bytes.front())));
        bytes.remove_prefix(isCharacter ? length : 1);
    }
    return text;
}

Path toPath(const QString& text)
{
    std::string bytes;
    qsizetype start = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const int byte = text[i].unicode() - escapeBase;
        if (byte < 0x80 || byte > 0xFF || (i > 0 && text[i - 1].isHighSurrogate()))
            continue;
        bytes += text.sliced(start, i - start).toStdString() + char(byte);
        start = i + 1;
    }
    return {bytes + text.sliced(start).toStdString()};
}

QString formatBytes(std::int64_t bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString formatCount(std::int64_t count)
{
    const auto scaled = [count](double unit) {
        const double value = double(count) / unit;
        return QLocale().toString(value, 'f', value < 10 ? 2 : 1);
    };
    if (count >= 1'000'000'000)
        return Tr::tr("%1 G").arg(scaled(1e9));
    if (count >= 1'000'000)
        return Tr::tr("%1 M").arg(scaled(1e6));
    if (count >= 10'000)
        return Tr::tr("%1 k").arg(scaled(1e3));
    return QLocale().toString(qlonglong(count));
}

QString formatShare(double share)
{
    return Tr::tr("%1%").arg(QLocale().toString(share * 100, 'f', 1));
}

QString formatValue(double value)
{
    return QLocale().toString(value, 'g', std::abs(value) < 1e4 ? 4 : 6);
}

QString formatInterval(Range range)
{
    return Tr::tr("%1 to %2").arg(formatValue(range.min), formatValue(range.max));
}

QString formatDecibels(double value)
{
    return Tr::tr("%1 dB").arg(QLocale().toString(value, 'f', 1));
}

QString productVersion()
{
    return QStringLiteral(QUANTSCOPE_VERSION);
}

} // namespace qs
