// Spells an operator that the target lacks with ones that it has. The equivalents are in replay/Equivalents, so that
// the diagnosis offers exactly what is done here.
//
//   x ─► HardSwish   ⇒   x ─► HardSigmoid ─► Mul x

#include "core/targets/fix/Rewrites.h"
#include "core/targets/replay/Equivalents.h"

namespace qs::fixing {
namespace {

void replace(Editor& editor, const Node& node, DataType type, const std::vector<EquivalentStep>& steps)
{
    std::vector<std::string> results;
    const auto tensorFor = [&](const EquivalentStep::Operand& operand) {
        if (const auto* scalar = std::get_if<float>(&operand))
            return editor.addConstant(Tensor::fromFloats({}, {*scalar}, type), node.name + "_constant");
        const auto* result = std::get_if<EquivalentStep::Result>(&operand);
        return result ? results.at(result->step) : std::get<std::string>(operand);
    };
    for (const EquivalentStep& step : steps) {
        Node made{.op = step.op, .attributes = step.attributes};
        std::ranges::transform(step.operands, std::back_inserter(made.inputs), tensorFor);
        if (&step != &steps.back()) {
            results.push_back(editor.add(std::move(made), node));
            continue;
        }
        // The last keeps the name, so that the choices made for the node still apply.
        made.name = node.name;
        made.outputs = node.outputs;
        made.origins = node.origins;
        made.scope = node.scope;
        editor.edit(node) = std::move(made);
    }
}

} // namespace

int replaceOperators(Editor& editor, const TargetTable& table)
{
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        const DataType type = editor.index().type(node.input(0)).element;
        if (const auto steps = equivalentOf(node, type, table); !steps.empty()) {
            replace(editor, node, type, steps);
            ++changes;
        }
    }
    return changes;
}

} // namespace qs::fixing
