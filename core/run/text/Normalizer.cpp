// Each step of a normalizer rewrites the text, most of them character by character. "Precompiled" is the table of a
// SentencePiece model: a trie over UTF-8 bytes that leads from a character, or a letter with its accents, to what
// replaces it.

#include "core/run/text/Normalizer.h"

#include "core/run/text/Pattern.h"

#include <QtEndian>

namespace qs::tokenizing {
namespace {

enum class Rewrite { Bert, Nfc, Nfd, Nfkc, Nfkd, Lowercase, Strip, StripAccents, Replace, Prepend, Precompiled, Nmt };

std::span<const Spelling<Rewrite>> spellings(Rewrite)
{
    using enum Rewrite;
    static constexpr Spelling<Rewrite> words[] = {{Bert, "BertNormalizer"},
                                                  {Nfc, "NFC"},
                                                  {Nfd, "NFD"},
                                                  {Nfkc, "NFKC"},
                                                  {Nfkd, "NFKD"},
                                                  {Lowercase, "Lowercase"},
                                                  {Strip, "Strip"},
                                                  {StripAccents, "StripAccents"},
                                                  {Replace, "Replace"},
                                                  {Prepend, "Prepend"},
                                                  {Precompiled, "Precompiled"},
                                                  {Nmt, "Nmt"}};
    return words;
}

using Step = std::function<void(Fragment&)>;
/// Appends what becomes of a character.
using CharacterRule = void (*)(char32_t, QString&);

/// The library's normal forms leave later characters as they are.
constexpr QChar::UnicodeVersion versionOfForms = QChar::Unicode_9_0;

void append(char32_t character, QString& out)
{
    if (QChar::requiresSurrogates(character))
        out += QChar::fromUcs4(character);
    else
        out += QChar(character);
}

bool isWithin(char32_t character, std::initializer_list<std::pair<char32_t, char32_t>> ranges)
{
    return std::ranges::any_of(ranges,
                               [=](auto range) { return character >= range.first && character <= range.second; });
}

void cleanForBert(char32_t character, QString& out)
{
    const QChar::Category category = datedCategory(character);
    const bool isDropped = category == QChar::Other_Control || category == QChar::Other_Format ||
                           category == QChar::Other_PrivateUse || character == 0xFFFD;
    if (!isDropped || character == '\t' || character == '\n' || character == '\r')
        append(QChar::isSpace(character) ? U' ' : character, out);
}

void cleanForNmt(char32_t character, QString& out)
{
    if (isWithin(character, {{0x01, 0x08}, {0x0B, 0x0B}, {0x0E, 0x1F}, {0x7F, 0x7F}, {0x8F, 0x8F}, {0x9F, 0x9F}}))
        return;
    constexpr std::u32string_view spaces =
        U"\t\n\f\r\u1680\u200B\u200C\u200D\u200E\u200F\u2028\u2029\u2581\uFEFF\uFFFD";
    append(spaces.contains(character) ? U' ' : character, out);
}

void setIdeographApart(char32_t character, QString& out)
{
    const bool isIdeograph = isWithin(character, {{0x3400, 0x4DBF},
                                                  {0x4E00, 0x9FFF},
                                                  {0xF900, 0xFAFF},
                                                  {0x20000, 0x2A6DF},
                                                  {0x2A700, 0x2B81F},
                                                  {0x2B920, 0x2CEAF},
                                                  {0x2F800, 0x2FA1F}});
    if (isIdeograph)
        out += ' ';
    append(character, out);
    if (isIdeograph)
        out += ' ';
}

/// Without regard to the neighbours, so a sigma at the end of a word gets no final form.
void lowerCase(char32_t character, QString& out)
{
    if (character == U'İ')
        out += u"i\u0307";
    else
        append(QChar::toLower(character), out);
}

void dropNonSpacingMark(char32_t character, QString& out)
{
    if (datedCategory(character) != QChar::Mark_NonSpacing)
        append(character, out);
}

void dropMark(char32_t character, QString& out)
{
    const bool hasChangedSince = character == 0x1CF2 || character == 0x1CF3 || character == 0x111C9;
    if (QChar::isMark(character) == hasChangedSince || QChar::unicodeVersion(character) > versionOfForms)
        append(character, out);
}

Step eachCharacter(CharacterRule rule)
{
    return [rule](Fragment& fragment) {
        Fragment result;
        result.text.reserve(fragment.text.size());
        for (qsizetype at = 0; at < fragment.text.size(); at += widthAt(fragment.text, at)) {
            rule(characterAt(fragment.text, at), result.text);
            if (at < fragment.lead)
                result.lead = result.text.size();
        }
        fragment = std::move(result);
    };
}

/// Qt's time grows with the square of the size, so this goes bit by bit.
QString inForm(const QString& text, QString::NormalizationForm form)
{
    constexpr qsizetype usualSize = 128;
    // ASCII, ideographs and Hangul syllables never join what is before them.
    const auto startsAnew = [](QChar unit) {
        return isWithin(unit.unicode(), {{0, 0x7F}, {0x4E00, 0x9FFF}, {0xAC00, 0xD7A3}});
    };
    QString result;
    for (qsizetype from = 0; from < text.size();) {
        qsizetype to = std::min(from + usualSize, text.size());
        while (to < text.size() && !startsAnew(text[to]))
            ++to;
        result += text.sliced(from, to - from).normalized(form, versionOfForms);
        from = to;
    }
    return result;
}

Step normalForm(QString::NormalizationForm form)
{
    return [form](Fragment& fragment) {
        fragment.lead = inForm(fragment.text.left(fragment.lead), form).size();
        fragment.text = inForm(fragment.text, form);
    };
}

Step stripping(const JsonReader& json)
{
    return [left = json["strip_left"].toBool(), right = json["strip_right"].toBool()](Fragment& fragment) {
        qsizetype from = 0;
        qsizetype to = fragment.text.size();
        while (left && from < to && fragment.text.at(from).isSpace())
            ++from;
        while (right && from < to && fragment.text.at(to - 1).isSpace())
            --to;
        fragment = fragment.slice(from, to);
    };
}

/// The table holds the size of the trie in bytes, the trie, and the replacements, each of which ends in a zero.
///
/// The trie is a "double array" of 32-bit units. A node's children lie at its base XOR their byte, and each child holds
/// that byte, to show that it belongs there. Where a key ends, the unit at the base itself locates the replacement.
class CharacterMap {
public:
    explicit CharacterMap(const JsonReader& json)
    {
        const auto table =
            QByteArray::fromBase64Encoding(json.toText().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        const QByteArray& bytes = table.decoded;
        const qsizetype count = table && bytes.size() >= 4 ? qFromLittleEndian<quint32>(bytes.data()) / 4 : 0;
        if (count == 0 || 4 + 4 * count > bytes.size())
            failAsInvalid(json);
        m_units.resize(count);
        qFromLittleEndian<quint32>(bytes.data() + 4, count, m_units.data());
        m_replacements = bytes.sliced(4 + 4 * count);
        if (!m_replacements.isValidUtf8())
            failAsInvalid(json);
        for (std::size_t node = 0; node < m_units.size(); ++node)
            if (endsKey(node) && (baseOf(node) >= m_units.size() || replacementOf(node) >= m_replacements.size()))
                failAsInvalid(json);
    }

    void operator()(Fragment& fragment) const
    {
        const QStringView text = fragment.text;
        Fragment result;
        const auto replaces = [&](QStringView part) {
            const bool isReplaced = replace(part, result.text);
            requireModestGrowth(text.size(), result.text.size());
            return isReplaced;
        };
        // The library takes the first character that is left for the first of the input.
        const auto noteLead = [&](qsizetype at) {
            if (at < fragment.lead || (fragment.lead > 0 && result.lead == 0))
                result.lead = result.text.size();
        };
        for (qsizetype at = 0; at < text.size();) {
            const qsizetype end = endOfGrapheme(text, at);
            if (end - at > widthAt(text, at) && replaces(text.sliced(at, end - at))) {
                noteLead(at);
                at = end;
            }
            for (; at < end; at += widthAt(text, at)) {
                if (const QStringView character = text.sliced(at, widthAt(text, at)); !replaces(character))
                    result.text += character;
                noteLead(at);
            }
        }
        fragment = std::move(result);
    }

private:
    static constexpr quint32 valueFlag = 1U << 31;

    /// By Unicode's plain rules, which QTextBoundaryFinder adjusts for some scripts.
    static qsizetype endOfGrapheme(QStringView text, qsizetype at)
    {
        constexpr char16_t firstMark = 0x300;
        if (at + 1 == text.size() || (text[at] < firstMark && text[at + 1] < firstMark && text[at] != u'\r'))
            return at + 1;
        static const QRegularExpression grapheme(R"(\X)");
        const auto match = grapheme.matchView(text, at, QRegularExpression::NormalMatch,
                                              QRegularExpression::DontCheckSubjectStringMatchOption);
        return std::max(match.capturedEnd(), at + widthAt(text, at));
    }

    std::size_t baseOf(std::size_t node) const
    {
        const quint32 unit = m_units[node];
        return node ^ (std::size_t(unit >> 10) << (unit & 0x200 ? 8 : 0));
    }

    bool endsKey(std::size_t node) const { return (m_units[node] & (valueFlag | 0x100)) == 0x100; }
    qsizetype replacementOf(std::size_t node) const { return m_units[baseOf(node)] & ~valueFlag; }

    /// As in the library, the shortest key that `part` starts with replaces all of it, and long parts have none.
    bool replace(QStringView part, QString& out) const
    {
        constexpr qsizetype maxKeyBytes = 5;
        const QByteArray key = part.toUtf8();
        if (key.size() > maxKeyBytes)
            return false;
        std::size_t node = 0;
        for (const uchar byte : key) {
            node = baseOf(node) ^ byte;
            if (byte == 0 || node >= m_units.size() || (m_units[node] & (valueFlag | 0xFF)) != byte)
                return false;
            if (endsKey(node)) {
                out += textOfUtf8(m_replacements.constData() + replacementOf(node));
                return true;
            }
        }
        return false;
    }

    std::vector<quint32> m_units;
    QByteArray m_replacements;
};

std::vector<Step> bertSteps(const JsonReader& json)
{
    std::vector<Step> steps;
    const bool lowers = json["lowercase"].toBool();
    if (json["clean_text"].toBool())
        steps.push_back(eachCharacter(cleanForBert));
    if (json["handle_chinese_chars"].toBool())
        steps.push_back(eachCharacter(setIdeographApart));
    if (readFlag(json, "strip_accents", lowers)) {
        steps.push_back(normalForm(QString::NormalizationForm_D));
        steps.push_back(eachCharacter(dropNonSpacingMark));
    }
    if (lowers)
        steps.push_back(eachCharacter(lowerCase));
    return steps;
}

std::vector<Step> readRewrite(const JsonReader& json)
{
    switch (json["type"].to<Rewrite>()) {
    case Rewrite::Bert: return bertSteps(json);
    case Rewrite::Nfc: return {normalForm(QString::NormalizationForm_C)};
    case Rewrite::Nfd: return {normalForm(QString::NormalizationForm_D)};
    case Rewrite::Nfkc: return {normalForm(QString::NormalizationForm_KC)};
    case Rewrite::Nfkd: return {normalForm(QString::NormalizationForm_KD)};
    case Rewrite::Lowercase: return {eachCharacter(lowerCase)};
    case Rewrite::Strip: return {stripping(json)};
    case Rewrite::StripAccents: return {eachCharacter(dropMark)};
    case Rewrite::Nmt: return {eachCharacter(cleanForNmt)};
    case Rewrite::Precompiled: return {CharacterMap(json["precompiled_charsmap"])};
    case Rewrite::Prepend:
        return {[prefix = readPiece(json["prepend"])](Fragment& fragment) { fragment.prepend(prefix); }};
    case Rewrite::Replace:
        return {[pattern = Pattern::read(json["pattern"]), content = readPiece(json["content"])](Fragment& fragment) {
            pattern.replace(fragment, content);
        }};
    }
    std::unreachable();
}

} // namespace

Normalizer::Normalizer(const std::optional<JsonReader>& json)
{
    for (const JsonReader& item : stepsOf(json, "normalizers"))
        for (Step& step : readRewrite(item))
            m_steps.push_back(std::move(step));
}

Fragment Normalizer::apply(Fragment fragment) const
{
    const qsizetype size = fragment.text.size();
    for (const Step& step : m_steps) {
        if (fragment.text.isEmpty())
            break;
        step(fragment);
        requireModestGrowth(size, fragment.text.size());
    }
    return fragment;
}

} // namespace qs::tokenizing
