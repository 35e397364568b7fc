#pragma once

#include "core/run/data/ModelInputs.h"

namespace qs {

/// Turns tokens into the steps that one model takes.
class TokenFeeder : public std::enable_shared_from_this<TokenFeeder> {
public:
    /// Throws an Error if the model takes no tokens, or if no tokenizer is named or found beside it.
    static std::shared_ptr<const TokenFeeder> open(const Model& model, const Preprocessing& preprocessing);

    const ModelInputs& inputs() const { return m_inputs; }
    const Tokenizer& tokenizer() const { return m_tokenizer; }
    const Path& tokenizerFile() const { return m_tokenizerFile; }
    /// True if an output has a score for each token of the vocabulary, at each position.
    bool predictsTokens() const { return m_predictsTokens; }
    /// The most tokens of one sample.
    std::size_t length() const { return m_length; }

    /// With a cache, the last `singles` tokens are steps of their own, as in decoding.
    Sample sampleOf(const Tokens& tokens, std::size_t singles, const Feed& context = {}) const;
    /// The likeliest token, again and again, up to `count` or a special one. `scores` names the output.
    std::vector<TokenId> continuation(const Passage& passage, std::size_t count, const std::string& scores,
                                      const Rollout::Run& run) const;

private:
    TokenFeeder(const Model& model, const Preprocessing& preprocessing, Path tokenizerFile);
    Feed stepOf(const Tokens& tokens, std::size_t first, std::size_t count, Feed context) const;

    ModelInputs m_inputs;
    TokenPorts m_ports;
    Path m_tokenizerFile;
    Tokenizer m_tokenizer;
    bool m_hasCache;
    bool m_predictsTokens = false;
    /// The tokens of each step, where the model fixes them; else zero.
    std::size_t m_stepLength = 0;
    std::size_t m_length = 0;
};

} // namespace qs
