// Rewrites that move no number: they only spare later steps their special cases.
//
//   Constant ─► Conv                          ⇒   initializer ─► Conv
//   Conv ─► Identity or Dropout ─► Relu       ⇒   Conv ─► Relu
//   If(then: t, else: t)                      ⇒   If(then: t, else: t_1)
//   If(true, then: a, else: b)                ⇒   a
//   If(then: w₁, else: w₂), with w₁ = w₂      ⇒   w₁ in the main graph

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

int removeTrivial(Editor& editor)
{
    const GraphIndex& index = editor.index();
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        const bool isOutput = index.isOutput(node.output());
        if (const auto value = constantValue(node); value && !isOutput) {
            editor.setConstant(node.output(), *value);
        } else if (passesInputOn(node, index) && !isOutput) {
            editor.redirect(node.output(), node.input(0));
        } else if (const Node* producer = index.producer(node.input(0));
                   passesInputOn(node, index) && producer && index.soleConsumer(node.input(0)) &&
                   !producer->is("Constant") && !passesInputOn(*producer, index)) {
            editor.rename(node.input(0), node.output());
        } else {
            continue;
        }
        editor.remove(node);
        ++changes;
    }
    return changes;
}

} // namespace

void makeTensorNamesUnique(Model& model)
{
    std::unordered_set<std::string> defined;
    const auto renameRepeats = [&](Editor& editor) {
        int changes = 0;
        const auto define = [&](const std::string& name) {
            if (!name.empty() && !defined.insert(name).second) {
                editor.rename(name, editor.claim(name));
                ++changes;
            }
        };
        const Graph& graph = editor.index().graph();
        std::ranges::for_each(graph.inputs, define);
        std::ranges::for_each(graph.initializers | std::views::keys, define);
        for (const Node& node : graph.nodes)
            std::ranges::for_each(node.outputs, define);
        return changes;
    };
    editGraphs(model, renameRepeats, preparing);
}

bool inlineTakenBranches(Model& model)
{
    const auto inlineOnce = [](Editor& editor) {
        int changes = 0;
        for (const Node& node : editor.nodes()) {
            const Tensor* condition = node.is("If") ? editor.index().constant(node.input(0)) : nullptr;
            const auto* taken = condition && condition->size() == 1
                                    ? node.attribute<Subgraph>(condition->at(0) != 0 ? "then_branch" : "else_branch")
                                    : nullptr;
            if (!taken || (*taken)->outputs.size() != node.outputs.size())
                continue;
            const std::size_t position = editor.index().positionOf(node);
            for (const auto& [name, value] : (*taken)->initializers)
                editor.setConstant(name, value);
            for (const Node& inner : (*taken)->nodes)
                editor.insert(inner, position);
            for (const auto& [given, output] : std::views::zip((*taken)->outputs, node.outputs))
                editor.insert({.name = editor.claim(node.name + "_output"),
                               .op = "Identity",
                               .inputs = {given},
                               .outputs = {output},
                               .origins = node.origins},
                              position);
            editor.remove(node);
            ++changes;
        }
        return changes;
    };
    return editGraphs(model, inlineOnce, preparing) > 0;
}

void shareBranchWeights(Model& model, Sameness sameness)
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
            const auto same = std::ranges::find_if(alike, [&](const auto& other) {
                return sameness == Sameness::Values ? other.second == value
                                                    : other.second.identity() == value.identity();
            });
            if (same == alike.end()) {
                alike.emplace_back(name, value);
            } else {
                renames[name] = same->first;
                shared.insert(*same);
            }
        }
    });
    const auto hoist = [&](Editor& editor) {
        const Graph& graph = editor.index().graph();
        for (const auto& [name, value] : graph.initializers) {
            if (renames.contains(name))
                editor.redirect(name, renames.at(name));
            if (renames.contains(name) || shared.contains(name))
                editor.removeConstant(name);
        }
        if (&graph == &model.graph)
            for (const auto& [name, value] : shared)
                editor.setConstant(name, value);
        return 1;
    };
    if (!renames.empty())
        editGraphs(model, hoist, preparing);
}

void removeTrivialNodes(Model& model)
{
    editGraphs(model, removeTrivial, preparing);
}

} // namespace qs
