#include "app/cli/DataOptions.h"
#include "app/cli/Outputs.h"
#include "app/cli/Table.h"
#include "app/cli/TargetOptions.h"
#include "core/base/Files.h"
#include "core/graph/edit/Split.h"
#include "core/run/runtime/Export.h"
#include "core/targets/diagnose/SplitAdvice.h"
#include "core/workspace/Workspace.h"
#include "core/workspace/edit/EditCheck.h"

namespace qs::cli {
namespace {

std::vector<std::string> namesOf(const Arguments& arguments, const QString& option)
{
    return arguments.texts(option) | std::views::transform(&QString::toStdString) | std::ranges::to<std::vector>();
}

void editInputs(Workspace& workspace, const Arguments& arguments, const Task& task)
{
    SetDimensions sizes;
    for (const auto& [name, text] : arguments.pairs("dim"))
        sizes.dims[name.toStdString()] = *arguments.parsed("dim", [&](const QString&) { return parseDim(text); });
    if (!sizes.dims.empty())
        workspace.edit(sizes, task);

    const std::optional<DataSource> data = workspace.project().data;
    const Preprocessing preprocessing = readPreprocessing(arguments, data ? data->preprocessing : Preprocessing());
    for (const std::string& input : namesOf(arguments, "uint8-input")) {
        if (!data && !arguments.has("preset") && !arguments.has("scale") && !arguments.has("mean") &&
            !arguments.has("std"))
            Arguments::fail("uint8-input",
                            Tr::tr("it needs the preprocessing to fold in: --preset, or --scale, --mean and --std."));
        workspace.edit(pixelEditFor(*workspace.model(), input, preprocessing.forInput(input)), task);
    }
    for (const std::string& input : namesOf(arguments, "channels-last"))
        workspace.edit(TakeChannelsLast{input}, task);
}

/// Returns the second part.
Model split(Workspace& workspace, const Arguments& arguments, const Task& task)
{
    const ModelPtr whole = workspace.model();
    std::vector<std::string> tensors = namesOf(arguments, "split");
    if (tensors == std::vector<std::string>{"suggested"} && !GraphIndex(whole->graph).producer("suggested"))
        tensors = suggestedSplit(*whole, workspace.diagnose(Workspace::View::File, task));
    if (tensors.empty())
        Arguments::fail("split",
                        Tr::tr("no split would help this model on %1.").arg(workspace.project().target.title()));
    workspace.edit(SplitAt{tensors}, task);
    return splitModel(*whole, tensors).second;
}

Outcome editModel(const Arguments& arguments, const Task& task)
{
    std::vector<Path> outputs{arguments.path("output")};
    if (arguments.has("split"))
        outputs.push_back(arguments.path("rest"));
    else if (arguments.has("rest"))
        Arguments::fail("rest", Tr::tr("it needs --split."));
    std::ranges::for_each(outputs, requireWritable);
    Workspace workspace = Workspace::open(arguments.file(0), task);
    requireSeparate(outputs, {arguments.file(0)}, *workspace.model());
    workspace.setTarget(readTarget(arguments, workspace.project().target));
    applyDataOptions(arguments, workspace);
    const std::size_t earlier = workspace.project().fixes.size();

    editInputs(workspace, arguments, task);
    for (const std::string& tensor : namesOf(arguments, "add-output"))
        workspace.edit(AddOutput{tensor}, task);
    for (const std::string& tensor : namesOf(arguments, "drop-output"))
        workspace.edit(DropOutput{tensor}, task);
    const std::optional<Model> rest =
        arguments.has("split") ? std::optional(split(workspace, arguments, task)) : std::nullopt;
    for (const auto& [from, to] : arguments.pairs("rename")) {
        if (rest && std::ranges::contains(rest->graph.inputs, from.toStdString()))
            Arguments::fail("rename", Tr::tr("the second part reads “%1” by that name.").arg(from));
        workspace.edit(RenamePort{from.toStdString(), to.toStdString()}, task);
    }

    QStringList steps;
    for (const FixStep& step : workspace.project().fixes | std::views::drop(earlier))
        steps << titleOf(step);
    if (steps.isEmpty())
        throw Error(Tr::tr("No edit is named. “quantscope-cli edit --help” lists them."));
    if (rest)
        exportModel(*rest, outputs.back(), {}, task);
    workspace.exportModel(Workspace::View::File, outputs.front(), task);

    const Graph& graph = workspace.model()->graph;
    Table ports({{}, {}, {}});
    for (const auto& [title, names] :
         {std::pair(Tr::tr("Input"), graph.inputs), std::pair(Tr::tr("Output"), graph.outputs)})
        for (const std::string& name : names)
            ports.addRow({title, qstr(name), GraphIndex(graph).type(name).text()});
    QString text = steps.join('\n') + "\n\n" + ports.text() + '\n';
    for (const Path& file : outputs)
        text += Tr::tr("Wrote %1.").arg(pathText(file)) + '\n';
    return {.text = text,
            .json = {{"output", pathText(outputs.front())},
                     {"rest", rest ? QJsonValue(pathText(outputs.back())) : QJsonValue()},
                     {"edits", QJsonArray::fromStringList(steps)},
                     {"inputs", toJsonArray(graph.inputs)},
                     {"outputs", toJsonArray(graph.outputs)}}};
}

const Registration editRegistration([] {
    const QList<QCommandLineOption> own{
        {{"o", "output"}, Tr::tr("The file to write."), "OUT.onnx"},
        {"dim", Tr::tr("Give a dimension, named by its symbol or as INPUT:AXIS, a size, or a name that frees it."),
         "NAME=SIZE|SYMBOL"},
        {"uint8-input", Tr::tr("Take uint8 pixels there, with the preprocessing folded into the first layer."),
         "INPUT"},
        {"channels-last", Tr::tr("Take NHWC there."), "INPUT"},
        {"add-output", Tr::tr("Make a tensor an output."), "TENSOR"},
        {"drop-output", Tr::tr("Drop an output, and all that only it needs."), "OUTPUT"},
        {"split", Tr::tr("End the model at this tensor, or with “suggested” where the target's troubles begin."),
         "TENSOR"},
        {"rest", Tr::tr("The file for the second part of a split."), "REST.onnx"},
        {"rename", Tr::tr("Rename an input or an output."), "OLD=NEW"}};
    return Command{.name = "edit",
                   .summary = Tr::tr("Change what a model takes and gives, or split it in two."),
                   .files = {"MODEL|PROJECT"},
                   .options = own + targetOptions() + dataOptions(),
                   .run = editModel};
});

} // namespace
} // namespace qs::cli
