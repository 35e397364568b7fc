// The selectors fuse by types and edges alone, and the kernel then meets parameters that it refuses or gets wrong. Each
// check here is one such fault of ONNX Runtime 1.24. The code behind them, in onnxruntime/:
//
//     core/providers/cpu/quantization/qlinearconv.cc     the zero points, axis and bias scale of a weight
//     contrib_ops/cpu/quantization/qlinear_softmax.cc    overflow and wrap-around
//     core/mlas/lib/platform.cpp                         picks the uint8 × int8 kernels that saturate
#include "core/targets/engines/OrtCpuFaults.h"

#include "core/graph/operators/Pooling.h"
#include "core/targets/replay/OrtRewrites.h"

namespace qs::replay {
namespace {

std::optional<Judgement> checkSaturation(const Op& op, DataType input, const Value* weight)
{
    if (input != DataType::UInt8 || !weight || weight->type != DataType::Int8 || !weight->shape)
        return std::nullopt;
    // Depthwise kernels widen before they add.
    const Shape& shape = *weight->shape;
    if (op.type != "ConvInteger" && shape.size() > 2 && shape[1] == 1 && shape[0] == op.intOr("group", 1) &&
        op.type.ends_with("Conv"))
        return std::nullopt;

    const Range codes = codeBounds(*weight).value_or(Range{-128, 127});
    if (codes.magnitude() <= largestSafeWeight)
        return std::nullopt;
    return Judgement{.status = Status::Integer,
                     .rule = RuleId::Saturation,
                     .reason =
                         Tr::tr("It runs on integers, but its int8 weights reach %1. Without VNNI, x86 adds pairs of "
                                "uint8 × int8 products in 16 bits, which large inputs overflow once weights pass 64.")
                             .arg(double(codes.magnitude())),
                     .fix = weight->isConstant ? std::optional(FixKind::UnsignedWeights) : std::nullopt};
}

std::optional<Judgement> checkWeightZeroPoints(const Value* zero, const TargetTable& table)
{
    const Range zeros = zero && zero->data ? zero->data->bounds() : Range{};
    if (zeros.min == zeros.max || table.mended.contains(RuleId::WeightZeroPoints))
        return std::nullopt;
    return Judgement{
        .status = Status::Rejected,
        .rule = RuleId::WeightZeroPoints,
        .reason =
            Tr::tr("The zero points of its weight run from %1 to %2, and QLinearConv fails unless they are all equal.")
                .arg(double(zeros.min))
                .arg(double(zeros.max))};
}

std::optional<Judgement> checkWeight(const Op& op, const Op& weight, const TargetTable& table)
{
    const Parameters parameters(weight);
    // One block to a column is a scale for each channel, to the kernel that writes floats.
    const bool isOneBlock =
        parameters.scale->shape.value_or(Shape()).size() == 2 && parameters.scale->shape->front() == 1;
    if (parameters.blockSize > 0 &&
        !(isOneBlock && op.type == "MatMul" && !(op.soleConsumer() && op.soleConsumer()->isQuantize)))
        return Judgement{
            .status = Status::Rejected,
            .rule = RuleId::BlockedWeight,
            .reason = Tr::tr("The cluster fuses although its weight is in blocks of %1, and the kernel then fails.")
                          .arg(parameters.blockSize)};
    if (auto judgement = checkChannelAxis(op, weight, Status::Unsafe))
        return judgement;
    if (auto judgement = op.type == "Conv" ? checkWeightZeroPoints(parameters.zero, table) : std::nullopt)
        return judgement;
    if (op.type == "Gemm" && !parameters.zero && !parameters.isPerTensor() &&
        !table.mended.contains(RuleId::MissingZeroPoint))
        return Judgement{.status = Status::Rejected,
                         .rule = RuleId::MissingZeroPoint,
                         .reason = Tr::tr("Its weight has a scale for each channel and no zero point. The runtime "
                                          "makes up a single one, which QGemm then refuses."),
                         .fix = FixKind::WriteZeroPoints};
    return checkBiasScale(op);
}

/// Later releases look before they fuse.
bool isRefusedBySelector(const Op& op, RuleId rule, int release)
{
    if (rule == RuleId::BiasScale)
        return release >= 27;
    if (op.type == "Gemm")
        return release >= 28 && (rule == RuleId::ChannelAxis || rule == RuleId::BlockedWeight);
    return op.type == "MatMul" && op.soleConsumer() && op.soleConsumer()->isQuantize && release >= 32 &&
           rule == RuleId::ChannelAxis;
}

/// The runtime makes up the zero points that are left out, and gives an output's the type uint8.
std::optional<Judgement> checkOmittedZeroPoints(const NodeUnit& unit, const TargetTable& table)
{
    const Op& op = *unit.main;
    const auto isOmitted = [](const Op* conversion) { return !conversion->input(2); };
    const bool isOutputOmitted = std::ranges::any_of(unit.quantizers, isOmitted);
    if (op.type == "Gemm" && ortRelease(table) >= 28 &&
        (isOutputOmitted || isOmitted(op.dequantizer(0)) || isOmitted(op.dequantizer(1))))
        return Judgement{.rule = RuleId::MissingZeroPoint,
                         .reason = Tr::tr("The runtime fuses a Gemm only where all zero points are written out."),
                         .fix = FixKind::WriteZeroPoints};
    if (isOutputOmitted && unit.type == DataType::Int8 && !table.support(op.type)->unit.equalParameters)
        return Judgement{
            .status = Status::Rejected,
            .rule = RuleId::MissingZeroPoint,
            .reason = Tr::tr(
                "Its int8 output has no zero point. The runtime makes up one of uint8, which the kernel then refuses."),
            .fix = FixKind::WriteZeroPoints};
    return std::nullopt;
}

/// Three kernels refuse a scale or zero point of the shape [1].
std::optional<Judgement> checkScalars(const Op& op, std::initializer_list<const Value*> parameters)
{
    const std::string_view type = floatOperatorOf(op.type).empty() ? op.type : floatOperatorOf(op.type);
    for (const Value* value : parameters) {
        if ((type != "Add" && type != "Mul" && type != "AveragePool") || !value || value->shape != Shape{1})
            continue;
        return Judgement{.status = Status::Rejected,
                         .rule = RuleId::VectorScale,
                         .reason = value->name.empty()
                                       ? Tr::tr("The runtime merges two Q/DQ pairs beside it into one whose scale has "
                                                "the shape [1], and the quantized %1 then refuses that scale.")
                                             .arg(qstr(type))
                                       : Tr::tr("“%1” has the shape [1], and the quantized %2 takes only scalars.")
                                             .arg(qstr(value->name), qstr(type)),
                         .fix = FixKind::ScalarScales};
    }
    return std::nullopt;
}

/// How many values share one sum. Before opset 13, that is all from the axis on.
std::optional<double> softmaxLength(const Op& op)
{
    const bool flattens = (op.type == "Softmax" ? op.opset : op.intOr("opset", 13)) < 13;
    const Shape shape = op.input(0)->shape.value_or(Shape());
    const std::int64_t given = op.intOr("axis", flattens ? 1 : -1);
    const std::int64_t axis = given < 0 ? given + std::ssize(shape) : given;
    if (axis < 0 || axis >= std::ssize(shape))
        return std::nullopt;
    double length = 1;
    for (const std::int64_t size : std::span(shape).subspan(axis, flattens ? std::dynamic_extent : 1)) {
        if (size < 1)
            return std::nullopt;
        length *= double(size);
    }
    return length;
}

/// The kernel looks up exponentials that it has scaled to e⁻⁵ / length of the largest float, and multiplies them by
/// the whole part of 1 / scale before it divides by their sum. Its int8 form then clamps the code at 255, not at 127.
std::optional<Judgement> checkSoftmax(const Op& op, const Value* inputScale, const Value* outputScale,
                                      const Value* outputZero, DataType type, const TargetTable& table)
{
    const auto scale = scalarOf(outputScale);
    if (!scale || !(*scale > 0))
        return std::nullopt;
    const double steps = std::floor(1 / float(*scale));
    const auto length = softmaxLength(op);
    if (length && steps > std::exp(5) * *length && !table.mended.contains(RuleId::SoftmaxOverflow))
        return Judgement{.status = Status::Unsafe,
                         .rule = RuleId::SoftmaxOverflow,
                         .reason = Tr::tr("Over an axis of length %1, the kernel overflows at output scales below "
                                          "1/%2, and this one is 1/%3.")
                                       .arg(qint64(*length))
                                       .arg(qint64(std::exp(5) * *length))
                                       .arg(steps)};

    const double wrapsAbove = (127.5 - scalarOf(outputZero).value_or(0)) / steps;
    const double widestGap = 255 * scalarOf(inputScale).value_or(INFINITY);
    const double reachable = 1 / (1 + ((length.value_or(2) - 1) * std::exp(-widestGap)));
    if (type != DataType::Int8 || reachable <= wrapsAbove || table.mended.contains(RuleId::SoftmaxWrap))
        return std::nullopt;
    return Judgement{.status = Status::Unsafe,
                     .rule = RuleId::SoftmaxWrap,
                     .reason = Tr::tr("A probability above %1 is past the output's range, and the int8 kernel wraps it "
                                      "around to a low one.")
                                   .arg(wrapsAbove, 0, 'g', 3)};
}

/// The runtime drops the DQ and the Q, and the kernel then takes the extrapolation value for a code.
std::optional<Judgement> checkExtrapolation(const Op& op, const Parameters& parameters)
{
    if (op.node->stringOr("coordinate_transformation_mode", "") != "tf_crop_and_resize" ||
        !parameters.areKnownScalars())
        return std::nullopt;
    if (const Value* region = op.input(1); region && region->data && isFloat(region->type) &&
                                           region->data->bounds().min >= 0 && region->data->bounds().max <= 1)
        return std::nullopt;
    const float wanted = op.floatOr("extrapolation_value", 0);
    const float actual = (std::trunc(wanted) - float(parameters.zeroValue())) * parameters.scaleValue();
    if (std::abs(actual - wanted) <= parameters.scaleValue())
        return std::nullopt;
    return Judgement{.status = Status::Unsafe,
                     .rule = RuleId::Extrapolation,
                     .reason =
                         Tr::tr("Outside its input it should give %1. The runtime resizes the codes and takes that "
                                "value for a code, so it gives %2.")
                             .arg(double(wanted))
                             .arg(double(actual))};
}

/// Before opset 19 the float kernel does the same, so that quantizing changes nothing.
std::optional<Judgement> checkOverhang(const Op& op)
{
    if (op.opset < 19 || !op.input(0) || !countsOverhang(*op.node, op.input(0)->shape.value_or(Shape())))
        return std::nullopt;
    return Judgement{.status = Status::Unsafe,
                     .rule = RuleId::PoolOverhang,
                     .reason =
                         Tr::tr("With ceil_mode its last windows can hang over the edge. With count_include_pad the "
                                "integer kernel divides them by the whole kernel's size, so they come out too small.")};
}

} // namespace

std::vector<const Op*> activationConversions(const Op& op, const UnitShape& shape)
{
    std::vector<const Op*> conversions;
    for (std::size_t slot = 0; slot < op.inputs.size(); ++slot)
        if (op.dequantizer(slot) && slot != shape.bias && (slot != shape.weight || !op.input(slot)->isWeight()))
            conversions.push_back(op.dequantizer(slot));
    for (const Value* output : op.outputs)
        if (output && output->soleConsumer() && output->soleConsumer()->isQuantize)
            conversions.push_back(output->soleConsumer());
    return conversions;
}

std::optional<Judgement> checkFused(const NodeUnit& unit, const UnitShape& shape, const TargetTable& table)
{
    const Op& op = *unit.main;
    if (unit.activation && !table.mended.contains(RuleId::ClipOvershoot))
        return Judgement{.status = Status::Rejected,
                         .rule = RuleId::ClipOvershoot,
                         .reason =
                             Tr::tr("The range of “%1” (%2) passes a bound of “%3” by less than half a step. The "
                                    "runtime fuses the cluster but keeps the %4, and fails to load the model.")
                                 .arg(unit.quantizers.front()->name(), Parameters(*unit.quantizers.front()).text(),
                                      unit.activation->name(), qstr(unit.activation->type)),
                         .fix = FixKind::FoldActivation};
    if (auto judgement = checkOmittedZeroPoints(unit, table))
        return judgement;
    const Op* weight = shape.weight ? op.dequantizer(*shape.weight) : nullptr;
    for (const Op* conversion : activationConversions(op, shape))
        if (const Parameters parameters(*conversion); conversion != weight && !parameters.isPerTensor())
            return Judgement{
                .status = Status::Rejected,
                .rule = RuleId::PerChannelActivation,
                .reason =
                    Tr::tr("The cluster fuses although “%1” has scales of the shape %2, and the kernel takes only one.")
                        .arg(qstr(parameters.codes->name), shapeText(*parameters.scale->shape))};
    for (const Op* conversion : activationConversions(op, shape))
        if (auto judgement = checkScalars(op, {conversion->input(1), conversion->input(2)})) {
            if (table.mended.contains(RuleId::VectorScale) && op.type != "AveragePool") {
                judgement->status = Status::Float;
                judgement->reason =
                    Tr::tr("A scale or zero point beside it has the shape [1], so the runtime leaves it in float.");
            }
            return judgement;
        }
    if (const auto scale = scalarOf(unit.dequantizers.front()->input(1));
        scale <= 0 && scale && isOneOf(op.type, {"MaxPool", "ReduceMax", "ReduceMin"}))
        return Judgement{.rule = RuleId::NegativeScale,
                         .reason =
                             Tr::tr("Its scale is %1, so the largest code is not the largest value.").arg(*scale)};
    if (const auto scale = scalarOf(unit.dequantizers.front()->input(1)); scale && *scale < 0 && op.type == "Softmax")
        return Judgement{.status = table.mended.contains(RuleId::NegativeScale) ? Status::Float : Status::Unsafe,
                         .rule = RuleId::NegativeScale,
                         .reason =
                             Tr::tr("Its scale is %1, so the largest code is not the largest value.").arg(*scale)};
    if (auto judgement = checkLimits(op, Form::Qdq, table))
        return judgement;
    if (op.type == "Softmax")
        return checkSoftmax(op, op.dequantizer(0)->input(1), Parameters(*unit.quantizers.front()).scale,
                            Parameters(*unit.quantizers.front()).zero, unit.type, table);
    if (op.type == "AveragePool")
        return checkOverhang(op);
    if (op.type == "Resize")
        return checkExtrapolation(op, Parameters(*unit.quantizers.front()));
    if (auto judgement = weight ? checkWeight(op, *weight, table) : std::nullopt) {
        if (isRefusedBySelector(op, judgement->rule, ortRelease(table)))
            *judgement = {.rule = judgement->rule,
                          .reason = Tr::tr("The kernel would misread the scales of its weight or its bias, so the "
                                           "runtime leaves it in float."),
                          .fix = judgement->fix};
        return judgement;
    }
    return weight && table.has(Trait::Saturates) ? checkSaturation(op, unit.type, weight->input(0)) : std::nullopt;
}

std::optional<Judgement> checkIntegerOperator(const Op& op, const OperatorSupport* support, const TargetTable& table)
{
    const Value* weight = support && support->unit.weight ? op.input(*support->unit.weight) : nullptr;
    std::optional<Judgement> judgement = checkLimits(op, Form::Integer, table);
    if (!judgement && !floatOperatorOf(op.type).empty())
        judgement = checkScalars(op, {op.input(1), op.input(2), op.input(4), op.input(5), op.input(6), op.input(7)});
    if (!judgement && op.type == "QLinearConv")
        judgement = checkWeightZeroPoints(op.input(5), table);
    if (!judgement && op.type == "QLinearAveragePool")
        judgement = checkOverhang(op);
    if (!judgement && op.type == "QLinearSoftmax" && op.input(0))
        judgement = checkSoftmax(op, op.input(1), op.input(3), op.input(4), op.input(0)->type, table);
    if (!judgement && table.has(Trait::Saturates) && op.input(0))
        judgement = checkSaturation(op, isFloat(op.input(0)->type) ? DataType::UInt8 : op.input(0)->type, weight);
    return judgement;
}

} // namespace qs::replay
