// A Model to ONNX's messages. Weights go to a sink, so that a message for inference or for the runtime never holds a
// second copy of them.

#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/onnx/Proto.h"

#include <QRegularExpression>

#include <unordered_set>

namespace qs {
namespace {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

void writeType(const ValueType& type, onnx::ValueInfoProto& info)
{
    if (!type.opaque.empty()) {
        std::ignore = info.mutable_type()->ParseFromString(type.opaque);
        return;
    }
    if (type.element == DataType::Undefined)
        return;
    auto& tensor = *info.mutable_type()->mutable_tensor_type();
    tensor.set_elem_type(std::to_underlying(type.element));
    if (!type.dims)
        return;
    auto& shape = *tensor.mutable_shape();
    for (const Dim& dim : *type.dims) {
        auto& written = *shape.add_dim();
        if (dim.isFixed())
            written.set_dim_value(dim.size);
        else if (!dim.symbol.empty())
            written.set_dim_param(dim.symbol);
    }
}

class Writer {
public:
    explicit Writer(const WeightSink& sink) : m_sink(sink) {}

    void writeGraph(const Graph& graph, onnx::GraphProto& proto, bool isMain) const
    {
        const auto describe = [&](const std::string& name, onnx::ValueInfoProto& info) {
            info.set_name(name);
            if (const auto type = graph.types.find(name); type != graph.types.end())
                writeType(type->second, info);
            else if (const auto value = graph.initializers.find(name); value != graph.initializers.end())
                writeType(ValueType::of(value->second.type(), value->second.shape()), info);
        };
        proto.set_name(graph.name.empty() ? "graph" : graph.name);
        for (const std::string& name : graph.inputs)
            describe(name, *proto.add_input());
        for (const std::string& name : graph.overridable)
            describe(name, *proto.add_input());
        for (const std::string& name : graph.outputs)
            describe(name, *proto.add_output());
        for (const auto& [name, value] : graph.initializers) {
            auto& initializer = *proto.add_initializer();
            initializer.set_name(name);
            writeTensor(value, initializer, {name, isMain});
        }
        const std::unordered_set<std::string_view> outputs(graph.outputs.begin(), graph.outputs.end());
        for (const Node& node : graph.nodes) {
            writeNode(node, *proto.add_node());
            for (const std::string& name : node.outputs) {
                const auto type = graph.types.find(name);
                if (type != graph.types.end() && type->second.element != DataType::Undefined && !outputs.contains(name))
                    describe(name, *proto.add_value_info());
            }
        }
    }

private:
    void writeTensor(const Tensor& tensor, onnx::TensorProto& proto, const WeightPlace& place) const
    {
        proto.set_data_type(std::to_underlying(tensor.type()));
        proto.mutable_dims()->Assign(tensor.shape().begin(), tensor.shape().end());
        if (tensor.type() == DataType::String) {
            proto.mutable_string_data()->Assign(tensor.strings().begin(), tensor.strings().end());
        } else if (const auto location = m_sink && isWeight(tensor) ? m_sink(tensor, place) : std::nullopt) {
            setLocation(proto, *location);
        } else {
            const Tensor data = isWeight(tensor) ? tensor.uncached() : tensor;
            proto.mutable_raw_data()->assign(data.elements<char>().data(), data.bytes().size());
        }
    }

    void writeNode(const Node& node, onnx::NodeProto& proto) const
    {
        proto.set_name(node.name);
        proto.set_op_type(node.op);
        if (!node.domain.empty())
            proto.set_domain(node.domain);
        if (!node.overload.empty())
            proto.set_overload(node.overload);
        if (!node.scope.empty()) {
            auto& entry = *proto.add_metadata_props();
            entry.set_key(scopeKey);
            entry.set_value(node.scope);
        }
        proto.mutable_input()->Assign(node.inputs.begin(), node.inputs.end());
        proto.mutable_output()->Assign(node.outputs.begin(), node.outputs.end());
        for (const auto& [name, value] : node.attributes)
            writeAttribute(name, value, *proto.add_attribute());
    }

    void writeAttribute(const std::string& name, const Attribute& attribute, onnx::AttributeProto& proto) const
    {
        using Kind = onnx::AttributeProto;
        const auto write = Overloaded{[&](std::int64_t value) {
                                          proto.set_i(value);
                                          return Kind::INT;
                                      },
                                      [&](float value) {
                                          proto.set_f(value);
                                          return Kind::FLOAT;
                                      },
                                      [&](const std::string& value) {
                                          proto.set_s(value);
                                          return Kind::STRING;
                                      },
                                      [&](const std::vector<std::int64_t>& all) {
                                          proto.mutable_ints()->Assign(all.begin(), all.end());
                                          return Kind::INTS;
                                      },
                                      [&](const std::vector<float>& all) {
                                          proto.mutable_floats()->Assign(all.begin(), all.end());
                                          return Kind::FLOATS;
                                      },
                                      [&](const std::vector<std::string>& all) {
                                          proto.mutable_strings()->Assign(all.begin(), all.end());
                                          return Kind::STRINGS;
                                      },
                                      [&](const Tensor& value) {
                                          writeTensor(value, *proto.mutable_t(), {name});
                                          return Kind::TENSOR;
                                      },
                                      [&](const Subgraph& graph) {
                                          writeGraph(*graph, *proto.mutable_g(), false);
                                          return Kind::GRAPH;
                                      },
                                      [&](const OpaqueAttribute& value) {
                                          std::ignore = proto.ParseFromString(value.serialized);
                                          return proto.type();
                                      }};
        proto.set_type(std::visit(write, attribute));
        proto.set_name(name);
    }

    const WeightSink& m_sink;
};

/// Optional values came with the same version.
constexpr std::int64_t firstWithFunctions = 8;

/// The oldest IR version that has the types of an opset. Version 4 freed initializers from being inputs.
std::int64_t irVersionFor(std::int64_t opset)
{
    constexpr std::pair<int, int> firstOpsets[] = {{25, 13}, {24, 12}, {23, 11}, {21, 10}, {19, 9},
                                                   {15, 8},  {12, 7},  {11, 6},  {10, 5}};
    for (const auto& [first, irVersion] : firstOpsets)
        if (opset >= first)
            return irVersion;
    return 4;
}

/// A file may hold types that are newer than its opset, for another domain's operators.
std::int64_t irVersionFor(DataType type)
{
    using enum DataType;
    constexpr std::pair<DataType, int> firstTypes[] = {{Float6E2M3, 14}, {UInt2, 13}, {Float8E8M0, 12},
                                                       {Float4E2M1, 11}, {UInt4, 10}, {Float8E4M3FN, 9}};
    for (const auto& [first, irVersion] : firstTypes)
        if (type >= first)
            return irVersion;
    return 4;
}

std::int64_t irVersionFor(const Graph& graph)
{
    std::int64_t version = 4;
    for (const auto& [name, value] : graph.initializers)
        version = std::max(version, irVersionFor(value.type()));
    for (const auto& [name, type] : graph.types)
        version = std::max(version, type.opaque.empty() ? irVersionFor(type.element) : firstWithFunctions);
    for (const Node& node : graph.nodes) {
        for (const auto& [key, value] : node.attributes) {
            if (const auto* tensor = std::get_if<Tensor>(&value))
                version = std::max(version, irVersionFor(tensor->type()));
            else if (const auto* subgraph = std::get_if<Subgraph>(&value))
                version = std::max(version, irVersionFor(**subgraph));
        }
    }
    return version;
}

} // namespace

std::int64_t lowestIrVersion(const Model& model)
{
    constexpr std::int64_t firstWithOverloads = 10;
    std::int64_t version = std::max(irVersionFor(model.opset()), irVersionFor(model.graph));
    for (const Function& function : model.functions)
        version = std::max({version, irVersionFor(function.body),
                            function.overload.empty() ? firstWithFunctions : firstWithOverloads});
    return version;
}

bool isWeight(const Tensor& tensor)
{
    const bool mayBeIndices = tensor.type() == DataType::Int64;
    return tensor.type() != DataType::String && tensor.size() > (mayBeIndices ? 4096 : 256);
}

void setLocation(onnx::TensorProto& proto, const DataLocation& location)
{
    const auto add = [&](const char* key, const std::string& value) {
        auto& entry = *proto.add_external_data();
        entry.set_key(key);
        entry.set_value(value);
    };
    proto.set_data_location(onnx::TensorProto::EXTERNAL);
    proto.clear_external_data();
    add("location", location.file);
    add("offset", std::to_string(location.offset));
    if (location.length >= 0)
        add("length", std::to_string(location.length));
}

onnx::ModelProto toProto(const Model& model, const WeightSink& sink)
{
    onnx::ModelProto proto;
    proto.set_ir_version(lowestIrVersion(model));
    proto.set_producer_name(model.producer);
    proto.set_producer_version(model.producerVersion);
    proto.set_domain(model.domain);
    proto.set_model_version(model.version);
    proto.set_doc_string(model.doc);
    for (const auto& [domain, version] : model.opsets) {
        auto& opset = *proto.add_opset_import();
        opset.set_domain(domain);
        opset.set_version(version);
    }
    for (const auto& [key, value] : model.metadata) {
        auto& entry = *proto.add_metadata_props();
        entry.set_key(key);
        entry.set_value(value);
    }
    for (const Function& function : model.functions)
        std::ignore = proto.add_functions()->ParseFromString(function.serialized);
    Writer(sink).writeGraph(model.graph, *proto.mutable_graph(), true);
    return proto;
}

LightProto::LightProto(const Model& model)
    : m_message(toProto(model, [this](const Tensor& weight, const WeightPlace&) {
          m_weights.push_back(weight);
          return DataLocation{.file = inMemory, .offset = std::ssize(m_weights) - 1};
      }))
{
}

Model LightProto::restore(onnx::ModelProto& message) const
{
    return fromProto(message, [this](DataType, const Shape&, const DataLocation& location) {
        return m_weights.at(location.offset);
    });
}

QString libraryMessage(const std::exception& failure)
{
    static const QRegularExpression sourcePosition(QStringLiteral(
        R"(\S*/\S+\.(cc|cpp|h):\d+:? (.*?\)( const)?( \[with .*?\])? |\w+: Assertion `.*?` failed: )?)"));
    constexpr qsizetype longest = 600;
    const QString text = QString::fromUtf8(failure.what()).remove(sourcePosition).simplified();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace qs
