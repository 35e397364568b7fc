#include "core/graph/operators/Encoding.h"
#include "core/graph/operators/Operators.h"
#include "core/quantize/prepare/Passes.h"

namespace qs {
namespace {

/// Quantizers drop a Relu or Clip whose work the Q after it does, so that work has to stay. They do so only with
/// asymmetric types, and only after operators that compute.
std::optional<Range> hiddenClip(const Node& quantize, const GraphIndex& index)
{
    const Node* producer = index.producer(quantize.input(0));
    const auto encoding = encodingOf(quantize, index);
    if (!producer || !encoding)
        return std::nullopt;
    const OpFamily family = ruleFor(*producer).family;
    const bool isSymmetric = isSignedInteger(encoding->type) && encoding->zeroPoint == 0;
    if (isSymmetric || (family != OpFamily::Layer && family != OpFamily::Compute))
        return std::nullopt;
    return encoding->range();
}

bool removePairs(Graph& graph, const GraphIndex* outer, NamePool& names)
{
    const GraphIndex index(graph, outer);
    const auto isPaired = [&](const Node* node) {
        const auto isDequantized = [](const Use& use) { return use.node->isDequantize() && use.input == 0; };
        return node && node->isQuantize() && !index.constant(node->input(0)) && !index.isOutput(node->output()) &&
               std::ranges::all_of(index.uses(node->output()), isDequantized);
    };
    const auto bound = [&](const Node& node, float value) {
        std::string name = names.claim(node.name + "_bound");
        graph.initializers[name] = Tensor::fromFloats({}, {value});
        return name;
    };

    bool removed = false;
    std::vector<Node> nodes = graph.nodes;
    for (Node& node : nodes) {
        const Node* quantize = node.isDequantize() ? index.producer(node.input(0)) : &node;
        if (!isPaired(quantize))
            continue;
        const auto clip = node.isQuantize() ? hiddenClip(node, index) : std::nullopt;
        node.inputs.resize(1);
        if (clip)
            node.inputs.append_range(std::array{bound(node, clip->min), bound(node, clip->max)});
        node.op = clip ? "Clip" : "Identity";
        node.domain.clear();
        node.attributes.clear();
        removed = true;
    }
    for (const Node& node : graph.nodes)
        if (isPaired(&node))
            graph.types[node.output()] = index.type(node.input(0));
    graph.nodes = std::move(nodes);
    return removed;
}

} // namespace

bool removeQdqPairs(Model& model)
{
    NamePool names(model.graph);
    bool removed = false;
    editGraphs(model.graph,
               [&](Graph& graph, const GraphIndex* outer) { removed |= removePairs(graph, outer, names); });
    return removed;
}

} // namespace qs
