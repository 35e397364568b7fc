#include "core/quantize/recipe/Recipe.h"

#include "core/base/System.h"

namespace qs {
namespace {

bool isInGroup(std::string_view group, std::string_view name)
{
    if (group.starts_with('/'))
        group.remove_prefix(1);
    if (group.ends_with('/'))
        group.remove_suffix(1);
    if (name.starts_with('/'))
        name.remove_prefix(1);
    return name.starts_with(group) && name.size() > group.size() &&
           (name[group.size()] == '/' || name[group.size()] == '.');
}

} // namespace

bool Rule::matches(std::string_view nodeName, std::string_view op, std::string_view scope) const
{
    const auto isOp = [op](const std::string& listed) {
        return QUtf8StringView(listed).compare(QUtf8StringView(op), Qt::CaseInsensitive) == 0;
    };
    return (ops.empty() || std::ranges::any_of(ops, isOp)) &&
           (group.empty() || isInGroup(group, nodeName) || isInGroup(group, std::string(scope) + '/')) &&
           (namePattern.empty() || os::matchesWildcards(namePattern, nodeName));
}

std::span<const Spelling<Recovery>> spellings(Recovery)
{
    using enum Recovery;
    static constexpr Spelling<Recovery> words[] = {{Equalization, "equalization"}, {BiasCorrection, "bias-correction"},
                                                   {SmoothQuant, "smoothquant"},   {WeightRounding, "weight-rounding"},
                                                   {FloatEdges, "float-edges"},    {IntegerChains, "integer-chains"},
                                                   {RangeSearch, "range-search"},  {MixedPrecision, "mixed-precision"}};
    return words;
}

QString titleOf(Recovery recovery)
{
    switch (recovery) {
    case Recovery::Equalization: return Tr::tr("Cross-layer equalization");
    case Recovery::BiasCorrection: return Tr::tr("Bias correction");
    case Recovery::SmoothQuant: return Tr::tr("SmoothQuant");
    case Recovery::WeightRounding: return Tr::tr("Compensated weight rounding");
    case Recovery::IntegerChains: return Tr::tr("Integer chains");
    case Recovery::RangeSearch: return Tr::tr("Range search");
    case Recovery::MixedPrecision: return Tr::tr("Mixed precision");
    case Recovery::FloatEdges: break;
    }
    return Tr::tr("Float edges");
}

QString descriptionOf(Recovery recovery)
{
    switch (recovery) {
    case Recovery::Equalization:
        return Tr::tr("Rescales channels between layers, so that narrow ones get their share of the steps.");
    case Recovery::BiasCorrection: return Tr::tr("Takes the mean error of the rounded weights out of the bias.");
    case Recovery::SmoothQuant: return Tr::tr("Moves the outlier channels of a MatMul's input into its weights.");
    case Recovery::WeightRounding:
        return Tr::tr("Rounds each weight so as to cancel the errors of those before it. It needs the data.");
    case Recovery::IntegerChains:
        return Tr::tr("Writes operators that have no integer kernel, such as HardSwish, in terms of ones that do.");
    case Recovery::RangeSearch:
        return Tr::tr("Clips the tensors that cause most of the error, as far as the outputs gain by it.");
    case Recovery::MixedPrecision:
        return Tr::tr("Gives the few layers that would ruin the model the target's wider type. It needs the data.");
    case Recovery::FloatEdges: break;
    }
    return Tr::tr("Leaves cheap operators in float unless they lie between integer layers.");
}

std::vector<Layer> layersFor(const Recipe& recipe, const std::string& nodeName, std::string_view op,
                             std::string_view scope)
{
    std::vector<Layer> layers{{.level = Level::Defaults, .choices = recipe.defaults}};
    for (std::size_t i = 0; i < recipe.rules.size(); ++i)
        if (recipe.rules[i].matches(nodeName, op, scope))
            layers.push_back({Level::Rule, i, recipe.rules[i].choices});
    if (const auto own = recipe.nodes.find(nodeName); own != recipe.nodes.end())
        layers.push_back({.level = Level::Node, .choices = own->second});
    return layers;
}

Choices choicesFor(const Recipe& recipe, const std::string& nodeName, std::string_view op, std::string_view scope)
{
    Choices choices;
    for (const Layer& layer : layersFor(recipe, nodeName, op, scope))
        choices = choices.overlaid(layer.choices);
    return choices;
}

} // namespace qs
