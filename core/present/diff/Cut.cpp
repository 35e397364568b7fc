#include "core/present/diff/Cut.h"

#include "core/graph/model/FunctionIndex.h"
#include "core/graph/model/GraphEdit.h"
#include "core/present/diff/RandomWeights.h"
#include "core/present/outline/Navigation.h"
#include "core/run/runtime/Export.h"
#include "core/run/runtime/SyntheticFeed.h"

namespace qs {

namespace {

using Names = std::unordered_set<std::string>;

/// The card of the main graph that holds the node.
ItemId outerCardOf(const Outline& outline, const std::string& name)
{
    const ItemId item = outline.findNode(name);
    if (item == noItem)
        throw Error(outline.model().path(), Tr::tr("There is no node named “%1”.").arg(qstr(name)));
    ItemId card = item;
    for (ItemId at = item; at != noItem; at = outline[at].parent)
        if (outline[at].node)
            card = at;
    return card;
}

/// By position in the main graph.
std::vector<bool> chooseNodes(const Outline& outline, const GraphIndex& index, const std::vector<std::string>& names)
{
    std::vector<bool> kept(index.graph().nodes.size());
    std::vector<const Node*> pending;
    const auto keep = [&](const Node& node) {
        if (!kept[index.positionOf(node)])
            pending.push_back(&node);
        kept[index.positionOf(node)] = true;
    };
    for (const std::string& name : names) {
        const ItemId card = outerCardOf(outline, name);
        keep(*outline[card].node);
        if (outline[card].kind == Item::Kind::Cluster)
            for (const ItemId member : outline.children(card))
                keep(*outline[member].node);
    }
    while (!pending.empty()) {
        const Node& node = *pending.back();
        pending.pop_back();
        for (const std::string_view tensor : readBy(node))
            if (const Node* producer = index.producer(tensor)) {
                const Role role = outline[outline.findNode(producer->name)].role;
                if (role == Role::Constant || role == Role::ShapeArithmetic || producer->isDequantize())
                    keep(*producer);
            }
    }
    return kept;
}

/// A result that the rest of the model reads or returns, or that nothing reads.
bool isResult(const Outline& outline, const GraphIndex& index, const Node& node, const std::string& tensor,
              const std::vector<bool>& kept, const std::unordered_set<ItemId>& chosenCards)
{
    const ItemId item = outline.findNode(node.name);
    const Item& card = outline[outline.cardOf(item)];
    const bool cameAlong = !chosenCards.contains(outline.cardOf(item));
    const bool isAside =
        card.node != &node && (outline[item].role == Role::Constant || outline[item].role == Role::ShapeArithmetic);
    if (tensor.empty() || cameAlong || isAside)
        return false;
    const auto uses = index.uses(tensor);
    return index.isOutput(tensor) || (uses.empty() && tensor == node.output()) ||
           std::ranges::any_of(uses, [&](const Use& use) { return !kept[index.positionOf(*use.node)]; });
}

/// Drops the functions that are not called, with whatever weights they hold.
void keepCalledFunctions(Model& model)
{
    const std::vector<Function> all = std::exchange(model.functions, {});
    const FunctionIndex functions(all);
    std::unordered_set<const Function*> called;
    const std::function<void(const Node&)> call = [&](const Node& node) {
        if (const Function* function = functions.calledBy(node); function && called.insert(function).second) {
            model.functions.push_back(*function);
            forEachNode(function->body, call);
        }
    };
    forEachNode(model.graph, call);
}

/// Only the model's inputs, each with its first open dimension taken for the batch, which a state has on its second
/// axis.
Model inputsAtBatchOne(const Model& model)
{
    Model inputs{.graph = {.inputs = model.graph.inputs, .types = model.graph.types}};
    for (auto& [name, type] : inputs.graph.types)
        if (type.dims)
            if (const auto open = std::ranges::find_if_not(*type.dims, &Dim::isFixed); open != type.dims->end())
                *open = {.size = 1};
    return inputs;
}

} // namespace

Model cutOut(const Outline& outline, const std::vector<std::string>& nodes, CutWeights weights, const Task& task)
{
    const Model& source = outline.model();
    if (nodes.empty())
        throw Error(source.path(), Tr::tr("No node is chosen."));
    const GraphIndex index(source.graph);
    const std::vector<bool> kept = chooseNodes(outline, index, nodes);
    std::unordered_set<ItemId> chosenCards;
    for (const std::string& name : nodes)
        chosenCards.insert(outerCardOf(outline, name));

    Model model{.graph = {.name = source.graph.name.empty() ? "cut" : source.graph.name},
                .opsets = source.opsets,
                // Before version 4, every initializer must be listed as an input.
                .irVersion = std::max<std::int64_t>(source.irVersion, 4),
                .functions = source.functions,
                .producer = "QuantScope",
                .producerVersion = productVersion().toStdString(),
                .sourceFiles = source.sourceFiles};
    Graph& graph = model.graph;
    const auto expose = [&](std::vector<std::string>& list, const std::string& tensor) {
        const ValueType type = index.type(tensor);
        if (type.opaque.empty() && (type.element == DataType::Undefined || !type.dims))
            throw Error(source.path(), Tr::tr("The cut would cross the tensor “%1”, whose type or rank is not known. "
                                              "Choose more nodes, or fewer.")
                                           .arg(qstr(tensor)));
        if (graph.types.emplace(tensor, type).second)
            list.push_back(tensor);
    };

    for (const Node& node : source.graph.nodes) {
        if (!kept[index.positionOf(node)])
            continue;
        graph.nodes.push_back(node);
        for (const std::string_view tensor : readBy(node)) {
            const Node* producer = index.producer(tensor);
            if (const auto found = source.graph.initializers.find(tensor); found != source.graph.initializers.end())
                graph.initializers.insert(*found);
            else if (!producer || !kept[index.positionOf(*producer)])
                expose(graph.inputs, std::string(tensor));
        }
        for (const std::string& output : node.outputs)
            if (isResult(outline, index, node, output, kept, chosenCards))
                expose(graph.outputs, output);
    }
    removeUnused(graph);
    keepCalledFunctions(model);
    if (weights == CutWeights::Random)
        randomizeWeights(model, task);
    return model;
}

std::int64_t exportCut(const Model& cut, const Path& path, const Task& task)
{
    // Nothing says which sizes the open dimensions may take, and strided operators need more than a few elements.
    const bool isFixed = std::ranges::all_of(
        cut.graph.inputs, [&](const std::string& input) { return cut.graph.types.at(input).fixedShape().has_value(); });
    for (const std::int64_t size : isFixed ? Shape() : Shape{32, 256}) {
        const Feed feed = syntheticFeed(inputsAtBatchOne(cut), 0, {}, size);
        try {
            Session(cut).run(feed, task);
        } catch (const Error&) {
            continue;
        }
        return exportModel(cut, path, feed, task).bytes;
    }
    return exportModel(cut, path, {}, task).bytes;
}

std::vector<std::string> nodesStandingFor(const Outline& rewritten, const std::vector<std::string>& origins)
{
    const Names wanted(origins.begin(), origins.end());
    std::vector<std::string> names;
    for (ItemId id = 0; id < rewritten.size(); ++id)
        if (const Item& item = rewritten[id];
            rewritten.isCard(id) && item.call == noItem && item.role == Role::Compute &&
            std::ranges::any_of(item.node->origins, [&](const std::string& origin) { return wanted.contains(origin); }))
            names.push_back(item.node->name);
    return names;
}

std::vector<std::string> nodesBetween(const Outline& outline, const std::string& first, const std::string& last)
{
    const auto reachedFrom = [&](const std::string& name, Direction direction) {
        return name.empty() ? std::vector<bool>(std::size_t(outline.size()), true)
                            : trace(outline, {outerCardOf(outline, name)}, direction);
    };
    const std::vector<bool> after = reachedFrom(first, Direction::Downstream);
    const std::vector<bool> before = reachedFrom(last, Direction::Upstream);
    std::vector<std::string> names;
    for (ItemId id = 0; id < outline.size(); ++id)
        if (after[id] && before[id] && outline.isCard(id) && outline[id].call == noItem)
            names.push_back(outline[id].node->name);
    if (names.empty())
        throw Error(outline.model().path(), Tr::tr("No path leads from “%1” to “%2”.").arg(qstr(first), qstr(last)));
    return names;
}

} // namespace qs
