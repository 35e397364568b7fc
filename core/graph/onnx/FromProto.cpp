// ONNX's messages to a Model. The many ways to store a tensor become one raw layout, and what the Model does not
// understand is kept serialized, so that saving loses nothing.

#include "core/graph/model/Limits.h"
#include "core/graph/onnx/Proto.h"

#include <QRegularExpression>

#include <cstring>

namespace qs {
namespace {

/// Of all the sparse tensors of a model together.
constexpr std::int64_t maxDenseBytesOfSparse = 1'000'000'000;

void requireRank(int rank)
{
    if (rank > maxRank)
        throw Error(Tr::tr("A shape has %1 dimensions; the limit is %2.").arg(rank).arg(maxRank));
}

Shape readShape(const google::protobuf::RepeatedField<std::int64_t>& dims)
{
    requireRank(dims.size());
    return {dims.begin(), dims.end()};
}

DataType readDataType(std::int32_t code)
{
    return nameOf(DataType(code)).empty() ? DataType::Undefined : DataType(code);
}

std::string readDomain(const std::string& domain)
{
    return domain == "ai.onnx" ? std::string() : domain;
}

/// PyTorch notes the modules around a node as a Python list: ['', 'blocks', 'blocks.0', 'blocks.0.conv', 'conv2d'].
/// Its older exporter would have named the node "/blocks/blocks.0/conv/Conv", so the scope is spelled the same way.
std::string readScope(const onnx::NodeProto& proto)
{
    static const QRegularExpression quoted("'([^']*)'");
    static const QRegularExpression ownName(R"([^.]*[^.\d][^.]*(\.\d+)*$)");
    for (const auto& entry : proto.metadata_props()) {
        if (entry.key() == scopeKey)
            return entry.value();
        if (entry.key() != "pkg.torch.onnx.name_scopes" || entry.value().size() > 4096)
            continue;
        QStringList modules;
        for (const QRegularExpressionMatch& match : quoted.globalMatch(qstr(entry.value())))
            if (!match.capturedView(1).isEmpty())
                modules << match.captured(1);
        const QString call = modules.isEmpty() ? QString() : modules.takeLast();
        // A layer that took in its BatchNormalization has that one's note. Its weight still names its own module.
        const QString weight = proto.input_size() > 1 ? qstr(proto.input(1)) : QString();
        if (call.contains("batch_norm") && weight.endsWith(".weight") && !modules.isEmpty() &&
            weight.section('.', 0, -3) == modules.back().section('.', 0, -2))
            modules.back() = weight.section('.', 0, -2);
        QString scope;
        for (const QString& path : std::as_const(modules)) {
            const QRegularExpressionMatch own = ownName.match(path);
            scope += '/' + (own.hasMatch() ? own.captured() : path);
        }
        return scope.toStdString();
    }
    return {};
}

DataLocation readLocation(const onnx::TensorProto& proto)
{
    DataLocation location;
    for (const auto& entry : proto.external_data()) {
        const auto number = [&] {
            bool isNumber = false;
            const std::int64_t value = qstr(entry.value()).toLongLong(&isNumber);
            if (!isNumber || value < 0)
                throw Error(Tr::tr("“%1” is not a valid %2.").arg(qstr(entry.value()), qstr(entry.key())));
            return value;
        };
        if (entry.key() == "location")
            location.file = entry.value();
        else if (entry.key() == "offset")
            location.offset = number();
        else if (entry.key() == "length")
            location.length = number();
    }
    return location;
}

/// The typed fields hold one entry for each element, or for each byte of a packed type.
template <typename Field>
Tensor narrowed(DataType type, const Shape& shape, const Field& field)
{
    const std::size_t width = std::clamp<std::size_t>(bitWidth(type) / 8, 1, sizeof(field[0]));
    std::vector<std::byte> raw(field.size() * width);
    for (int i = 0; i < field.size(); ++i)
        std::memcpy(raw.data() + (i * width), &field[i], width);
    return Tensor::adopt(type, shape, std::move(raw));
}

Tensor readData(onnx::TensorProto& proto, const WeightSource& source)
{
    using enum DataType;
    const DataType type = readDataType(proto.data_type());
    const Shape shape = readShape(proto.dims());
    if (type == Undefined)
        throw Error(Tr::tr("Its element type %1 is unknown.").arg(proto.data_type()));
    if (type == String)
        return Tensor::fromStrings(shape, {proto.string_data().begin(), proto.string_data().end()});
    if (proto.data_location() == onnx::TensorProto::EXTERNAL)
        return source(type, shape, readLocation(proto));
    if (proto.has_raw_data()) {
        const std::shared_ptr<const std::string> raw(proto.release_raw_data());
        return Tensor::view(type, shape, std::as_bytes(std::span(*raw)), raw);
    }
    switch (type) {
    case Float32:
    case Complex64: return narrowed(type, shape, proto.float_data());
    case Float64:
    case Complex128: return narrowed(type, shape, proto.double_data());
    case Int64: return narrowed(type, shape, proto.int64_data());
    case UInt32:
    case UInt64: return narrowed(type, shape, proto.uint64_data());
    default: return narrowed(type, shape, proto.int32_data());
    }
}

/// What is only passed through must name no data file: the runtime would look for it itself, in any folder.
void embedExternalData(google::protobuf::Message& message, const WeightSource& source)
{
    if (auto* tensor = google::protobuf::DynamicCastMessage<onnx::TensorProto>(&message)) {
        if (tensor->data_location() != onnx::TensorProto::EXTERNAL)
            return;
        const Tensor data = fromProto(*tensor, source);
        tensor->clear_data_location();
        tensor->clear_external_data();
        tensor->set_raw_data(std::string_view(data.elements<char>()));
        return;
    }
    const google::protobuf::Reflection& reflection = *message.GetReflection();
    std::vector<const google::protobuf::FieldDescriptor*> fields;
    reflection.ListFields(message, &fields);
    for (const auto* field : fields) {
        if (field->message_type() && !field->is_repeated())
            embedExternalData(*reflection.MutableMessage(&message, field), source);
        else if (field->message_type())
            for (int i = 0; i < reflection.FieldSize(message, field); ++i)
                embedExternalData(*reflection.MutableRepeatedMessage(&message, field, i), source);
    }
}

class Reader {
public:
    explicit Reader(const WeightSource& source) : m_source(source) {}

    Graph readGraph(onnx::GraphProto& proto)
    {
        Graph graph{.name = proto.name()};
        for (auto& initializer : *proto.mutable_initializer())
            graph.initializers.insert_or_assign(initializer.name(), fromProto(initializer, m_source));
        for (const auto& sparse : proto.sparse_initializer())
            graph.initializers.insert_or_assign(sparse.values().name(), densified(sparse));

        const auto readType = [&](const onnx::ValueInfoProto& info) {
            if (info.has_type() && !graph.initializers.contains(info.name()))
                graph.types.try_emplace(info.name(), fromProto(info.type()));
        };
        for (const auto& input : proto.input()) {
            (graph.initializers.contains(input.name()) ? graph.overridable : graph.inputs).push_back(input.name());
            readType(input);
        }
        for (const auto& output : proto.output()) {
            graph.outputs.push_back(output.name());
            readType(output);
        }
        std::ranges::for_each(proto.value_info(), readType);
        graph.nodes.reserve(proto.node_size());
        for (auto& node : *proto.mutable_node())
            graph.nodes.push_back(readNode(node));
        return graph;
    }

    Function readFunction(onnx::FunctionProto& proto)
    {
        embedExternalData(proto, m_source);
        Function function{.name = proto.name(),
                          .domain = proto.domain(),
                          .overload = proto.overload(),
                          .body = {.name = proto.name(),
                                   .inputs = {proto.input().begin(), proto.input().end()},
                                   .outputs = {proto.output().begin(), proto.output().end()}},
                          .serialized = proto.SerializeAsString()};
        for (auto& node : *proto.mutable_node())
            function.body.nodes.push_back(readNode(node));
        return function;
    }

private:
    Node readNode(onnx::NodeProto& proto)
    {
        Node node{.name = proto.name(),
                  .op = proto.op_type(),
                  .domain = readDomain(proto.domain()),
                  .inputs = {proto.input().begin(), proto.input().end()},
                  .outputs = {proto.output().begin(), proto.output().end()},
                  .overload = proto.overload(),
                  .scope = readScope(proto)};
        for (auto& attribute : *proto.mutable_attribute()) {
            const bool isSparseConstant = node.is("Constant") && attribute.has_sparse_tensor();
            if (isSparseConstant)
                node.attributes.insert_or_assign("value", densified(attribute.sparse_tensor()));
            else
                node.attributes.insert_or_assign(attribute.name(), readAttribute(attribute));
        }
        return node;
    }

    Attribute readAttribute(onnx::AttributeProto& proto)
    {
        using Kind = onnx::AttributeProto;
        switch (proto.ref_attr_name().empty() ? proto.type() : Kind::UNDEFINED) {
        case Kind::INT: return proto.i();
        case Kind::FLOAT: return proto.f();
        case Kind::STRING: return proto.s();
        case Kind::INTS: return std::vector<std::int64_t>(proto.ints().begin(), proto.ints().end());
        case Kind::FLOATS: return std::vector<float>(proto.floats().begin(), proto.floats().end());
        case Kind::STRINGS: return std::vector<std::string>(proto.strings().begin(), proto.strings().end());
        case Kind::TENSOR: return fromProto(*proto.mutable_t(), m_source);
        case Kind::GRAPH: return std::make_shared<const Graph>(readGraph(*proto.mutable_g()));
        default: embedExternalData(proto, m_source); return OpaqueAttribute{proto.SerializeAsString()};
        }
    }

    Tensor densified(onnx::SparseTensorProto proto)
    {
        const Tensor values = fromProto(*proto.mutable_values(), m_source);
        const Tensor indices = fromProto(*proto.mutable_indices(), m_source);
        const Shape shape = readShape(proto.dims());
        const std::int64_t count = elementCount(shape);
        const std::int64_t width = bitWidth(values.type()) / 8;
        // Each value has one flat index, or one index for each axis.
        const Shape axes = indices.rank() == 2 ? shape : Shape{count};
        const auto positions = indices.toIntegers();
        const auto malformed = [&] {
            return Error(Tr::tr("The sparse tensor “%1” is malformed or larger than %2.")
                             .arg(qstr(proto.values().name()), formatBytes(maxDenseBytesOfSparse)));
        };
        m_denseBytes += count * width;
        if (width == 0 || m_denseBytes > maxDenseBytesOfSparse ||
            std::ssize(positions) != values.size() * std::ssize(axes))
            throw malformed();
        std::vector<std::byte> dense(count * width);
        auto position = positions.begin();
        for (std::int64_t i = 0; i < values.size(); ++i) {
            std::int64_t flat = 0;
            for (const std::int64_t size : axes) {
                if (*position < 0 || *position >= size)
                    throw malformed();
                flat = (flat * size) + *position++;
            }
            std::memcpy(dense.data() + (flat * width), values.bytes().data() + (i * width), width);
        }
        return Tensor::adopt(values.type(), shape, std::move(dense));
    }

    const WeightSource& m_source;
    std::int64_t m_denseBytes = 0;
};

} // namespace

Tensor fromProto(onnx::TensorProto& proto, const WeightSource& source)
{
    try {
        Tensor tensor = readData(proto, source);
        if (tensor.type() != DataType::String) {
            proto.clear_raw_data();
            proto.clear_float_data();
            proto.clear_double_data();
            proto.clear_int32_data();
            proto.clear_int64_data();
            proto.clear_uint64_data();
            setLocation(proto, {.file = inMemory});
        }
        return tensor;
    } catch (const Error& error) {
        throw Error(Tr::tr("Tensor “%1”: %2").arg(qstr(proto.name()), error.message()), error.code());
    }
}

ValueType fromProto(const onnx::TypeProto& proto)
{
    if (!proto.has_tensor_type())
        return {.opaque = proto.SerializeAsString()};
    ValueType type{.element = readDataType(proto.tensor_type().elem_type())};
    if (proto.tensor_type().has_shape()) {
        requireRank(proto.tensor_type().shape().dim_size());
        type.dims.emplace();
        // Exporters write -1, and at times the largest integer, for a size that they do not know.
        for (const auto& dim : proto.tensor_type().shape().dim()) {
            const bool isKnown = dim.has_dim_value() && dim.dim_value() >= 0 && dim.dim_value() <= maxElements;
            type.dims->push_back({isKnown ? dim.dim_value() : -1, dim.dim_param()});
        }
    }
    return type;
}

Model fromProto(onnx::ModelProto& proto, const WeightSource& source)
{
    Reader reader(source);
    Model model{.graph = reader.readGraph(*proto.mutable_graph()),
                .irVersion = proto.ir_version(),
                .producer = proto.producer_name(),
                .producerVersion = proto.producer_version(),
                .domain = proto.domain(),
                .version = proto.model_version(),
                .doc = proto.doc_string()};
    // Before IR version 4 every initializer had to be an input, and runtimes take them for constants.
    if (model.irVersion < 4)
        model.graph.overridable.clear();
    for (const auto& opset : proto.opset_import())
        model.opsets[readDomain(opset.domain())] = opset.version();
    for (const auto& entry : proto.metadata_props())
        model.metadata.emplace_back(entry.key(), entry.value());
    for (auto& function : *proto.mutable_functions())
        model.functions.push_back(reader.readFunction(function));
    return model;
}

} // namespace qs
