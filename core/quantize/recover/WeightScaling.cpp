// The graph's side of activation-aware scaling (see Blockwise.cpp). A MatMul's input gets its factors from the gain of
// the normalization before it, or from the columns of an earlier MatMul:
//
//   Norm(g) ─ x ─ MatMul(W)                      ⇒   Norm(f·g) ─ f·x ─ MatMul(W / f)
//   MatMul(U) ─ u ─ Mul(gate) ─ x ─ MatMul(W)    ⇒   MatMul(U·f) ─ f·u ─ Mul(gate) ─ f·x ─ MatMul(W / f)
//
// A table that is tied to W must stay its twin, so it is divided too, and a Mul restores the rows that are looked up.

#include "core/quantize/recover/WeightScaling.h"

#include "core/graph/operators/Channels.h"
#include "core/graph/rewrite/Editor.h"

namespace qs {
namespace {

using Vector = std::vector<float>;

/// Which inputs of a node multiply or shift each channel of its output; empty if it has none.
std::vector<int> gainsOf(const Node& node, const GraphIndex& index)
{
    if (node.is("Mul"))
        return {index.constant(node.input(0)) ? 0 : 1};
    if (node.is("MatMul"))
        return {1};
    if (isOneOf(node.op, {"LayerNormalization", "RMSNormalization", "SimplifiedLayerNormalization"}))
        return {1, 2};
    if (node.op == "SkipLayerNormalization")
        return {2, 3};
    return node.op == "SkipSimplifiedLayerNormalization" ? std::vector{2} : std::vector<int>();
}

bool followBack(const std::string& tensor, std::int64_t channels, const Placements& placements, ScalingPath& path)
{
    const GraphIndex& index = placements.index();
    const Node* node = index.producer(tensor);
    if (!node || node->output() != tensor || index.isOutput(tensor))
        return false;
    if (const Format format = placements.of(*node).settings.format;
        format != Format::Float && format != Format::WeightOnly)
        return false;
    path.tensors.push_back(tensor);
    std::vector<int> gains = gainsOf(*node, index);
    std::erase_if(gains, [&](int input) { return node->input(input).empty(); });
    const auto isOwnGain = [&](int input) {
        const Tensor* value = index.constant(node->input(input));
        return value && value->type() == DataType::Float32 && value->rank() == (node->is("MatMul") ? 2 : 1) &&
               value->shape().back() == channels && index.soleConsumer(node->input(input));
    };
    if (!gains.empty() && std::ranges::all_of(gains, isOwnGain)) {
        path.source = node;
        path.constants = gains;
        return true;
    }
    for (const std::string& input : node->inputs)
        if (node->isAnyOf({"Mul", "Relu"}) && index.soleConsumer(input) &&
            followBack(input, channels, placements, path))
            return true;
    path.tensors.pop_back();
    return false;
}

/// Computed when read. Either list may be empty.
Tensor multiplied(const Tensor& values, const Vector& rows, const Vector& columns)
{
    return Tensor::deferred(DataType::Float32, values.shape(), [=] {
        Vector result = values.uncached().toFloats();
        const std::size_t width = values.shape().back();
        for (std::size_t row = 0; row < result.size() / width; ++row)
            for (std::size_t column = 0; column < width; ++column)
                result[(row * width) + column] *=
                    (rows.empty() ? 1 : rows[row]) * (columns.empty() ? 1 : columns[column]);
        return Tensor::fromFloats(values.shape(), std::move(result));
    });
}

bool onlyMeasures(const Use& use)
{
    return use.node->isAnyOf({"Shape", "Size"});
}

} // namespace

std::optional<ScalingPath> ScalingPath::to(const std::string& tensor, const Placements& placements,
                                           const Planning& planning)
{
    const GraphIndex& index = placements.index();
    std::int64_t channels = 0;
    for (const Use& use : index.uses(tensor) | std::views::filter(std::not_fn(onlyMeasures))) {
        const auto filters = use.node->is("MatMul") && use.input == 0 ? Filters::of(*use.node, index) : std::nullopt;
        if (!filters || !index.soleConsumer(use.node->input(1)) ||
            placements.of(*use.node).settings.format != Format::WeightOnly ||
            planning.choicesOf(use.node->input(1)).range)
            return std::nullopt;
        for (const auto& [table, weight] : planning.ties)
            for (const Use& lookup : index.uses(weight == use.node->input(1) ? table : ""))
                if (!lookup.node->is("Gather") || lookup.node->intOr("axis", 0) != 0 ||
                    placements.of(*lookup.node).isStatic())
                    return std::nullopt;
        channels = filters->inputs();
    }
    ScalingPath path;
    return !planning.rescaled.contains(tensor) && followBack(tensor, channels, placements, path) ? std::optional(path)
                                                                                                 : std::nullopt;
}

Graph scaleInputs(const std::vector<ScaledInput>& inputs, const GraphIndex& index, Planning& planning)
{
    NamePool names(index.graph());
    Editor editor(index, [&]() -> NamePool& { return names; });
    std::map<std::string, std::pair<Vector, Vector>> rowsAndColumns;
    for (const auto& [path, factors] : inputs) {
        const Vector inverses =
            factors | std::views::transform([](float factor) { return 1 / factor; }) | std::ranges::to<Vector>();
        for (const int input : path.constants)
            rowsAndColumns[path.source->input(input)].second = factors;
        for (const Use& use : index.uses(path.tensors.front()) | std::views::filter(std::not_fn(onlyMeasures)))
            rowsAndColumns[use.node->input(1)].first = inverses;
        for (const std::string& tensor : path.tensors) {
            const std::string scaled = names.claim(tensor + "_scaled");
            editor.setType(scaled, index.type(tensor));
            editor.rename(tensor, scaled);
            planning.rescaled[scaled] = {.original = tensor, .factors = factors, .axis = -1};
        }
    }
    for (auto tie = planning.ties.begin(); tie != planning.ties.end();) {
        const auto& [table, weight] = *tie;
        const auto [inverses, columns] =
            rowsAndColumns.contains(weight) ? rowsAndColumns[weight] : std::pair<Vector, Vector>();
        if (!columns.empty()) {
            tie = planning.ties.erase(tie);
            continue;
        }
        for (const Use& use : index.uses(inverses.empty() ? "" : table)) {
            rowsAndColumns[table].second = inverses;
            const std::string& rows = use.node->output();
            const std::string scaled = editor.edit(*use.node).outputs[0] = names.claim(rows + "_scaled");
            const Vector factors =
                inverses | std::views::transform([](float inverse) { return 1 / inverse; }) | std::ranges::to<Vector>();
            const std::string name = names.claim(rows + "_Mul");
            editor.setType(scaled, index.type(rows));
            editor.insert({.name = name,
                           .op = "Mul",
                           .inputs = {scaled, editor.addConstant(Tensor::fromFloats({std::ssize(factors)}, factors),
                                                                 rows + "_factors")},
                           .outputs = {rows}},
                          index.positionOf(*use.node) + 1);
            planning.floatNodes.insert(name);
            planning.rescaled[scaled] = {.original = rows, .factors = inverses, .axis = -1};
        }
        ++tie;
    }
    for (const auto& [name, factors] : rowsAndColumns) {
        const Tensor& values = *index.constant(name);
        editor.setConstant(name, *planning.memo.get(memoKey("scaled", values.identity(), factors.first, factors.second),
                                                    [&] { return multiplied(values, factors.first, factors.second); }));
    }
    return std::move(editor).finish().value_or(index.graph());
}

} // namespace qs
