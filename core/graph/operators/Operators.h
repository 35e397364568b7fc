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

/// The operator that does a float operator's work on codes. Each of its quantized inputs takes three slots: the codes,
/// the scale and the zero point.
struct QOperatorForm {
    /// For `inputs`: as many as the node has.
    static constexpr std::size_t any = 0;

    std::string_view op;
    std::string_view domain = microsoftDomain;
    std::size_t firstInput = 0;
    std::size_t inputs = 1;
    /// The output's zero point follows it.
    std::size_t outputScale = 3;
    std::optional<std::size_t> bias;

    /// Where each quantized input has its codes. `count` matters only for `any` number of them.
    std::vector<std::size_t> inputSlots(std::size_t count) const;
    /// The same for a node of this operator.
    std::vector<std::size_t> inputSlots(const Node& node) const { return inputSlots(node.inputs.size() / 3); }
};

/// All that is known about quantizing one operator.
struct OperatorRule {
    static constexpr int none = -1;
    static constexpr int allInputs = 1 << 20;

    OpFamily family = OpFamily::Other;
    std::string_view domain;
    /// The inputs from `firstData` to `lastData` are real numbers to quantize; the others are indices, shapes and such.
    int firstData = 0;
    int lastData = 0;
    /// Where these are constant, they are stored as a weight and as a bias.
    int weight = none;
    int bias = none;
    std::optional<QOperatorForm> qOperator;
    /// QOperator files have no other operator for it: it takes the codes itself, or a Q does its work.
    bool runsOnCodes = false;
    bool hasDynamic = false;
    /// It only moves the values of its first input, so a Q or DQ may cross it while its other inputs stay as they are.
    bool commutesWithQdq = false;
    /// ONNX Runtime moves a Q or DQ across it by itself.
    bool runtimePropagatesQdq = false;

    bool isData(int input) const { return input >= firstData && input <= lastData && input != bias; }
    /// True if the QOperator format can express it.
    bool hasQOperator() const { return qOperator || runsOnCodes; }
};

const OperatorRule& ruleFor(const Node& node);

/// The QOperator of a float operator: QLinearConv for "Conv". Empty when there is none.
std::string_view qOperatorOf(std::string_view floatOp);
/// The float operator that a QOperator stands for: Conv for "QLinearConv". Empty for any other operator.
std::string_view floatOperatorOf(std::string_view qOperator);
/// The layout of a QOperator, by its own name; null for any other operator.
const QOperatorForm* qOperatorForm(std::string_view qOperator);
/// Also true for a QOperator whose layout the registry does not know.
bool isQOperator(std::string_view op);
/// Where a float operator or a QOperator has its first real input, or its second, such as a layer's weight.
std::size_t dataSlot(std::string_view op, std::size_t input = 0);
/// Where a QOperator has the codes of its weight; absent if it takes none.
std::optional<std::size_t> weightSlot(std::string_view qOperator);

/// OperatorRule::commutesWithQdq. Some Resize modes and MaxPool's indices are the caller's to rule out.
bool movesData(const Node& node);

/// OpenCV's importer lacks ONNX's defaults, and one kernel refuses an attribute that changes nothing.
/// `weight` is the shape of a QLinearConv's. True if the node has changed.
bool spellOutAttributes(Node& node, const std::optional<Shape>& weight);

/// The bounds of a Relu, or of a Clip whose bounds are constant.
std::optional<Range> clampBounds(const Node& node, const GraphIndex& index);

/// True if something takes its logarithm or divides by it.
bool mustNotRoundToZero(const std::string& tensor, const GraphIndex& index);

/// Beyond these inputs the node's output no longer changes, to well within a step of `bits`.
std::optional<Range> effectiveDomain(const Node& node, const GraphIndex& index, int bits);

/// True for a Gather from a constant float table.
bool isLookup(const Node& node, const GraphIndex& index);

} // namespace qs
