#include "core/quantize/place/FloatNodes.h"

#include "core/quantize/place/ExactValues.h"
#include "core/quantize/place/SpelledNorms.h"

namespace qs {

FloatNodes findFloatNodes(const Graph& graph)
{
    FloatNodes found;
    forEachGraph(graph, [&](const GraphIndex& index) {
        for (const Node* node : findSpelledNorms(index))
            found.emplace(node->name, FloatReason::SpelledNorm);
    });
    for (const std::string& name : findExactNodes(graph))
        found.emplace(name, FloatReason::ExactValues);
    return found;
}

QString explanationOf(FloatReason reason)
{
    return reason == FloatReason::ExactValues ? Tr::tr("These nodes handle a mask, sizes, indices or positions, which "
                                                       "must be exact, so they stay in float.")
                                              : Tr::tr("These nodes spell out a normalization, whose squares fit no "
                                                       "integer range, so they stay in float.");
}

} // namespace qs
