#include "core/quantize/Operators.h"

#include <cmath>
#include <numbers>

namespace qs {
namespace {

using Registry = std::unordered_map<std::string_view, OperatorRule>;
using Names = std::initializer_list<std::string_view>;

Registry makeRegistry()
{
    using enum OpFamily;
    Registry registry;
    const auto add = [&](Names ops, const OperatorRule& rule) {
        for (const std::string_view op : ops)
            registry[op] = rule;
    };
    add({"Conv", "ConvTranspose", "Gemm"}, {.family = Layer, .lastData = 1, .weight = 1, .bias = 2});
    add({"MatMul"}, {.family = Layer, .lastData = 1, .weight = 1});
    add({"InstanceNormalization", "LayerNormalization", "GroupNormalization", "RMSNormalization", "BatchNormalization"},
        {.family = Normalization, .lastData = 1, .weight = 1, .bias = 2});
    add({"Relu", "Clip"}, {.family = Clamp});
    add({"Reshape",       "Transpose", "Squeeze",      "Unsqueeze",    "Flatten",        "Resize",    "MaxPool",
         "GlobalMaxPool", "Split",     "Slice",        "Gather",       "GatherElements", "GatherND",  "Pad",
         "Expand",        "Tile",      "DepthToSpace", "SpaceToDepth", "ReduceMax",      "ReduceMin", "TopK"},
        {.family = Movement});
    add({"Concat"}, {.family = Concat, .lastData = OperatorRule::allInputs});
    add({"Add", "Sub", "Mul", "Div", "Pow", "PRelu", "Max", "Min", "Sum", "Mean", "GridSample", "Einsum"},
        {.family = Compute, .lastData = OperatorRule::allInputs});
    add({"Where"}, {.family = Compute, .firstData = 1, .lastData = 2});
    add({"AveragePool",
         "GlobalAveragePool",
         "ReduceMean",
         "ReduceSum",
         "ReduceProd",
         "LeakyRelu",
         "Gelu",
         "Elu",
         "Selu",
         "Celu",
         "Mish",
         "Softplus",
         "Softsign",
         "HardSigmoid",
         "HardSwish",
         "Sigmoid",
         "Tanh",
         "Softmax",
         "LogSoftmax",
         "Sqrt",
         "Reciprocal",
         "Exp",
         "Log",
         "Erf",
         "Sin",
         "Cos",
         "Tan",
         "Asin",
         "Atan",
         "Sign",
         "Abs",
         "Neg",
         "Ceil",
         "Floor",
         "Round",
         "LRN",
         "LpNormalization",
         "LpPool",
         "CumSum"},
        {.family = Compute});
    add({"ArgMax", "ArgMin"}, {.family = Decision});
    add({"Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual"}, {.family = Decision, .lastData = 1});
    add({"LSTM", "Attention", "EmbedLayerNormalization"}, {.family = Block});

    for (const std::string_view op : Names{"ArgMax",      "Conv",      "Gemm",
                                           "MatMul",      "Add",       "Mul",
                                           "Relu",        "Clip",      "LeakyRelu",
                                           "Sigmoid",     "MaxPool",   "GlobalAveragePool",
                                           "AveragePool", "Split",     "Pad",
                                           "Reshape",     "Flatten",   "Squeeze",
                                           "Unsqueeze",   "Transpose", "Resize",
                                           "Slice",       "Concat",    "Softmax",
                                           "Where",       "Gather",    "EmbedLayerNormalization"})
        registry.at(op).hasQOperator = true;
    for (const std::string_view op :
         Names{"Conv", "MatMul", "Gemm", "Attention", "LSTM", "Gather", "Transpose", "EmbedLayerNormalization"})
        registry.at(op).hasDynamic = true;
    return registry;
}

bool areConstantFloats(const Node& node, const GraphIndex& index, std::initializer_list<int> inputs)
{
    return std::ranges::all_of(inputs, [&](int input) {
        const Tensor* value = index.constant(node.input(input));
        return node.input(input).empty() || (value && value->type() == DataType::Float32);
    });
}

std::optional<QString> blockObstacle(Format format, const Node& node, const GraphIndex& index)
{
    const bool areConstant = node.op == "EmbedLayerNormalization" ? areConstantFloats(node, index, {2, 3, 4, 5, 6})
                                                                  : areConstantFloats(node, index, {1, 2});
    if (!areConstant)
        return Tr::tr("its weights are not constant");
    if (format == Format::WeightOnly)
        return std::nullopt;
    const auto hasRank = [&](int input, int rank) {
        const Tensor* weight = index.constant(node.input(input));
        return weight && weight->rank() == rank && weight->size() > 0;
    };
    if (node.op == "LSTM" ? !hasRank(1, 3) || !hasRank(2, 3) : node.op == "Attention" && !hasRank(1, 2))
        return Tr::tr("its weights do not have the shape that it needs");
    const bool usesMore = (node.op == "LSTM" && node.intOr("layout", 0) != 0) ||
                          (node.op == "Attention" && (node.attributes.contains("qkv_hidden_sizes") ||
                                                      node.input(2).empty() || !node.input(5).empty())) ||
                          (node.op == "EmbedLayerNormalization" && (!node.input(8).empty() || !node.output(2).empty()));
    if (usesMore)
        return Tr::tr("its integer form lacks an option that it uses");
    return std::nullopt;
}

std::optional<QString> movementObstacle(const Node& node, const GraphIndex& index)
{
    if (node.is("Resize") && node.stringOr("mode", "nearest") == "cubic")
        return Tr::tr("cubic resizing leaves the input's range");
    if (node.is("Resize") && node.stringOr("coordinate_transformation_mode", "") == "tf_crop_and_resize")
        return Tr::tr("its extrapolation value is a float");
    if (node.is("Pad") && !areConstantFloats(node, index, {2}))
        return Tr::tr("its padding value is not constant");
    if (node.is("MaxPool") && !node.output(1).empty())
        return Tr::tr("it also gives indices");
    return std::nullopt;
}

std::optional<QString> computeObstacle(const Node& node, const GraphIndex& index)
{
    if (node.is("AveragePool") &&
        std::ranges::any_of(node.intsOr("dilations"), [](std::int64_t gap) { return gap != 1; }))
        return Tr::tr("integer kernels have no dilation");
    if (node.is("Softmax")) {
        const Shape shape = index.type(node.input(0)).shapeAssuming(-1);
        const std::int64_t axis = node.intOr("axis", -1);
        if (axis >= -std::ssize(shape) && axis < std::ssize(shape) && shape[axis < 0 ? axis + shape.size() : axis] == 1)
            return Tr::tr("ONNX Runtime's integer kernel gets an axis of length 1 wrong");
    }
    return std::nullopt;
}

std::optional<QString> layerObstacle(Format format, const Node& node, const GraphIndex& index)
{
    const Tensor* weight = index.constant(node.input(1));
    if (weight && (weight->type() != DataType::Float32 || weight->size() == 0))
        return Tr::tr("its weight is not float32");
    if (!weight && (format == Format::Dynamic || format == Format::WeightOnly))
        return Tr::tr("it has no constant weight");
    if (format == Format::WeightOnly)
        return std::nullopt;
    if (format == Format::Dynamic && node.intOr("transA", 0) != 0)
        return Tr::tr("MatMulInteger cannot transpose its input");
    if (node.is("Gemm") && (node.floatOr("alpha", 1) != 1 || node.floatOr("beta", 1) != 1))
        return Tr::tr("integer kernels have no alpha and beta");
    const Tensor* bias = index.constant(node.input(2));
    if (!node.input(2).empty() && !(bias && bias->rank() == 1))
        return Tr::tr("its bias is not a constant vector");
    return std::nullopt;
}

} // namespace

const OperatorRule& ruleFor(const Node& node)
{
    static const Registry registry = makeRegistry();
    static const OperatorRule unknown;
    const bool isContribBlock = node.op == "Attention" || node.op == "EmbedLayerNormalization";
    const auto found = registry.find(node.op);
    return found != registry.end() && node.domain == (isContribBlock ? microsoftDomain : "") ? found->second : unknown;
}

std::optional<Range> clampBounds(const Node& node, const GraphIndex& index)
{
    if (node.is("Relu"))
        return Range{0, INFINITY};
    if (!node.is("Clip"))
        return std::nullopt;
    Range bounds{node.floatOr("min", -INFINITY), node.floatOr("max", INFINITY)};
    for (const auto& [input, bound] : {std::pair{1U, &bounds.min}, {2U, &bounds.max}}) {
        const Tensor* value = index.constant(node.input(input));
        if (value && value->size() == 1 && isFloat(value->type()))
            *bound = float(value->at(0));
        else if (!node.input(input).empty())
            return std::nullopt;
    }
    return bounds;
}

bool mustNotRoundToZero(const std::string& tensor, const GraphIndex& index)
{
    return std::ranges::any_of(index.uses(tensor), [](const Use& use) {
        return use.node->is("Log") || use.node->is("Reciprocal") || (use.node->is("Div") && use.input == 1);
    });
}

std::optional<Range> effectiveDomain(const Node& node, const GraphIndex& index, int bits)
{
    if (mustNotRoundToZero(node.output(), index))
        return std::nullopt;

    // exp(-reach) is a sixteenth of a step.
    const float reach = float(bits + 4) * std::numbers::ln2_v<float>;
    if (node.is("Sigmoid"))
        return Range{-reach, reach};
    if (node.is("Tanh"))
        return Range{-reach / 2, reach / 2};
    if (node.is("HardSwish"))
        return Range{-3.1F, INFINITY};
    if (node.is("Gelu"))
        return Range{-reach / 2, INFINITY};
    return clampBounds(node, index);
}

bool isLookup(const Node& node, const GraphIndex& index)
{
    const Tensor* table = node.is("Gather") ? index.constant(node.input(0)) : nullptr;
    return table && table->type() == DataType::Float32 && table->rank() >= 2 && table->size() > 0;
}

std::optional<QString> obstacleTo(Format format, const Node& node, const GraphIndex& index)
{
    const OperatorRule& rule = ruleFor(node);
    if (rule.family == OpFamily::Other)
        return Tr::tr("there is no rule for quantizing this operator");
    if (format == Format::WeightOnly && rule.family != OpFamily::Layer && rule.family != OpFamily::Block &&
        !isLookup(node, index))
        return Tr::tr("it has no constant weight");
    if (format == Format::QOperator && !rule.hasQOperator)
        return Tr::tr("the operator has no QOperator form");
    if (format == Format::Dynamic && (!rule.hasDynamic || (node.is("Gather") && !isLookup(node, index))))
        return Tr::tr("the operator has no dynamic form");
    if (format == Format::Qdq && rule.family == OpFamily::Block)
        return Tr::tr("the operator has no QDQ form");

    switch (rule.family) {
    case OpFamily::Compute: return computeObstacle(node, index);
    case OpFamily::Layer: return layerObstacle(format, node, index);
    case OpFamily::Block: return blockObstacle(format, node, index);
    case OpFamily::Movement: return movementObstacle(node, index);
    case OpFamily::Clamp:
        if (!clampBounds(node, index))
            return Tr::tr("its bounds are not constant");
        return std::nullopt;
    case OpFamily::Normalization:
        if (!areConstantFloats(node, index, {1, 2}) || !node.output(1).empty())
            return Tr::tr("its scale is not constant, or it has several outputs");
        return std::nullopt;
    default: return std::nullopt;
    }
}

} // namespace qs
