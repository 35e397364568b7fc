#pragma once

#include "core/base/Spelling.h"

#include <span>

namespace qs {

/// The rules that are code. Those of a target's table are all Limit, and bring their own ids.
enum class RuleId {
    // Nothing is wrong.
    Constant,
    Removed,
    Fused,
    QuantizedKernel,
    WeightOnly,
    NotNumeric,
    IoConversion,
    Convert,
    Conversion,
    // A cluster stays in float.
    NotQuantized,
    NoQuantizedKernel,
    InputNotQuantized,
    OutputNotQuantized,
    SharedOutput,
    ActivationKept,
    ScaleMismatch,
    TypeMismatch,
    Int8FanOut,
    Int8Unconverted,
    UnsupportedType,
    WeightType,
    BiasForm,
    OperatorVersion,
    ComputedParameters,
    NegativeScale,
    WeightOnlyForm,
    FloatWeight,
    DecomposedGelu,
    DecomposedLayerNorm,
    // It runs and is wrong, or fails.
    InvalidScales,
    OpsetTooOld,
    BiasScale,
    ChannelAxis,
    WeightZeroPoints,
    BlockedWeight,
    PerChannelActivation,
    ClipOvershoot,
    VectorScale,
    SharedWeight,
    Saturation,
    SoftmaxOverflow,
    SoftmaxWrap,
    Extrapolation,
    PoolOverhang,
    MissingZeroPoint,
    StatedType,
    // The target does not take it.
    VersionTooNew,
    Unasked,
    DynamicShape,
    UnsupportedOperator,
    QOperatorFormat,
    QdqFormat,
    ControlFlow,
    LonePerChannel,
    LoneConversion,
    HostKernel,
    ZeroPoint,
    IntegerBias,
    Limit,
};
std::span<const Spelling<RuleId>> spellings(RuleId);

/// Empty for the rules that are no finding.
QString titleOf(RuleId rule);
QString remedyOf(RuleId rule);

} // namespace qs
