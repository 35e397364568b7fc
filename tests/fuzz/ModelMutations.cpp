#include "tests/fuzz/Mutations.h"
#include "tests/support/Support.h"

#include <onnx/defs/schema.h>

namespace qs::test {
namespace {

using google::protobuf::RepeatedField;
using google::protobuf::RepeatedPtrField;

const std::vector<onnx::OpSchema>& schemas()
{
    static const auto all = [] {
        auto found = onnx::OpSchemaRegistry::get_all_schemas();
        std::ranges::sort(found, {}, &onnx::OpSchema::Name);
        return found;
    }();
    return all;
}

/// Makes one change to one of the parts that it has collected.
class ModelMutator {
public:
    ModelMutator(onnx::ModelProto& model, Random& random) : m_model(model), m_random(random)
    {
        collect(*model.mutable_graph());
        for (onnx::FunctionProto& function : *model.mutable_functions())
            collect(*function.mutable_node());
    }

    void mutate()
    {
        const int part = m_random.below(20);
        if (part == 0 && m_model.opset_import_size() > 0)
            m_random.pick(*m_model.mutable_opset_import())
                .set_version(m_random.oneIn(5) ? awkwardInteger(m_random) : m_random.below(28));
        else if (part < 6 && !m_tensors.empty())
            mutate(*m_random.pick(m_tensors));
        else if (part < 10 && !m_types.empty())
            mutate(*m_random.pick(m_types));
        else if (part < 16 && !m_nodes.empty())
            mutateAttributes(*m_random.pick(m_nodes));
        else if (!m_nodes.empty())
            mutateWiring(*m_random.pick(m_nodes));
    }

private:
    void collect(onnx::GraphProto& graph)
    {
        for (onnx::TensorProto& tensor : *graph.mutable_initializer()) {
            m_tensors.push_back(&tensor);
            m_names.push_back(tensor.name());
        }
        for (auto* infos : {graph.mutable_input(), graph.mutable_output(), graph.mutable_value_info()}) {
            for (onnx::ValueInfoProto& info : *infos) {
                m_types.push_back(info.mutable_type());
                m_names.push_back(info.name());
            }
        }
        collect(*graph.mutable_node());
    }

    void collect(RepeatedPtrField<onnx::NodeProto>& nodes)
    {
        for (onnx::NodeProto& node : nodes) {
            m_nodes.push_back(&node);
            m_names.insert(m_names.end(), node.output().begin(), node.output().end());
            for (onnx::AttributeProto& attribute : *node.mutable_attribute()) {
                if (attribute.has_g())
                    collect(*attribute.mutable_g());
                if (attribute.has_t())
                    m_tensors.push_back(attribute.mutable_t());
            }
        }
    }

    void mutate(RepeatedField<std::int64_t>& list)
    {
        const int change = list.empty() ? 0 : m_random.below(6);
        if (change == 0)
            list.Add(awkwardInteger(m_random));
        else if (change == 1)
            list.Truncate(m_random.below(list.size()));
        else
            m_random.pick(list) = awkwardInteger(m_random);
    }

    /// Gives the tensor as much data as it claims, so that the reader lets it pass.
    void refill(onnx::TensorProto& tensor)
    {
        static const std::pair<int, int> widths[] = {{1, 4}, {2, 1},  {3, 1},  {4, 2},  {5, 2},  {6, 4}, {7, 8},
                                                     {9, 1}, {10, 2}, {11, 8}, {14, 8}, {16, 2}, {17, 1}};
        const auto* same = std::ranges::find(widths, tensor.data_type(), &std::pair<int, int>::first);
        const auto [type, width] = same == std::end(widths) || m_random.oneIn(3) ? m_random.pick(widths) : *same;
        const std::string name = tensor.name();
        RepeatedField<std::int64_t> dims = tensor.dims();
        if (m_random.oneIn(2))
            mutate(dims);
        std::int64_t count = 1;
        for (std::int64_t& size : dims)
            count *= size = size < 0 || size > 4096 / std::max<std::int64_t>(count, 1) ? 1 : size;
        tensor.Clear();
        tensor.set_name(name);
        tensor.set_data_type(type);
        *tensor.mutable_dims() = dims;
        std::string& raw = *tensor.mutable_raw_data();
        for (std::int64_t i = 0; i < count; ++i) {
            const std::int64_t value = type == onnx::TensorProto::FLOAT
                                           ? std::bit_cast<std::int32_t>(float(awkwardReal(m_random)))
                                           : awkwardInteger(m_random);
            raw.append(reinterpret_cast<const char*>(&value), width);
        }
    }

    void mutate(onnx::TensorProto& tensor)
    {
        switch (m_random.below(12)) {
        case 0: mutate(*tensor.mutable_dims()); break;
        case 1: tensor.set_data_type(m_random.below(28)); break;
        case 2: tensor.set_data_location(onnx::TensorProto::EXTERNAL); break;
        default: refill(tensor);
        }
    }

    void mutate(onnx::TypeProto& type)
    {
        auto& dims = *type.mutable_tensor_type()->mutable_shape()->mutable_dim();
        switch (dims.empty() ? m_random.below(5) : m_random.below(10)) {
        case 0: type.Clear(); break;
        case 1: type.mutable_tensor_type()->clear_shape(); break;
        case 2: type.mutable_tensor_type()->set_elem_type(m_random.below(28)); break;
        case 3: type = onnx::TypeProto(*m_random.pick(m_types)); break;
        case 4: dims.Add()->set_dim_value(awkwardInteger(m_random)); break;
        case 5: dims.RemoveLast(); break;
        case 6: dims.Clear(); break;
        case 7: m_random.pick(dims).set_dim_param("n"); break;
        default: m_random.pick(dims).set_dim_value(awkwardInteger(m_random));
        }
    }

    /// One that the operator has, with no value yet.
    void addAttribute(onnx::NodeProto& node)
    {
        std::map<std::string, onnx::AttributeProto::AttributeType> known{{"axis", onnx::AttributeProto::INT}};
        if (const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(node.op_type(), node.domain()))
            for (const auto& [name, attribute] : schema->attributes())
                known[name] = attribute.type;
        const auto& [name, type] = m_random.pick(known);
        node.add_attribute()->set_name(name);
        node.mutable_attribute()->rbegin()->set_type(type);
    }

    void mutateAttributes(onnx::NodeProto& node)
    {
        const bool adds = node.attribute().empty() || m_random.oneIn(3);
        if (adds)
            addAttribute(node);
        auto& attributes = *node.mutable_attribute();
        const int index = adds ? attributes.size() - 1 : m_random.below(attributes.size());
        onnx::AttributeProto& attribute = attributes[index];
        if (m_random.oneIn(10))
            return attributes.DeleteSubrange(index, 1);
        if (m_random.oneIn(10))
            attribute.set_type(onnx::AttributeProto::AttributeType(m_random.below(15)));
        static const char* const texts[] = {"", "SAME_UPPER", "VALID", "ij,jk->", "...,->..", "tanh", "\xFF"};
        switch (attribute.type()) {
        case onnx::AttributeProto::INT: attribute.set_i(awkwardInteger(m_random)); break;
        case onnx::AttributeProto::FLOAT: attribute.set_f(float(awkwardReal(m_random))); break;
        case onnx::AttributeProto::STRING: attribute.set_s(m_random.pick(texts)); break;
        case onnx::AttributeProto::INTS: mutate(*attribute.mutable_ints()); break;
        case onnx::AttributeProto::FLOATS: attribute.add_floats(float(awkwardReal(m_random))); break;
        default: break;
        }
    }

    void mutateWiring(onnx::NodeProto& node)
    {
        auto& names = m_random.oneIn(4) ? *node.mutable_output() : *node.mutable_input();
        switch (names.empty() ? m_random.below(3) : m_random.below(8)) {
        case 0: names.Add(std::string(m_random.pick(m_names))); break;
        case 1: node.set_op_type(m_random.pick(schemas()).Name()); break;
        case 2: {
            const onnx::NodeProto other = *m_random.pick(m_nodes);
            node.set_op_type(other.op_type());
            node.set_domain(other.domain());
            break;
        }
        case 3: names.RemoveLast(); break;
        case 4: names.Clear(); break;
        case 5: m_random.pick(names).clear(); break;
        default: m_random.pick(names) = m_random.pick(m_names);
        }
    }

    onnx::ModelProto& m_model;
    Random& m_random;
    std::vector<onnx::NodeProto*> m_nodes;
    std::vector<onnx::TensorProto*> m_tensors;
    std::vector<onnx::TypeProto*> m_types;
    std::vector<std::string> m_names{"ghost"};
};

template <typename Message>
Message parsed(const QByteArray& serialized)
{
    Message message;
    std::ignore = message.ParseFromString(std::string_view(serialized));
    return message;
}

} // namespace

QByteArray mutatedModel(const QByteArray& serialized, Random& random)
{
    if (random.oneIn(20))
        return mutatedBytes(serialized, random);
    auto model = parsed<onnx::ModelProto>(serialized);
    for (int left = random.below(3); left >= 0; --left)
        ModelMutator(model, random).mutate();
    return QByteArray::fromStdString(model.SerializeAsString());
}

QByteArray withConstantInputs(const QByteArray& serialized, const Path& dataSet, Random& random)
{
    auto model = parsed<onnx::ModelProto>(serialized);
    onnx::GraphProto& graph = *model.mutable_graph();
    for (int index = graph.input_size() - 1; index >= 0; --index) {
        const Path file = dataSet / ("input_" + std::to_string(index) + ".pb");
        if (!graph.input(index).type().has_tensor_type() || !exists(file) || random.oneIn(index == 0 ? 2 : 8))
            continue;
        onnx::TensorProto& value = *graph.add_initializer() = parsed<onnx::TensorProto>(contentsOf(file));
        value.set_name(graph.input(index).name());
        graph.mutable_input()->DeleteSubrange(index, 1);
    }
    // A graph's outputs are never folded.
    for (onnx::ValueInfoProto& output : *graph.mutable_output()) {
        onnx::NodeProto& copy = *graph.add_node();
        copy.set_op_type("Identity");
        copy.add_input(output.name());
        output.mutable_name()->append("_copy");
        copy.add_output(output.name());
    }
    return QByteArray::fromStdString(model.SerializeAsString());
}

} // namespace qs::test
