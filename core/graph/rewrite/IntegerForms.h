#pragma once

#include "core/graph/rewrite/Editor.h"

namespace qs {

/// y[c] = gains[c] · x[c] + offsets[c], along axis 1.
struct ChannelMap {
    std::vector<float> gains;
    std::vector<float> offsets;

    /// Of a depthwise Conv with one tap, no stride and no padding.
    static std::optional<ChannelMap> of(const Node& node, const GraphIndex& index);
};

/// The operators that the node's integer form is made of. Empty if it has none.
std::vector<std::string_view> integerFormOf(const Node& node, const GraphIndex& index);

/// Replaces a node that has an integer form. The last of the new nodes keeps its name and its output.
void writeIntegerForm(Editor& editor, const Node& node);

/// Makes a Sigmoid, HardSigmoid or HardSwish read `scaled`, which is its input times a factor for each channel.
/// The first two write what they did; HardSwish writes `scaledOutput`, which has the same factors.
void feedGateScaled(Editor& editor, const Node& gate, const std::string& scaled, std::span<const float> factors,
                    const std::string& scaledOutput);

} // namespace qs
