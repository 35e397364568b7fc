// Before opset 14 there was no HardSwish, and Paddle and old PyTorch still spell it out:
//
//   x · Clip(x + 3, 0, 6) / 6    →  HardSwish(x)
//   Clip(x + b, 0, h) / h        →  HardSigmoid(x), with alpha = 1 / h and beta = b / h
//   x · Sigmoid(x · 1)           →  x · Sigmoid(x)
//
// A Mul by the reciprocal may stand for the Div.

#include "core/graph/rewrite/Gates.h"

#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/rewrite/IntegerForms.h"
#include "core/graph/rewrite/Opsets.h"

#include <cmath>

namespace qs {
namespace {

constexpr std::int64_t hardSwishOpset = 14;
/// x · Sigmoid(x) is −0.006 there.
constexpr float sigmoidFloor = -7;

struct ScalarStep {
    std::string input;
    float value = 0;
};

/// Of an Add, Mul or Div with one constant number that leaves the shape as it is.
std::optional<ScalarStep> scalarStep(const Node* node, std::string_view op, const GraphIndex& index)
{
    for (int side = op == "Div" ? 1 : 0; node && node->is(op) && side < 2; ++side) {
        const Tensor* value = index.constant(node->input(side));
        const std::string& other = node->input(1 - side);
        if (value && value->size() == 1 && value->type() == DataType::Float32 && !index.constant(other) &&
            value->rank() <= std::ssize(index.type(other).shapeAssuming(1)))
            return ScalarStep{other, float(value->at(0))};
    }
    return std::nullopt;
}

bool dividesBy(const Node* node, float divisor, const GraphIndex& index)
{
    const auto division = scalarStep(node, "Div", index);
    const auto product = scalarStep(node, "Mul", index);
    return (division && division->value == divisor) || (product && std::abs((product->value * divisor) - 1) < 1e-6F);
}

struct HardGate {
    Node fused;
    std::vector<const Node*> parts;
};

std::optional<HardGate> hardGateAt(const Node& clip, const GraphIndex& index)
{
    const auto bounds = clip.is("Clip") ? clampBounds(clip, index) : std::nullopt;
    const Node* add = bounds ? index.producer(clip.input(0)) : nullptr;
    const auto shift = scalarStep(add, "Add", index);
    const Node* next = shift ? index.soleConsumer(clip.output()) : nullptr;
    if (!next || !index.soleConsumer(add->output()) || bounds->min != 0 || !std::isnormal(bounds->max))
        return std::nullopt;
    if (dividesBy(next, bounds->max, index))
        return HardGate{{.op = "HardSigmoid",
                         .inputs = {shift->input},
                         .attributes = {{"alpha", 1 / bounds->max}, {"beta", shift->value / bounds->max}}},
                        {add, &clip, next}};
    const Node* last = index.soleConsumer(next->output());
    if (next->is("Mul") && std::ranges::contains(next->inputs, shift->input) && shift->value == 3 && bounds->max == 6 &&
        dividesBy(last, 6, index))
        return HardGate{{.op = "HardSwish", .inputs = {shift->input}}, {add, &clip, next, last}};
    return std::nullopt;
}

int fuseIn(Editor& editor)
{
    const GraphIndex& index = editor.index();
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        if (auto gate = hardGateAt(node, index)) {
            const Node& last = *gate->parts.back();
            gate->fused.name = last.name;
            gate->fused.outputs = last.outputs;
            gate->fused.origins = last.origins;
            gate->fused.scope = last.scope;
            for (const Node* part : gate->parts)
                inheritOrigins(gate->fused, *part);
            editor.edit(last) = std::move(gate->fused);
            ++changes;
        } else if (const auto step =
                       scalarStep(node.is("Sigmoid") ? index.producer(node.input(0)) : nullptr, "Mul", index);
                   step && step->value == 1) {
            editor.edit(node).inputs = {step->input};
            inheritOrigins(editor.edit(node), *index.producer(node.input(0)));
            ++changes;
        }
    }
    return changes;
}

} // namespace

int fuseHardGates(Model& model)
{
    bool hasHardSwish = false;
    forEachGraph(model.graph, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes)
            if (const auto gate = hardGateAt(node, index))
                hasHardSwish |= gate->fused.is("HardSwish");
    });
    if (hasHardSwish)
        raiseOpset(model, hardSwishOpset);
    return editGraphs(model, fuseIn);
}

std::vector<float> gateFloors(const std::string& tensor, const GraphIndex& index)
{
    const auto uses = index.uses(tensor);
    if (index.isOutput(tensor))
        return {};
    if (uses.size() == 1 && uses[0].node->is("HardSwish"))
        return {-3};
    for (std::size_t first = 0; uses.size() == 2 && first < 2; ++first) {
        const Node* gate = uses[first].node;
        const Node* product = uses[1 - first].node;
        if (!product->is("Mul"))
            continue;
        auto map = ChannelMap::of(*gate, index);
        if (const auto step = scalarStep(gate, "Mul", index))
            map = {{step->value}, {0}};
        if (map)
            gate = index.soleConsumer(gate->output());
        if (!gate || index.soleConsumer(gate->output()) != product)
            continue;
        const auto bounds = clampBounds(*gate, index);
        float floor = 0;
        if (gate->is("Sigmoid"))
            floor = sigmoidFloor;
        else if (gate->is("HardSigmoid") && gate->floatOr("alpha", 0.2F) > 0)
            floor = -gate->floatOr("beta", 0.5F) / gate->floatOr("alpha", 0.2F);
        else if (!bounds || bounds->min != 0)
            continue;
        if (!map)
            return {std::min(floor, 0.0F)};
        if (std::ranges::min(map->gains) <= 0)
            continue;
        for (std::size_t channel = 0; channel < map->gains.size(); ++channel)
            map->gains[channel] = std::min((floor - map->offsets[channel]) / map->gains[channel], 0.0F);
        return std::move(map->gains);
    }
    return {};
}

} // namespace qs
