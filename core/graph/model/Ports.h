#pragma once

#include "core/graph/model/Model.h"

/// What a model's inputs and outputs are for, as far as their names and types tell.
namespace qs {

/// An output that is the next step's input, such as a recurrent state or a cache.
struct StateLink {
    std::string output;
    std::string input;
    /// For a cache of a fixed length: the axis along which its oldest entries make room for the new ones.
    std::optional<int> slidingAxis;

    bool operator==(const StateLink&) const = default;
};

/// Pairs such as present.0.key and past_key_values.0.key, or h_out and h. At least one input is left for the data.
std::vector<StateLink> guessState(const Graph& graph);
/// Throws an Error if the graph has no such output or input, or if the one cannot feed the other.
StateLink linkState(const Graph& graph, const std::string& output, const std::string& input);
/// A transformer's keys or values of earlier tokens.
bool isCache(const StateLink& link);
bool hasCache(const Graph& graph);
bool isNamedLikeState(const std::string& input);

/// The inputs of a model that reads tokens. All but `ids` may be empty.
struct TokenPorts {
    std::string ids;
    std::string mask;
    std::string positions;
    std::string types;
    /// The switch of a merged decoder, which is true from the second step on.
    std::string usesCache;

    /// Absent unless an input takes integers by batch and position.
    static std::optional<TokenPorts> of(const Graph& graph);
    bool has(const std::string& input) const;
};

/// Undefined for a tensor without one.
const ValueType& declaredType(const Graph& graph, const std::string& tensor);

} // namespace qs
