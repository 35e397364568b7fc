// A weight can be quantized only if it is a constant, and exporters often compute one. All nodes that depend on no
// input go into one small model, which ONNX Runtime runs once. A budget keeps a few bytes from expanding to gigabytes.
//
//   w ─► Transpose ─► Cast ─► MatMul          ⇒   w′ ─► MatMul
//   x[1,8] ─► Shape ─► Gather ─► Reshape      ⇒   constant ─► Reshape

#include "core/base/OneOf.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/onnx/Signatures.h"
#include "core/graph/operators/Cost.h"
#include "core/quantize/prepare/Passes.h"
#include "core/run/runtime/Session.h"

namespace qs {
namespace {

/// A few numbers that expand to more than this are smaller left as they are.
constexpr std::int64_t largestExpansion = 1 << 20;
/// Above any real weight.
constexpr std::int64_t largestResult = std::int64_t(4) << 30;

/// The processor ends the program at an integer division by 0, and at one of the least integer by -1.
bool mayTrap(const Node& node, const GraphIndex& index)
{
    if ((!node.is("Div") && !node.is("Mod")) || isFloat(index.elementType(node.input(1))))
        return false;
    const Tensor* divisor = index.constant(node.input(1));
    return !divisor || !isInteger(divisor->type()) ||
           std::ranges::any_of(divisor->toIntegers(), [](std::int64_t value) { return value == 0 || value == -1; });
}

bool isFoldable(const Node& node, const GraphIndex& index)
{
    if (!node.domain.empty() && !node.isQuantize() && !node.isDequantize())
        return false;
    if (node.op.starts_with("Random") || node.op == "Bernoulli" || node.op == "Multinomial" || node.op == "Dropout")
        return false;
    const bool expands =
        isOneOf(node.op, {"Expand", "Tile", "ConstantOfShape", "Range", "OneHot", "Resize", "HannWindow",
                          "HammingWindow", "BlackmanWindow", "MelWeightMatrix", "AffineGrid"}) ||
        (isOneOf(node.op, {"Pad", "CenterCropPad", "ConvTranspose", "MaxUnpool", "Col2Im", "DFT", "STFT"}) &&
         !index.type(node.output()).fixedShape());
    const auto isPlainTensor = [&](const std::string& output) {
        const ValueType type = index.type(output);
        const bool isSmall = type.fixedShape() && bytesOf(type) <= largestExpansion;
        const bool isHuge = bytesOf(type) > largestResult;
        // The runtime cannot hand back packed types.
        return !index.isOutput(output) && bitWidth(type.element) >= 8 && (isSmall || !expands) && !isHuge;
    };
    return node.subgraphs().empty() && !mayTrap(node, index) && std::ranges::all_of(node.outputs, isPlainTensor);
}

std::optional<Tensor> knownShape(const Node& node, const GraphIndex& index)
{
    const ValueType type = node.is("Shape") ? index.type(node.input(0)) : ValueType();
    if (!type.dims || index.isOutput(node.output()))
        return std::nullopt;
    const Shape sizes = type.shapeAssuming(-1);
    const auto position = [&](std::int64_t axis) {
        return sizes.begin() +
               std::clamp<std::int64_t>(axis < 0 ? axis + std::ssize(sizes) : axis, 0, std::ssize(sizes));
    };
    const auto first = position(node.intOr("start", 0));
    const Shape part(first, std::max(first, position(node.intOr("end", std::ssize(sizes)))));
    if (std::ranges::contains(part, -1))
        return std::nullopt;
    return Tensor::fromIntegers({std::ssize(part)}, part);
}

/// Keeps one run of the runtime within the budget, before it starts.
class Allowance {
public:
    Allowance(const GraphIndex& index, FoldingBudget budget) : m_index(index), m_left(budget.elements) {}

    /// False, and nothing is taken, if the node's results may not fit.
    bool take(const Node& node)
    {
        double total = 0;
        for (const std::string& output : node.outputs) {
            // ONNX's inference adds up a Concat's sizes in 32 bits.
            const auto shape = node.is("Concat") ? std::nullopt : m_index.type(output).fixedShape();
            total += m_elements[output] = shape ? countOf(*shape) : mostElements(node);
        }
        if (!(total <= m_left))
            return false;
        m_left -= total;
        return true;
    }

private:
    static double countOf(const Shape& shape) { return std::ranges::fold_left(shape, 1.0, std::multiplies()); }

    double elementsOf(const std::string& tensor) const
    {
        const auto known = m_elements.find(tensor);
        return known != m_elements.end() ? known->second : countOf(m_index.type(tensor).shapeAssuming(1));
    }

    /// For a result whose shape shows only once its inputs are folded.
    double mostElements(const Node& node) const
    {
        if (node.isQuantize() || node.isDequantize() ||
            isOneOf(node.op, {"Reshape", "Slice", "Split", "Squeeze", "Unsqueeze"}))
            return elementsOf(node.input(0));
        const auto sizes =
            node.inputs | std::views::transform([this](const std::string& input) { return elementsOf(input); });
        return node.is("Concat") ? std::ranges::fold_left(sizes, 0.0, std::plus())
                                 : std::ranges::fold_left(sizes, 1.0, std::multiplies());
    }

    const GraphIndex& m_index;
    double m_left;
    std::unordered_map<std::string_view, double> m_elements;
};

int foldGraph(Editor& editor, const Model& model, FoldingBudget& budget, const Task& task)
{
    const GraphIndex& index = editor.index();
    Model constants{.opsets = model.opsets, .irVersion = model.irVersion};
    Feed results;
    std::unordered_set<std::string_view> computed;
    std::vector<const Node*> folded;
    Allowance allowance(index, budget);
    for (const Node& node : editor.nodes()) {
        const auto isKnown = [&](const std::string& input) {
            return input.empty() || computed.contains(input) || index.constant(input);
        };
        if (const auto shape = knownShape(node, index)) {
            results[node.output()] = constants.graph.initializers[node.output()] = *shape;
        } else if (std::ranges::all_of(node.inputs, isKnown) && isFoldable(node, index) && allowance.take(node)) {
            for (const std::string& input : node.inputs)
                if (const Tensor* value = computed.contains(input) ? nullptr : index.constant(input))
                    constants.graph.initializers[input] = *value;
            constants.graph.nodes.push_back(node);
        } else {
            continue;
        }
        folded.push_back(&node);
        computed.insert(node.outputs.begin(), node.outputs.end());
    }
    if (computed.empty())
        return 0;

    for (const Node& node : constants.graph.nodes) {
        for (const std::string& output : node.outputs) {
            const auto isFolded = [&](const Use& use) { return computed.contains(use.node->output()); };
            if (!std::ranges::all_of(index.uses(output), isFolded)) {
                constants.graph.outputs.push_back(output);
                constants.graph.types[output].element = index.type(output).element;
            }
        }
    }
    // The runtime's own checks can crash on a malformed node.
    if (!passesStrictInference(constants))
        return 0;
    try {
        if (!constants.graph.outputs.empty())
            results.merge(Session(constants, {.optimization = Optimization::None}).run({}, task));
    } catch (const Error&) {
        // A branch that is never taken may hold constants that cannot be computed. They are as good unfolded.
        return 0;
    }
    for (const Node* node : folded)
        editor.remove(*node);
    for (auto& [name, value] : results) {
        budget.elements -= double(value.size());
        editor.forgetType(name);
        editor.setConstant(name, std::move(value));
    }
    return int(folded.size());
}

} // namespace

FoldingBudget::FoldingBudget(const Model& model)
{
    // A real weight is cast, dequantized, transposed or sliced a few times at most.
    constexpr double copiesOfWeights = 8;
    constexpr double tablesAndMasks = 1 << 26;
    elements = (copiesOfWeights * double(summarize(model).parameters)) + tablesAndMasks;
}

bool foldConstants(Model& model, FoldingBudget& budget, const Task& task)
{
    const int folded =
        editGraphs(model, [&](Editor& editor) { return foldGraph(editor, model, budget, task); }, preparing);
    removeUnused(model.graph);
    return folded > 0;
}

} // namespace qs
