#include "core/quantize/place/Obstacles.h"

#include "core/graph/operators/Operators.h"
#include "core/graph/operators/Pooling.h"

namespace qs {
namespace {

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
    if (node.is("Resize") && (node.intOr("antialias", 0) != 0 || node.attributes.contains("axes")))
        return Tr::tr("ONNX Runtime mishandles “antialias” and “axes” on integers");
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
    const auto input = [&] { return index.type(node.input(0)).shapeAssuming(-1); };
    if (node.is("AveragePool") && (countsOverhang(node, input()) || countsWrongPads(node, input())))
        return Tr::tr("ONNX Runtime's float and integer kernels count its padding differently");
    if (node.is("Softmax")) {
        const Shape shape = input();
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

std::optional<QString> obstacleTo(Format format, const Node& node, const GraphIndex& index)
{
    const OperatorRule& rule = ruleFor(node);
    if (rule.family == OpFamily::Other)
        return Tr::tr("there is no rule for quantizing this operator");
    if (format == Format::WeightOnly && rule.family != OpFamily::Layer && rule.family != OpFamily::Block &&
        !isLookup(node, index))
        return Tr::tr("it has no constant weight");
    if (format == Format::QOperator && !rule.hasQOperator())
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
