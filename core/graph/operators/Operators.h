#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

enum class OpFamily {
    /// Never quantized.
    Other,
    /// Conv, ConvTranspose, Gemm and MatMul: where integers pay.
    Layer,
    /// Its output has a range of its own.
    Compute,
    /// A Compute with a scale and a bias.
    Normalization,
    /// Relu and Clip, whose work a Q can do.
    Clamp,
    /// Only picks among its input's values, so its output keeps the input's scale.
    Movement,
    Concat,
    /// Its output is not a float.
    Decision,
    /// LSTM and the transformer blocks, whose activations are never quantized ahead of time.
    Block,
};

/// How an operator is quantized.
struct OperatorRule {
    static constexpr int none = -1;
    static constexpr int allInputs = 1 << 20;

    OpFamily family = OpFamily::Other;
    /// The inputs from `firstData` to `lastData` are real numbers to quantize; the others are indices, shapes and such.
    int firstData = 0;
    int lastData = 0;
    /// Where these are constant, they are stored as a weight and as a bias.
    int weight = none;
    int bias = none;
    bool hasQOperator = false;
    bool hasDynamic = false;

    bool isData(int input) const { return input >= firstData && input <= lastData && input != bias; }
};

const OperatorRule& ruleFor(const Node& node);

/// The bounds of a Relu, or of a Clip whose bounds are constant.
std::optional<Range> clampBounds(const Node& node, const GraphIndex& index);

/// True if something takes its logarithm or divides by it.
bool mustNotRoundToZero(const std::string& tensor, const GraphIndex& index);

/// Beyond these inputs the node's output no longer changes, to well within a step of `bits`.
std::optional<Range> effectiveDomain(const Node& node, const GraphIndex& index, int bits);

/// True for a Gather from a constant float table.
bool isLookup(const Node& node, const GraphIndex& index);

} // namespace qs
