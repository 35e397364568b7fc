// A norm squares its input, and one large value then sets a step at which all other squares, and ε, round to zero. In
// float16 the squares overflow. So a norm's parts stay in float32 together, and only what enters and leaves is
// quantized.
//
//   x ─► [Sub mean] ─► square ─► mean or sum ─► [Add ε] ─► root ─► [Reciprocal] ─► Div or Mul x ─► [Mul γ] ─► [Add β]
//
// Exporters spell each step in several ways, so this matches no fixed pattern, as fusing must. It starts at a root,
// looks back through cheap operators for a sum of squares, and then forwards for the node that applies the result.

#include "core/quantize/place/SpelledNorms.h"

#include "core/graph/operators/Operators.h"

namespace qs {
namespace {

/// Of the paths from a root, in either direction.
constexpr int mostSteps = 7;

class Matcher {
public:
    explicit Matcher(const GraphIndex& index) : m_index(index) {}

    std::vector<const Node*> match(const Node& root) &&
    {
        const bool isRoot = root.is("Sqrt") || std::abs(exponentOf(root)) == 0.5;
        const bool hasSquares = root.is("ReduceL2") || (isRoot && findSquares(root.input(0), false, mostSteps));
        if (!hasSquares || !findUse(root, mostSteps))
            return {};
        if (root.is("ReduceL2"))
            addCentring(root.input(0));
        m_nodes.push_back(&root);
        return std::move(m_nodes);
    }

private:
    double exponentOf(const Node& node) const
    {
        const Tensor* exponent = node.is("Pow") ? m_index.constant(node.input(1)) : nullptr;
        return exponent && exponent->size() == 1 && bitWidth(exponent->type()) > 0 ? exponent->at(0) : 0;
    }

    static bool averages(const Node& node) { return node.isAnyOf({"ReduceMean", "ReduceSum", "GlobalAveragePool"}); }

    static bool isGlue(const Node& node)
    {
        return node.isAnyOf({"Add", "Sub", "Mul", "Div", "Max", "Clip", "Relu", "Abs", "Cast", "Reciprocal", "Reshape",
                             "Expand", "Tile", "Squeeze", "Unsqueeze", "Transpose", "Flatten"});
    }

    /// True if the tensor comes from a sum of squares. It keeps the nodes on the way.
    bool findSquares(const std::string& tensor, bool isSummed, int steps)
    {
        const Node* node = m_index.producer(tensor);
        if (!node || steps == 0)
            return false;
        bool found = false;
        if (node->is("ReduceSumSquare") || exponentOf(*node) == 2 ||
            (node->is("Mul") && node->input(0) == node->input(1))) {
            // E[x²] − E[x]² has the square of a mean too.
            const Node* before = m_index.producer(node->input(0));
            found = isSummed || node->is("ReduceSumSquare") || (before && averages(*before));
            if (found)
                addCentring(node->input(0));
        } else if (averages(*node) || isGlue(*node)) {
            for (const std::string& input : node->inputs | std::views::take(2))
                found |= findSquares(input, isSummed || averages(*node), steps - 1);
        }
        if (found)
            m_nodes.push_back(node);
        return found;
    }

    /// x − mean(x), with any other node that subtracts the same mean.
    void addCentring(const std::string& squared)
    {
        const Node* node = m_index.producer(squared);
        const Node* mean = node && node->is("Sub") ? m_index.producer(node->input(1)) : node;
        if (!mean || !averages(*mean))
            return;
        m_nodes.push_back(mean);
        for (const Use& use : m_index.uses(mean->output()))
            if (use.node->is("Sub"))
                m_nodes.push_back(use.node);
    }

    /// True if the node's output comes to multiply or divide something else that is computed.
    bool findUse(const Node& node, int steps)
    {
        bool found = false;
        for (const auto& [reader, input] : m_index.uses(node.output())) {
            if (steps == 0 || !isGlue(*reader) || input < 0)
                continue;
            const bool applies =
                reader->isAnyOf({"Mul", "Div"}) && input < 2 && !m_index.constant(reader->input(1 - input));
            if (applies)
                addAffine(*reader);
            if (applies || findUse(*reader, steps - 1)) {
                m_nodes.push_back(reader);
                found = true;
            }
        }
        return found;
    }

    /// The scale and bias, which a group norm has behind a Reshape. TensorFlow adds β − mean · γ / σ instead.
    void addAffine(const Node& applied)
    {
        const Node* last = &applied;
        for (int step = 0; step < 3; ++step) {
            const Node* next = m_index.soleConsumer(last->output());
            if (!next || !next->isAnyOf({"Reshape", "Cast", "Mul", "Add", "Sub"}))
                return;
            const bool hasConstant = m_index.constant(next->input(0)) || m_index.constant(next->input(1));
            if (!hasConstant && !next->isAnyOf({"Reshape", "Cast"}) && !(next->is("Add") && last->is("Sub")))
                return;
            m_nodes.push_back(last = next);
        }
    }

    const GraphIndex& m_index;
    std::vector<const Node*> m_nodes;
};

} // namespace

std::vector<const Node*> findSpelledNorms(const GraphIndex& index)
{
    std::vector<const Node*> all;
    for (const Node& node : index.graph().nodes)
        if (node.isAnyOf({"Sqrt", "Pow", "ReduceL2"}))
            all.append_range(Matcher(index).match(node));
    return all;
}

} // namespace qs
