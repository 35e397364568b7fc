#pragma once

#include "core/run/data/Preprocessing.h"
#include "core/run/data/Sample.h"

namespace qs {

/// What a model must be fed.
struct ModelInputs {
    std::vector<std::string> names;
    std::map<std::string, ValueType> types;
    /// As the user named it, or else guessed.
    std::vector<StateLink> state;
    std::optional<TokenPorts> tokens;

    static ModelInputs of(const Model& model, const Preprocessing& preprocessing = {});

    bool isState(const std::string& input) const { return std::ranges::contains(state, input, &StateLink::input); }
    /// Those that a file must supply: no state, and nothing that follows from the tokens.
    std::vector<std::string> dataInputs() const;
    /// Picks the array of each input by its name, and conforms it. An Error names `file`.
    Feed from(const Feed& arrays, const Path& file) const;
    /// Adds what the steps lack: the state to start from, which is empty or zero, and the masks and positions.
    Sample sampleOf(std::vector<Feed> steps) const;
    /// Adds the latter to a step that follows `seen` tokens. Its last `padding` tokens are not attended to.
    void completeTokens(Feed& step, std::int64_t seen, std::int64_t padding = 0) const;
};

/// “a”, “b”
QString quotedList(const std::vector<std::string>& names);

} // namespace qs
