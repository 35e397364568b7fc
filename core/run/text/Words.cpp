// Cutting a text into words, and joining pieces into a text again.
//
// Most pre-tokenizers find delimiters, and then drop them, make words of them or join them to a neighbour. Two also
// change the spelling, which their decoders undo: "Metaspace" writes a visible sign for each space, and "ByteLevel"
// writes each UTF-8 byte as one of 256 printable characters, so that no text is unknown to the vocabulary.

#include "core/run/text/Words.h"

#include "core/run/text/Pattern.h"

#include <array>

namespace qs::tokenizing {
namespace {

enum class Cutter { Bert, ByteLevel, Whitespace, WhitespaceSplit, Metaspace, Split, Digits, Punctuation, Character };
enum class Joiner { ByteLevel, WordPiece, Metaspace, Bpe, Ctc, Replace, ByteFallback, Fuse, Strip };
enum class Delimiters { Removed, Isolated, MergedWithPrevious, MergedWithNext, Contiguous };
enum class LeadingSpace { Always, First, Never };

std::span<const Spelling<Cutter>> spellings(Cutter)
{
    using enum Cutter;
    static constexpr Spelling<Cutter> words[] = {{Bert, "BertPreTokenizer"},
                                                 {ByteLevel, "ByteLevel"},
                                                 {Whitespace, "Whitespace"},
                                                 {WhitespaceSplit, "WhitespaceSplit"},
                                                 {Metaspace, "Metaspace"},
                                                 {Split, "Split"},
                                                 {Digits, "Digits"},
                                                 {Punctuation, "Punctuation"},
                                                 {Character, "CharDelimiterSplit"}};
    return words;
}

std::span<const Spelling<Joiner>> spellings(Joiner)
{
    using enum Joiner;
    static constexpr Spelling<Joiner> words[] = {{ByteLevel, "ByteLevel"},
                                                 {WordPiece, "WordPiece"},
                                                 {Metaspace, "Metaspace"},
                                                 {Bpe, "BPEDecoder"},
                                                 {Ctc, "CTC"},
                                                 {Replace, "Replace"},
                                                 {ByteFallback, "ByteFallback"},
                                                 {Fuse, "Fuse"},
                                                 {Strip, "Strip"}};
    return words;
}

std::span<const Spelling<Delimiters>> spellings(Delimiters)
{
    using enum Delimiters;
    static constexpr Spelling<Delimiters> words[] = {{Removed, "Removed"},
                                                     {Isolated, "Isolated"},
                                                     {MergedWithPrevious, "MergedWithPrevious"},
                                                     {MergedWithNext, "MergedWithNext"},
                                                     {Contiguous, "Contiguous"}};
    return words;
}

std::span<const Spelling<LeadingSpace>> spellings(LeadingSpace)
{
    using enum LeadingSpace;
    static constexpr Spelling<LeadingSpace> words[] = {{Always, "always"}, {First, "first"}, {Never, "never"}};
    return words;
}

using Cut = std::function<void(Fragment, std::vector<Fragment>&)>;
using Join = std::function<void(QStringList&)>;
using Finder = std::function<std::vector<Stretch>(QStringView)>;

/// A printable byte stands for itself, and the others take the characters from U+0100 on.
struct ByteAlphabet {
    std::array<char16_t, 256> letters{};
    /// -1 for a character that is no letter.
    std::array<short, 512> bytes{};

    constexpr ByteAlphabet()
    {
        bytes.fill(-1);
        char16_t spare = 0x100;
        for (short byte = 0; byte < 256; ++byte) {
            const bool isPrintable = (byte > 0x20 && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD);
            letters[byte] = isPrintable ? char16_t(byte) : spare++;
            bytes[letters[byte]] = byte;
        }
    }

    bool has(QChar letter) const { return letter.unicode() < bytes.size() && bytes[letter.unicode()] >= 0; }
};

constexpr ByteAlphabet byteAlphabet;

struct SpaceSign {
    QString sign;
    LeadingSpace leading = LeadingSpace::Always;

    explicit SpaceSign(const JsonReader& json) : sign(readCharacter(json["replacement"]))
    {
        if (!readFlag(json, "add_prefix_space", true))
            leading = LeadingSpace::Never;
        else if (const auto scheme = json.find("prepend_scheme"))
            leading = scheme->to<LeadingSpace>();
    }
};

Finder characters(std::function<bool(char32_t)> isDelimiter)
{
    return [isDelimiter = std::move(isDelimiter)](QStringView text) {
        std::vector<Stretch> found;
        for (qsizetype at = 0; at < text.size(); at += widthAt(text, at))
            if (isDelimiter(characterAt(text, at)))
                found.push_back({at, at + widthAt(text, at)});
        return found;
    };
}

Finder occurrences(const QString& character)
{
    return characters([wanted = characterAt(character, 0)](char32_t other) { return other == wanted; });
}

Finder matches(Pattern pattern)
{
    return [pattern = std::move(pattern)](QStringView text) { return pattern.find(text); };
}

bool isWhiteSpace(char32_t character)
{
    return QChar::isSpace(character);
}

bool isNumeral(char32_t character)
{
    return QChar::isNumber(character);
}

bool isPunctuation(char32_t character)
{
    // All signs of ASCII count, such as $ and +, which Unicode calls symbols.
    if (character < 0x7F)
        return character > ' ' && !QChar::isLetterOrNumber(character);
    const QChar::Category category = datedCategory(character);
    return category >= QChar::Punctuation_Connector && category <= QChar::Punctuation_Other;
}

/// What a Finder finds: the delimiters, or all that lies between them.
enum class Found { Delimiter, Word };

Cut cutting(Finder find, Delimiters delimiters, Found found = Found::Delimiter)
{
    return [find = std::move(find), delimiters, found](const Fragment& fragment, std::vector<Fragment>& words) {
        // The word so far is from `start` to `end`.
        qsizetype start = 0;
        qsizetype end = 0;
        bool wasDelimiter = false;
        const auto finishWord = [&] {
            if (start < end && !(wasDelimiter && delimiters == Delimiters::Removed))
                words.push_back(fragment.slice(start, end));
            start = end;
        };
        const auto advance = [&](qsizetype to, bool isDelimiter) {
            const bool joins = (delimiters == Delimiters::Contiguous && isDelimiter == wasDelimiter) ||
                               (delimiters == Delimiters::MergedWithPrevious && isDelimiter && !wasDelimiter) ||
                               (delimiters == Delimiters::MergedWithNext && !isDelimiter && wasDelimiter);
            if (!joins)
                finishWord();
            end = to;
            wasDelimiter = isDelimiter;
        };
        for (const auto [from, to] : find(fragment.text)) {
            if (end < from)
                advance(from, found == Found::Word);
            advance(to, found == Found::Delimiter);
        }
        if (end < fragment.text.size())
            advance(fragment.text.size(), found == Found::Word);
        finishWord();
    };
}

void addLeadingSpace(Fragment fragment, std::vector<Fragment>& words)
{
    if (!fragment.text.startsWith(' '))
        fragment.prepend(" ");
    words.push_back(std::move(fragment));
}

void spellBytes(const Fragment& fragment, std::vector<Fragment>& words)
{
    const QByteArray bytes = fragment.text.toUtf8();
    QString letters(bytes.size(), Qt::Uninitialized);
    std::ranges::transform(bytes, letters.begin(), [](uchar byte) { return QChar(byteAlphabet.letters[byte]); });
    words.push_back({std::move(letters), fragment.text.left(fragment.lead).toUtf8().size()});
}

std::vector<Cut> byteLevelCuts(const JsonReader& json)
{
    std::vector<Cut> cuts;
    if (json["add_prefix_space"].toBool())
        cuts.emplace_back(addLeadingSpace);
    if (readFlag(json, "use_regex", true)) {
        // GPT-2's words: an English contraction, or letters, digits or signs with the space before them.
        const Pattern word(R"('(?:[stmd]|re|ve|ll)| ?(?:\p{L}+|\p{N}+|[^\s\p{L}\p{N}]+)|\s+(?!\S)|\s+)");
        cuts.push_back(cutting(matches(word), Delimiters::Isolated));
    }
    cuts.emplace_back(spellBytes);
    return cuts;
}

std::vector<Cut> metaspaceCuts(const JsonReader& json)
{
    const SpaceSign space(json);
    std::vector<Cut> cuts{[space](Fragment fragment, std::vector<Fragment>& words) {
        fragment.lead += fragment.text.left(fragment.lead).count(' ') * (space.sign.size() - 1);
        fragment.text.replace(' ', space.sign);
        if (!fragment.text.startsWith(space.sign) &&
            (space.leading == LeadingSpace::Always || (space.leading == LeadingSpace::First && fragment.lead > 0)))
            fragment.prepend(space.sign);
        words.push_back(std::move(fragment));
    }};
    if (readFlag(json, "split", true))
        cuts.push_back(cutting(occurrences(space.sign), Delimiters::MergedWithNext));
    return cuts;
}

std::vector<Cut> readCutter(const JsonReader& json)
{
    using enum Delimiters;
    switch (json["type"].to<Cutter>()) {
    case Cutter::ByteLevel: return byteLevelCuts(json);
    case Cutter::Metaspace: return metaspaceCuts(json);
    case Cutter::Bert:
        return {cutting(characters(isWhiteSpace), Removed), cutting(characters(isPunctuation), Isolated)};
    case Cutter::WhitespaceSplit: return {cutting(characters(isWhiteSpace), Removed)};
    case Cutter::Whitespace:
        return {cutting(matches(Pattern(QString(R"([%1]+|[^%1\s]+)").arg(wordCharacters))), Removed, Found::Word)};
    case Cutter::Character: return {cutting(occurrences(readCharacter(json["delimiter"])), Removed)};
    case Cutter::Digits:
        return {cutting(characters(isNumeral), json["individual_digits"].toBool() ? Isolated : Contiguous)};
    case Cutter::Punctuation:
        return {
            cutting(characters(isPunctuation), json.find("behavior") ? json["behavior"].to<Delimiters>() : Isolated)};
    case Cutter::Split:
        return {cutting(matches(Pattern::read(json["pattern"])), json["behavior"].to<Delimiters>(),
                        readFlag(json, "invert") ? Found::Word : Found::Delimiter)};
    }
    std::unreachable();
}

void joinByteLetters(QStringList& pieces)
{
    QByteArray bytes;
    for (const QString& piece : std::as_const(pieces)) {
        // An added token may be spelt plainly.
        if (!std::ranges::all_of(piece, [](QChar letter) { return byteAlphabet.has(letter); }))
            bytes += piece.toUtf8();
        else
            for (const QChar letter : piece)
                bytes += char(byteAlphabet.bytes[letter.unicode()]);
    }
    pieces = {textOfUtf8(bytes)};
}

/// Runs of pieces such as <0xE2> become their text.
void joinBytePieces(QStringList& pieces)
{
    QStringList joined;
    QByteArray run;
    const auto finishRun = [&] {
        if (!run.isValidUtf8())
            joined += QStringList(run.size(), QString(QChar::ReplacementCharacter));
        else if (!run.isEmpty())
            joined += textOfUtf8(run);
        run.clear();
    };
    for (const QString& piece : std::as_const(pieces)) {
        static const QRegularExpression byte(R"(\A<0x[[:xdigit:]]{2}>\z)");
        if (piece.contains(byte)) {
            run += char(piece.sliced(3, 2).toInt(nullptr, 16));
        } else {
            finishRun();
            joined += piece;
        }
    }
    finishRun();
    pieces = joined;
}

/// Takes back the spaces that cutting put before punctuation and English contractions.
void closeGaps(QString& piece)
{
    static const std::pair<QString, QString> changes[] = {
        {" .", "."},   {" ?", "?"},           {" !", "!"},   {" ,", ","},     {" ' ", "'"},   {" n't", "n't"},
        {" 'm", "'m"}, {" do not", " don't"}, {" 's", "'s"}, {" 've", "'ve"}, {" 're", "'re"}};
    for (const auto& [before, after] : changes)
        piece.replace(before, after);
}

Join wordPieceJoin(const JsonReader& json)
{
    return [prefix = readPiece(json["prefix"]), cleans = json["cleanup"].toBool()](QStringList& pieces) {
        for (qsizetype index = 0; index < pieces.size(); ++index) {
            QString& piece = pieces[index];
            if (index > 0)
                piece = piece.startsWith(prefix) ? piece.sliced(prefix.size()) : ' ' + piece;
            if (cleans)
                closeGaps(piece);
        }
    };
}

/// A speech model names a piece for each moment, and a blank between two that are alike.
Join ctcJoin(const JsonReader& json)
{
    return [blank = readPiece(json["pad_token"]), space = readPiece(json["word_delimiter_token"]),
            cleans = json["cleanup"].toBool()](QStringList& pieces) {
        pieces.erase(std::unique(pieces.begin(), pieces.end()), pieces.end());
        for (QString& piece : pieces) {
            piece.remove(blank);
            if (cleans) {
                closeGaps(piece);
                piece.replace(space, " ");
            }
        }
        pieces.removeAll(QString());
    };
}

Join stripJoin(const JsonReader& json)
{
    return [sign = readCharacter(json["content"]), start = readBelow(json["start"]),
            stop = readBelow(json["stop"])](QStringList& pieces) {
        for (QString& piece : pieces) {
            for (std::int64_t count = 0; count < start && piece.startsWith(sign); ++count)
                piece.remove(0, sign.size());
            for (std::int64_t count = 0; count < stop && piece.endsWith(sign); ++count)
                piece.chop(sign.size());
        }
    };
}

Join readJoiner(const JsonReader& json)
{
    switch (json["type"].to<Joiner>()) {
    case Joiner::ByteLevel: return joinByteLetters;
    case Joiner::ByteFallback: return joinBytePieces;
    case Joiner::WordPiece: return wordPieceJoin(json);
    case Joiner::Ctc: return ctcJoin(json);
    case Joiner::Strip: return stripJoin(json);
    case Joiner::Fuse: return [](QStringList& pieces) { pieces = {pieces.join(QString())}; };
    case Joiner::Metaspace:
        return [space = SpaceSign(json)](QStringList& pieces) {
            for (qsizetype index = 0; index < pieces.size(); ++index)
                pieces[index].replace(space.sign, index == 0 && space.leading != LeadingSpace::Never ? "" : " ");
        };
    case Joiner::Bpe:
        return [suffix = readPiece(json["suffix"])](QStringList& pieces) {
            for (qsizetype index = 0; index < pieces.size(); ++index)
                pieces[index].replace(suffix, index + 1 == pieces.size() ? "" : " ");
        };
    case Joiner::Replace:
        return [pattern = Pattern::read(json["pattern"]), content = readPiece(json["content"])](QStringList& pieces) {
            for (QString& piece : pieces) {
                Fragment fragment{piece};
                pattern.replace(fragment, content);
                piece = fragment.text;
            }
        };
    }
    std::unreachable();
}

qsizetype totalSize(const QStringList& pieces)
{
    qsizetype size = 0;
    for (const QString& piece : pieces)
        size += piece.size();
    return size;
}

} // namespace

PreTokenizer::PreTokenizer(const std::optional<JsonReader>& json)
{
    for (const JsonReader& item : stepsOf(json, "pretokenizers"))
        for (Cut& cut : readCutter(item))
            m_steps.push_back(std::move(cut));
}

std::vector<Fragment> PreTokenizer::words(Fragment fragment) const
{
    const qsizetype before = fragment.text.size();
    std::vector<Fragment> words{std::move(fragment)};
    for (const Cut& cut : m_steps) {
        for (Fragment& word : std::exchange(words, {}))
            cut(std::move(word), words);
        qsizetype after = 0;
        for (const Fragment& word : words)
            after += word.text.size();
        requireModestGrowth(before, after);
    }
    return words;
}

Decoder::Decoder(const std::optional<JsonReader>& json)
{
    if (!json)
        m_steps.emplace_back([](QStringList& pieces) { pieces = {pieces.join(' ')}; });
    for (const JsonReader& item : stepsOf(json, "decoders"))
        m_steps.push_back(readJoiner(item));
}

QString Decoder::text(QStringList pieces) const
{
    const qsizetype before = totalSize(pieces) + pieces.size();
    for (const Join& join : m_steps) {
        join(pieces);
        requireModestGrowth(before, totalSize(pieces));
    }
    return pieces.join(QString());
}

} // namespace qs::tokenizing
