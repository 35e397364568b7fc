#include "core/targets/target/FixKind.h"

namespace qs {

std::span<const Spelling<FixKind>> spellings(FixKind)
{
    using enum FixKind;
    static constexpr Spelling<FixKind> all[]{{PinDimensions, "pin-dimensions"},
                                             {FreezeInitializers, "freeze-initializers"},
                                             {RepairAxis, "repair-axis"},
                                             {RaiseOpset, "raise-opset"},
                                             {LowerVersions, "lower-versions"},
                                             {ReplaceOperators, "replace-operators"},
                                             {FuseGelu, "fuse-gelu"},
                                             {FuseLayerNorm, "fuse-layer-norm"},
                                             {ToQdq, "to-qdq"},
                                             {ScalarScales, "scalar-scales"},
                                             {WriteZeroPoints, "write-zero-points"},
                                             {AddRanges, "add-ranges"},
                                             {FoldActivation, "fold-activation"},
                                             {AlignScales, "align-scales"},
                                             {RepairBias, "repair-bias"},
                                             {IntegerChains, "integer-chains"},
                                             {UnsignedActivations, "uint8-activations"},
                                             {SignedActivations, "int8-activations"},
                                             {SymmetricActivations, "symmetric"},
                                             {UnsignedWeights, "uint8-weights"},
                                             {FloatBias, "float-bias"},
                                             {TidyAttributes, "tidy-attributes"},
                                             {ToQOperator, "to-qoperator"}};
    return all;
}

QString titleOf(FixKind kind)
{
    switch (kind) {
    case FixKind::PinDimensions: return Tr::tr("Pin the dynamic dimensions");
    case FixKind::FreezeInitializers: return Tr::tr("Make the initializers constant");
    case FixKind::RepairAxis: return Tr::tr("Repair the axis of the scales");
    case FixKind::RaiseOpset: return Tr::tr("Raise the opset");
    case FixKind::LowerVersions: return Tr::tr("Lower the opset and the IR version");
    case FixKind::WriteZeroPoints: return Tr::tr("Write the zero points out");
    case FixKind::AddRanges: return Tr::tr("Calibrate the missing ranges");
    case FixKind::ReplaceOperators: return Tr::tr("Replace operators by equivalent ones");
    case FixKind::FuseGelu: return Tr::tr("Fuse GELU");
    case FixKind::FuseLayerNorm: return Tr::tr("Fuse LayerNormalization");
    case FixKind::ToQdq: return Tr::tr("Convert to QDQ");
    case FixKind::ScalarScales: return Tr::tr("Make single scales scalars");
    case FixKind::FoldActivation: return Tr::tr("Fold Relu and Clip into their ranges");
    case FixKind::AlignScales: return Tr::tr("Align scales across data movement");
    case FixKind::RepairBias: return Tr::tr("Repair the biases");
    case FixKind::IntegerChains: return Tr::tr("Rewrite with operators that have integer kernels");
    case FixKind::UnsignedActivations: return Tr::tr("Make the activations uint8");
    case FixKind::SignedActivations: return Tr::tr("Make the activations int8");
    case FixKind::SymmetricActivations: return Tr::tr("Requantize to symmetric int8");
    case FixKind::UnsignedWeights: return Tr::tr("Make the weights uint8");
    case FixKind::FloatBias: return Tr::tr("Keep the biases in float");
    case FixKind::TidyAttributes: return Tr::tr("Tidy the attributes");
    case FixKind::ToQOperator: return Tr::tr("Convert to QOperator");
    }
    return {};
}

} // namespace qs
