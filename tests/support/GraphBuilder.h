#pragma once

#include "core/graph/model/GraphEdit.h"

#include <random>

namespace qs::test {

using Attributes = std::map<std::string, Attribute, std::less<>>;
using Ints = std::vector<std::int64_t>;

/// Builds small models. A node is named after its operator ("Conv", "Conv_1") unless a name is given, and its
/// output is the node's name plus "_out". Every method returns the name of the tensor that it adds.
class GraphBuilder {
public:
    explicit GraphBuilder(std::int64_t opset = 13, unsigned seed = 1);

    /// A negative size is a symbolic dimension.
    std::string input(const std::string& name, const Shape& shape, DataType type = DataType::Float32);
    std::string constant(const Tensor& value, const std::string& name = "c");
    std::string scalar(float value);
    std::string ints(const Ints& values);
    /// Normally distributed.
    std::string weight(const Shape& shape, float spread = 0.3F, const std::string& name = "w");

    /// `op` may have a domain: "com.microsoft.QLinearAdd".
    std::string node(const std::string& op, std::vector<std::string> inputs, Attributes attributes = {},
                     const std::string& name = {});
    std::vector<std::string> nodeWithOutputs(const std::string& op, std::vector<std::string> inputs, int outputs,
                                             Attributes attributes = {}, const std::string& name = {});
    /// A padded Conv with random weights and bias.
    std::string conv(const std::string& input, std::int64_t inChannels, std::int64_t outChannels,
                     std::int64_t kernel = 1, const std::string& name = {});

    std::string quantize(const std::string& input, float scale, std::int64_t zeroPoint, DataType type);
    std::string dequantize(const std::string& input, float scale, std::int64_t zeroPoint, DataType type);
    std::string qdq(const std::string& input, float scale, std::int64_t zeroPoint, DataType type = DataType::UInt8);

    /// With inferred shapes.
    Model model(const std::vector<std::string>& outputs) const;
    /// Moves the nodes that `build` adds into a subgraph, whose outputs it returns.
    Subgraph subgraph(const std::function<std::vector<std::string>()>& build);

private:
    Model m_model;
    NamePool m_names;
    std::mt19937 m_random;
};

inline ModelPtr shared(Model model)
{
    return std::make_shared<const Model>(std::move(model));
}

} // namespace qs::test
