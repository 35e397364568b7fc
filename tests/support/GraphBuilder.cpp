#include "tests/support/GraphBuilder.h"

#include "core/graph/onnx/OnnxPasses.h"

namespace qs::test {

GraphBuilder::GraphBuilder(std::int64_t opset, unsigned seed) : m_random(seed)
{
    m_model.opsets[""] = opset;
}

std::string GraphBuilder::input(const std::string& name, const Shape& shape, DataType type)
{
    ValueType declared = ValueType::of(type, shape);
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        if (shape[axis] < 0)
            (*declared.dims)[axis] = {.symbol = axis == 0 ? "batch" : "dim" + std::to_string(axis)};
    m_names.reserve(name);
    m_model.graph.inputs.push_back(name);
    m_model.graph.types[name] = declared;
    return name;
}

std::string GraphBuilder::constant(const Tensor& value, const std::string& name)
{
    std::string claimed = m_names.claim(name);
    m_model.graph.initializers[claimed] = value;
    return claimed;
}

std::string GraphBuilder::scalar(float value)
{
    return constant(Tensor::fromFloats({}, {value}));
}

std::string GraphBuilder::ints(const Ints& values)
{
    return constant(Tensor::fromIntegers({std::ssize(values)}, values));
}

std::string GraphBuilder::weight(const Shape& shape, float spread, const std::string& name)
{
    std::normal_distribution<float> normal(0, spread);
    std::vector<float> values(elementCount(shape));
    for (float& value : values)
        value = normal(m_random);
    return constant(Tensor::fromFloats(shape, std::move(values)), name);
}

std::string GraphBuilder::node(const std::string& op, std::vector<std::string> inputs, Attributes attributes,
                               const std::string& name)
{
    return nodeWithOutputs(op, std::move(inputs), 1, std::move(attributes), name).front();
}

std::vector<std::string> GraphBuilder::nodeWithOutputs(const std::string& op, std::vector<std::string> inputs,
                                                       int outputs, Attributes attributes, const std::string& name)
{
    Node node{.op = op, .inputs = std::move(inputs), .attributes = std::move(attributes)};
    if (const auto dot = op.rfind('.'); dot != std::string::npos) {
        node.domain = op.substr(0, dot);
        node.op = op.substr(dot + 1);
        m_model.opsets.try_emplace(node.domain, 1);
    }
    node.name = m_names.claim(name.empty() ? node.op : name);
    node.origins = {node.name};
    for (int i = 0; i < outputs; ++i)
        node.outputs.push_back(m_names.claim(node.name + "_out"));
    return m_model.graph.nodes.emplace_back(std::move(node)).outputs;
}

std::string GraphBuilder::conv(const std::string& input, std::int64_t inChannels, std::int64_t outChannels,
                               std::int64_t kernel, const std::string& name)
{
    const float spread = 1 / std::sqrt(float(inChannels * kernel * kernel));
    return node("Conv",
                {input, weight({outChannels, inChannels, kernel, kernel}, spread), weight({outChannels}, 0.1F, "b")},
                {{"pads", Ints(4, kernel / 2)}}, name);
}

std::string GraphBuilder::quantize(const std::string& input, float scale, std::int64_t zeroPoint, DataType type)
{
    return node("QuantizeLinear", {input, scalar(scale), constant(Tensor::fromIntegers({}, {zeroPoint}, type))});
}

std::string GraphBuilder::dequantize(const std::string& input, float scale, std::int64_t zeroPoint, DataType type)
{
    return node("DequantizeLinear", {input, scalar(scale), constant(Tensor::fromIntegers({}, {zeroPoint}, type))});
}

std::string GraphBuilder::qdq(const std::string& input, float scale, std::int64_t zeroPoint, DataType type)
{
    return dequantize(quantize(input, scale, zeroPoint, type), scale, zeroPoint, type);
}

Model GraphBuilder::model(const std::vector<std::string>& outputs) const
{
    Model model = m_model;
    model.graph.outputs = outputs;
    inferShapes(model);
    return model;
}

Subgraph GraphBuilder::subgraph(const std::function<std::vector<std::string>()>& build)
{
    Graph body{.name = m_names.claim("body")};
    const auto exchange = [&] {
        std::swap(body.nodes, m_model.graph.nodes);
        std::swap(body.inputs, m_model.graph.inputs);
    };
    exchange();
    body.outputs = build();
    exchange();
    for (const std::string& name : body.inputs)
        body.types.insert(m_model.graph.types.extract(name));
    return std::make_shared<const Graph>(std::move(body));
}

} // namespace qs::test
