#include "app/cli/Command.h"
#include "app/cli/Table.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/graph/onnx/Signatures.h"
#include "core/graph/operators/Cost.h"

#include <QJsonArray>

namespace qs::cli {
namespace {

using enum Table::Align;

QJsonArray describeValues(const std::vector<std::string>& names, const GraphIndex& index)
{
    QJsonArray values;
    for (const std::string& name : names) {
        const ValueType type = index.type(name);
        QJsonArray shape;
        for (const Dim& dim : type.dims.value_or(std::vector<Dim>())) {
            if (dim.isFixed())
                shape.append(qint64(dim.size));
            else
                shape.append(dim.symbol.empty() ? QJsonValue() : qstr(dim.symbol));
        }
        values.append(QJsonObject{
            {"name", qstr(name)}, {"type", wordFor(type.element)}, {"shape", type.dims ? shape : QJsonValue()}});
    }
    return values;
}

QString domainText(const std::string& domain)
{
    return qstr(domain.empty() ? "ai.onnx" : domain);
}

QJsonObject toJson(const Model& model, const ModelSummary& summary, const GraphIndex& index)
{
    QJsonObject opsets;
    for (const auto& [domain, version] : model.opsets)
        opsets[domainText(domain)] = qint64(version);
    QJsonObject operators;
    for (const auto& [op, count] : summary.operators)
        operators[qstr(op)] = qint64(count);
    QJsonArray nodes;
    forEachGraph(model.graph, [&](const GraphIndex& scope) {
        for (const Node& node : scope.graph().nodes)
            nodes.append(
                QJsonObject{{"name", qstr(node.name)}, {"op", qstr(node.op)}, {"macs", qint64(macsOf(node, scope))}});
    });
    return {{"ir_version", qint64(model.irVersion)},
            {"opsets", opsets},
            {"producer", qstr(model.producer)},
            {"inputs", describeValues(model.graph.inputs, index)},
            {"outputs", describeValues(model.graph.outputs, index)},
            {"parameters", qint64(summary.parameters)},
            {"weight_bytes", qint64(summary.weightBytes)},
            {"macs", qint64(summary.macs)},
            {"operators", operators},
            {"nodes", nodes}};
}

QString summaryText(const Model& model, const ModelSummary& summary, const GraphIndex& index)
{
    QStringList opsets;
    for (const auto& [domain, version] : model.opsets)
        opsets << domainText(domain) + ' ' + QString::number(version);
    Table facts({{}, {}});
    facts.addRow({Tr::tr("Model"), pathText(model.path().filename())});
    facts.addRow({Tr::tr("Producer"), qstr(model.producer + ' ' + model.producerVersion)});
    facts.addRow({Tr::tr("Opsets"), opsets.join(", ")});
    facts.addRow({Tr::tr("Nodes"), formatCount(summary.nodes)});
    facts.addRow({Tr::tr("Parameters"),
                  QStringLiteral("%1 (%2)").arg(formatCount(summary.parameters), formatBytes(summary.weightBytes))});
    facts.addRow(
        {Tr::tr("MACs"), summary.shapesAreFixed
                             ? formatCount(summary.macs)
                             : Tr::tr("%1, with dynamic dimensions taken as 1").arg(formatCount(summary.macs))});

    Table values({{}, {}, {}});
    for (const std::string& name : model.graph.inputs)
        values.addRow({Tr::tr("Input"), qstr(name), index.type(name).text()});
    for (const std::string& name : model.graph.outputs)
        values.addRow({Tr::tr("Output"), qstr(name), index.type(name).text()});

    std::vector<std::pair<std::string, std::int64_t>> counts(summary.operators.begin(), summary.operators.end());
    std::ranges::stable_sort(counts, std::greater(), [](const auto& entry) { return entry.second; });
    Table operators({{Tr::tr("Operator")}, {Tr::tr("Nodes"), Right}});
    for (const auto& [op, count] : counts)
        operators.addRow({qstr(op), formatCount(count)});
    return facts.text() + '\n' + values.text() + '\n' + operators.text();
}

QString nodesText(const Model& model)
{
    Table nodes(
        {{Tr::tr("Node")}, {Tr::tr("Operator")}, {Tr::tr("MACs"), Right}, {Tr::tr("Output")}, {Tr::tr("Type")}});
    forEachGraph(model.graph, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            const std::int64_t macs = macsOf(node, index);
            nodes.addRow({qstr(node.name), qstr(node.op), macs ? formatCount(macs) : QString(), qstr(node.output()),
                          index.type(node.output()).text()});
        }
    });
    return nodes.text();
}

Outcome inspect(const Arguments& arguments, const Task& task)
{
    const Model model = loadModel(arguments.file(0), task, WeightReading::WhenUsed);
    if (arguments.has("operator")) {
        const QString manual = manualOf({.op = arguments.text("operator").toStdString()}, model.opset()).text;
        if (manual.isEmpty())
            Arguments::fail("operator", Tr::tr("ONNX has no “%1” in opset %2.")
                                            .arg(arguments.text("operator"), QString::number(model.opset())));
        return {.text = manual + '\n', .json = {{"manual", manual}}};
    }
    const ModelSummary summary = summarize(model);
    const GraphIndex index(model.graph);
    return {.text = summaryText(model, summary, index) + (arguments.has("nodes") ? '\n' + nodesText(model) : QString()),
            .json = toJson(model, summary, index)};
}

const Registration inspectRegistration([] {
    return Command{
        .name = "inspect",
        .summary = Tr::tr("Show a model's inputs, outputs, size and operators."),
        .files = {"MODEL"},
        .options = {{"nodes", Tr::tr("List every node too.")},
                    {"operator", Tr::tr("Show ONNX's documentation of this operator in the model's opset instead."),
                     "OP"}},
        .run = inspect};
});

} // namespace
} // namespace qs::cli
