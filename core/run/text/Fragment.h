#pragma once

#include "core/base/Json.h"

#include <algorithm>

/// What the stages of a Tokenizer share.
namespace qs::tokenizing {

/// A stretch of the text on its way to the vocabulary.
struct Fragment {
    QString text;
    /// How much of `text` stems from the first character of the input. Metaspace can treat the first word apart.
    qsizetype lead = 0;

    Fragment slice(qsizetype from, qsizetype to) const
    {
        return {text.sliced(from, to - from), std::clamp<qsizetype>(lead - from, 0, to - from)};
    }

    void prepend(const QString& prefix)
    {
        text.prepend(prefix);
        lead += lead > 0 ? prefix.size() : 0;
    }
};

/// The UTF-16 units of the character at `at`.
inline qsizetype widthAt(QStringView text, qsizetype at)
{
    return text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate() ? 2 : 1;
}

inline char32_t characterAt(QStringView text, qsizetype at)
{
    return widthAt(text, at) == 2 ? QChar::surrogateToUcs4(text[at], text[at + 1]) : text[at].unicode();
}

/// The library's tables of punctuation, marks and control characters date from Unicode 8, and it knows no later ones.
inline QChar::Category datedCategory(char32_t character)
{
    if (QChar::unicodeVersion(character) > QChar::Unicode_8_0)
        return QChar::Other_NotAssigned;
    // These have changed their category since.
    switch (character) {
    case 0x166D:
    case 0x111C9: return QChar::Punctuation_Other;
    case 0x1734:
    case 0x1171E: return QChar::Mark_NonSpacing;
    case 0x1885:
    case 0x1886: return QChar::Letter_Other;
    case 0xA9BD: return QChar::Mark_SpacingCombining;
    default: return QChar::category(character);
    }
}

/// Puts one U+FFFD for each broken sequence and keeps a byte order mark. QString::fromUtf8 does neither.
inline QString textOfUtf8(QByteArrayView bytes)
{
    QString text;
    for (qsizetype at = 0; at < bytes.size();) {
        const uchar first = bytes[at++];
        const bool isStart = first < 0x80 || (first >= 0xC2 && first <= 0xF4);
        int missing = !isStart || first < 0x80 ? 0 : first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
        char32_t character = first & (0x7F >> missing);
        // The second byte's range rules out overlong forms, surrogates and all beyond U+10FFFF.
        uchar low = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
        uchar high = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
        for (; missing > 0 && at < bytes.size() && uchar(bytes[at]) >= low && uchar(bytes[at]) <= high; --missing) {
            character = character << 6 | (bytes[at++] & 0x3F);
            low = 0x80;
            high = 0xBF;
        }
        text += QChar::fromUcs4(isStart && missing == 0 ? character : U'\uFFFD');
    }
    return text;
}

/// A few steps that each double the text would fill the memory. Honest ones make 18 characters of one at most.
inline void requireModestGrowth(qsizetype before, qsizetype after)
{
    if (after > 64 * before + 4096)
        throw Error(Tr::tr("The tokenizer makes the text many times longer."));
}

[[noreturn]] inline void failAsInvalid(const JsonReader& json)
{
    json.fail(Tr::tr("the value is damaged, out of range or not supported."));
}

/// A whole number from 0 up to, but not including, `end`.
inline std::int64_t readBelow(const JsonReader& json, std::int64_t end = INT64_MAX)
{
    const std::int64_t number = json.toInteger();
    if (number < 0 || number >= end)
        failAsInvalid(json);
    return number;
}

inline bool readFlag(const JsonReader& json, std::string_view key, bool fallback = false)
{
    const auto member = json.find(key);
    return member ? member->toBool() : fallback;
}

/// Bounds the work for each character of a text.
inline bool isPiece(const QString& text)
{
    return text.size() <= 4096 && text.isValidUtf16();
}

inline QString readPiece(const JsonReader& json)
{
    QString piece = json.toText();
    if (!isPiece(piece))
        failAsInvalid(json);
    return piece;
}

inline QString readCharacter(const JsonReader& json)
{
    QString text = readPiece(json);
    if (text.isEmpty() || widthAt(text, 0) != text.size())
        failAsInvalid(json);
    return text;
}

/// The steps of a stage in their order. A "Sequence" has its own, which may be sequences too, in the member `list`.
inline std::vector<JsonReader> stepsOf(const std::optional<JsonReader>& json, std::string_view list)
{
    constexpr std::size_t maxSteps = 256;
    if (!json)
        return {};
    if ((*json)["type"].toText() != u"Sequence")
        return {*json};
    std::vector<JsonReader> steps;
    for (const JsonReader& item : (*json)[list].items()) {
        for (JsonReader& step : stepsOf(item, list))
            steps.push_back(std::move(step));
        if (steps.size() > maxSteps)
            failAsInvalid(*json);
    }
    return steps;
}

} // namespace qs::tokenizing
