// Checks nodes against their operators' schemas, so that rewrites may index a node's inputs without looking.

#include "core/graph/onnx/Signatures.h"

#include "core/graph/model/GraphIndex.h"
#include "core/graph/onnx/ContribSchemas.h"
#include "core/graph/onnx/Proto.h"

#include <onnx/shape_inference/implementation.h>

namespace qs {
namespace {

using onnx::OpSchema;

/// What the operator calls the first one that it needs and the node lacks.
std::optional<std::string> firstMissing(std::span<const std::string> given,
                                        std::span<const OpSchema::FormalParameter> formals, int least)
{
    for (std::size_t i = 0; i < std::max<std::size_t>(given.size(), least); ++i) {
        const auto& formal = formals[std::min(i, formals.size() - 1)];
        if (formal.GetOption() != OpSchema::Optional && (i >= given.size() || given[i].empty()))
            return formal.GetName();
    }
    return std::nullopt;
}

std::optional<QString> faultOf(const Node& node, const OpSchema& schema)
{
    if (std::ssize(node.inputs) > schema.max_input() || std::ssize(node.outputs) > schema.max_output())
        return Tr::tr("Node “%1” has more inputs or outputs than %2 takes.").arg(qstr(node.name), qstr(node.op));
    // Any of a list of outputs may be left without a name.
    const bool listsOutputs = !node.outputs.empty() && schema.outputs().back().GetOption() == OpSchema::Variadic;
    auto missing = firstMissing(node.inputs, schema.inputs(), schema.min_input());
    if (!missing && !listsOutputs)
        missing = firstMissing(node.outputs, schema.outputs(), schema.min_output());
    return missing.transform([&](const std::string& name) {
        return Tr::tr("Node “%1” lacks “%2”, which %3 needs.").arg(qstr(node.name), qstr(name), qstr(node.op));
    });
}

} // namespace

void requireSignatures(const Model& model)
{
    const int opset = int(std::clamp<std::int64_t>(model.opset(), 1, INT_MAX));
    forEachNode(model.graph, [&](const Node& node) {
        if (!node.domain.empty() && !node.isQuantize() && !node.isDequantize())
            return;
        // An operator that is newer than the opset is still taken for what its name says.
        const OpSchema* schema = onnx::OpSchemaRegistry::Schema(node.op, opset);
        if (!schema)
            schema = onnx::OpSchemaRegistry::Schema(node.op);
        if (const auto fault = schema ? faultOf(node, *schema) : std::nullopt)
            throw Error(model.path(), *fault);
    });
}

bool fitsOpset(const Node& node, std::int64_t opset)
{
    const OpSchema* schema = onnx::OpSchemaRegistry::Schema(node.op, int(opset));
    return schema && !schema->Deprecated() && !faultOf(node, *schema) &&
           std::ranges::all_of(node.attributes,
                               [&](const auto& entry) { return schema->attributes().contains(entry.first); });
}

OperatorManual manualOf(const Node& node, std::int64_t opset)
{
    const OpSchema* schema =
        node.domain.empty() ? onnx::OpSchemaRegistry::Schema(node.op, int(std::clamp<std::int64_t>(opset, 1, INT_MAX)))
                            : nullptr;
    if (!schema)
        return {};
    OperatorManual manual{.text = QStringLiteral("# %1-%2\n\n").arg(qstr(node.op)).arg(schema->since_version()) +
                                  QString::fromUtf8(schema->doc()).trimmed()};
    const auto describe = [&](const QString& title, const std::vector<OpSchema::FormalParameter>& formals,
                              std::size_t count) {
        manual.text += "\n\n## " + title + '\n';
        for (const auto& formal : formals)
            manual.text += QStringLiteral("\n- **%1**: %2")
                               .arg(qstr(formal.GetName()), qstr(formal.GetDescription()).simplified());
        QStringList names;
        for (std::size_t at = 0; at < count && !formals.empty(); ++at) {
            const auto& formal = formals[std::min(at, formals.size() - 1)];
            names << qstr(formal.GetName()) + (formal.GetOption() == OpSchema::Variadic
                                                   ? ' ' + QString::number(at + 1 - formals.size())
                                                   : QString());
        }
        return names;
    };
    manual.inputs = describe(Tr::tr("Inputs"), schema->inputs(), node.inputs.size());
    manual.outputs = describe(Tr::tr("Outputs"), schema->outputs(), node.outputs.size());
    manual.text += schema->attributes().empty() ? QString() : "\n\n## " + Tr::tr("Attributes") + '\n';
    for (const auto& [name, attribute] : std::map(schema->attributes().begin(), schema->attributes().end()))
        manual.text += QStringLiteral("\n- **%1**: %2").arg(qstr(name), qstr(attribute.description).simplified());
    return manual;
}

bool passesStrictInference(const Model& model)
{
    try {
        const onnx::ShapeInferenceOptions strictWithValues(false, 1, true);
        onnx::shape_inference::InferShapes(LightProto(model).message(), &schemasWithContrib(), strictWithValues);
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace qs
