#include "app/cli/Command.h"
#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/present/diff/Cut.h"

namespace qs::cli {
namespace {

std::vector<std::string> chosenNodes(const Arguments& arguments, const Outline& outline)
{
    std::vector<std::string> nodes;
    const auto named = [&](const char* option) {
        return arguments.has(option) ? arguments.text(option).toStdString() : "";
    };
    if (arguments.has("from") || arguments.has("to"))
        nodes = nodesBetween(outline, named("from"), named("to"));
    for (const QString& name : arguments.texts("node"))
        nodes.push_back(name.toStdString());
    return nodes;
}

Outcome cut(const Arguments& arguments, const Task& task)
{
    const Path output = arguments.path("output");
    requireWritable(output);
    if (!arguments.has("node") && !arguments.has("from") && !arguments.has("to"))
        throw Error(Tr::tr("Say what to cut out, with --node, --from or --to."));

    const Outline outline(std::make_shared<const Model>(loadModel(arguments.file(0), task)), task);
    const bool isRandom = arguments.has("random-weights");
    const Model model =
        cutOut(outline, chosenNodes(arguments, outline), isRandom ? CutWeights::Random : CutWeights::Keep, task);
    const std::int64_t bytes = exportCut(model, output, task);

    const Graph& graph = model.graph;
    QString text = Tr::tr("Wrote %1 (%2) with %n node(s), checked and run.", nullptr, int(graph.nodes.size()))
                       .arg(pathText(output), formatBytes(bytes)) +
                   '\n';
    for (const std::string& input : graph.inputs)
        text += Tr::tr("Input:  %1  %2").arg(qstr(input), graph.types.at(input).text()) + '\n';
    for (const std::string& result : graph.outputs)
        text += Tr::tr("Output: %1  %2").arg(qstr(result), graph.types.at(result).text()) + '\n';
    return {.text = text,
            .json = {{"output", pathText(output)},
                     {"bytes", qint64(bytes)},
                     {"nodes", qint64(graph.nodes.size())},
                     {"inputs", toJsonArray(graph.inputs)},
                     {"outputs", toJsonArray(graph.outputs)},
                     {"random_weights", isRandom}}};
}

const Registration cutRegistration([] {
    return Command{
        .name = "cut",
        .summary = Tr::tr("Export a part of a model as a model that runs by itself."),
        .files = {"MODEL"},
        .options = {{{"o", "output"}, Tr::tr("The model to write."), "OUT.onnx"},
                    {"from", Tr::tr("Take this node and what follows it."), "NODE"},
                    {"to", Tr::tr("Take this node and what leads to it; with --from, the paths between the two."),
                     "NODE"},
                    {"node", Tr::tr("Take this node. May be repeated."), "NODE"},
                    {"random-weights", Tr::tr("Replace the weights by random ones, to share the file.")}},
        .run = cut};
});

} // namespace
} // namespace qs::cli
