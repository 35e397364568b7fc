#include "core/workspace/project/Project.h"

#include "core/graph/model/GraphIndex.h"
#include "core/graph/model/Structure.h"
#include "core/graph/rewrite/Dimensions.h"
#include "core/run/calibrate/Statistics.h"
#include "core/targets/fix/Fix.h"

namespace qs {

void dropUnmatchedChoices(Recipe& recipe, const Model& model, const Task& task)
{
    std::unordered_set<std::string_view> nodes;
    std::unordered_set<std::string_view> tensors(model.graph.inputs.begin(), model.graph.inputs.end());
    std::vector<bool> ruleMatches(recipe.rules.size());
    forEachNode(model.graph, [&](const Node& node) {
        nodes.insert(node.name);
        tensors.insert(node.inputs.begin(), node.inputs.end());
        tensors.insert(node.outputs.begin(), node.outputs.end());
        for (std::size_t index = 0; index < recipe.rules.size(); ++index)
            ruleMatches[index] = ruleMatches[index] || recipe.rules[index].matches(node.name, node.op);
    });

    const auto dropAbsent = [&](auto& choices, const auto& present, const QString& warning) {
        std::erase_if(choices, [&](const auto& entry) {
            if (present.contains(entry.first))
                return false;
            task.warn(warning.arg(qstr(entry.first)));
            return true;
        });
    };
    dropAbsent(recipe.nodes, nodes, Tr::tr("The model has no node “%1”, so its choices were left out."));
    dropAbsent(recipe.tensors, tensors, Tr::tr("The model has no tensor “%1”, so its choices were left out."));
    for (std::size_t index = 0; index < recipe.rules.size(); ++index)
        if (!ruleMatches[index])
            task.warn(Tr::tr("Rule %1 matches no node of the model.").arg(index + 1));
}

void adoptAsSource(Model& model)
{
    resetOrigins(model.graph);
}

Model replayFixes(Model model, Project& project, const Task& task)
{
    const std::string hash = fingerprintOf(model);
    const bool changed = !project.modelHash.empty() && project.modelHash != hash;
    project.modelHash = hash;
    if (changed)
        task.warn(Tr::tr("%1 has changed since the project was saved. The choices that still match are kept.")
                      .arg(pathText(project.model.filename())));

    for (const FixStep& fix : project.fixes) {
        task.report(titleOf(fix.kind));
        // Dimensions that a retrained model no longer has are nothing to pin.
        FixOptions options{.dims = fix.dims};
        const auto open = openDimensions(model);
        std::erase_if(options.dims,
                      [&](const auto& dim) { return !std::ranges::contains(open, dim.first, &OpenDimension::name); });
        if (rewrite(model, fix.kind, fix.target, options) == 0)
            task.warn(Tr::tr("The fix “%1” no longer applies to the model.").arg(titleOf(fix.kind)));
        adoptAsSource(model);
    }
    if (changed)
        dropUnmatchedChoices(project.recipe, model, task);
    return model;
}

} // namespace qs
