// The four ways to put a word together from the pieces of a vocabulary:
//
// - WordLevel looks up the whole word.
// - WordPiece takes the longest piece that the word starts with, and goes on with the rest.
// - BPE starts from single characters, and merges neighbours for as long as its list of merges has a pair of them. The
//   pair that is earliest in the list goes first. A heap of the pairs keeps this quick where a whole text is one word.
// - Unigram gives each piece a score, and takes the pieces with the highest sum. Going from left to right, it keeps the
//   best way to reach each position, and at the end follows these back (Viterbi's algorithm).

#include "core/run/text/Vocabulary.h"

#include <charconv>
#include <cmath>
#include <queue>

namespace qs::tokenizing {
namespace {

enum class Scheme { Bpe, WordPiece, WordLevel, Unigram };

std::span<const Spelling<Scheme>> spellings(Scheme)
{
    using enum Scheme;
    static constexpr Spelling<Scheme> words[] = {
        {Bpe, "BPE"}, {WordPiece, "WordPiece"}, {WordLevel, "WordLevel"}, {Unigram, "Unigram"}};
    return words;
}

Scheme schemeOf(const JsonReader& json)
{
    if (const auto type = json.find("type"))
        return type->to<Scheme>();
    // Old files name none.
    return json.find("merges")                     ? Scheme::Bpe
           : json["vocab"].value().isArray()       ? Scheme::Unigram
           : json.find("max_input_chars_per_word") ? Scheme::WordPiece
                                                   : Scheme::WordLevel;
}

quint64 keyOf(std::int64_t first, std::int64_t second)
{
    return quint64(first) << 32 | quint64(second);
}

QString readAffix(const JsonReader& json, std::string_view key)
{
    // With byte_fallback, each of its bytes can be a token for each character of a text.
    constexpr qsizetype maxSize = 32;
    const auto affix = json.find(key);
    if (affix && affix->toText().size() > maxSize)
        failAsInvalid(*affix);
    return affix ? readPiece(*affix) : QString();
}

/// Long lists are read without a JsonReader for each entry, so this one is made only to name the place.
[[noreturn]] void failAtEntry(const JsonReader& list, qsizetype index)
{
    failAsInvalid(list.items()[index]);
}

class WordLevel final : public Vocabulary {
public:
    explicit WordLevel(const JsonReader& json) : Vocabulary(json) {}

    void encode(QStringView word, std::vector<TokenId>& ids) const override
    {
        const auto id = idOf(word);
        ids.push_back(id ? *id : unknown(word));
    }
};

class WordPiece final : public Vocabulary {
public:
    explicit WordPiece(const JsonReader& json)
        : Vocabulary(json), m_continuing(tree().walk(PieceTree::root, readPiece(json["continuing_subword_prefix"]))),
          m_maxCharacters(readBelow(json["max_input_chars_per_word"]))
    {
    }

    void encode(QStringView word, std::vector<TokenId>& ids) const override
    {
        const std::size_t before = ids.size();
        qsizetype at = 0;
        if (std::ranges::count_if(word, [](QChar unit) { return !unit.isLowSurrogate(); }) <= m_maxCharacters)
            while (const auto piece = tree().longestPrefix(word.sliced(at), at == 0 ? PieceTree::root : m_continuing)) {
                ids.push_back(piece->id);
                at += piece->size;
            }
        if (at < word.size()) {
            ids.resize(before);
            ids.push_back(unknown(word));
        }
    }

private:
    PieceTree::Node m_continuing;
    std::int64_t m_maxCharacters;
};

class BytePairs final : public Vocabulary {
public:
    explicit BytePairs(const JsonReader& json)
        : Vocabulary(json), m_prefix(readAffix(json, "continuing_subword_prefix")),
          m_suffix(readAffix(json, "end_of_word_suffix")), m_dropsUnknown(!json.find("unk_token")),
          m_fusesUnknown(readFlag(json, "fuse_unk")), m_prefersWholeWords(readFlag(json, "ignore_merges"))
    {
        // Dropout skips merges at random.
        if (const auto dropout = json.find("dropout"); dropout && dropout->toNumber() != 0)
            failAsInvalid(*dropout);
        readMerges(json["merges"]);
    }

    void encode(QStringView word, std::vector<TokenId>& ids) const override
    {
        if (const auto whole = m_prefersWholeWords ? idOf(word) : std::nullopt) {
            ids.push_back(*whole);
            return;
        }
        const std::size_t before = ids.size();
        appendCharacters(word, ids);
        merge(std::span(ids).subspan(before));
        ids.erase(std::remove(ids.begin() + before, ids.end(), gone), ids.end());
    }

private:
    struct Merge {
        std::int32_t rank = 0;
        std::int32_t result = 0;
    };

    /// Stands in for the right one of two merged tokens.
    static constexpr TokenId gone = tokenIdLimit;

    void readMerges(const JsonReader& json)
    {
        if (!json.value().isArray())
            failAsInvalid(json);
        const QJsonArray merges = json.value().toArray();
        m_merges.reserve(merges.size());
        for (qsizetype rank = 0; rank < merges.size(); ++rank) {
            const QJsonValue entry = merges[rank];
            const QString line = entry.toString();
            if (line.startsWith(u"#version"))
                continue;
            const QStringList pair =
                entry.toArray().size() == 2 ? QStringList{entry[0].toString(), entry[1].toString()} : line.split(' ');
            if (pair.size() != 2)
                failAtEntry(json, rank);
            const PieceTree::Node leftNode = tree().walk(PieceTree::root, pair[0]);
            const auto left = tree().idAt(leftNode);
            const auto right = idOf(pair[1]);
            const auto both = tree().idAt(tree().walk(leftNode, QStringView(pair[1]).mid(m_prefix.size())));
            if (!left || !right || !both)
                failAtEntry(json, rank);
            m_merges.insert(keyOf(*left, *right), {std::int32_t(rank), std::int32_t(*both)});
        }
    }

    void appendCharacters(QStringView word, std::vector<TokenId>& ids) const
    {
        // An unknown token waits for the next piece, so that it can stand for a run. Bytes overtake it.
        std::optional<TokenId> waiting;
        const auto release = [&] {
            if (waiting)
                ids.push_back(*std::exchange(waiting, std::nullopt));
        };
        QString affixed;
        for (qsizetype at = 0; at < word.size(); at += widthAt(word, at)) {
            QStringView piece = word.sliced(at, widthAt(word, at));
            if (!m_prefix.isEmpty() || !m_suffix.isEmpty()) {
                affixed =
                    (at > 0 ? m_prefix : QString()) + piece + (at + piece.size() == word.size() ? m_suffix : QString());
                piece = affixed;
            }
            if (const auto id = idOf(piece)) {
                release();
                ids.push_back(*id);
            } else if (!encodeAsBytes(piece, ids) && !m_dropsUnknown) {
                if (!m_fusesUnknown)
                    release();
                waiting = unknown(piece);
            }
        }
        release();
    }

    void merge(std::span<TokenId> tokens) const
    {
        struct Neighbours {
            qsizetype left = 0;
            qsizetype right = 0;
        };
        struct Candidate {
            std::int32_t rank = 0;
            qsizetype at = 0;
            std::int32_t result = 0;
            auto operator<=>(const Candidate&) const = default;
        };
        const qsizetype size = std::ssize(tokens);
        std::vector<Neighbours> links(size);
        std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
        const auto mergeAt = [&](qsizetype at) -> const Merge* {
            if (at < 0 || links[at].right == size)
                return nullptr;
            const auto found = m_merges.constFind(keyOf(tokens[at], tokens[links[at].right]));
            return found == m_merges.cend() ? nullptr : &*found;
        };
        const auto consider = [&](qsizetype at) {
            if (const Merge* found = mergeAt(at))
                candidates.push({found->rank, at, found->result});
        };
        for (qsizetype at = 0; at < size; ++at) {
            links[at] = {at - 1, at + 1};
            consider(at);
        }
        while (!candidates.empty()) {
            const auto [rank, at, result] = candidates.top();
            candidates.pop();
            // Another merge may have taken one of the two since.
            if (const Merge* current = mergeAt(at); !current || current->result != result)
                continue;
            tokens[at] = result;
            tokens[links[at].right] = gone;
            links[at].right = links[links[at].right].right;
            if (links[at].right < size)
                links[links[at].right].left = at;
            consider(links[at].left);
            consider(at);
        }
    }

    QHash<quint64, Merge> m_merges;
    QString m_prefix;
    QString m_suffix;
    bool m_dropsUnknown;
    bool m_fusesUnknown;
    bool m_prefersWholeWords;
};

/// The library reads a number by dividing its digits by a power of ten, which can be off in the last bit. That bit
/// decides between the same pieces in another order, as for "0" "00" and "00" "0".
double asTheLibraryReads(double score)
{
    char buffer[32];
    const auto written = std::to_chars(buffer, std::end(buffer), std::abs(score), std::chars_format::scientific);
    const QByteArrayView text(buffer, written.ptr);
    const qsizetype mark = text.indexOf('e');
    const QByteArray digits = text.first(mark).toByteArray().replace(".", "");
    const qsizetype decimals = digits.size() - 1 - text.sliced(mark + 1).toInt();
    constexpr qsizetype maxExactPower = 22;
    if (decimals <= 0 || decimals > maxExactPower)
        return score;
    return std::copysign(double(digits.toULongLong()) / std::pow(10.0, double(decimals)), score);
}

class Unigram final : public Vocabulary {
public:
    explicit Unigram(const JsonReader& json) : Vocabulary(json)
    {
        const QJsonArray entries = json["vocab"].value().toArray();
        if (entries.isEmpty())
            failAsInvalid(json["vocab"]);
        for (const QJsonValue entry : entries)
            m_scores.push_back(asTheLibraryReads(entry[1].toDouble()));
        constexpr double unknownPenalty = 10;
        m_unknownScore = std::ranges::min(m_scores) - unknownPenalty;
    }

    void encode(QStringView word, std::vector<TokenId>& ids) const override
    {
        const std::vector<Arrival> best = bestArrivals(word);
        std::vector<QStringView> pieces;
        for (qsizetype end = word.size(); end > 0;) {
            qsizetype start = best[end].from;
            // A run of unknown characters is one token.
            while (best[end].isUnknown && best[start].isUnknown)
                start = best[start].from;
            pieces.push_back(word.sliced(start, end - start));
            end = start;
        }
        for (const QStringView piece : pieces | std::views::reverse) {
            if (const auto id = idOf(piece))
                ids.push_back(*id);
            else if (!encodeAsBytes(piece, ids))
                ids.push_back(unknown(piece));
        }
    }

private:
    /// The last step of the best way to a position.
    struct Arrival {
        qsizetype from = -1;
        double score = 0;
        bool isUnknown = false;
    };

    std::vector<Arrival> bestArrivals(QStringView word) const
    {
        std::vector<Arrival> best(word.size() + 1);
        for (qsizetype from = 0; from < word.size(); from += widthAt(word, from)) {
            const auto offer = [&](qsizetype to, double score, bool isUnknown) {
                if (const double sum = best[from].score + score; best[to].from < 0 || sum > best[to].score)
                    best[to] = {from, sum, isUnknown};
            };
            const qsizetype next = from + widthAt(word, from);
            PieceTree::Node node = PieceTree::root;
            for (qsizetype to = from; to < word.size() && node != PieceTree::nowhere;) {
                const qsizetype width = widthAt(word, to);
                node = tree().walk(node, word.sliced(to, width));
                to += width;
                if (const auto id = tree().idAt(node))
                    offer(to, m_scores[*id], id == unknownId());
                else if (to == next)
                    offer(to, m_unknownScore, true);
            }
        }
        return best;
    }

    std::vector<double> m_scores;
    double m_unknownScore = 0;
};

} // namespace

void PieceTree::insert(QStringView piece, TokenId id)
{
    Node node = root;
    for (const QChar unit : piece) {
        Node& child = m_children[keyOf(node, unit.unicode())];
        if (child == root) {
            child = Node(m_ids.size());
            m_ids.push_back(-1);
        }
        node = child;
    }
    m_ids[node] = std::int32_t(id);
}

PieceTree::Node PieceTree::walk(Node node, QStringView text) const
{
    for (qsizetype at = 0; at < text.size() && node != nowhere; ++at)
        node = m_children.value(keyOf(node, text[at].unicode()), nowhere);
    return node;
}

std::optional<PieceTree::Prefix> PieceTree::longestPrefix(QStringView text, Node node) const
{
    std::optional<Prefix> longest;
    for (qsizetype at = 0; at < text.size() && node != nowhere; ++at) {
        node = walk(node, text.sliced(at, 1));
        if (const auto id = idAt(node))
            longest = Prefix{at + 1, *id};
    }
    return longest;
}

std::unique_ptr<const Vocabulary> Vocabulary::read(const JsonReader& json)
{
    switch (schemeOf(json)) {
    case Scheme::Bpe: return std::make_unique<BytePairs>(json);
    case Scheme::WordPiece: return std::make_unique<WordPiece>(json);
    case Scheme::WordLevel: return std::make_unique<WordLevel>(json);
    case Scheme::Unigram: return std::make_unique<Unigram>(json);
    }
    std::unreachable();
}

Vocabulary::Vocabulary(const JsonReader& json)
{
    const JsonReader vocab = json["vocab"];
    if (schemeOf(json) == Scheme::Unigram) {
        for (const QJsonValue entry : vocab.value().toArray()) {
            const QString piece = entry[0].toString();
            if (!entry[0].isString() || !isPiece(piece) || !entry[1].isDouble() || m_count == tokenIdLimit)
                failAtEntry(vocab, m_count);
            add(piece, m_count);
        }
        if (const auto id = json.find("unk_id"))
            m_unknown = readBelow(*id, m_count);
    } else {
        if (!vocab.value().isObject())
            failAsInvalid(vocab);
        const QJsonObject entries = vocab.value().toObject();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            const QString piece = entry.key();
            const TokenId id = entry.value().toInteger(-1);
            if (!isPiece(piece))
                failAsInvalid(vocab);
            if (id < 0 || id >= tokenIdLimit)
                failAsInvalid(vocab[piece.toStdString()]);
            add(piece, id);
        }
        if (const auto piece = json.find("unk_token"))
            m_unknown = idOf(piece->toText());
    }
    if (readFlag(json, "byte_fallback"))
        for (int byte = 0; byte < 256; ++byte)
            m_byteIds.push_back(idOf(QString::asprintf("<0x%02X>", byte)));
}

void Vocabulary::add(const QString& piece, TokenId id)
{
    m_tree.insert(piece, id);
    m_pieces.insert(id, piece);
    ++m_count;
}

TokenId Vocabulary::unknown(QStringView text) const
{
    if (!m_unknown)
        throw Error(Tr::tr("The vocabulary has no token for “%1”, and none for unknown text.").arg(text.left(40)));
    return *m_unknown;
}

bool Vocabulary::encodeAsBytes(QStringView text, std::vector<TokenId>& ids) const
{
    if (m_byteIds.empty())
        return false;
    const QByteArray bytes = text.toUtf8();
    if (!std::ranges::all_of(bytes, [&](uchar byte) { return m_byteIds[byte].has_value(); }))
        return false;
    for (const uchar byte : bytes)
        ids.push_back(*m_byteIds[byte]);
    return true;
}

} // namespace qs::tokenizing
