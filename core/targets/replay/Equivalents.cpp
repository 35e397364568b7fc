// Identities that write an operator in others, for a target that lacks it:
//
//     Mish(x) = x · Tanh(Softplus(x))       HardSwish(x) = x · HardSigmoid(x)       Tan(x) = Sin(x) / Cos(x)
//
// The diagnosis offers them and the fix writes them, from this one list.
#include "core/targets/replay/Equivalents.h"

#include "core/graph/rewrite/IntegerForms.h"

namespace qs {
namespace {

using Steps = std::vector<EquivalentStep>;
using Result = EquivalentStep::Result;

Steps celuSteps(const std::string& x, float alpha)
{
    if (alpha == 1)
        return {{"Elu", {x}}};
    // A negative alpha would swap the two halves of Elu.
    return alpha > 0 ? Steps{{"Mul", {x, 1 / alpha}}, {"Elu", {Result{0}}}, {"Mul", {Result{1}, alpha}}} : Steps();
}

Steps sumSteps(const Node& node)
{
    if (node.inputs.size() < 2)
        return {};
    Steps steps{{"Add", {node.input(0), node.input(1)}}};
    for (const std::string& input : node.inputs | std::views::drop(2))
        steps.push_back({"Add", {Result{steps.size() - 1}, input}});
    if (node.is("Mean"))
        steps.push_back({"Mul", {Result{steps.size() - 1}, 1 / float(node.inputs.size())}});
    return steps;
}

Steps stepsOf(const Node& node)
{
    const std::string& x = node.input(0);
    if (node.is("Celu"))
        return celuSteps(x, node.floatOr("alpha", 1));
    if (node.is("Selu"))
        return {{"Elu", {x}, {{"alpha", node.floatOr("alpha", 1.6732632F)}}},
                {"Mul", {Result{0}, node.floatOr("gamma", 1.0507010F)}}};
    if (node.is("Mish"))
        return {{"Softplus", {x}}, {"Tanh", {Result{0}}}, {"Mul", {x, Result{1}}}};
    if (node.is("HardSwish"))
        return {{"HardSigmoid", {x}, {{"alpha", 1.0F / 6}, {"beta", 0.5F}}}, {"Mul", {x, Result{0}}}};
    if (node.is("Softsign"))
        return {{"Abs", {x}}, {"Add", {Result{0}, 1.0F}}, {"Div", {x, Result{1}}}};
    if (node.is("Tan"))
        return {{"Sin", {x}}, {"Cos", {x}}, {"Div", {Result{0}, Result{1}}}};
    if (node.is("Neg"))
        return {{"Mul", {x, -1.0F}}};
    if (node.is("Reciprocal"))
        return {{"Div", {1.0F, x}}};
    return node.is("Sum") || node.is("Mean") ? sumSteps(node) : Steps();
}

} // namespace

std::vector<EquivalentStep> equivalentOf(const Node& node, DataType type, const TargetTable& table)
{
    if (!isFloat(type) || table.runs(node.op, Form::Float))
        return {};
    const Steps steps = stepsOf(node);
    const auto runs = [&](const EquivalentStep& step) { return table.runs(step.op, Form::Float); };
    return std::ranges::all_of(steps, runs) ? steps : Steps();
}

bool canJoinIntegerChain(const Node& node, const GraphIndex& index, const TargetTable& table)
{
    const auto operators = integerFormOf(node, index);
    const Node* before = operators.empty() ? nullptr : index.producer(node.input(0));
    const Node* after = operators.empty() ? nullptr : index.soleConsumer(node.output());
    if (!before || !before->isDequantize() || !after || !after->isQuantize() || table.runs(node.op, Form::Qdq))
        return false;
    const auto input = QuantizationParameters::ofIntegers(*before, index);
    const auto output = QuantizationParameters::ofIntegers(*after, index);
    return input && output && input->isSingle() && output->isSingle() && input->type() == output->type() &&
           bitWidth(input->type()) == 8 &&
           std::ranges::all_of(operators, [&](std::string_view op) { return table.runs(op, Form::Qdq); });
}

} // namespace qs
