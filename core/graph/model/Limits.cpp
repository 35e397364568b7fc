// A small file can stand for a huge graph, through functions that each call the next twice. So nodes and depth are
// counted without inlining, once for each function, before anything else walks the model.

#include "core/graph/model/Limits.h"

#include "core/graph/model/FunctionIndex.h"

namespace qs {
namespace {

struct Extent {
    std::int64_t nodes = 0;
    int nesting = 0;
};

void requireNesting(int nesting)
{
    if (nesting > maxNesting)
        throw Error(Tr::tr("Its subgraphs and functions are nested more than %1 levels deep.").arg(maxNesting));
}

/// Measures each function once, so a few that stand for 2^60 nodes are refused at once.
class Measurer {
public:
    explicit Measurer(const Model& model) : m_functions(model.functions) {}

    Extent measure(const Graph& graph, int depth)
    {
        requireNesting(depth);
        Extent whole;
        for (const Node& node : graph.nodes) {
            Extent held;
            for (const Graph* subgraph : node.subgraphs())
                include(held, measure(*subgraph, depth + 1));
            Extent called;
            for (const Function* function : m_functions.allCalledBy(node))
                include(called, measure(*function, depth + 1));
            // Each node of a function may use the subgraphs that the call hands to it.
            whole.nodes += std::max<std::int64_t>(called.nodes, 1) * (1 + held.nodes);
            whole.nesting = std::max(whole.nesting, called.nesting + held.nesting);
            requireNodeCount(whole.nodes);
        }
        requireNesting(depth + whole.nesting);
        return whole;
    }

    Extent measure(const Function& function, int depth)
    {
        const auto [known, isNew] = m_extents.try_emplace(&function);
        if (isNew)
            known->second = measure(function.body, depth);
        else if (!known->second)
            throw Error(Tr::tr("The function “%1” calls itself.").arg(qstr(function.name)));
        return *known->second;
    }

private:
    static void include(Extent& outer, Extent inner)
    {
        outer = {outer.nodes + inner.nodes, std::max(outer.nesting, inner.nesting + 1)};
        requireNodeCount(outer.nodes);
    }

    FunctionIndex m_functions;
    /// Absent while the function is being measured.
    std::map<const Function*, std::optional<Extent>> m_extents;
};

} // namespace

void requireWithinLimits(const Model& model)
{
    Measurer measurer(model);
    measurer.measure(model.graph, 0);
    for (const Function& function : model.functions)
        measurer.measure(function, 1);
}

void requireNodeCount(std::int64_t nodes)
{
    if (nodes > maxNodes)
        throw Error(
            Tr::tr("It has more than %L1 nodes, those of subgraphs and function calls included.").arg(maxNodes));
}

} // namespace qs
