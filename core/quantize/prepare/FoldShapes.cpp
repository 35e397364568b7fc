// With open sizes, exporters compute the target of every Reshape and Expand from Shape nodes, and in a decoder that is
// most of the graph and a third of its time. Nearly all of it can be said with constants:
//
//   x[b,s,576] ─► Reshape(Concat(b, s, -1, 64))        ⇒   Reshape([0, 0, -1, 64]), where 0 copies a size
//   k[b,3,1,t,64] ─► Expand(Concat(b, 3, 3, t, 64))    ⇒   Expand([1, 3, 3, 1, 64])
//
// The arithmetic is followed with a token for each open size. The file's own names for those are not trusted: many call
// the height and the width "?", or a mask's length by the name of the tokens'.

#include "core/graph/model/GraphEdit.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/onnx/SizeArithmetic.h"
#include "core/quantize/prepare/Passes.h"

#include <format>

namespace qs {
namespace {

/// Tokens count up from here. Constants that large, such as the end of a Slice, are not followed.
constexpr double firstToken = 0x1p40;
const std::string batchPrefix = "batch of ";

bool isToken(double value)
{
    return value >= firstToken;
}

void forgetTypes(Graph& graph)
{
    for (Node& node : graph.nodes) {
        for (const std::string& output : node.outputs)
            if (const auto type = graph.types.find(output); type != graph.types.end())
                type->second.dims.reset();
        editSubgraphs(node, forgetTypes);
    }
}

/// With no symbols but those that inference derives from a new one for each open size of an input.
Model withOwnSymbols(Model model)
{
    forgetTypes(model.graph);
    for (const std::string& input : model.graph.inputs)
        if (auto& dims = model.graph.types[input].dims)
            for (auto&& [axis, dim] : std::views::enumerate(*dims))
                dim.symbol = dim.isFixed() ? ""
                             : axis == 0   ? batchPrefix + input
                                           : std::format("{} of {}", axis, input);
    model.solvesShapes = false;
    inferShapes(model);
    return model;
}

class ShapeFolder {
public:
    explicit ShapeFolder(Editor& editor) : m_editor(editor), m_index(editor.index()) {}

    int fold()
    {
        int changes = 0;
        for (const Node& node : m_editor.nodes()) {
            if (const auto target = constantTarget(node)) {
                Node& edited = m_editor.edit(node);
                edited.inputs[1] =
                    m_editor.addConstant(Tensor::fromIntegers({std::ssize(*target)}, *target), node.name + "_shape");
                edited.attributes.erase("allowzero");
                ++changes;
            }
            carrySizes(node);
            if (auto list = valueOf(node)) {
                changes += simplify(node, *list);
                m_lists[node.output()] = std::move(*list);
            }
        }
        return changes;
    }

private:
    double tokenOf(const std::string& tensor, const Dim& dim, std::int64_t axis)
    {
        if (dim.isFixed())
            return double(dim.size);
        const std::string symbol = dim.symbol.empty() ? std::format("{} in {}", axis, tensor) : dim.symbol;
        const double token = m_tokens.try_emplace(symbol, firstToken + double(m_tokens.size())).first->second;
        if (symbol.starts_with(batchPrefix))
            m_batches.insert(token);
        return token;
    }

    std::optional<std::vector<double>> sizesOf(const std::string& tensor)
    {
        if (const auto carried = m_sizes.find(tensor); carried != m_sizes.end())
            return carried->second;
        const auto dims = m_index.type(tensor).dims;
        if (!dims)
            return std::nullopt;
        std::vector<double> sizes;
        for (const auto& [axis, dim] : std::views::enumerate(*dims))
            sizes.push_back(tokenOf(tensor, dim, axis));
        return sizes;
    }

    /// Inference names only the sizes of the inputs. These two must also hand on others, such as a cache's new length.
    void carrySizes(const Node& node)
    {
        const SizeList* operand = node.isAnyOf({"Unsqueeze", "Expand"}) ? listOf(node.input(1)) : nullptr;
        auto sizes = operand ? sizesOf(node.input(0)) : std::nullopt;
        if (!sizes)
            return;
        if (node.is("Unsqueeze") && operand->values.size() == 1) {
            const double axis = operand->values[0] + (operand->values[0] < 0 ? double(sizes->size() + 1) : 0);
            if (axis < 0 || axis > double(sizes->size()))
                return;
            sizes->insert(sizes->begin() + std::ptrdiff_t(axis), 1);
            m_sizes[node.output()] = *sizes;
        } else if (node.is("Expand") && std::ranges::equal(*sizes, operand->values, [](double own, double wanted) {
                       return own == 1 || own == wanted;
                   })) {
            m_sizes[node.output()] = operand->values;
        }
    }

    const SizeList* listOf(const std::string& tensor)
    {
        if (const auto known = m_lists.find(tensor); known != m_lists.end())
            return &known->second;
        const Tensor* value = m_index.constant(tensor);
        if (!value || value->type() != DataType::Int64 || value->size() > SizeList::longest)
            return nullptr;
        const auto values = value->toIntegers();
        return &(m_lists[tensor] = {value->shape(), {values.begin(), values.end()}});
    }

    std::optional<SizeList> valueOf(const Node& node)
    {
        const ValueType type = m_index.type(node.output());
        const auto shape = type.fixedShape();
        if (!shape || shape->size() > 1 || elementCount(*shape) > SizeList::longest || node.outputs.size() != 1 ||
            (type.element != DataType::Int64 && type.element != DataType::Bool))
            return std::nullopt;
        if (node.is("Shape")) {
            const auto sizes = sizesOf(node.input(0)).value_or(std::vector<double>());
            const std::int64_t start = node.intOr("start", 0);
            SizeList list{*shape};
            list.values.append_range(sizes |
                                     std::views::drop(start < 0 ? std::max(start + std::ssize(sizes), 0L) : start) |
                                     std::views::take(elementCount(*shape)));
            return std::ssize(list.values) == elementCount(*shape) ? std::optional(list) : std::nullopt;
        }
        std::vector<const SizeList*> inputs;
        for (const auto& [position, input] : std::views::enumerate(node.inputs)) {
            const SizeList* list = inputs.emplace_back(listOf(input));
            if (!input.empty() && !list)
                return std::nullopt;
            // A Slice's end is only compared with the length.
            const bool isHarmless =
                m_index.constant(input) ? node.is("Slice") && position == 2 : carriesTokens(node, position);
            if (list && std::ranges::any_of(list->values, isToken) && !isHarmless)
                return std::nullopt;
        }
        auto list = computeSizes(node, inputs, *shape, type.element);
        const bool makesTokens =
            list && !carriesTokens(node, 0) && !node.is("Where") && std::ranges::any_of(list->values, isToken);
        return makesTokens ? std::nullopt : list;
    }

    /// Whether the result is right with a token in the place of a size at that input.
    bool carriesTokens(const Node& node, std::int64_t input)
    {
        if (node.is("Equal")) {
            const SizeList* other = listOf(node.input(1 - input));
            return other && std::ranges::all_of(other->values, [](double value) { return value < 0; });
        }
        return node.is("Concat") || (node.is("Where") && input > 0) ||
               (input == 0 && (node.isAnyOf({"Gather", "Slice", "Reshape", "Squeeze", "Unsqueeze"}) ||
                               (node.is("Cast") && DataType(node.intOr("to", 0)) == DataType::Int64)));
    }

    /// A list becomes a constant, or the first tensor that held the same.
    bool simplify(const Node& node, const SizeList& list)
    {
        const DataType type = m_index.elementType(node.output());
        if (m_index.isOutput(node.output()) || type != DataType::Int64)
            return false;
        if (std::ranges::none_of(list.values, isToken)) {
            m_editor.remove(node);
            m_editor.setConstant(node.output(),
                                 Tensor::fromIntegers(list.shape, Shape(list.values.begin(), list.values.end())));
            return true;
        }
        const auto [first, isNew] = m_firsts.try_emplace({list.shape, list.values}, node.output());
        if (!isNew)
            m_editor.bypass(node, first->second);
        return !isNew;
    }

    std::optional<Shape> constantTarget(const Node& node)
    {
        const SizeList* target =
            node.isAnyOf({"Reshape", "Expand"}) && !m_index.constant(node.input(1)) ? listOf(node.input(1)) : nullptr;
        const auto given = target ? sizesOf(node.input(0)) : std::nullopt;
        if (!given)
            return std::nullopt;
        // Expand lines its sizes up from the last.
        const std::int64_t shift = node.is("Expand") ? std::ssize(*given) - std::ssize(target->values) : 0;
        Shape sizes;
        bool copiesOnlyBatch = true;
        int open = 0;
        for (const auto& [axis, size] : std::views::enumerate(target->values)) {
            const bool isOwn = axis + shift >= 0 && axis + shift < std::ssize(*given) && (*given)[axis + shift] == size;
            if (size == 0)
                return std::nullopt;
            sizes.push_back(!isToken(size) ? std::int64_t(size) : !isOwn ? -1 : node.is("Expand") ? 1 : 0);
            open += isToken(size) && !isOwn;
            copiesOnlyBatch &= !isToken(size) || !isOwn || m_batches.contains(size);
        }
        // A -1 cannot be worked out beside a size of zero, as of a detector that finds nothing.
        const bool isInferred = node.is("Reshape") && std::ranges::count(sizes, -1) == 1 && copiesOnlyBatch;
        return open == 0 || isInferred ? std::optional(sizes) : std::nullopt;
    }

    Editor& m_editor;
    const GraphIndex& m_index;
    std::unordered_map<std::string, double> m_tokens;
    std::set<double> m_batches;
    std::unordered_map<std::string, std::vector<double>> m_sizes;
    std::unordered_map<std::string, SizeList> m_lists;
    std::map<std::pair<Shape, std::vector<double>>, std::string> m_firsts;
};

} // namespace

bool foldShapes(Model& model)
{
    bool measures = false;
    // Exporters branch on sizes where ranks differ, and a runtime refuses a dead branch once it can see into it.
    bool branchesOnSizes = false;
    forEachNode(model.graph, [&](const Node& node) {
        measures |= node.is("Shape");
        branchesOnSizes |= node.is("If") && !std::ranges::contains(model.graph.inputs, node.input(0));
    });
    if (!measures || branchesOnSizes)
        return false;
    Model folded = withOwnSymbols(model);
    if (editGraphs(folded, [](Editor& editor) { return ShapeFolder(editor).fold(); }, preparing) == 0)
        return false;
    forgetTypes(folded.graph);
    for (const auto& ports : {model.graph.inputs, model.graph.outputs})
        for (const std::string& port : ports)
            folded.graph.types[port] = model.graph.types[port];
    model.graph = std::move(folded.graph);
    removeUnused(model.graph);
    inferShapes(model);
    return true;
}

} // namespace qs
