#include "core/graph/operators/QOperatorForm.h"

namespace qs {
namespace {

constexpr std::pair<std::string_view, std::string_view> twins[]{
    {"Conv", "QLinearConv"},
    {"MatMul", "QLinearMatMul"},
    {"Gemm", "QGemm"},
    {"Add", "QLinearAdd"},
    {"Mul", "QLinearMul"},
    {"Sigmoid", "QLinearSigmoid"},
    {"LeakyRelu", "QLinearLeakyRelu"},
    {"Softmax", "QLinearSoftmax"},
    {"AveragePool", "QLinearAveragePool"},
    {"GlobalAveragePool", "QLinearGlobalAveragePool"},
    {"Concat", "QLinearConcat"},
    {"Where", "QLinearWhere"},
};

} // namespace

std::string_view quantizedTwinOf(std::string_view op)
{
    for (const auto& [plain, quantized] : twins)
        if (plain == op)
            return quantized;
    return {};
}

std::string_view floatTwinOf(std::string_view op)
{
    for (const auto& [plain, quantized] : twins)
        if (quantized == op)
            return plain;
    return {};
}

QOperatorLayout layoutOf(std::string_view floatOp, std::size_t dataInputs)
{
    if (floatOp == "Conv")
        return {{0, 3}, 6, 8};
    if (floatOp == "Gemm")
        return {{0, 3}, 7, 6};
    if (floatOp == "MatMul" || floatOp == "Add" || floatOp == "Mul")
        return {{0, 3}, 6};
    if (floatOp == "Where")
        return {{1, 4}, 7};
    if (floatOp != "Concat")
        return {{0}, 3};
    QOperatorLayout layout;
    for (std::size_t input = 0; input < dataInputs; ++input)
        layout.inputs.push_back(2 + 3 * input);
    return layout;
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

} // namespace qs
