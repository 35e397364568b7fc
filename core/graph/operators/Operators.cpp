#include "core/graph/operators/Operators.h"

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

} // namespace qs
