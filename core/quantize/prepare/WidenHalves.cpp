// Q and DQ of a float16 tensor have float16 scales, which underflow. So the model computes in float32 inside.
//
//   x:f16 ─► Conv(w:f16) ─► y:f16   ⇒   x:f16 ─► Cast ─► Conv(w:f32) ─► Cast ─► y:f16

#include "core/quantize/prepare/Passes.h"

namespace qs {
namespace {

using enum DataType;

Tensor widened(const Tensor& narrow)
{
    return Tensor::deferred(Float32, narrow.shape(), [narrow] { return narrow.converted(Float32); });
}

void widenGraph(Editor& editor)
{
    const Graph& graph = editor.index().graph();
    for (const auto& [name, value] : graph.initializers)
        if (value.type() == Float16)
            editor.setConstant(name, widened(value));
    for (const auto& [name, type] : graph.types)
        if (type.element == Float16)
            editor.setType(name, {.element = Float32, .dims = type.dims});
    for (const Node& node : graph.nodes) {
        for (const auto& [key, value] : node.attributes) {
            const bool namesType = key == "to" || key == "dtype" || key == "output_dtype";
            if (const auto* tensor = std::get_if<Tensor>(&value); tensor && tensor->type() == Float16)
                editor.edit(node).attributes[key] = widened(*tensor);
            else if (namesType && value == Attribute(std::int64_t(Float16)))
                editor.edit(node).attributes[key] = std::int64_t(Float32);
        }
    }
}

/// Gives the float16 inputs and outputs of the main graph their type back, with a Cast to the widened inside.
void castAtTheEnds(Editor& editor)
{
    const GraphIndex& index = editor.index();
    const Graph& graph = index.graph();
    Renames inner;
    for (const auto* ends : {&graph.inputs, &graph.outputs})
        for (const std::string& name : *ends)
            if (index.type(name).element == Float16 && !graph.initializers.contains(name))
                inner.try_emplace(name, editor.claim(name + "_float32"));

    const auto addCast = [&](const std::string& outer, DataType to, std::size_t position) {
        const std::string& wide = inner.at(outer);
        editor.redirect(outer, wide);
        editor.setType(wide, {.element = Float32, .dims = index.type(outer).dims});
        editor.setType(outer, index.type(outer));
        editor.insert({.name = editor.claim(outer + "_Cast"),
                       .op = "Cast",
                       .inputs = {to == Float32 ? outer : wide},
                       .outputs = {to == Float32 ? wide : outer},
                       .attributes = {{"to", std::int64_t(to)}}},
                      position);
    };
    for (const std::string& input : graph.inputs)
        if (inner.contains(input))
            addCast(input, Float32, 0);
    for (const Node& node : graph.nodes) {
        for (std::size_t i = 0; i < node.outputs.size(); ++i) {
            if (const auto wide = inner.find(node.outputs[i]); wide != inner.end()) {
                editor.edit(node).outputs[i] = wide->second;
                addCast(wide->first, Float16, index.positionOf(node) + 1);
            }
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
    const auto widen = [&](Editor& editor) {
        widenGraph(editor);
        if (&editor.index().graph() == &model.graph)
            castAtTheEnds(editor);
        return 1;
    };
    editGraphs(model, widen, preparing);
    return true;
}

} // namespace qs
