#include "core/quantize/place/Planning.h"

namespace qs {

std::shared_ptr<const Planning::ObservedByName> Planning::indexOf(const Statistics* statistics, Memo& memo)
{
    return memo.get(memoKey("observed", statistics), [&] {
        ObservedByName index;
        if (statistics)
            for (const auto& [name, tensor] : statistics->tensors)
                index.emplace(name, &tensor);
        return index;
    });
}

bool Planning::uses(Recovery recovery) const
{
    if (const auto listed = recipe.recovery.find(recovery); listed != recipe.recovery.end())
        return listed->second;
    return recipe.defaults.method.value_or(Method::Auto) == Method::Auto;
}

const TensorStatistics* Planning::observed(const std::string& tensor) const
{
    if (const auto found = rescaled.find(tensor); found != rescaled.end())
        return &found->second.statistics;
    const auto found = observedByName->find(tensor);
    if (found != observedByName->end())
        return found->second;
    const auto added = inferred.find(tensor);
    return added == inferred.end() ? nullptr : added->second.get();
}

bool Planning::hasHistogram(const std::string& tensor) const
{
    return !rescaled.contains(tensor) && observedByName->contains(tensor) && !statistics->samples.empty();
}

const TensorChoices& Planning::choicesOf(const std::string& tensor) const
{
    static const TensorChoices none;
    const auto found = recipe.tensors.find(tensor);
    return found == recipe.tensors.end() ? none : found->second;
}

void Planning::note(PlanNote::Kind kind, const Node& node, const QString& text)
{
    auto same = std::ranges::find_if(result.notes,
                                     [&](const PlanNote& note) { return note.kind == kind && note.text == text; });
    if (same == result.notes.end())
        same = result.notes.insert(same, {.kind = kind, .text = text});
    same->nodes.push_back(recipeName(node));
}

const std::string& recipeName(const Node& node)
{
    return node.origins.empty() ? node.name : node.origins.front();
}

} // namespace qs
