// A model that was saved after ONNX Runtime optimized it holds operators of com.microsoft that have no integer kernel:
//
//   FusedConv(x, w, b, z)    →  activation(Conv(x, w, b) + z)
//   FusedGemm(a, b, c)       →  activation(Gemm(a, b, c))
//   FusedMatMul(a, b)        →  alpha · MatMul(a or aᵀ, b or bᵀ)
//   QuickGelu(x)             →  x · Sigmoid(alpha · x)
//
// The runtime fuses again whatever stays in float.

#include "core/graph/rewrite/Unfuse.h"

#include "core/graph/operators/Channels.h"
#include "core/graph/rewrite/Editor.h"

#include <numeric>

namespace qs {
namespace {

/// Nodes that each read the one before as their first input. The first one stands for the fused node.
using Chain = std::vector<Node>;

std::string scalar(Editor& editor, const Node& node, float value)
{
    return editor.addConstant(Tensor::fromFloats({}, {value}), node.name + "_constant");
}

/// False for an activation that has no standard form here.
bool appendActivation(Chain& chain, Editor& editor, const Node& node)
{
    Node step{.op = node.stringOr("activation", ""), .inputs = {""}};
    const auto* listed = node.attribute<std::vector<float>>("activation_params");
    const auto parameter = [&](std::size_t position, const char* name, float fallback) {
        return listed && position < listed->size() ? (*listed)[position] : node.floatOr(name, fallback);
    };
    if (step.is("LeakyRelu"))
        step.attributes = {{"alpha", parameter(0, "activation_alpha", 0.01F)}};
    else if (step.is("HardSigmoid"))
        step.attributes = {{"alpha", parameter(0, "activation_alpha", 0.2F)},
                           {"beta", parameter(1, "activation_beta", 0.5F)}};
    else if (step.is("Clip") && listed && listed->size() == 2)
        step.inputs = {"", scalar(editor, node, listed->front()), scalar(editor, node, listed->back())};
    else if (!step.isAnyOf({"Relu", "Sigmoid", "Tanh"}))
        return step.op.empty();
    chain.push_back(std::move(step));
    return true;
}

Chain layerChain(Editor& editor, const Node& node)
{
    Chain chain{{.op = node.op == "FusedConv" ? "Conv" : "Gemm", .inputs = node.inputs, .attributes = node.attributes}};
    std::erase_if(chain[0].attributes, [](const auto& entry) { return entry.first.starts_with("activation"); });
    chain[0].inputs.resize(node.input(2).empty() ? 2 : 3);
    if (!node.input(3).empty())
        chain.push_back({.op = "Add", .inputs = {"", node.input(3)}});
    return appendActivation(chain, editor, node) ? chain : Chain();
}

Chain matMulChain(Editor& editor, const Node& node)
{
    const std::array isTransposed{node.intOr("transA", 0) != 0, node.intOr("transB", 0) != 0};
    const auto rankOf = [&](int side) { return editor.index().type(node.input(side)).shapeAssuming(1).size(); };
    const auto isFit = [&](int side) {
        const bool isConstant = editor.index().constant(node.input(side)) != nullptr;
        return !isTransposed[side] || (rankOf(side) >= 2 && (!isConstant || side == 1));
    };
    if (node.intOr("transBatchA", 0) != 0 || node.intOr("transBatchB", 0) != 0 || !isFit(0) || !isFit(1))
        return {};
    Chain chain{{.op = "MatMul", .inputs = node.inputs}};
    for (const int side : {0, 1}) {
        if (!isTransposed[side])
            continue;
        if (const Tensor* weight = editor.index().constant(node.input(side))) {
            chain[0].inputs[side] = editor.addConstant(transposed(*weight), node.input(side) + "_transposed");
            continue;
        }
        Shape order(rankOf(side));
        std::ranges::iota(order, 0);
        std::swap(order.rbegin()[0], order.rbegin()[1]);
        chain[0].inputs[side] = editor.add(
            {.op = "Transpose", .inputs = {node.input(side)}, .attributes = {{"perm", order}}, .originalOp = node.op},
            node);
    }
    if (const float alpha = node.floatOr("alpha", 1); alpha != 1)
        chain.push_back({.op = "Mul", .inputs = {"", scalar(editor, node, alpha)}});
    return chain;
}

Chain quickGeluChain(Editor& editor, const Node& node)
{
    const std::string& x = node.input(0);
    Chain chain{{.op = "Sigmoid", .inputs = {x}}, {.op = "Mul", .inputs = {"", x}}};
    if (const float alpha = node.floatOr("alpha", 1.702F); alpha != 1)
        chain.insert(chain.begin(), {.op = "Mul", .inputs = {x, scalar(editor, node, alpha)}});
    return chain;
}

int unfuseIn(Editor& editor)
{
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        if (!isFusedContrib(node) || editor.index().elementType(node.input(0)) != DataType::Float32)
            continue;
        Chain chain = node.op == "FusedMatMul" ? matMulChain(editor, node)
                      : node.op == "QuickGelu" ? quickGeluChain(editor, node)
                                               : layerChain(editor, node);
        std::string previous;
        for (Node& step : chain) {
            step.originalOp = node.op;
            step.outputs = {&step == &chain.back() ? node.output() : editor.claim(node.output() + '_' + step.op)};
            const bool isFirst = previous.empty();
            if (!isFirst)
                step.inputs[0] = previous;
            previous = step.output();
            if (isFirst) {
                step.name = node.name;
                step.origins = node.origins;
                step.scope = node.scope;
                editor.edit(node) = std::move(step);
                ++changes;
            } else {
                editor.add(std::move(step), node);
            }
        }
    }
    return changes;
}

} // namespace

bool isFusedContrib(const Node& node)
{
    return node.domain == microsoftDomain && isOneOf(node.op, {"FusedConv", "FusedGemm", "FusedMatMul", "QuickGelu"});
}

int unfuse(Model& model)
{
    return editGraphs(model, unfuseIn);
}

} // namespace qs
