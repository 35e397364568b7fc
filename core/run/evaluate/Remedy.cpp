#include "core/run/evaluate/Remedy.h"

namespace qs {

Remedy remedyFor(const TensorComparison& layer)
{
    using enum Remedy::Kind;
    switch (layer.cause.value_or(Cause::UnevenChannels)) {
    case Cause::Saturation: return {ReducedRange, layer.nodes, layer.name};
    case Cause::Clipping: return {FullRange, layer.nodes, layer.name};
    case Cause::Outliers: return {NarrowRange, layer.nodes, layer.name};
    case Cause::Weights: return {FinerWeights, layer.nodes, layer.name};
    case Cause::RangeClash:
    case Cause::UnevenChannels: break;
    }
    // A tensor is rounded for as long as its maker or one of its readers is narrow.
    Remedy remedy{Widen, layer.nodes, layer.name};
    remedy.nodes.insert(remedy.nodes.end(), layer.readers.begin(), layer.readers.end());
    return remedy;
}

QString titleOf(Remedy::Kind kind)
{
    switch (kind) {
    case Remedy::Kind::ReducedRange: return Tr::tr("Use 7-bit weights");
    case Remedy::Kind::Widen: return Tr::tr("Give it more precision");
    case Remedy::Kind::FullRange: return Tr::tr("Widen the range");
    case Remedy::Kind::NarrowRange: return Tr::tr("Narrow the range");
    case Remedy::Kind::FinerWeights: return Tr::tr("Use finer weights");
    }
    return {};
}

} // namespace qs
