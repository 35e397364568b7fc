#pragma once

#include "core/base/Text.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace qs {

using TokenId = std::int64_t;

struct Tokens {
    std::vector<TokenId> ids;
    /// The token_type_ids, one for each id.
    std::vector<std::int64_t> types;
};

/// A Hugging Face tokenizer.json, which gives the same tokens as in the `tokenizers` library. It is cheap to copy, and
/// any thread may use it. The padding and truncation in the file are not applied.
class Tokenizer {
public:
    /// A damaged file is an Error, and so is one with a part that is not supported.
    static Tokenizer load(const Path& file);

    /// Without the tokens that the post-processor adds. Some faults of a file, such as no token for unknown text, are
    /// an Error only once a text meets them.
    std::vector<TokenId> encodePlain(const QString& text) const;
    /// With the post-processor's tokens. The texts lose their ends, the longer one first, until all fits `maxLength`.
    /// The post-processor's tokens stay, even if they alone are more.
    Tokens encode(const QString& text, const std::optional<QString>& pair = {}, std::size_t maxLength = SIZE_MAX) const;
    /// `ids` among the tokens that the post-processor adds to a single text.
    Tokens framed(std::vector<TokenId> ids) const;
    /// Keeps special tokens, and leaves out ids that have no piece.
    QString decode(std::span<const TokenId> ids) const;

    /// The entry in the vocabulary. Empty if there is none.
    QString pieceOf(TokenId id) const;
    std::optional<TokenId> idOf(const QString& piece) const;
    bool isSpecial(TokenId id) const;
    /// The file's pad_id, else the id of [PAD] or <pad>, else 0.
    TokenId padding() const;
    /// The length that the file would truncate to.
    std::optional<std::size_t> maxLength() const;
    /// The highest id + 1.
    std::int64_t size() const;

private:
    struct Parts;
    explicit Tokenizer(std::shared_ptr<const Parts> parts) : m_parts(std::move(parts)) {}

    std::shared_ptr<const Parts> m_parts;
};

} // namespace qs
