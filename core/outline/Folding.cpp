#include "core/outline/Folding.h"

#include "core/base/OneOf.h"

#include <algorithm>
#include <numeric>

namespace qs {

namespace {

bool multiplies(const Node& node)
{
    return isOneOf(floatOperatorOf(node), {"Conv", "ConvTranspose", "Gemm", "MatMul"});
}

class Folder {
public:
    Folder(const GraphIndex& index, const std::function<bool(const Node&)>& standsAlone)
        : m_index(index), m_nodes(index.graph().nodes), m_roles(m_nodes.size(), Role::Compute), m_mains(m_nodes.size()),
          m_joinsReader(m_nodes.size()), m_alone(m_nodes.size())
    {
        std::ranges::iota(m_mains, std::size_t(0));
        for (std::size_t at = 0; at < m_nodes.size(); ++at)
            m_alone[at] = standsAlone(m_nodes[at]);
    }

    Folding run() &&
    {
        for (std::size_t at = 0; at < m_nodes.size(); ++at)
            if (!m_alone[at])
                classify(at);
        for (std::size_t at = m_nodes.size(); at-- > 0;)
            if (m_joinsReader[at])
                joinFirstReader(at);
        return {std::move(m_roles), std::move(m_mains)};
    }

private:
    Role sourceOf(const std::string& tensor) const
    {
        if (const Node* producer = m_index.producer(tensor))
            return m_roles[m_index.positionOf(*producer)];
        return tensor.empty() || m_index.constant(tensor) ? Role::Constant : Role::Compute;
    }

    bool changesNothing(const Node& node) const
    {
        if (node.is("Cast"))
            return std::int64_t(m_index.type(node.input(0)).element) == node.intOr("to", -1);
        return node.is("Identity");
    }

    bool follows(const Node& node, const Node& producer) const
    {
        if (m_index.soleConsumer(node.input(0)) != &node)
            return false;
        const std::size_t at = m_index.positionOf(producer);
        if (node.is("BatchNormalization"))
            return multiplies(producer);
        if (!node.is("Relu") && !node.is("Clip"))
            return false;
        const Node* reader = m_index.soleConsumer(node.output());
        return m_roles[at] == Role::Compute
                   ? multiplies(producer) || producer.is("Add") || (reader && reader->isQuantize())
                   : m_roles[at] == Role::Follower;
    }

    void classify(std::size_t at)
    {
        const Node& node = m_nodes[at];
        bool readsShapes = false;
        std::size_t computedInputs = 0;
        for (const std::string& input : node.inputs) {
            const Role source = sourceOf(input);
            readsShapes |= source == Role::ShapeArithmetic;
            computedInputs += source != Role::Constant && source != Role::ShapeArithmetic;
        }

        const bool measures = node.is("Shape") || node.is("Size");
        if (measures || (computedInputs == 0 && !multiplies(node) && !node.op.starts_with("Random"))) {
            m_roles[at] = readsShapes || computedInputs > 0 ? Role::ShapeArithmetic : Role::Constant;
            m_joinsReader[at] = true;
        } else if (computedInputs == 1 && !readsShapes && sourceOf(node.input(0)) != Role::Constant) {
            classifyUnary(at);
        }
    }

    void classifyUnary(std::size_t at)
    {
        const Node& node = m_nodes[at];
        const Node* producer = m_index.producer(node.input(0));
        const std::size_t before = producer ? m_index.positionOf(*producer) : at;
        const bool canJoinProducer = producer && !m_alone[before] && !m_joinsReader[before];
        const bool hasOneReader = m_index.soleConsumer(node.output()) != nullptr;

        bool joinsProducer = false;
        if (node.isDequantize()) {
            m_roles[at] = Role::Conversion;
            m_joinsReader[at] = hasOneReader;
            joinsProducer = !hasOneReader && !m_index.isOutput(node.output());
        } else if (node.isQuantize()) {
            m_roles[at] = Role::Conversion;
            // After a DQ it changes the scale, which is work of its own.
            joinsProducer = producer && !producer->isDequantize();
        } else if (changesNothing(node)) {
            m_roles[at] = Role::Conversion;
            // On one of several branches, it would give its producer a second output.
            m_joinsReader[at] = hasOneReader && (!canJoinProducer || !m_index.soleConsumer(node.input(0)));
            joinsProducer = !m_joinsReader[at];
        } else if (canJoinProducer && follows(node, *producer)) {
            m_roles[at] = Role::Follower;
            joinsProducer = true;
        }
        if (joinsProducer && canJoinProducer)
            m_mains[at] = m_mains[before];
    }

    void joinFirstReader(std::size_t at)
    {
        std::size_t first = m_nodes.size();
        for (const std::string& output : m_nodes[at].outputs) {
            if (m_index.isOutput(output))
                return;
            for (const Use& use : m_index.uses(output))
                if (const std::size_t reader = m_index.positionOf(*use.node); !m_alone[reader])
                    first = std::min(first, reader);
        }
        if (first < m_nodes.size())
            m_mains[at] = m_mains[first];
        else if (m_roles[at] == Role::Constant)
            m_mains[at] = *(m_constants = m_constants.value_or(at));
    }

    const GraphIndex& m_index;
    const std::vector<Node>& m_nodes;
    std::vector<Role> m_roles;
    std::vector<std::size_t> m_mains;
    std::vector<bool> m_joinsReader;
    std::vector<bool> m_alone;
    /// The one card of the constants that only bodies read.
    std::optional<std::size_t> m_constants;
};

} // namespace

Folding fold(const GraphIndex& index, const std::function<bool(const Node&)>& standsAlone)
{
    return Folder(index, standsAlone).run();
}

const Tensor* storedConstant(const GraphIndex& index, std::string_view tensor)
{
    constexpr int longestChain = 8;
    for (int step = 0; step < longestChain; ++step) {
        if (const Tensor* value = index.constant(tensor))
            return value;
        const Node* producer = index.producer(tensor);
        if (!producer || !isOneOf(producer->op, {"DequantizeLinear", "QuantizeLinear", "Cast", "Identity", "Reshape",
                                                 "Transpose", "Squeeze", "Unsqueeze"}))
            break;
        tensor = producer->input(0);
    }
    return nullptr;
}

const Tensor* weightOf(const GraphIndex& index, const Node& node)
{
    const Tensor* largest = nullptr;
    for (std::size_t input = 0; input < node.inputs.size(); ++input) {
        const Tensor* value =
            isQuantizationParameter(node, input) ? nullptr : storedConstant(index, node.inputs[input]);
        if (value && (!largest || value->size() > largest->size()))
            largest = value;
    }
    return largest;
}

DataType weightTypeOf(const GraphIndex& index, const Node& node)
{
    const Tensor* weight = weightOf(index, node);
    for (const std::string& input : node.inputs)
        if (const Node* producer = index.producer(input);
            weight && producer && producer->isDequantize() && storedConstant(index, input) == weight)
            if (const DataType quantized = index.type(producer->input(0)).element; quantized != DataType::Undefined)
                return quantized;
    return weight ? weight->type() : DataType::Undefined;
}

bool isQuantizationParameter(const Node& node, std::size_t input)
{
    if (node.isQuantize() || node.isDequantize())
        return input > 0;
    if (node.op == "QLinearConcat")
        return input % 3 != 2;
    if (node.op == "QGemm")
        return input % 3 != 0 || input > 6;
    if (node.op == "QLinearWhere")
        return input % 3 != 1 ? input > 0 : input > 6;
    if (node.op.starts_with("QLinear")) {
        const bool binary = node.inputs.size() > 5;
        return input != 0 && !(binary && input == 3) && input != 8;
    }
    return isOneOf(node.op, {"ConvInteger", "MatMulInteger", "MatMulNBits"}) && (input == 2 || input == 3);
}

std::string_view floatOperatorOf(const Node& node)
{
    const std::string_view op = node.op;
    if (constexpr std::string_view prefix = "QLinear"; op.starts_with(prefix))
        return op.substr(prefix.size());
    if (isOneOf(op, {"ConvInteger", "FusedConv"}))
        return "Conv";
    if (isOneOf(op, {"MatMulInteger", "MatMulNBits", "MatMulIntegerToFloat", "DynamicQuantizeMatMul"}))
        return "MatMul";
    return op == "QGemm" ? "Gemm" : op;
}

} // namespace qs
