#include "core/quantize/prepare/Passes.h"

namespace qs {
namespace {

bool passesInputOn(const Node& node, const GraphIndex& index)
{
    if (!node.is("Dropout"))
        return isIdle(node, index);
    const Tensor* isTraining = index.constant(node.input(2));
    const bool hasMaskReader = !index.uses(node.output(1)).empty() || index.isOutput(node.output(1));
    return !hasMaskReader && (node.input(2).empty() || (isTraining && isTraining->at(0) == 0));
}

void removeTrivial(Graph& graph, const GraphIndex* outer)
{
    Renames bypasses;
    Renames outputNames;
    std::vector<Node> kept;
    const GraphIndex index(graph, outer);
    for (const Node& node : graph.nodes) {
        const bool isOutput = index.isOutput(node.output());
        if (const auto value = constantValue(node); value && !isOutput) {
            graph.initializers[node.output()] = *value;
        } else if (passesInputOn(node, index) && !isOutput) {
            bypasses[node.output()] = node.input(0);
        } else if (const Node* producer = index.producer(node.input(0));
                   passesInputOn(node, index) && producer && index.soleConsumer(node.input(0)) &&
                   !producer->is("Constant") && !passesInputOn(*producer, index)) {
            outputNames[node.input(0)] = node.output();
        } else {
            kept.push_back(node);
        }
    }
    graph.nodes = std::move(kept);
    redirectUses(graph, bypasses);
    renameTensors(graph, outputNames);
}

} // namespace

void makeTensorNamesUnique(Model& model)
{
    NamePool names(model.graph);
    std::unordered_set<std::string> defined;
    editGraphs(model.graph, [&](Graph& graph, const GraphIndex*) {
        Renames renames;
        const auto define = [&](const std::string& name) {
            if (!name.empty() && !defined.insert(name).second)
                renames[name] = names.claim(name);
        };
        std::ranges::for_each(graph.inputs, define);
        for (const auto& [name, value] : graph.initializers)
            define(name);
        for (const Node& node : graph.nodes)
            std::ranges::for_each(node.outputs, define);
        renameTensors(graph, renames);
    });
}

void shareBranchWeights(Model& model)
{
    constexpr std::int64_t smallestWorthSharing = 1024;
    std::map<Shape, std::vector<std::pair<std::string, Tensor>>> byShape;
    std::map<std::string, Tensor, std::less<>> shared;
    Renames renames;
    forEachGraph(model.graph, [&](const GraphIndex& index) {
        if (&index.graph() == &model.graph)
            return;
        for (const auto& [name, value] : index.graph().initializers) {
            if (value.size() < smallestWorthSharing || index.isOutput(name))
                continue;
            auto& alike = byShape[value.shape()];
            const auto twin = std::ranges::find_if(alike, [&](const auto& other) { return other.second == value; });
            if (twin == alike.end()) {
                alike.emplace_back(name, value);
            } else {
                renames[name] = twin->first;
                shared.insert(*twin);
            }
        }
    });
    editGraphs(model.graph, [&](Graph& graph, const GraphIndex*) {
        std::erase_if(graph.initializers,
                      [&](const auto& entry) { return renames.contains(entry.first) || shared.contains(entry.first); });
    });
    model.graph.initializers.merge(shared);
    redirectUses(model.graph, renames);
}

void removeTrivialNodes(Model& model)
{
    editGraphs(model.graph, removeTrivial);
}

} // namespace qs
