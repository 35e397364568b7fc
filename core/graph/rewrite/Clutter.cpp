// Exporters leave nodes inside clusters that do nothing, and hide them from the patterns that fixes look for.
//
//   DQ ─► Identity ─► Conv                  DQ ─► Conv
//   ConstantOfShape ─► Cast ─► DQ     ⇒     constant ─► DQ

#include "core/graph/rewrite/Clutter.h"

#include "core/graph/rewrite/Editor.h"

namespace qs {
namespace {

std::optional<Tensor> foldSmallConstant(const Node& node, const GraphIndex& index)
{
    constexpr std::int64_t largest = 1 << 16;
    const Tensor* input = index.constant(node.input(0));
    if (!input || input->size() > largest || bitWidth(input->type()) == 0)
        return std::nullopt;
    const auto to = DataType(node.intOr("to", 0));
    // Tensor::converted rounds where a Cast truncates or wraps, so only conversions that keep every value will do.
    if (node.is("Cast") && (isFloat(to) || isInteger(to)) && input->converted(to).toFloats() == input->toFloats())
        return input->converted(to);
    const Tensor* fill = node.attribute<Tensor>("value");
    if (!node.is("ConstantOfShape") || !fill || fill->size() != 1 || fill->at(0) != 0 ||
        elementCount(input->toIntegers()) > largest)
        return std::nullopt;
    return Tensor::fromFloats(input->toIntegers(), std::vector<float>(std::size_t(elementCount(input->toIntegers()))),
                              fill->type());
}

int removeClutterOnce(Editor& editor)
{
    const GraphIndex& index = editor.index();
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        if (index.isOutput(node.output()))
            continue;
        if (isIdle(node, index)) {
            editor.bypass(node, node.input(0));
            ++changes;
        } else if (auto value = foldSmallConstant(node, index)) {
            editor.bypass(node, editor.addConstant(std::move(*value), node.output()));
            ++changes;
        }
    }
    return changes;
}

} // namespace

void removeClutter(Model& model)
{
    while (editGraphs(model, removeClutterOnce) > 0) {
    }
}

} // namespace qs
