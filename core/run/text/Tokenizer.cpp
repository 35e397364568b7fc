// A text becomes tokens in these stages, each of which the file describes:
//
// 1. Added tokens, such as <|endoftext|>, are picked out of the text. They pass the other stages by.
// 2. The normalizer rewrites what lies between them, in which the added tokens marked "normalized" are then found.
// 3. The pre-tokenizer cuts the rest into words.
// 4. The vocabulary puts each word together from its pieces.
// 5. The post-processor frames one text or two with tokens such as [CLS] and [SEP].
//
// Where the `tokenizers` library has an oddity, this has it too, since models were trained on its tokens.

#include "core/run/text/Tokenizer.h"

#include "core/base/Files.h"
#include "core/run/text/Normalizer.h"
#include "core/run/text/Pattern.h"
#include "core/run/text/Vocabulary.h"
#include "core/run/text/Words.h"

#include <QJsonDocument>

namespace qs {
namespace tokenizing {
namespace {

JsonReader openTokenizer(const Path& file)
{
    constexpr std::int64_t maxBytes = 256'000'000;
    constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";
    QByteArray bytes = readFile(file, maxBytes);
    if (bytes.startsWith(byteOrderMark))
        bytes.remove(0, byteOrderMark.size());
    // Some pieces start with U+FEFF, which Qt drops from the start of a string unless it is escaped.
    const QJsonDocument document = QJsonDocument::fromJson(bytes.replace(byteOrderMark, QByteArrayView("\\uFEFF")));
    return document.isObject() ? JsonReader(document.object(), file) : JsonReader::open(file);
}

/// Half of a surrogate pair becomes U+FFFD, since the stages count on whole characters.
QString wellFormed(QString text)
{
    for (qsizetype at = 0; at < text.size(); at += widthAt(text, at))
        if (QChar::isSurrogate(characterAt(text, at)))
            text[at] = QChar::ReplacementCharacter;
    return text;
}

bool touchesWord(QStringView text, Stretch stretch)
{
    static const Pattern word(QString("[%1]").arg(wordCharacters));
    const auto isWordAt = [&](qsizetype at) { return !word.find(text.sliced(at, widthAt(text, at))).empty(); };
    const auto [from, to] = stretch;
    return (from > 0 && isWordAt(from - (text[from - 1].isLowSurrogate() ? 2 : 1))) ||
           (to < text.size() && isWordAt(to));
}

struct AddedToken {
    /// As it is looked for, so after the normalizer if it `isNormalized`.
    QString piece;
    bool isWholeWord = false;
    bool takesSpaceBefore = false;
    bool takesSpaceAfter = false;
    bool isNormalized = false;
    bool isSpecial = false;
};

class AddedTokens {
public:
    enum class Stage { Raw, Normalized };

    AddedTokens(const std::optional<JsonReader>& json, const Vocabulary& vocabulary, const Normalizer& normalizer)
    {
        TokenId nextId = vocabulary.count();
        for (const JsonReader& item : json ? json->items() : std::vector<JsonReader>()) {
            const QString content = readPiece(item["content"]);
            // The library numbers the tokens itself, whichever ids they state.
            readBelow(item["id"], tokenIdLimit);
            if (content.isEmpty())
                continue;
            const auto known = m_ids.contains(content) ? idOf(content) : vocabulary.idOf(content);
            const TokenId id = known ? *known : nextId++;
            const bool isNormalized = readFlag(item, "normalized");
            const auto normalized = [&] { return normalizer.apply({content}).text; };
            m_ids.insert(content, id);
            m_tokens.insert(id, {.piece = isNormalized ? withFileName(item.file(), normalized) : content,
                                 .isWholeWord = readFlag(item, "single_word"),
                                 .takesSpaceBefore = readFlag(item, "lstrip"),
                                 .takesSpaceAfter = readFlag(item, "rstrip"),
                                 .isNormalized = isNormalized,
                                 .isSpecial = readFlag(item, "special")});
        }
        // Two may be alike once they are normalized, and the lower id wins.
        QList<TokenId> ids = m_tokens.keys();
        std::ranges::sort(ids, std::greater());
        for (const TokenId id : std::as_const(ids))
            (find(id)->isNormalized ? m_normalized : m_raw).insert(find(id)->piece, id);
        m_end = ids.isEmpty() ? 0 : ids.front() + 1;
    }

    const AddedToken* find(TokenId id) const
    {
        const auto found = m_tokens.constFind(id);
        return found == m_tokens.cend() ? nullptr : &*found;
    }

    std::optional<TokenId> idOf(const QString& content) const
    {
        return m_ids.contains(content) ? std::optional(m_ids.value(content)) : std::nullopt;
    }

    /// The highest id + 1.
    TokenId end() const { return m_end; }

    /// Appends the added tokens in the fragment, and has `encodeRest` append those of the text between them.
    void pickOut(const Fragment& fragment, Stage stage, std::vector<TokenId>& ids,
                 const std::function<void(Fragment)>& encodeRest) const
    {
        const PieceTree& tree = stage == Stage::Raw ? m_raw : m_normalized;
        const QStringView text = fragment.text;
        qsizetype done = 0;
        for (qsizetype at = 0; at < text.size();) {
            const auto match = tree.longestPrefix(text.sliced(at));
            if (!match) {
                ++at;
                continue;
            }
            Stretch taken{at, at + match->size};
            at = taken.to;
            const AddedToken& token = *find(match->id);
            if (token.isWholeWord && touchesWord(text, taken))
                continue;
            while (token.takesSpaceBefore && taken.from > done && text[taken.from - 1].isSpace())
                --taken.from;
            if (token.takesSpaceAfter)
                taken.to = std::max(taken.to, done);
            while (token.takesSpaceAfter && taken.to < text.size() && text[taken.to].isSpace())
                ++taken.to;
            if (done < taken.from)
                encodeRest(fragment.slice(done, taken.from));
            // A token of white space is lost if the one before it has taken all that.
            if (!token.takesSpaceBefore || done < taken.to)
                ids.push_back(match->id);
            done = taken.to;
        }
        if (done < text.size())
            encodeRest(fragment.slice(done, text.size()));
    }

private:
    QHash<QString, TokenId> m_ids;
    QHash<TokenId, AddedToken> m_tokens;
    PieceTree m_raw;
    PieceTree m_normalized;
    TokenId m_end = 0;
};

enum class Processor { Template, Bert, Roberta, ByteLevel };

std::span<const Spelling<Processor>> spellings(Processor)
{
    using enum Processor;
    static constexpr Spelling<Processor> words[] = {{Template, "TemplateProcessing"},
                                                    {Bert, "BertProcessing"},
                                                    {Roberta, "RobertaProcessing"},
                                                    {ByteLevel, "ByteLevel"}};
    return words;
}

/// A place in the post-processor's output.
struct Slot {
    enum class Holds { FirstText, SecondText, Token };
    Holds holds = Holds::Token;
    std::int64_t type = 0;
    TokenId id = 0;
};

using Frame = std::vector<Slot>;

struct Frames {
    Frame single{{Slot::Holds::FirstText, 0}};
    Frame pair{{Slot::Holds::FirstText, 0}, {Slot::Holds::SecondText, 1}};
};

Frame readFrame(const JsonReader& json, const JsonReader& specialTokens, TokenId idEnd)
{
    constexpr std::size_t maxSlots = 1024;
    Frame frame;
    for (const JsonReader& item : json.items()) {
        if (const auto text = item.find("Sequence")) {
            const QString name = (*text)["id"].toText();
            const auto holds = name == u"A" ? Slot::Holds::FirstText : Slot::Holds::SecondText;
            if ((name != u"A" && name != u"B") || std::ranges::contains(frame, holds, &Slot::holds))
                failAsInvalid((*text)["id"]);
            frame.push_back({holds, readBelow((*text)["type_id"], tokenIdLimit)});
        } else {
            const JsonReader token = item["SpecialToken"];
            const std::int64_t type = readBelow(token["type_id"], tokenIdLimit);
            for (const JsonReader& id : specialTokens[token["id"].toString()]["ids"].items())
                frame.push_back({Slot::Holds::Token, type, readBelow(id, idEnd)});
        }
        if (frame.size() > maxSlots)
            failAsInvalid(json);
    }
    return frame;
}

Frames readFrames(const std::optional<JsonReader>& json, TokenId idEnd)
{
    using enum Slot::Holds;
    std::optional<Frames> frames;
    for (const JsonReader& step : stepsOf(json, "processors")) {
        const auto processor = step["type"].to<Processor>();
        // It moves only the tokens' offsets in the text.
        if (processor == Processor::ByteLevel)
            continue;
        if (frames)
            failAsInvalid(step);
        if (processor == Processor::Template) {
            frames = Frames{readFrame(step["single"], step["special_tokens"], idEnd),
                            readFrame(step["pair"], step["special_tokens"], idEnd)};
            if (std::ranges::contains(frames->single, SecondText, &Slot::holds))
                failAsInvalid(step["single"]);
            continue;
        }
        const auto named = [&](std::string_view key) {
            const auto pieceAndId = step[key].items();
            if (pieceAndId.size() != 2)
                failAsInvalid(step[key]);
            return Slot{Token, 0, readBelow(pieceAndId[1], idEnd)};
        };
        const Slot start = named("cls");
        const Slot end = named("sep");
        frames =
            Frames{{start, {FirstText}, end},
                   processor == Processor::Bert ? Frame{start, {FirstText}, end, {SecondText, 1}, {Token, 1, end.id}}
                                                : Frame{start, {FirstText}, end, end, {SecondText}, end}};
    }
    return frames.value_or(Frames());
}

Tokens fill(const Frame& frame, std::span<const TokenId> first, std::span<const TokenId> second)
{
    Tokens tokens;
    for (const Slot& slot : frame) {
        const std::span<const TokenId> ids = slot.holds == Slot::Holds::FirstText    ? first
                                             : slot.holds == Slot::Holds::SecondText ? second
                                                                                     : std::span(&slot.id, 1);
        tokens.ids.insert(tokens.ids.end(), ids.begin(), ids.end());
        tokens.types.resize(tokens.ids.size(), slot.type);
    }
    return tokens;
}

/// The shorter text keeps up to half of the room, and the longer one gets the rest.
void shorten(std::vector<TokenId>& first, std::vector<TokenId>& second, std::size_t room)
{
    if (first.size() + second.size() <= room)
        return;
    const bool isFirstLonger = first.size() > second.size();
    std::vector<TokenId>& shorter = isFirstLonger ? second : first;
    shorter.resize(std::min(shorter.size(), room / 2));
    (isFirstLonger ? first : second).resize(room - shorter.size());
}

} // namespace
} // namespace tokenizing

struct Tokenizer::Parts {
    Path file;
    std::unique_ptr<const tokenizing::Vocabulary> vocabulary;
    tokenizing::Normalizer normalizer;
    tokenizing::PreTokenizer preTokenizer;
    tokenizing::Decoder decoder;
    tokenizing::AddedTokens added;
    TokenId size = 0;
    tokenizing::Frames frames;
    std::optional<TokenId> padding;
    std::optional<std::size_t> maxLength;

    explicit Parts(const JsonReader& json)
        : file(json.file()), vocabulary(tokenizing::Vocabulary::read(json["model"])),
          normalizer(json.find("normalizer")), preTokenizer(json.find("pre_tokenizer")), decoder(json.find("decoder")),
          added(json.find("added_tokens"), *vocabulary, normalizer), size(added.end())
    {
        if (const auto version = json.find("version"); version && version->toText() != u"1.0")
            tokenizing::failAsInvalid(*version);
        for (const TokenId id : vocabulary->pieces().keys())
            size = std::max(size, id + 1);
        frames = tokenizing::readFrames(json.find("post_processor"), size);
        if (const auto settings = json.find("padding"))
            padding = tokenizing::readBelow((*settings)["pad_id"], size);
        if (const auto settings = json.find("truncation"))
            maxLength = tokenizing::readBelow((*settings)["max_length"]);
    }
};

Tokenizer Tokenizer::load(const Path& file)
{
    return Tokenizer(std::make_shared<const Parts>(tokenizing::openTokenizer(file)));
}

std::vector<TokenId> Tokenizer::encodePlain(const QString& text) const
{
    using tokenizing::Fragment;
    using Stage = tokenizing::AddedTokens::Stage;
    const Parts& parts = *m_parts;
    std::vector<TokenId> ids;
    const auto encodeNormalized = [&](Fragment fragment) {
        for (const Fragment& word : parts.preTokenizer.words(std::move(fragment)))
            parts.vocabulary->encode(word.text, ids);
    };
    const auto encodeRaw = [&](Fragment fragment) {
        parts.added.pickOut(parts.normalizer.apply(std::move(fragment)), Stage::Normalized, ids, encodeNormalized);
    };
    const Fragment whole{tokenizing::wellFormed(text), text.isEmpty() ? 0 : tokenizing::widthAt(text, 0)};
    withFileName(parts.file, [&] { parts.added.pickOut(whole, Stage::Raw, ids, encodeRaw); });
    return ids;
}

Tokens Tokenizer::encode(const QString& text, const std::optional<QString>& pair, std::size_t maxLength) const
{
    using tokenizing::Slot;
    const tokenizing::Frame& frame = pair ? m_parts->frames.pair : m_parts->frames.single;
    const std::size_t added = std::ranges::count(frame, Slot::Holds::Token, &Slot::holds);
    std::vector<TokenId> first = encodePlain(text);
    std::vector<TokenId> second = encodePlain(pair.value_or(QString()));
    tokenizing::shorten(first, second, maxLength - std::min(maxLength, added));
    return tokenizing::fill(frame, first, second);
}

Tokens Tokenizer::framed(std::vector<TokenId> ids) const
{
    return tokenizing::fill(m_parts->frames.single, ids, {});
}

QString Tokenizer::decode(std::span<const TokenId> ids) const
{
    QStringList pieces;
    for (const TokenId id : ids)
        if (m_parts->added.find(id) || m_parts->vocabulary->pieces().contains(id))
            pieces << pieceOf(id);
    return withFileName(m_parts->file, [&] { return m_parts->decoder.text(pieces); });
}

QString Tokenizer::pieceOf(TokenId id) const
{
    const tokenizing::AddedToken* added = m_parts->added.find(id);
    return added ? added->piece : m_parts->vocabulary->pieces().value(id);
}

std::optional<TokenId> Tokenizer::idOf(const QString& piece) const
{
    const auto added = m_parts->added.idOf(piece);
    return added ? added : m_parts->vocabulary->idOf(piece);
}

bool Tokenizer::isSpecial(TokenId id) const
{
    const tokenizing::AddedToken* added = m_parts->added.find(id);
    return added && added->isSpecial;
}

TokenId Tokenizer::padding() const
{
    return m_parts->padding.value_or(idOf("[PAD]").value_or(idOf("<pad>").value_or(0)));
}

std::optional<std::size_t> Tokenizer::maxLength() const
{
    return m_parts->maxLength;
}

std::int64_t Tokenizer::size() const
{
    return m_parts->size;
}

} // namespace qs
