#include "core/present/picture/Annotations.h"

#include "core/quantize/emit/Quantizer.h"

#include <array>

namespace qs {

PlannedTypes plannedTypesOf(const Quantized& quantized)
{
    PlannedTypes types;
    for (const auto& [name, settings] : quantized.nodes) {
        PlannedTypes::OfNode& node = types.nodes[name];
        if (settings.format != Format::Float)
            node.weights = settings.weights;
        if (isAheadOfTime(settings.format))
            node.activations = settings.activations;
    }
    for (const auto& [name, tensor] : quantized.tensors)
        types.tensors.emplace(name, tensor.type);
    return types;
}

std::span<const Spelling<Coloring>> spellings(Coloring)
{
    static constexpr std::array<Spelling<Coloring>, 8> words{{{Coloring::Operator, "operator"},
                                                              {Coloring::Status, "status"},
                                                              {Coloring::Precision, "precision"},
                                                              {Coloring::Macs, "macs"},
                                                              {Coloring::Size, "size"},
                                                              {Coloring::Error, "error"},
                                                              {Coloring::Latency, "latency"},
                                                              {Coloring::Figures, "figures"}}};
    return words;
}

QString titleOf(Coloring coloring)
{
    switch (coloring) {
    case Coloring::Operator: return Tr::tr("Operator");
    case Coloring::Status: return Tr::tr("Target status");
    case Coloring::Precision: return Tr::tr("Precision");
    case Coloring::Macs: return Tr::tr("MACs");
    case Coloring::Size: return Tr::tr("Size");
    case Coloring::Error: return Tr::tr("Error");
    case Coloring::Figures: return Tr::tr("Your figures");
    case Coloring::Latency: break;
    }
    return Tr::tr("Latency");
}

} // namespace qs
