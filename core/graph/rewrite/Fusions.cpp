// Puts back together what an exporter spelled out, for targets with a kernel for the whole. One kernel rounds once,
// where the parts would each be quantized.
//
//   x ─► Div √2 ─► Erf ─► Add 1 ─► Mul x ─► Mul ½                                       ⇒   x ─► Gelu
//   x ─► Sub mean ─► Pow 2 ─► ReduceMean ─► Add ε ─► Sqrt ─► Div ─► Mul γ ─► Add β      ⇒   x ─► LayerNormalization

#include "core/graph/rewrite/Fusions.h"

#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/rewrite/Editor.h"
#include "core/graph/rewrite/Opsets.h"
#include "core/graph/rewrite/Patterns.h"

namespace qs {
namespace {

using Finder = std::vector<Decomposition> (*)(const GraphIndex&);

int fuse(Model& model, Finder find, std::int64_t opset, Node (*build)(Editor&, const Decomposition&))
{
    bool found = false;
    forEachGraph(model.graph, [&](const GraphIndex& index) { found |= !find(index).empty(); });
    if (!found)
        return 0;
    raiseOpset(model, opset);
    return editGraphs(model, [&](Editor& editor) {
        const std::vector<Decomposition> patterns = find(editor.index());
        for (const Decomposition& pattern : patterns) {
            const Node& last = *pattern.nodes.back();
            Node fused = build(editor, pattern);
            fused.name = last.name;
            fused.outputs = last.outputs;
            fused.origins = last.origins;
            fused.scope = last.scope;
            for (const Node* part : pattern.nodes)
                inheritOrigins(fused, *part);
            editor.edit(last) = std::move(fused);
        }
        return int(patterns.size());
    });
}

} // namespace

int fuseGelu(Model& model)
{
    return fuse(model, findGelus, 20, [](Editor&, const Decomposition& pattern) {
        Node gelu{.op = "Gelu", .inputs = pattern.inputs};
        if (pattern.core->is("Tanh"))
            gelu.attributes["approximate"] = std::string("tanh");
        return gelu;
    });
}

int fuseLayerNorm(Model& model)
{
    return fuse(model, findLayerNorms, 17, [](Editor& editor, const Decomposition& pattern) {
        Node norm{.op = "LayerNormalization",
                  .inputs = pattern.inputs,
                  .attributes = {{"axis", pattern.axis}, {"epsilon", pattern.epsilon}}};
        if (norm.inputs[1].empty()) {
            const ValueType type = editor.index().type(norm.inputs[0]);
            const Shape dims = type.shapeAssuming(1);
            const Shape shape(dims.end() + pattern.axis, dims.end());
            const Tensor ones =
                Tensor::fromFloats(shape, std::vector(std::size_t(elementCount(shape)), 1.0F), type.element);
            norm.inputs[1] = editor.addConstant(ones, pattern.nodes.back()->name + "_scale");
        }
        if (norm.inputs[2].empty())
            norm.inputs.pop_back();
        return norm;
    });
}

} // namespace qs
