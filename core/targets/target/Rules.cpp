#include "core/targets/target/Rules.h"

#include <vector>

namespace qs {
namespace {

struct RuleText {
    RuleId rule;
    std::string_view id;
    const char* title = "";
    const char* remedy = "";
};

constexpr RuleText texts[]{
    {RuleId::Constant, "constant"},
    {RuleId::Removed, "removed"},
    {RuleId::Fused, "fused"},
    {RuleId::QuantizedKernel, "quantized-kernel"},
    {RuleId::WeightOnly, "weight-only"},
    {RuleId::NotNumeric, "not-numeric"},
    {RuleId::IoConversion, "io-conversion"},
    {RuleId::Convert, "convert"},
    {RuleId::Conversion, "conversion"},
    {RuleId::NotQuantized, "not-quantized", QT_TRANSLATE_NOOP("QuantScope", "Not quantized"),
     QT_TRANSLATE_NOOP("QuantScope", "Quantize these nodes, unless they were kept in float on purpose.")},
    {RuleId::NoQuantizedKernel, "no-quantized-kernel", QT_TRANSLATE_NOOP("QuantScope", "No quantized kernel"),
     QT_TRANSLATE_NOOP(
         "QuantScope",
         "Replace the operator by one that has a quantized kernel, or accept the conversions around it.")},
    {RuleId::InputNotQuantized, "input-not-quantized", QT_TRANSLATE_NOOP("QuantScope", "An input is not quantized"),
     QT_TRANSLATE_NOOP("QuantScope", "Put a Q/DQ pair on every data input, constants included.")},
    {RuleId::OutputNotQuantized, "output-not-quantized", QT_TRANSLATE_NOOP("QuantScope", "The output is not quantized"),
     QT_TRANSLATE_NOOP("QuantScope", "Put a Q/DQ pair on the output.")},
    {RuleId::SharedOutput, "shared-output", QT_TRANSLATE_NOOP("QuantScope", "The float output is used too"),
     QT_TRANSLATE_NOOP("QuantScope", "Give the output one QuantizeLinear, and let all its readers read behind it.")},
    {RuleId::ActivationKept, "activation-kept", QT_TRANSLATE_NOOP("QuantScope", "An activation breaks its cluster"),
     QT_TRANSLATE_NOOP(
         "QuantScope",
         "Make the output range start and end at the activation's bounds, so that the activation can go.")},
    {RuleId::ScaleMismatch, "scale-mismatch", QT_TRANSLATE_NOOP("QuantScope", "Scales differ across data movement"),
     QT_TRANSLATE_NOOP("QuantScope", "Give the input and the output the same scale and zero point.")},
    {RuleId::TypeMismatch, "type-mismatch", QT_TRANSLATE_NOOP("QuantScope", "Input and output types differ"),
     QT_TRANSLATE_NOOP("QuantScope",
                       "Use one type around the operator, and change types with a DQ → Q pair beside it.")},
    {RuleId::Int8FanOut, "int8-fan-out", QT_TRANSLATE_NOOP("QuantScope", "An int8 tensor has several readers"),
     QT_TRANSLATE_NOOP("QuantScope", "Use uint8 activations, or set session.qdqisint8allowed to 1.")},
    {RuleId::Int8Unconverted, "int8-unconverted", QT_TRANSLATE_NOOP("QuantScope", "An int8 tensor cannot become uint8"),
     QT_TRANSLATE_NOOP("QuantScope", "Use uint8 activations.")},
    {RuleId::UnsupportedType, "unsupported-type", QT_TRANSLATE_NOOP("QuantScope", "Unsupported type"),
     QT_TRANSLATE_NOOP("QuantScope", "Quantize these tensors to a type that the target has.")},
    {RuleId::WeightType, "weight-type", QT_TRANSLATE_NOOP("QuantScope", "Unsupported weight type"),
     QT_TRANSLATE_NOOP("QuantScope", "Quantize the weights to a type that goes with the activations.")},
    {RuleId::BiasForm, "bias-form", QT_TRANSLATE_NOOP("QuantScope", "The bias is in the wrong form"),
     QT_TRANSLATE_NOOP("QuantScope", "Store the bias as int32 behind a DequantizeLinear, with beta folded into it.")},
    {RuleId::OperatorVersion, "operator-version",
     QT_TRANSLATE_NOOP("QuantScope", "The opset keeps an operator from fusing"),
     QT_TRANSLATE_NOOP("QuantScope", "Write the model with an opset from 13 to 21.")},
    {RuleId::ComputedParameters, "computed-parameters", QT_TRANSLATE_NOOP("QuantScope", "Parameters are not constant"),
     QT_TRANSLATE_NOOP("QuantScope",
                       "Store scales, zero points and weights as initializers that are not also graph inputs.")},
    {RuleId::NegativeScale, "negative-scale", QT_TRANSLATE_NOOP("QuantScope", "A scale is not positive"),
     QT_TRANSLATE_NOOP("QuantScope", "Use positive scales, with which the largest code is the largest value.")},
    {RuleId::WeightOnlyForm, "weight-only-form",
     QT_TRANSLATE_NOOP("QuantScope", "Quantized weights are expanded to float"),
     QT_TRANSLATE_NOOP("QuantScope", "Store the weights in the form that the target's weight-only kernel takes. Where "
                                     "it has none, quantize the activations too.")},
    {RuleId::FloatWeight, "float-weight", QT_TRANSLATE_NOOP("QuantScope", "A weight is not quantized"),
     QT_TRANSLATE_NOOP("QuantScope", "Quantize these weights too, unless they were kept in float on purpose.")},
    {RuleId::DecomposedGelu, "decomposed-gelu",
     QT_TRANSLATE_NOOP("QuantScope", "GELU is spelled out in small operators"),
     QT_TRANSLATE_NOOP("QuantScope", "Fuse them into one Gelu.")},
    {RuleId::DecomposedLayerNorm, "decomposed-layer-norm",
     QT_TRANSLATE_NOOP("QuantScope", "Layer normalization is spelled out in small operators"),
     QT_TRANSLATE_NOOP("QuantScope", "Fuse them into one LayerNormalization.")},
    {RuleId::InvalidScales, "invalid-scales", QT_TRANSLATE_NOOP("QuantScope", "Scales do not fit their tensor"),
     QT_TRANSLATE_NOOP("QuantScope", "Give the node positive scales, and the axis along which they run.")},
    {RuleId::OpsetTooOld, "opset-too-old", QT_TRANSLATE_NOOP("QuantScope", "The opset is too old for these scales"),
     QT_TRANSLATE_NOOP("QuantScope", "Raise the model's opset.")},
    {RuleId::BiasScale, "bias-scale", QT_TRANSLATE_NOOP("QuantScope", "A bias has the wrong scale"),
     QT_TRANSLATE_NOOP("QuantScope", "Requantize each bias with the scale of its input times that of its weight.")},
    {RuleId::ChannelAxis, "channel-axis", QT_TRANSLATE_NOOP("QuantScope", "Scales run along the wrong axis"),
     QT_TRANSLATE_NOOP("QuantScope", "Quantize the weight along its output channels, or per tensor.")},
    {RuleId::WeightZeroPoints, "weight-zero-points", QT_TRANSLATE_NOOP("QuantScope", "Unsupported weight zero points"),
     QT_TRANSLATE_NOOP("QuantScope", "Quantize the weights symmetrically.")},
    {RuleId::BlockedWeight, "blocked-weight", QT_TRANSLATE_NOOP("QuantScope", "Unsupported blocks"),
     QT_TRANSLATE_NOOP("QuantScope", "Quantize the weight per channel, or in blocks that the target takes.")},
    {RuleId::PerChannelActivation, "per-channel-activation",
     QT_TRANSLATE_NOOP("QuantScope", "Several scales where one is needed"),
     QT_TRANSLATE_NOOP("QuantScope", "Give the tensor a single scale.")},
    {RuleId::ClipOvershoot, "clip-overshoot", QT_TRANSLATE_NOOP("QuantScope", "A range just overshoots its Clip"),
     QT_TRANSLATE_NOOP("QuantScope", "Remove the Clip, which changes no value.")},
    {RuleId::VectorScale, "vector-scale", QT_TRANSLATE_NOOP("QuantScope", "A single scale is not a scalar"),
     QT_TRANSLATE_NOOP(
         "QuantScope",
         "Store single scales and zero points with rank 0, and put no two Q/DQ pairs of one type in a row.")},
    {RuleId::SharedWeight, "shared-weight",
     QT_TRANSLATE_NOOP("QuantScope", "A shared int8 constant breaks x64quantprecision"),
     QT_TRANSLATE_NOOP("QuantScope", "Store the weights as uint8, and leave the session option off.")},
    {RuleId::Saturation, "saturation", QT_TRANSLATE_NOOP("QuantScope", "8-bit products can saturate"),
     QT_TRANSLATE_NOOP("QuantScope", "Use 7-bit or uint8 weights.")},
    {RuleId::SoftmaxOverflow, "softmax-overflow", QT_TRANSLATE_NOOP("QuantScope", "An integer Softmax overflows"),
     QT_TRANSLATE_NOOP("QuantScope",
                       "Give its output the range from 0 to 1. Over an axis of length 1, keep it in float.")},
    {RuleId::SoftmaxWrap, "softmax-wrap", QT_TRANSLATE_NOOP("QuantScope", "An int8 Softmax wraps around"),
     QT_TRANSLATE_NOOP("QuantScope",
                       "Give its output a range that reaches 1, such as that of the scale 1/255, or use uint8.")},
    {RuleId::Extrapolation, "resize-extrapolation",
     QT_TRANSLATE_NOOP("QuantScope", "A Resize extrapolates with the wrong value"),
     QT_TRANSLATE_NOOP("QuantScope", "Keep the Resize in float, or keep its region inside the input.")},
    {RuleId::PoolOverhang, "pool-overhang",
     QT_TRANSLATE_NOOP("QuantScope", "An AveragePool divides its last windows wrongly"),
     QT_TRANSLATE_NOOP("QuantScope", "Keep the AveragePool in float, or pad its input so that the windows fit.")},
    {RuleId::MissingZeroPoint, "missing-zero-point", QT_TRANSLATE_NOOP("QuantScope", "A zero point is left out"),
     QT_TRANSLATE_NOOP("QuantScope", "Write the zero points out, which changes no value.")},
    {RuleId::StatedType, "stated-type", QT_TRANSLATE_NOOP("QuantScope", "A QuantizeLinear insists on int8"),
     QT_TRANSLATE_NOOP("QuantScope",
                       "Make the activations uint8, or set the session option session.qdqisint8allowed.")},

    {RuleId::VersionTooNew, "version-too-new", QT_TRANSLATE_NOOP("QuantScope", "The file is too new for this release"),
     QT_TRANSLATE_NOOP("QuantScope", "Lower the opset or the IR version, or deploy on a newer release.")},
    {RuleId::Unasked, "unasked", QT_TRANSLATE_NOOP("QuantScope", "Only the vendor's compiler can tell"),
     QT_TRANSLATE_NOOP("QuantScope",
                       "Verify with your own installation of the toolkit, or import the log of a verbose build.")},
    {RuleId::DynamicShape, "dynamic-shape", QT_TRANSLATE_NOOP("QuantScope", "A shape is not fixed"),
     QT_TRANSLATE_NOOP("QuantScope", "Pin every dynamic dimension to a size.")},
    {RuleId::UnsupportedOperator, "unsupported-operator", QT_TRANSLATE_NOOP("QuantScope", "Unsupported operator"),
     QT_TRANSLATE_NOOP("QuantScope", "Replace the operator, or move it to the start or the end of the model.")},
    {RuleId::QOperatorFormat, "qoperator-format", QT_TRANSLATE_NOOP("QuantScope", "QOperator nodes are not supported"),
     QT_TRANSLATE_NOOP("QuantScope", "Use the QDQ format.")},
    {RuleId::QdqFormat, "qdq-format", QT_TRANSLATE_NOOP("QuantScope", "QDQ clusters are not fused"),
     QT_TRANSLATE_NOOP("QuantScope", "Use the QOperator format.")},
    {RuleId::ControlFlow, "control-flow", QT_TRANSLATE_NOOP("QuantScope", "Inside control flow"),
     QT_TRANSLATE_NOOP("QuantScope", "Export the branch or loop body as a model of its own.")},
    {RuleId::LonePerChannel, "lone-per-channel", QT_TRANSLATE_NOOP("QuantScope", "A per-channel Q or DQ stands alone"),
     QT_TRANSLATE_NOOP("QuantScope", "Make its operator a quantized unit, or give the tensor a single scale.")},
    {RuleId::LoneConversion, "lone-conversion",
     QT_TRANSLATE_NOOP("QuantScope", "A Q or DQ is alone between host nodes"),
     QT_TRANSLATE_NOOP("QuantScope", "Mend the nodes around it.")},
    {RuleId::HostKernel, "host-kernel", QT_TRANSLATE_NOOP("QuantScope", "The quantized kernel runs on the host"),
     QT_TRANSLATE_NOOP("QuantScope", "Replace the operator, or move it to the start or the end of the model.")},
    {RuleId::ZeroPoint, "zero-point", QT_TRANSLATE_NOOP("QuantScope", "A zero point is not 0"),
     QT_TRANSLATE_NOOP("QuantScope", "Quantize symmetrically, to int8.")},
    {RuleId::IntegerBias, "integer-bias", QT_TRANSLATE_NOOP("QuantScope", "A bias is stored as int32"),
     QT_TRANSLATE_NOOP("QuantScope", "Keep the biases in float.")},
    {RuleId::Limit, "operator-limit", QT_TRANSLATE_NOOP("QuantScope", "An operator is outside the target's limits"),
     QT_TRANSLATE_NOOP("QuantScope", "Change the operator so that it stays within the limit.")},
};

const RuleText& textOf(RuleId rule)
{
    return *std::ranges::find(texts, rule, &RuleText::rule);
}

} // namespace

std::span<const Spelling<RuleId>> spellings(RuleId)
{
    static const auto all = [] {
        std::vector<Spelling<RuleId>> list;
        for (const RuleText& text : texts)
            list.push_back({text.rule, text.id});
        return list;
    }();
    return all;
}

QString titleOf(RuleId rule)
{
    return Tr::tr(textOf(rule).title);
}

QString remedyOf(RuleId rule)
{
    return Tr::tr(textOf(rule).remedy);
}

} // namespace qs
