#pragma once

#include "core/run/text/Fragment.h"
#include "core/run/text/Tokenizer.h"

#include <QHash>

namespace qs::tokenizing {

/// The ids of pieces, as a tree with a node for each start of a piece. One walk along a text finds all pieces that the
/// text starts with.
class PieceTree {
public:
    using Node = std::int32_t;
    static constexpr Node root = 0;
    static constexpr Node nowhere = -1;

    void insert(QStringView piece, TokenId id);
    Node walk(Node node, QStringView text) const;
    std::optional<TokenId> idAt(Node node) const
    {
        return node == nowhere || m_ids[node] < 0 ? std::nullopt : std::optional<TokenId>(m_ids[node]);
    }
    std::optional<TokenId> find(QStringView piece) const { return idAt(walk(root, piece)); }

    struct Prefix {
        qsizetype size = 0;
        TokenId id = 0;
    };
    /// The longest start of `text` that leads from `node` to a piece.
    std::optional<Prefix> longestPrefix(QStringView text, Node node = root) const;

private:
    /// By the parent and the UTF-16 unit that leads on from it.
    QHash<quint64, Node> m_children;
    std::vector<std::int32_t> m_ids{-1};
};

/// The "model" of a tokenizer.json: the pieces, and the way to put a word together from them.
class Vocabulary {
public:
    static std::unique_ptr<const Vocabulary> read(const JsonReader& json);
    virtual ~Vocabulary() = default;

    /// Appends the word's tokens.
    virtual void encode(QStringView word, std::vector<TokenId>& ids) const = 0;

    std::optional<TokenId> idOf(QStringView piece) const { return m_tree.find(piece); }
    const QHash<TokenId, QString>& pieces() const { return m_pieces; }
    /// The number of entries. There may be gaps between their ids.
    std::int64_t count() const { return m_count; }

protected:
    explicit Vocabulary(const JsonReader& json);

    const PieceTree& tree() const { return m_tree; }
    /// The token for what has no other. A file may lack it, as long as no text needs it.
    TokenId unknown(QStringView text) const;
    std::optional<TokenId> unknownId() const { return m_unknown; }
    /// Appends a token such as <0xE2> for each byte, if the file asks for that and has them all.
    bool encodeAsBytes(QStringView text, std::vector<TokenId>& ids) const;

private:
    void add(const QString& piece, TokenId id);

    PieceTree m_tree;
    QHash<TokenId, QString> m_pieces;
    std::int64_t m_count = 0;
    std::optional<TokenId> m_unknown;
    /// Empty without byte_fallback.
    std::vector<std::optional<TokenId>> m_byteIds;
};

/// Far above any real vocabulary, and low enough for a table with a row for each id.
constexpr TokenId tokenIdLimit = 1 << 24;

} // namespace qs::tokenizing
