#include "core/quantize/prepare/Passes.h"

namespace qs {
namespace {

using enum DataType;

void widen(Tensor& tensor)
{
    if (tensor.type() == Float16)
        tensor = Tensor::deferred(Float32, tensor.shape(), [narrow = tensor] { return narrow.converted(Float32); });
}

void widenGraph(Graph& graph)
{
    for (auto& [name, value] : graph.initializers)
        widen(value);
    for (auto& [name, type] : graph.types)
        if (type.element == Float16)
            type.element = Float32;
    for (Node& node : graph.nodes) {
        for (auto& [key, value] : node.attributes) {
            const bool namesType = key == "to" || key == "dtype" || key == "output_dtype";
            if (auto* tensor = std::get_if<Tensor>(&value))
                widen(*tensor);
            else if (namesType && value == Attribute(std::int64_t(Float16)))
                value = std::int64_t(Float32);
        }
    }
}

/// Weights that are stored as float16 and cast for use do not make a float16 model; folding takes care of them.
bool computesInHalves(const Graph& graph)
{
    bool found = false;
    forEachGraph(graph, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes)
            found |= !node.is("Cast") && index.type(node.output()).element == Float16;
    });
    return found;
}

} // namespace

bool widenHalves(Model& model)
{
    if (!computesInHalves(model.graph))
        return false;
    Graph& graph = model.graph;
    const auto declared = graph.types;
    editGraphs(graph, [](Graph& each, const GraphIndex*) { widenGraph(each); });

    NamePool names(graph);
    Renames inner;
    for (const auto* ends : {&graph.inputs, &graph.outputs})
        for (const std::string& name : *ends)
            if (declared.contains(name) && declared.at(name).element == Float16 && !graph.initializers.contains(name))
                inner.try_emplace(name, names.claim(name + "_float32"));
    redirectUses(graph, inner);

    std::vector<Node> nodes;
    const auto addCast = [&](const std::string& outer, DataType to) {
        const std::string& wide = inner.at(outer);
        graph.types[wide] = graph.types[outer];
        graph.types[outer].element = Float16;
        nodes.push_back({.name = names.claim(outer + "_Cast"),
                         .op = "Cast",
                         .inputs = {to == Float32 ? outer : wide},
                         .outputs = {to == Float32 ? wide : outer},
                         .attributes = {{"to", std::int64_t(to)}}});
    };
    for (const std::string& input : graph.inputs)
        if (inner.contains(input))
            addCast(input, Float32);
    for (const Node& node : graph.nodes) {
        const std::size_t position = nodes.size();
        nodes.push_back(node);
        for (std::size_t i = 0; i < node.outputs.size(); ++i) {
            if (const auto wide = inner.find(node.outputs[i]); wide != inner.end()) {
                nodes[position].outputs[i] = wide->second;
                addCast(wide->first, Float16);
            }
        }
    }
    graph.nodes = std::move(nodes);
    return true;
}

} // namespace qs
