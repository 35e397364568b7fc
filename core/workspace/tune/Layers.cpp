#include "core/workspace/tune/Layers.h"

#include "core/graph/operators/Cost.h"
#include "core/graph/operators/Operators.h"
#include "core/quantize/place/NodeSettings.h"
#include "core/quantize/place/Planning.h"
#include "core/quantize/recover/SizeBudget.h"

namespace qs {
namespace {

std::optional<Choices> narrowerFor(const Node& layer, const Settings& settings, const Target& target)
{
    constexpr int blockSize = 32;
    const Choices perChannel{.weights = DataType::Int4};
    const Choices inBlocks{.format = Format::WeightOnly,
                           .weights = DataType::Int4,
                           .granularity = Granularity{Granularity::Kind::Block, blockSize}};
    for (const Choices& choices : {perChannel, inBlocks})
        if (bitWidth(settings.weights) > 4 && !target.objection(layer.op, settings.overlaid(choices)))
            return choices;
    return std::nullopt;
}

} // namespace

TunedLayers::TunedLayers(const TuneInputs& inputs, const Quantized& start, const CostModel& costs)
    : m_inputs(inputs), m_wider(widerWeights(settingsFor(inputs.recipe, inputs.target.scheme(), {}, "MatMul"))
                                    .value_or(inputs.target.scheme().wider)),
      m_index(inputs.prepared->graph), m_readers(inputs.prepared->graph.nodes.size())
{
    const std::vector<Node>& nodes = inputs.prepared->graph.nodes;
    const double totalMacs = std::max(double(summarize(*inputs.prepared).macs), 1.0);
    // Where float mixes freely, the planner lets the cheap nodes follow their layers by itself.
    const bool namesFollowers = !inputs.target.scheme().mixesFloat;
    double totalPrice = 0;
    for (const Node& node : nodes) {
        const std::string& name = recipeName(node);
        const auto planned = start.nodes.find(name);
        const bool canWiden = planned != start.nodes.end() && planned->second.format != Format::Float &&
                              !inputs.recipe.nodes.contains(name) &&
                              planned->second.overlaid(m_wider) != planned->second &&
                              !inputs.target.objection(node.op, planned->second.overlaid(m_wider));
        std::optional<std::size_t> layer;
        if (canWiden && ruleFor(node).family == OpFamily::Layer) {
            m_readers[m_index.positionOf(node)] = layer = m_layers.size();
            m_layers.push_back({.node = &node,
                                .name = name,
                                .members = {name},
                                .macShare = double(macsOf(node, m_index)) / totalMacs,
                                .price = costs.estimate(node, m_index)});
            totalPrice += m_layers.back().price;
            if (m_index.constant(node.input(1)))
                m_layers.back().narrower = narrowerFor(node, planned->second, inputs.target);
        } else {
            for (const std::string& input : node.inputs)
                if (const auto found = m_writers.find(input); found != m_writers.end())
                    layer = std::max(layer.value_or(0), found->second);
            if (layer && canWiden && namesFollowers)
                m_layers[*layer].members.push_back(name);
        }
        if (layer)
            for (const std::string& output : node.outputs)
                m_writers[output] = *layer;
    }

    for (const Node& node : nodes | std::views::reverse) {
        auto& reader = m_readers[m_index.positionOf(node)];
        if (ruleFor(node).family == OpFamily::Layer)
            continue;
        for (const std::string& output : node.outputs)
            for (const Use& use : m_index.uses(output))
                if (const auto next = m_readers[m_index.positionOf(*use.node)])
                    reader = std::min(reader.value_or(*next), *next);
    }
    // A wide layer also costs the conversions around it, whatever its size.
    for (TunedLayer& layer : m_layers)
        layer.price = ((layer.price / std::max(totalPrice, 1.0)) + (1 / double(m_layers.size()))) / 2;
}

Recipe TunedLayers::recipeFor(const Mix& mix) const
{
    Recipe recipe = m_inputs.recipe;
    for (const std::size_t layer : mix.narrow)
        recipe.nodes[m_layers[layer].name] = *m_layers[layer].narrower;
    for (const std::size_t layer : mix.wide)
        for (const std::string& node : m_layers[layer].members)
            recipe.nodes[node] = m_wider;
    return recipe;
}

std::vector<std::size_t> TunedLayers::around(const TensorComparison& tensor) const
{
    std::set<std::size_t> layers;
    if (const auto writer = m_writers.find(tensor.name); writer != m_writers.end())
        layers.insert(writer->second);
    for (const Use& use : m_index.uses(tensor.name))
        if (const auto reader = m_readers[m_index.positionOf(*use.node)])
            layers.insert(*reader);
    return {layers.begin(), layers.end()};
}

std::vector<double> TunedLayers::blameOf(const std::vector<TensorComparison>& tensors) const
{
    std::vector<double> blame(m_layers.size());
    for (const TensorComparison& tensor : tensors) {
        if (const auto writer = m_writers.find(tensor.name); writer != m_writers.end())
            blame[writer->second] += tensor.blame;
        else if (const std::vector<std::size_t> readers = around(tensor); !readers.empty())
            blame[readers.front()] += tensor.blame;
    }
    return blame;
}

} // namespace qs
