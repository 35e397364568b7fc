// The one table of operators. An entry says which inputs hold real numbers, how the operator's output relates to them,
// and what its integer forms are. Planning, fixing, comparing and drawing all ask here, so that a new operator is one
// new entry. Whether a target runs it is in the target's file.

#include "core/graph/operators/Operators.h"

#include <cmath>
#include <numbers>

namespace qs {
namespace {

using Names = std::initializer_list<std::string_view>;

struct Registry {
    std::unordered_map<std::string_view, OperatorRule> rules;
    /// By QOperator.
    std::unordered_map<std::string_view, std::string_view> floatOperators;

    void add(Names ops, const OperatorRule& rule)
    {
        for (const std::string_view op : ops) {
            rules[op] = rule;
            if (rule.qOperator)
                floatOperators[rule.qOperator->op] = op;
        }
    }
};

void addLayers(Registry& registry)
{
    const auto layer = [](int bias, std::optional<QOperatorForm> form) {
        return OperatorRule{.family = OpFamily::Layer,
                            .lastData = 1,
                            .weight = 1,
                            .bias = bias,
                            .qOperator = form,
                            .hasDynamic = form.has_value()};
    };
    registry.add({"Conv"}, layer(2, {{.op = "QLinearConv", .domain = "", .inputs = 2, .outputScale = 6, .bias = 8}}));
    registry.add({"Gemm"}, layer(2, {{.op = "QGemm", .inputs = 2, .outputScale = 7, .bias = 6}}));
    registry.add({"MatMul"},
                 layer(OperatorRule::none, {{.op = "QLinearMatMul", .domain = "", .inputs = 2, .outputScale = 6}}));
    registry.add({"ConvTranspose"}, layer(2, {}));
    registry.add(
        {"InstanceNormalization", "LayerNormalization", "GroupNormalization", "RMSNormalization", "BatchNormalization"},
        {.family = OpFamily::Normalization, .lastData = 1, .weight = 1, .bias = 2});
    registry.add({"LSTM"}, {.family = OpFamily::Block, .hasDynamic = true});
    registry.add({"GRU", "RNN"}, {.family = OpFamily::Block});
    registry.add({"Attention"}, {.family = OpFamily::Block, .domain = microsoftDomain, .hasDynamic = true});
    registry.add({"EmbedLayerNormalization"},
                 {.family = OpFamily::Block, .domain = microsoftDomain, .runsOnCodes = true, .hasDynamic = true});
}

void addMovement(Registry& registry)
{
    using enum OpFamily;
    registry.add({"Reshape", "Squeeze", "Unsqueeze", "MaxPool", "Slice"},
                 {.family = Movement, .runsOnCodes = true, .commutesWithQdq = true, .runtimePropagatesQdq = true});
    registry.add({"Transpose"}, {.family = Movement,
                                 .runsOnCodes = true,
                                 .hasDynamic = true,
                                 .commutesWithQdq = true,
                                 .runtimePropagatesQdq = true});
    registry.add({"Flatten", "Resize", "Split"}, {.family = Movement, .runsOnCodes = true, .commutesWithQdq = true});
    registry.add({"Gather"}, {.family = Movement, .runsOnCodes = true, .hasDynamic = true, .commutesWithQdq = true});
    registry.add({"GatherElements", "Expand", "Tile", "DepthToSpace", "SpaceToDepth", "ReduceMax", "ReduceMin"},
                 {.family = Movement, .commutesWithQdq = true});
    registry.add({"Pad"}, {.family = Movement, .runsOnCodes = true});
    registry.add({"GlobalMaxPool", "GatherND", "TopK"}, {.family = Movement});
    registry.add({"Identity"}, {.commutesWithQdq = true, .runtimePropagatesQdq = true});
    registry.add(
        {"Concat"},
        {.family = Concat,
         .lastData = OperatorRule::allInputs,
         .qOperator = {{.op = "QLinearConcat", .firstInput = 2, .inputs = QOperatorForm::any, .outputScale = 0}}});
}

void addArithmetic(Registry& registry)
{
    using enum OpFamily;
    const auto unary = [](std::string_view op) { return OperatorRule{.family = Compute, .qOperator = {{.op = op}}}; };
    const auto binary = [](std::string_view op) {
        return OperatorRule{.family = Compute,
                            .lastData = OperatorRule::allInputs,
                            .qOperator = {{.op = op, .inputs = 2, .outputScale = 6}}};
    };
    registry.add({"Add"}, binary("QLinearAdd"));
    registry.add({"Mul"}, binary("QLinearMul"));
    registry.add({"Sigmoid"}, unary("QLinearSigmoid"));
    registry.add({"LeakyRelu"}, unary("QLinearLeakyRelu"));
    registry.add({"Softmax"}, unary("QLinearSoftmax"));
    registry.add({"AveragePool"}, unary("QLinearAveragePool"));
    registry.add({"GlobalAveragePool"}, unary("QLinearGlobalAveragePool"));
    registry.add({"Where"}, {.family = Compute,
                             .firstData = 1,
                             .lastData = 2,
                             .qOperator = {{.op = "QLinearWhere", .firstInput = 1, .inputs = 2, .outputScale = 7}}});
    registry.add({"Sub", "Div", "Pow", "PRelu", "Max", "Min", "Sum", "Mean", "GridSample", "Einsum"},
                 {.family = Compute, .lastData = OperatorRule::allInputs});
    registry.add({"ReduceMean", "ReduceSum", "ReduceProd", "CumSum", "LRN", "LpNormalization", "LpPool", "LogSoftmax"},
                 {.family = Compute});
    registry.add({"Gelu", "Elu", "Selu", "Celu", "Mish", "Softplus", "Softsign", "HardSigmoid", "HardSwish", "Tanh"},
                 {.family = Compute});
    registry.add({"Sqrt", "Reciprocal", "Exp", "Log", "Erf", "Sin", "Cos", "Tan", "Asin", "Atan"}, {.family = Compute});
    registry.add({"Sign", "Abs", "Neg", "Ceil", "Floor", "Round"}, {.family = Compute});
    registry.add({"Relu", "Clip"}, {.family = Clamp, .runsOnCodes = true});
    registry.add({"ArgMax"}, {.family = Decision, .runsOnCodes = true});
    registry.add({"ArgMin"}, {.family = Decision});
    registry.add({"Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual"}, {.family = Decision, .lastData = 1});
}

const Registry& registry()
{
    static const Registry filled = [] {
        Registry made;
        addLayers(made);
        addMovement(made);
        addArithmetic(made);
        return made;
    }();
    return filled;
}

const OperatorRule unknown;

const OperatorRule& ruleNamed(std::string_view op)
{
    const auto found = registry().rules.find(op);
    return found == registry().rules.end() ? unknown : found->second;
}

} // namespace

std::vector<std::size_t> QOperatorForm::inputSlots(std::size_t count) const
{
    std::vector<std::size_t> slots(inputs == any ? count : inputs);
    for (std::size_t input = 0; input < slots.size(); ++input)
        slots[input] = firstInput + (3 * input);
    return slots;
}

const OperatorRule& ruleFor(const Node& node)
{
    const OperatorRule& rule = ruleNamed(node.op);
    return rule.domain == node.domain ? rule : unknown;
}

std::string_view qOperatorOf(std::string_view floatOp)
{
    const auto& form = ruleNamed(floatOp).qOperator;
    return form ? form->op : std::string_view();
}

std::string_view floatOperatorOf(std::string_view qOperator)
{
    const auto found = registry().floatOperators.find(qOperator);
    return found == registry().floatOperators.end() ? std::string_view() : found->second;
}

const QOperatorForm* qOperatorForm(std::string_view qOperator)
{
    const auto& form = ruleNamed(floatOperatorOf(qOperator)).qOperator;
    return form ? &*form : nullptr;
}

bool isQOperator(std::string_view op)
{
    return op.starts_with("QLinear") || qOperatorForm(op);
}

std::size_t dataSlot(std::string_view op, std::size_t input)
{
    const QOperatorForm* form = qOperatorForm(op);
    return form ? form->firstInput + (3 * input) : std::size_t(ruleNamed(op).firstData) + input;
}

std::optional<std::size_t> weightSlot(std::string_view qOperator)
{
    const int weight = ruleNamed(floatOperatorOf(qOperator)).weight;
    return weight == OperatorRule::none ? std::nullopt : std::optional(dataSlot(qOperator, weight));
}

bool movesData(const Node& node)
{
    return ruleFor(node).commutesWithQdq;
}

bool spellOutAttributes(Node& node, const std::optional<Shape>& weight)
{
    const std::size_t before = node.attributes.size();
    const auto dilations = node.intsOr("dilations");
    if (node.op.ends_with("AveragePool") && std::ranges::count(dilations, 1) == std::ssize(dilations))
        node.attributes.erase("dilations");
    if (node.op == "QLinearConv" && weight && weight->size() > 2)
        node.attributes.try_emplace("kernel_shape", Shape(weight->begin() + 2, weight->end()));
    if (node.op == "QLinearLeakyRelu")
        node.attributes.try_emplace("alpha", 0.01F);
    if (node.op == "QLinearSoftmax")
        node.attributes.try_emplace("axis", std::int64_t(-1));
    if (node.is("Resize"))
        node.attributes.try_emplace("mode", std::string("nearest"));
    if (node.is("Resize") && node.inputs.size() > 2 && node.stringOr("mode", "") == "linear")
        node.attributes.try_emplace("coordinate_transformation_mode", std::string("half_pixel"));
    return node.attributes.size() != before;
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
