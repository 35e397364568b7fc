#include "tests/support/QdqBuilder.h"

namespace qs::test {
namespace {

std::int64_t middleOf(DataType type)
{
    return isSignedInteger(type) ? 0 : (limitsOf(type).max + 1) / 2;
}

} // namespace

std::string QdqBuilder::pair(const std::string& tensor)
{
    return qdq(tensor, activationScale, middleOf(type), type);
}

std::string QdqBuilder::source(const Shape& shape)
{
    return pair(input("x" + std::to_string(m_inputs++), shape));
}

std::string QdqBuilder::unit(const std::string& op, const std::vector<std::string>& inputs,
                             const Attributes& attributes)
{
    return pair(node(op, inputs, attributes));
}

std::vector<std::string> QdqBuilder::storedParts(const Weight& weight)
{
    Ints codes(elementCount(weight.shape));
    for (std::size_t i = 0; i < codes.size(); ++i)
        codes[i] = middleOf(weight.type) + weight.peak - std::int64_t(i * 5) % (2 * weight.peak);
    Shape shape = weight.block > 0 ? weight.shape : weight.axis ? Shape{weight.shape[*weight.axis]} : Shape();
    if (weight.block > 0)
        shape[*weight.axis] = (shape[*weight.axis] - 1) / weight.block + 1;
    return {constant(Tensor::fromIntegers(weight.shape, codes, weight.type), "weight"),
            constant(Tensor::fromFloats(shape, std::vector(elementCount(shape), weightScale))),
            constant(Tensor::fromIntegers(shape, Ints(elementCount(shape), middleOf(weight.type)), weight.type))};
}

std::string QdqBuilder::stored(const Weight& weight)
{
    Attributes attributes;
    if (weight.axis)
        attributes["axis"] = *weight.axis;
    if (weight.block > 0)
        attributes["block_size"] = weight.block;
    return node("DequantizeLinear", storedParts(weight), attributes);
}

std::string QdqBuilder::bias(std::int64_t size, float scale)
{
    return dequantize(constant(Tensor::fromIntegers({size}, Ints(size, 900), DataType::Int32), "bias"), scale, 0,
                      DataType::Int32);
}

std::string QdqBuilder::qoperator(const std::string& op, const std::string& input,
                                  const std::vector<std::string>& operand, const Attributes& attributes)
{
    const std::vector parameters{scalar(activationScale), constant(Tensor::fromIntegers({}, {middleOf(type)}, type))};
    std::vector inputs{quantize(input, activationScale, middleOf(type), type)};
    for (const auto* more : {&parameters, &operand, &parameters})
        inputs.insert(inputs.end(), more->begin(), more->end());
    return dequantize(node(op, inputs, attributes), activationScale, middleOf(type), type);
}

std::string QdqBuilder::onCodes(const std::string& op, std::vector<std::string> operands, const Attributes& attributes)
{
    operands.insert(operands.begin(), quantize(input("x", {1, 4, 6, 6}), activationScale, middleOf(type), type));
    return dequantize(node(op, operands, attributes), activationScale, middleOf(type), type);
}

} // namespace qs::test
