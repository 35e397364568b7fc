// Exporters spell one activation or normalization in many ways, so no list of patterns is matched. Instead a region
// grows from a tensor, through the operators that read only that region and constants, until its branches have met
// again. The operators in it then give it a name.
//
//     x → Sigmoid → Mul(x)                          SiLU
//     x → Div → Erf → Add → Mul(x) → Mul(0.5)       GELU
//
// The names are for the eye. Rewrites, which must be exact, use core/graph/rewrite/Patterns.h.
#include "core/present/outline/Motifs.h"

namespace qs {
namespace {

constexpr std::size_t mostNodes = 14;
constexpr std::size_t mostReaders = 5;

bool isAffine(const Node& node)
{
    return node.isAnyOf({"Add", "Sub", "Mul", "Div"});
}

bool isActivation(const Node& node)
{
    return isOneOf(node.op, {"Relu", "Clip", "LeakyRelu", "PRelu", "Elu", "Selu", "Sigmoid", "HardSigmoid", "Tanh",
                             "HardSwish", "Swish", "Mish", "Gelu", "FastGelu", "QuickGelu", "Softplus"});
}

std::string_view nameOfRegion(const std::vector<const Node*>& nodes)
{
    const auto count = [&](std::string_view op) { return std::ranges::count(nodes, op, &Node::op); };
    if (count("ReduceMean") > 0)
        return count("Sqrt") == 0 ? "" : count("Sub") > 0 ? "LayerNorm" : "RMSNorm";
    if (count("Tanh") > 0 && count("Softplus") > 0)
        return "Mish";
    if (count("Erf") > 0 || (count("Tanh") > 0 && count("Add") > 1))
        return "GELU";
    if (count("Sigmoid") > 0 && count("Mul") > 0)
        return count("Mul") == 1 ? "SiLU" : "QuickGELU";
    return count("Mul") > 0 && (count("HardSigmoid") > 0 || (count("Clip") > 0 && count("Add") > 0)) ? "HardSwish" : "";
}

class Grower {
public:
    Grower(const GraphIndex& index, const std::function<bool(const std::string&)>& isFixed)
        : m_index(index), m_isFixed(isFixed)
    {
    }

    std::optional<Motif> from(const std::string& tensor)
    {
        m_tensors = {tensor};
        for (bool hasMet = false; m_nodes.size() < mostNodes;) {
            const Node* next = nextNode();
            if (!next)
                break;
            hasMet |=
                std::ranges::count_if(next->inputs, [this](const std::string& input) { return isInside(input); }) > 1 &&
                next->input(0) != next->input(1);
            m_nodes.push_back(next);
            m_tensors.emplace_back(next->output());
            // Taking the mean away is only the first half of a LayerNorm.
            if (hasMet && isClosed() && !next->is("Sub"))
                return named();
        }
        const Node* only = m_index.soleConsumer(tensor);
        if (m_nodes.empty() || only != m_nodes.front() || !(isActivation(*only) || isAffine(*only)))
            return std::nullopt;
        if (const Node* shift = m_nodes.size() > 1 ? m_index.soleConsumer(only->output()) : nullptr;
            only->is("Mul") && shift && shift == m_nodes[1] && shift->is("Add"))
            return Motif{"BN", {only, shift}};
        return Motif{only->op, {only}};
    }

private:
    bool isInside(std::string_view tensor) const { return std::ranges::contains(m_tensors, tensor); }

    bool mayJoin(const Node& node) const
    {
        const bool isSimple = isAffine(node) || isActivation(node) ||
                              node.isAnyOf({"Erf", "Pow", "Sqrt", "Reciprocal", "ReduceMean", "Cast"});
        return isSimple && node.outputs.size() == 1 && !std::ranges::contains(m_nodes, &node) &&
               std::ranges::all_of(node.inputs,
                                   [this](const std::string& input) { return isInside(input) || m_isFixed(input); });
    }

    /// The first in graph order.
    const Node* nextNode() const
    {
        const Node* first = nullptr;
        for (const std::string_view tensor : m_tensors)
            for (const Use& use : m_index.uses(tensor) | std::views::take(mostReaders))
                if ((!first || use.node < first) && mayJoin(*use.node))
                    first = use.node;
        return first;
    }

    /// Only the last node's result leaves the region. Its first tensor may have other readers, as a residual has.
    bool isClosed() const
    {
        return std::ranges::all_of(m_nodes | std::views::take(m_nodes.size() - 1), [this](const Node* node) {
            return !m_index.isOutput(node->output()) &&
                   std::ranges::all_of(m_index.uses(node->output()),
                                       [this](const Use& use) { return std::ranges::contains(m_nodes, use.node); });
        });
    }

    /// With the constant factors that belong to it: a GELU's half, a normalization's scale and bias.
    std::optional<Motif> named()
    {
        const std::string_view name = nameOfRegion(m_nodes);
        if (name.empty())
            return std::nullopt;
        for (int left = name.ends_with("Norm") ? 3 : name == "GELU" || name == "HardSwish" ? 1 : 0; left > 0; --left) {
            const Node* next = m_index.soleConsumer(m_nodes.back()->output());
            if (!next || !mayJoin(*next) ||
                !(next->isAnyOf({"Mul", "Div"}) || (name.ends_with("Norm") && next->isAnyOf({"Add", "Cast"}))) ||
                std::ranges::contains(next->inputs, m_tensors.front()))
                break;
            m_nodes.push_back(next);
            m_tensors.emplace_back(next->output());
        }
        return Motif{name, std::move(m_nodes)};
    }

    const GraphIndex& m_index;
    const std::function<bool(const std::string&)>& m_isFixed;
    std::vector<const Node*> m_nodes;
    std::vector<std::string_view> m_tensors;
};

} // namespace

std::optional<Motif> motifAt(const std::string& tensor, const GraphIndex& index,
                             const std::function<bool(const std::string&)>& isFixed)
{
    return Grower(index, isFixed).from(tensor);
}

} // namespace qs
