#pragma once

#include "core/base/Spelling.h"

#include <span>

namespace qs {

/// The rewrites of an already quantized file, in the order in which they are tried.
enum class FixKind {
    PinDimensions,
    FreezeInitializers,
    RepairAxis,
    RaiseOpset,
    LowerVersions,
    ReplaceOperators,
    FuseGelu,
    FuseLayerNorm,
    ToQdq,
    ScalarScales,
    WriteZeroPoints,
    AddRanges,
    FoldActivation,
    AlignScales,
    RepairBias,
    IntegerChains,
    UnsignedActivations,
    SignedActivations,
    SymmetricActivations,
    UnsignedWeights,
    FloatBias,
    TidyAttributes,
    ToQOperator,
};
std::span<const Spelling<FixKind>> spellings(FixKind);

/// For a button or an undo step: "Convert to QDQ".
QString titleOf(FixKind kind);

} // namespace qs
