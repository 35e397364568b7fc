// Runs ONNX's shape inference, inliner and version converter on a message without weights, and carries the result
// back. Those passes know nothing of origins or of unique names, so both are restored afterwards.

#include "core/graph/onnx/OnnxPasses.h"

#include "core/base/Parallel.h"
#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/model/Structure.h"
#include "core/graph/onnx/ContribSchemas.h"
#include "core/graph/onnx/Proto.h"
#include "core/graph/onnx/ShapeSolver.h"

#include <onnx/inliner/inliner.h>
#include <onnx/shape_inference/implementation.h>
#include <onnx/version_converter/convert.h>

#include <set>

namespace qs {
namespace {

/// What inference found wins, since files often declare sizes that a later edit outdated. The rest fills its gaps.
ValueType reconciled(ValueType inferred, const ValueType& declared)
{
    if (!inferred.dims && inferred.element == declared.element)
        return declared;
    if (!inferred.dims || !declared.dims || inferred.dims->size() != declared.dims->size())
        return inferred;
    for (std::size_t axis = 0; axis < inferred.dims->size(); ++axis)
        if (Dim& dim = (*inferred.dims)[axis]; dim == Dim() || dim == (*declared.dims)[axis])
            dim = (*declared.dims)[axis];
    return inferred;
}

/// No valid name has this byte, since it is never part of UTF-8.
constexpr char scopeMark = '\xFF';

/// ONNX's inference keeps the values that it follows in one table for the whole model, by name. Marking each name with
/// the subgraph that defines it keeps one branch's values out of another.
void markScopes(onnx::GraphProto& graph, Renames visible, bool isBody, int& scopes)
{
    const std::string mark = scopeMark + std::to_string(scopes++);
    const auto refer = [&](std::string& name) {
        if (const auto found = visible.find(name); found != visible.end())
            name = found->second;
    };
    const auto define = [&](std::string& name) {
        if (isBody && !name.empty())
            name = visible[name] = name + mark;
    };
    for (onnx::ValueInfoProto& input : *graph.mutable_input())
        define(*input.mutable_name());
    for (onnx::TensorProto& initializer : *graph.mutable_initializer())
        define(*initializer.mutable_name());
    for (onnx::NodeProto& node : *graph.mutable_node()) {
        std::ranges::for_each(*node.mutable_input(), refer);
        for (onnx::AttributeProto& attribute : *node.mutable_attribute())
            if (attribute.has_g())
                markScopes(*attribute.mutable_g(), visible, true, scopes);
        std::ranges::for_each(*node.mutable_output(), define);
    }
    for (auto* infos : {graph.mutable_value_info(), graph.mutable_output()})
        for (onnx::ValueInfoProto& info : *infos)
            refer(*info.mutable_name());
}

class TypeReader {
public:
    explicit TypeReader(const Graph& graph)
    {
        for (const std::string& input : graph.inputs)
            if (const auto type = graph.types.find(input); type != graph.types.end() && type->second.dims)
                for (const Dim& dim : *type->second.dims)
                    m_inputSymbols.insert(dim.symbol);
    }

    /// True if the graph had declared something that inference did not find.
    bool read(const onnx::GraphProto& proto, Graph& graph, bool isBody = false) const
    {
        std::size_t explained = 0;
        for (const auto* infos : {&proto.value_info(), &proto.input(), &proto.output()}) {
            for (const onnx::ValueInfoProto& info : *infos) {
                const ValueType inferred = withoutInventedSymbols(fromProto(info.type()));
                const std::string name = isBody ? info.name().substr(0, info.name().rfind(scopeMark)) : info.name();
                if (inferred == ValueType() || graph.initializers.contains(name))
                    continue;
                ValueType& type = graph.types[name];
                type = reconciled(inferred, type);
                explained += type == inferred ? 1 : 0;
            }
        }
        for (int i = 0; i < proto.node_size(); ++i) {
            auto attribute = proto.node(i).attribute().begin();
            editSubgraphs(graph.nodes[i], [&](Graph& subgraph) {
                while (!attribute->has_g())
                    ++attribute;
                read((attribute++)->g(), subgraph, true);
            });
        }
        return explained < graph.types.size();
    }

private:
    /// The names that inference invents for unknown sizes tell the user nothing.
    ValueType withoutInventedSymbols(ValueType type) const
    {
        if (type.dims)
            for (Dim& dim : *type.dims)
                if (dim.symbol.starts_with("unk__") && !m_inputSymbols.contains(dim.symbol))
                    dim.symbol.clear();
        return type;
    }

    std::set<std::string> m_inputSymbols;
};

bool inferInto(onnx::ModelProto& proto, Graph& graph)
{
    int scopes = 0;
    markScopes(*proto.mutable_graph(), {}, false, scopes);
    try {
        const onnx::ShapeInferenceOptions lenientWithValues(false, 0, true);
        onnx::shape_inference::InferShapes(proto, &schemasWithContrib(), lenientWithValues);
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): what was inferred until then is still good
    }
    return TypeReader(graph).read(proto.graph(), graph);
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
            if (source && source->name == node->name)
                node->originalOp = source->originalOp;
            if (source)
                node->scope = source->scope;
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

/// The converter passes over the nodes of any other domain than ONNX's.
constexpr std::string_view hidingDomain = "quantscope.unconverted";

void changeDomain(Graph& graph, const std::function<void(Node&)>& change)
{
    for (Node& node : graph.nodes) {
        change(node);
        editSubgraphs(node, [&](Graph& subgraph) { changeDomain(subgraph, change); });
    }
}

/// The time that ONNX's converter takes grows with the square of the nodes that it is given.
constexpr std::ptrdiff_t nodesPerConversion = 200;

Graph converted(std::span<const Node> nodes, const GraphIndex& index, const Model& model, std::int64_t opset,
                const std::function<bool(const Node&)>& isConverted)
{
    Model piece{.graph = {.nodes = {nodes.begin(), nodes.end()}}, .opsets = model.opsets, .irVersion = model.irVersion};
    Graph& graph = piece.graph;
    const auto declare = [&](const std::string& name) {
        return !name.empty() && graph.types.try_emplace(name, index.type(name)).second;
    };
    for (const Node& node : nodes) {
        for (const std::string_view read : readBy(node)) {
            const std::string name(read);
            if (!declare(name))
                continue;
            if (const Tensor* value = index.constant(name))
                graph.initializers[name] = *value;
            else
                graph.inputs.push_back(name);
        }
        // As outputs, tensors keep their names when the converter puts a node behind their producer.
        for (const std::string& name : node.outputs)
            if (declare(name))
                graph.outputs.push_back(name);
    }
    piece.opsets.emplace(hidingDomain, 1);
    changeDomain(graph, [&](Node& node) {
        if (node.domain.empty() && (schemaVersion(node.op, model.opset()) == 0 || !isConverted(node)))
            node.domain = hidingDomain;
    });
    LightProto light(piece);
    try {
        onnx::ModelProto message = onnx::version_conversion::ConvertVersion(light.message(), int(opset));
        Graph result = light.restore(message).graph;
        changeDomain(result, [](Node& node) {
            if (node.domain == hidingDomain)
                node.domain.clear();
        });
        std::erase_if(result.initializers, [&](const auto& entry) { return index.constant(entry.first) != nullptr; });
        return result;
    } catch (const std::exception& failure) {
        throw Error(model.path(), Tr::tr("the model cannot be converted from opset %1 to %2: %3")
                                      .arg(model.opset())
                                      .arg(opset)
                                      .arg(libraryMessage(failure)));
    }
}

} // namespace

void inferShapes(Model& model)
{
    LightProto undeclared(model);
    onnx::GraphProto& graph = *undeclared.message().mutable_graph();
    graph.clear_value_info();
    for (onnx::ValueInfoProto& output : *graph.mutable_output())
        if (output.type().has_tensor_type() && !std::ranges::contains(model.graph.inputs, output.name()))
            output.mutable_type()->mutable_tensor_type()->clear_shape();
    // A declared type can carry inference on past an operator that it does not know.
    if (inferInto(undeclared.message(), model.graph))
        inferInto(LightProto(model).message(), model.graph);
    solveShapes(model);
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

void convertVersion(Model& model, std::int64_t opset, const std::function<bool(const Node&)>& isConverted)
{
    Model result = model;
    result.opsets[""] = opset;
    result.graph.nodes.clear();
    const GraphIndex index(model.graph);
    NamePool names(model.graph);
    const auto pieces = std::span(model.graph.nodes) | std::views::chunk(nodesPerConversion);
    std::vector<Graph> graphs(pieces.size());
    parallelFor(graphs.size(), [&](std::size_t i) {
        graphs[i] = converted(pieces[std::ptrdiff_t(i)], index, model, opset, isConverted);
    });
    for (Graph& graph : graphs) {
        Renames invented;
        for (const Node& node : graph.nodes)
            for (const std::string& output : node.outputs)
                if (!output.empty() && !index.producer(output))
                    invented[output] = names.claim(node.op + "_converted");
        for (const auto& [name, value] : graph.initializers)
            invented[name] = names.claim("converted");
        renameTensors(graph, invented);
        result.graph.nodes.append_range(graph.nodes | std::views::as_rvalue);
        result.graph.initializers.merge(graph.initializers);
    }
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

std::int64_t newestKnownOpset()
{
    return onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map().at("").second;
}

int schemaVersion(const std::string& op, std::int64_t opset)
{
    const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(op, int(opset));
    return schema ? schema->SinceVersion() : 0;
}

} // namespace qs
