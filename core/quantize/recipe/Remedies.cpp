#include "core/quantize/recipe/Remedies.h"

namespace qs {

Recipe withRemedy(Recipe recipe, const Remedy& remedy, const Scheme& scheme)
{
    const auto choose = [&](std::span<const std::string> nodes, const Choices& choices) {
        for (const std::string& node : nodes)
            recipe.nodes[node] = recipe.nodes[node].overlaid(choices);
    };
    const auto calibrateBy = [&](Method method) {
        recipe.tensors[remedy.tensor].method = method;
        recipe.tensors[remedy.tensor].range.reset();
    };
    // The node with the weights comes first.
    const auto main = std::span(remedy.nodes).first(std::min<std::size_t>(remedy.nodes.size(), 1));
    switch (remedy.kind) {
    case Remedy::Kind::ReducedRange: choose(main, {.reducedRange = true}); break;
    case Remedy::Kind::Widen: choose(remedy.nodes, scheme.wider); break;
    case Remedy::Kind::FullRange: calibrateBy(Method::MinMax); break;
    case Remedy::Kind::NarrowRange: calibrateBy(Method::Mse); break;
    case Remedy::Kind::FinerWeights:
        choose(main, {.weights = DataType::Int8, .granularity = Granularity()});
        recipe.recovery[Recovery::WeightRounding] = true;
        break;
    }
    return recipe;
}

} // namespace qs
