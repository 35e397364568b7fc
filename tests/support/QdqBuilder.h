#pragma once

#include "tests/support/GraphBuilder.h"

namespace qs::test {

/// Builds quantized models whose activations are all of one type and scale, unless a test says otherwise.
class QdqBuilder : public GraphBuilder {
public:
    static constexpr float activationScale = 0.05F;
    static constexpr float weightScale = 0.01F;

    struct Weight {
        Shape shape{4, 4, 1, 1};
        DataType type = DataType::Int8;
        /// Absent for one scale.
        std::optional<std::int64_t> axis;
        std::int64_t block = 0;
        /// The codes' greatest distance from the zero point.
        std::int64_t peak = 7;
    };

    explicit QdqBuilder(DataType activations = DataType::UInt8, std::int64_t opset = 21)
        : GraphBuilder(opset), type(activations)
    {
    }

    std::string pair(const std::string& tensor);
    /// A graph input behind a pair.
    std::string source(const Shape& shape = {1, 4, 6, 6});
    /// The operator and a pair behind it.
    std::string unit(const std::string& op, const std::vector<std::string>& inputs, const Attributes& attributes = {});
    /// Integers behind a DQ, and the same as the three inputs of a QOperator node.
    std::string stored(const Weight& weight);
    std::vector<std::string> storedParts(const Weight& weight);
    std::string bias(std::int64_t size = 4, float scale = activationScale * weightScale);
    /// A QOperator node on the quantized `input`, with a DQ behind it.
    std::string qoperator(const std::string& op, const std::string& input, const std::vector<std::string>& operand = {},
                          const Attributes& attributes = {});
    /// An operator that reads and writes bare codes.
    std::string onCodes(const std::string& op, std::vector<std::string> operands, const Attributes& attributes = {});

    DataType type;

private:
    int m_inputs = 0;
};

} // namespace qs::test
