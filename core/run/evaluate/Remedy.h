#pragma once

#include "core/run/evaluate/Compare.h"

namespace qs {

/// What helps a layer, in terms that any target has. `withRemedy` turns it into a recipe's choices.
struct Remedy {
    enum class Kind {
        /// 7-bit weights for `nodes`.
        ReducedRange,
        /// The target's wider precision for `nodes`.
        Widen,
        /// A range for `tensor` that holds all its values.
        FullRange,
        /// A range for `tensor` that gives up its rare extremes.
        NarrowRange,
        /// Eight bits and a scale for each channel for the weights of `nodes`, and weight rounding.
        FinerWeights,
    };

    Kind kind = Kind::Widen;
    /// By their names in the opened file.
    std::vector<std::string> nodes;
    std::string tensor;

    bool operator==(const Remedy&) const = default;
};

/// The remedy for the layer's cause. A layer without one is widened.
Remedy remedyFor(const TensorComparison& layer);

/// For a button.
QString titleOf(Remedy::Kind kind);

} // namespace qs
