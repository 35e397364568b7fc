#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

/// Why a node needs no card of its own.
enum class Role : std::uint8_t {
    Compute,
    /// Its result is known before the model runs.
    Constant,
    /// Arithmetic on the dimensions of tensors.
    ShapeArithmetic,
    /// Q, DQ, Identity, or a Cast that changes nothing.
    Conversion,
    /// The normalization or clamp that runtimes merge into the operator before it.
    Follower,
};

/// How much a card takes in.
enum class FoldDepth {
    /// What every runtime merges. A diff and a cut go by these cards.
    Kernels,
    /// Also what a reader takes for one step: activations, and what an exporter spelled out.
    Layers,
};

/// All by position in the graph.
struct Folding {
    std::vector<Role> roles;
    /// The main node of each node's card; a main node is its own.
    std::vector<std::size_t> mains;
    /// For the first node of a Motif its name, and for the others an empty one.
    std::vector<std::optional<std::string_view>> motifs;
};

/// Nodes for which `standsAlone` holds neither join a card nor take others in.
Folding fold(const GraphIndex& index, FoldDepth depth, const std::function<bool(const Node&)>& standsAlone);

} // namespace qs
