#include "core/workspace/project/Project.h"

#include "core/graph/model/GraphIndex.h"
#include "core/graph/model/Structure.h"
#include "core/graph/rewrite/Dimensions.h"
#include "core/quantize/place/NodeSettings.h"
#include "core/run/calibrate/Statistics.h"
#include "core/targets/fix/Fix.h"

namespace qs {

namespace {

void replayEdit(Model& model, const ModelEdit& edit, const Task& task)
{
    try {
        model = edited(model, edit);
        adoptAsSource(model);
    } catch (const Error& error) {
        task.warn(Tr::tr("%1: it no longer applies. %2").arg(titleOf(edit), error.message()));
    }
}

} // namespace

QString titleOf(const FixStep& step)
{
    return step.edit ? titleOf(*step.edit) : titleOf(step.kind);
}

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
            ruleMatches[index] = ruleMatches[index] || recipe.rules[index].matches(node.name, node.op, node.scope);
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

Recipe carriedOver(Recipe recipe, const Target& target)
{
    const Scheme scheme = target.scheme();
    const auto defies = [&](const Choices& choices) {
        return target.objection({}, settingsFor({.defaults = recipe.defaults.overlaid(choices)}, scheme, {}, "MatMul"))
            .has_value();
    };
    if (defies({}))
        recipe.defaults = {.method = recipe.defaults.method};
    std::erase_if(recipe.rules, [&](const Rule& rule) { return defies(rule.choices); });
    std::erase_if(recipe.nodes, [&](const auto& node) { return defies(node.second); });
    std::erase_if(recipe.tensors, [&](const auto& tensor) {
        const std::optional<DataType>& type = tensor.second.type;
        return type && defies({.activations = type}) && defies({.weights = type});
    });
    return recipe;
}

void adoptAsSource(Model& model)
{
    resetOrigins(model.graph);
}

Model replayFixes(Model model, Project& project, const Task& task, const std::function<void(const Model&)>& afterEdit)
{
    const std::string hash = fingerprintOf(model);
    const bool changed = !project.modelHash.empty() && project.modelHash != hash;
    project.modelHash = hash;
    if (changed)
        task.warn(Tr::tr("%1 has changed since the project was saved. The choices that still match are kept.")
                      .arg(pathText(project.model.filename())));

    for (const FixStep& fix : project.fixes) {
        task.report(titleOf(fix));
        if (fix.edit) {
            replayEdit(model, *fix.edit, task);
            if (afterEdit)
                afterEdit(model);
            continue;
        }
        // Dimensions that a retrained model no longer has are nothing to pin.
        FixOptions options{.dims = fix.dims, .ranges = fix.ranges};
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
