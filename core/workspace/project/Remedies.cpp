#include "core/workspace/project/Remedies.h"

namespace qs {
namespace {

class Advisor {
public:
    Advisor(const TensorComparison& layer, const ModelLookup& model, const Recipe& recipe, const Target& target)
        : m_layer(layer), m_model(model), m_recipe(recipe), m_target(target), m_scheme(target.scheme())
    {
        for (const std::string& name : layer.nodes)
            if (const Node* node = model.node(name))
                m_nodes.push_back(node);
    }

    std::optional<Remedy> againstCause() const
    {
        if (!m_layer.cause)
            return std::nullopt;
        switch (*m_layer.cause) {
        case Cause::Saturation: return chosen(Tr::tr("Use 7-Bit Weights"), mainNode(), {.reducedRange = true});
        case Cause::Clipping: return withRange(Tr::tr("Use the Whole Range"), Method::MinMax);
        case Cause::Outliers: return withRange(Tr::tr("Narrow the Range"), Method::Mse);
        case Cause::Weights: return finerWeights();
        case Cause::RangeClash:
        case Cause::UnevenChannels: break;
        }
        return std::nullopt;
    }

    /// A tensor is rounded as long as one of its readers is narrow, so they are widened with the layer.
    std::optional<Remedy> wider() const
    {
        std::vector<const Node*> nodes = m_nodes;
        const auto addReaders = [&](const GraphIndex& index, const std::string& tensor) {
            for (const Use& use : index.uses(tensor))
                nodes.push_back(use.node);
        };
        for (const Node* node : m_nodes)
            for (const std::string& output : node->outputs)
                addReaders(m_model.indexOf(*node), output);
        if (m_layer.nodes.empty())
            addReaders(m_model.indexOfTensor(m_layer.name), m_layer.name);
        const Choices& wide = m_scheme.wider;
        return chosen(wide.activations ? Tr::tr("Widen to %1").arg(wordFor(*wide.activations))
                                       : Tr::tr("Keep in Float"),
                      nodes, wide);
    }

private:
    std::vector<const Node*> mainNode() const { return m_nodes | std::views::take(1) | std::ranges::to<std::vector>(); }

    Settings settingsOf(const Node& node) const
    {
        const auto usual = m_scheme.operatorDefaults.find(node.op);
        return m_scheme.defaults.overlaid(usual == m_scheme.operatorDefaults.end() ? Choices() : usual->second)
            .overlaid(choicesFor(m_recipe, node.name, node.op));
    }

    std::optional<Remedy> ifNew(const QString& title, Recipe recipe) const
    {
        return recipe == m_recipe ? std::nullopt : std::optional(Remedy{title, std::move(recipe)});
    }

    Recipe withChoices(const std::vector<const Node*>& nodes, const Choices& choices) const
    {
        Recipe recipe = m_recipe;
        for (const Node* node : nodes) {
            const Settings before = settingsOf(*node);
            const Settings after = before.overlaid(choices);
            if (before.format != Format::Float && after != before && !m_target.objection(node->op, after))
                recipe.nodes[node->name] = recipe.nodes[node->name].overlaid(choices);
        }
        return recipe;
    }

    std::optional<Remedy> chosen(const QString& title, const std::vector<const Node*>& nodes,
                                 const Choices& choices) const
    {
        return ifNew(title, withChoices(nodes, choices));
    }

    std::optional<Remedy> withRange(const QString& title, Method method) const
    {
        Recipe recipe = withChoices(m_nodes, {.method = method});
        // A choice for the tensor would win over those of its nodes, and an input has no node.
        if (m_layer.nodes.empty() || recipe.tensors.contains(m_layer.name)) {
            recipe.tensors[m_layer.name].range.reset();
            recipe.tensors[m_layer.name].method = method;
        }
        return ifNew(title, std::move(recipe));
    }

    std::optional<Remedy> finerWeights() const
    {
        if (m_nodes.empty())
            return std::nullopt;
        const Settings settings = settingsOf(*m_nodes.front());
        if (bitWidth(settings.weights) < 8)
            if (auto remedy = chosen(Tr::tr("Use 8-Bit Weights"), mainNode(), {.weights = DataType::Int8}))
                return remedy;
        if (settings.granularity.kind == Granularity::Kind::Tensor)
            if (auto remedy = chosen(Tr::tr("Scale Each Channel"), mainNode(), {.granularity = Granularity()}))
                return remedy;
        Recipe recipe = m_recipe;
        recipe.recovery[Recovery::WeightRounding] = true;
        return ifNew(Tr::tr("Turn On Weight Rounding"), std::move(recipe));
    }

    const TensorComparison& m_layer;
    const ModelLookup& m_model;
    const Recipe& m_recipe;
    const Target& m_target;
    Scheme m_scheme;
    std::vector<const Node*> m_nodes;
};

} // namespace

std::vector<Remedy> remediesFor(const TensorComparison& layer, const ModelLookup& model, const Recipe& recipe,
                                const Target& target)
{
    const Advisor advisor(layer, model, recipe, target);
    std::vector<Remedy> remedies;
    for (const auto& remedy : {advisor.againstCause(), advisor.wider()})
        if (remedy)
            remedies.push_back(*remedy);
    return remedies;
}

} // namespace qs
