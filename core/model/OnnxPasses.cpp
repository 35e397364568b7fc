#include "core/model/OnnxPasses.h"

#include "core/model/ContribSchemas.h"
#include "core/model/GraphEdit.h"
#include "core/model/GraphIndex.h"
#include "core/model/Proto.h"
#include "core/model/Structure.h"

#include <onnx/inliner/inliner.h>
#include <onnx/shape_inference/implementation.h>
#include <onnx/version_converter/convert.h>

#include <set>

namespace qs {
namespace {

bool tryInference(onnx::ModelProto& proto)
{
    try {
        const onnx::ShapeInferenceOptions lenientWithValues(false, 0, true);
        onnx::shape_inference::InferShapes(proto, &schemasWithContrib(), lenientWithValues);
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

void readTypes(const onnx::GraphProto& proto, Graph& graph, const std::set<std::string>& inputSymbols)
{
    const auto read = [&](const onnx::ValueInfoProto& info) {
        ValueType type = fromProto(info.type());
        if (type == ValueType() || graph.initializers.contains(info.name()))
            return;
        // The names that inference invents for unknown sizes tell the user nothing.
        if (type.dims)
            for (Dim& dim : *type.dims)
                if (dim.symbol.starts_with("unk__") && !inputSymbols.contains(dim.symbol))
                    dim.symbol.clear();
        graph.types[info.name()] = std::move(type);
    };
    std::ranges::for_each(proto.value_info(), read);
    std::ranges::for_each(proto.input(), read);
    std::ranges::for_each(proto.output(), read);
    for (int i = 0; i < proto.node_size(); ++i) {
        auto attribute = proto.node(i).attribute().begin();
        editSubgraphs(graph.nodes[i], [&](Graph& subgraph) {
            while (!attribute->has_g())
                ++attribute;
            readTypes((attribute++)->g(), subgraph, inputSymbols);
        });
    }
}

/// Gives the nodes that a pass of ONNX's made or copied their origins back.
class OriginRestorer {
public:
    explicit OriginRestorer(const Graph& before)
    {
        forEachNode(before, [this](const Node& node) {
            m_byName[node.name] = &node;
            for (const std::string& output : node.outputs)
                m_byOutput.emplace(output, &node);
        });
    }

    void restore(Graph& graph, const std::vector<std::string>& enclosing = {}) const
    {
        // Backwards, so that a helper node can take the origin of the node that it feeds.
        std::unordered_map<std::string_view, const Node*> readers;
        for (auto node = graph.nodes.rbegin(); node != graph.nodes.rend(); ++node) {
            const Node* source = sourceOf(*node, readers);
            node->origins = source ? source->origins : enclosing;
            for (const std::string& input : node->inputs)
                readers[input] = &*node;
            editSubgraphs(*node, [&](Graph& subgraph) { restore(subgraph, node->origins); });
        }
    }

private:
    using Nodes = std::unordered_map<std::string_view, const Node*>;

    const Node* sourceOf(const Node& node, const Nodes& readers) const
    {
        if (const auto same = m_byName.find(node.name); same != m_byName.end() && same->second->op == node.op)
            return same->second;
        for (const Nodes* nodes : {&m_byOutput, &readers})
            for (const std::string& output : node.outputs)
                if (const auto found = nodes->find(output); !output.empty() && found != nodes->end())
                    return found->second;
        return nullptr;
    }

    Nodes m_byName;
    Nodes m_byOutput;
};

/// New nodes are named after their origin, which keeps them in its name scope.
void nameAfterOrigins(Graph& graph, const std::unordered_map<std::string, Node>& before, NamePool& names)
{
    for (Node& node : graph.nodes) {
        const auto same = before.find(node.name);
        if ((same == before.end() || same->second.origins != node.origins) && !node.origins.empty())
            node.name = names.claim(node.origins.front() + '/' + node.op);
        editSubgraphs(node, [&](Graph& subgraph) { nameAfterOrigins(subgraph, before, names); });
    }
}

void adoptGraph(Model& model, Model result)
{
    OriginRestorer(model.graph).restore(result.graph);
    std::unordered_map<std::string, Node> before;
    forEachNode(model.graph, [&](const Node& node) { before[node.name].origins = node.origins; });
    NamePool names(model.graph);
    nameAfterOrigins(result.graph, before, names);
    model.graph = std::move(result.graph);
    model.opsets = std::move(result.opsets);
    model.functions = std::move(result.functions);
    nameNodes(model);
    inferShapes(model);
}

/// Opset 11 gave Resize new defaults, and ONNX's converter does not write out the old behaviour.
void keepOldResizeBehaviour(Graph& graph)
{
    for (Node& node : graph.nodes) {
        if (node.is("Resize")) {
            node.attributes["coordinate_transformation_mode"] = std::string("asymmetric");
            node.attributes["nearest_mode"] = std::string("floor");
        }
        editSubgraphs(node, keepOldResizeBehaviour);
    }
}

} // namespace

void inferShapes(Model& model)
{
    LightProto light(model);
    if (!tryInference(light.message())) {
        // Files often declare sizes that a later edit outdated. Runtimes go by the inputs, and so do we.
        Model undeclared = model;
        forgetInferredTypes(undeclared.graph);
        for (const std::string& output : undeclared.graph.outputs)
            if (!std::ranges::contains(undeclared.graph.inputs, output))
                undeclared.graph.types[output].dims.reset();
        LightProto retry(undeclared);
        if (tryInference(retry.message())) {
            forgetInferredTypes(model.graph);
            light = std::move(retry);
        }
    }
    std::set<std::string> inputSymbols;
    for (const std::string& input : model.graph.inputs)
        for (const Dim& dim : model.graph.types[input].dims.value_or(std::vector<Dim>()))
            inputSymbols.insert(dim.symbol);
    readTypes(light.message().graph(), model.graph, inputSymbols);
}

void forgetInferredTypes(Graph& graph)
{
    const std::unordered_set<std::string_view> outputs(graph.outputs.begin(), graph.outputs.end());
    for (Node& node : graph.nodes) {
        for (const std::string& output : node.outputs)
            if (!outputs.contains(output))
                graph.types.erase(output);
        editSubgraphs(node, forgetInferredTypes);
    }
}

void raiseOpset(Model& model, std::int64_t opset)
{
    const std::int64_t from = model.opset();
    if (from >= opset)
        return;
    inlineFunctions(model);
    LightProto light(model);
    onnx::ModelProto converted;
    try {
        converted = onnx::version_conversion::ConvertVersion(light.message(), int(opset));
    } catch (const std::exception& failure) {
        throw Error(model.path(), Tr::tr("the model cannot be converted from opset %1 to %2: %3")
                                      .arg(from)
                                      .arg(opset)
                                      .arg(libraryMessage(failure)));
    }
    Model result = light.restore(converted);
    result.graph.overridable = model.graph.overridable;
    if (from < 11 && opset >= 11)
        keepOldResizeBehaviour(result.graph);
    adoptGraph(model, std::move(result));
}

void inlineFunctions(Model& model)
{
    if (model.functions.empty())
        return;
    LightProto light(model);
    try {
        onnx::inliner::InlineLocalFunctions(light.message(), true);
    } catch (const std::exception& failure) {
        throw Error(model.path(), Tr::tr("its functions cannot be inlined: %1").arg(libraryMessage(failure)));
    }
    adoptGraph(model, light.restore(light.message()));
}

int schemaVersion(const std::string& op, std::int64_t opset)
{
    const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(op, int(opset));
    return schema ? schema->SinceVersion() : 0;
}

} // namespace qs
