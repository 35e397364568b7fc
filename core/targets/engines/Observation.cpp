#include "core/targets/engines/Observation.h"

#include "core/base/Text.h"
#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"

#include <QRegularExpression>

namespace qs {
namespace {

void tagGraph(Graph& graph, const std::unordered_map<std::string, std::size_t>& positions)
{
    for (Node& node : graph.nodes) {
        node.name = "qsnode" + std::to_string(positions.at(node.name)) + "x";
        editSubgraphs(node, [&](Graph& body) { tagGraph(body, positions); });
    }
}

} // namespace

void Observation::record(const std::string& runtimeName, Kernel kernel)
{
    if (const auto position = positionInName(qstr(runtimeName)))
        record(*position, std::move(kernel));
}

void Observation::record(std::size_t position, Kernel kernel)
{
    const auto [entry, isNew] = kernels.try_emplace(position, kernel);
    if (!isNew && severityOf(kernel.status) > severityOf(entry->second.status))
        entry->second = std::move(kernel);
}

Model tagNodes(Model model)
{
    std::unordered_map<std::string, std::size_t> positions;
    forEachNode(model.graph, [&](const Node& node) { positions.emplace(node.name, positions.size()); });
    tagGraph(model.graph, positions);
    return model;
}

QString kernelText(const QString& kernel, bool isInteger)
{
    return (isInteger ? Tr::tr("%1, in integers") : Tr::tr("%1, in float")).arg(kernel);
}

std::optional<std::size_t> positionInName(const QString& text)
{
    // Helper nodes that the runtime makes for a node have a word of their own behind the tag.
    static const QRegularExpression tag(R"(qsnode(\d+)x(?!_weight|_bias|_scale|_dummy))");
    const QRegularExpressionMatch match = tag.match(text);
    return match.hasMatch() ? std::optional<std::size_t>(match.captured(1).toULongLong()) : std::nullopt;
}

} // namespace qs
