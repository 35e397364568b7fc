#include "core/graph/edit/Split.h"

#include "core/base/Error.h"
#include "core/graph/model/GraphEdit.h"

namespace qs {
namespace {

std::vector<bool> neededFor(const std::vector<std::string>& tensors, const GraphIndex& index)
{
    const std::vector<Node>& nodes = index.graph().nodes;
    std::vector<bool> needed(nodes.size());
    for (const std::string& tensor : tensors)
        needed[index.positionOf(*index.producer(tensor))] = true;
    for (std::size_t at = nodes.size(); at-- > 0;)
        for (const std::string_view input : needed[at] ? readBy(nodes[at]) : std::vector<std::string_view>())
            if (const Node* producer = index.producer(input))
                needed[index.positionOf(*producer)] = true;
    return needed;
}

void dropWhatIsUnread(Graph& graph)
{
    removeUnused(graph);
    const Graph whole = graph;
    const GraphIndex index(whole);
    std::erase_if(graph.inputs,
                  [&](const std::string& input) { return index.uses(input).empty() && !index.isOutput(input); });
}

} // namespace

void requirePort(const std::string& tensor, const GraphIndex& index)
{
    if (!index.producer(tensor))
        throw Error(Tr::tr("No node of its main graph makes a tensor “%1”.").arg(qstr(tensor)));
    if (const ValueType type = index.type(tensor);
        type.opaque.empty() && (type.element == DataType::Undefined || !type.dims))
        throw Error(Tr::tr("The type or the rank of “%1” is not known, so it cannot be an output.").arg(qstr(tensor)));
}

std::vector<bool> dependOnInputs(const GraphIndex& index)
{
    std::vector<bool> depends;
    for (const Node& node : index.graph().nodes)
        depends.push_back(node.op.starts_with("Random") ||
                          std::ranges::any_of(readBy(node), [&](std::string_view input) {
                              const Node* producer = index.producer(input);
                              return producer ? bool(depends[index.positionOf(*producer)]) : index.isInput(input);
                          }));
    return depends;
}

std::pair<Model, Model> splitModel(const Model& model, const std::vector<std::string>& tensors)
{
    const GraphIndex index(model.graph);
    for (const std::string& tensor : tensors)
        requirePort(tensor, index);
    const std::vector<bool> needed = neededFor(tensors, index);
    const std::vector<bool> depends = dependOnInputs(index);
    const auto isInFirst = [&](const Node* node) {
        return node && needed[index.positionOf(*node)] && depends[index.positionOf(*node)];
    };

    Model second = model;
    second.graph.nodes.clear();
    for (const Node& node : model.graph.nodes) {
        if (!isInFirst(&node))
            second.graph.nodes.push_back(node);
        else
            std::ranges::copy_if(node.outputs, std::back_inserter(second.graph.inputs),
                                 std::not_fn(&std::string::empty));
    }
    std::erase_if(second.graph.outputs, [&](const std::string& output) { return isInFirst(index.producer(output)); });
    dropWhatIsUnread(second.graph);

    Model first = model;
    std::erase_if(first.graph.outputs, [&](const std::string& output) { return !isInFirst(index.producer(output)); });
    for (const std::string& input : second.graph.inputs) {
        if (index.isInput(input) || index.isOutput(input))
            continue;
        requirePort(input, index);
        first.graph.outputs.push_back(input);
    }
    if (second.graph.outputs.empty() || first.graph.outputs.empty())
        throw Error(Tr::tr("A split there would leave one of the parts empty."));
    dropWhatIsUnread(first.graph);
    second.irVersion = std::max<std::int64_t>(second.irVersion, 4);
    return {std::move(first), std::move(second)};
}

} // namespace qs
