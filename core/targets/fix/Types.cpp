// Fixes that change the type of codes. Tensors that a kernel or data movement ties together are one family, which
// changes as a whole or not at all.
//
//   signed ⇄ unsigned:   Q(int8, zero z)             ⇒   Q(uint8, zero z + 128)      the same real values
//   symmetric:           Q(uint8, range −1…3)        ⇒   Q(int8, range −3…3)         a coarser step

#include "core/graph/operators/Operators.h"
#include "core/targets/fix/Rewrites.h"

namespace qs::fixing {
namespace {

/// A place where a node states the zero point of an integer tensor.
struct Port {
    const Node* node = nullptr;
    std::string codes;
    std::size_t zeroSlot = 0;
    bool isWeight = false;
};

/// Integer tensors that can only change their type together, with all that describes them.
struct Family {
    std::vector<std::string> tensors;
    std::vector<Port> ports;
    DataType type = DataType::Undefined;
    /// Something reads or makes one of them that would not follow a change.
    bool isPinned = false;
    /// The nodes that take it as their weight.
    std::vector<const Node*> weighted;
};

bool takesWeight(const Node& node)
{
    return node.is("Conv") || node.is("ConvTranspose") || node.is("Gemm") || node.is("MatMul") ||
           node.op.ends_with("Normalization");
}

std::vector<Port> portsOf(const Node& node)
{
    const auto input = [&](std::size_t slot, bool isWeight = false) {
        return Port{&node, node.input(slot), slot + 2, isWeight};
    };
    const auto output = [&](std::size_t zeroSlot) { return Port{&node, node.output(), zeroSlot}; };
    if (node.isQuantize())
        return {output(2)};
    if (node.isDequantize())
        return {input(0)};
    if (node.is("MatMulInteger") || node.is("ConvInteger"))
        return {{&node, node.input(1), 3, true}};
    if (!qOperatorForm(node.op))
        return {};
    const QOperatorForm& layout = *qOperatorForm(node.op);
    std::vector<Port> ports;
    ports.reserve(node.inputs.size());
    for (const std::size_t slot : layout.inputSlots(node))
        ports.push_back(input(slot, slot == weightSlot(node.op)));
    if (!node.input(layout.outputScale).empty())
        ports.push_back(output(layout.outputScale + 1));
    return ports;
}

class FamilyFinder {
public:
    explicit FamilyFinder(const GraphIndex& index) : m_index(index)
    {
        for (const Node& node : index.graph().nodes) {
            std::vector<std::string> tied;
            for (Port& port : portsOf(node)) {
                if (!port.isWeight)
                    tied.push_back(port.codes);
                m_order.push_back(port.codes);
                m_ports[port.codes].push_back(std::move(port));
            }
            if (movesData(node) && isCodes(node.input(0))) {
                tied.push_back(node.input(0));
                std::ranges::copy_if(node.outputs, std::back_inserter(tied),
                                     [&](const std::string& name) { return isCodes(name); });
            }
            for (const std::string& other : tied) {
                m_links[tied.front()].push_back(other);
                m_links[other].push_back(tied.front());
            }
        }
    }

    std::vector<Family> families()
    {
        std::vector<Family> all;
        std::unordered_set<std::string> seen;
        for (const std::string& start : m_order) {
            if (!isCodes(start) || !seen.insert(start).second)
                continue;
            Family& family = all.emplace_back(Family{.tensors = {start}, .type = m_index.type(start).element});
            for (std::size_t next = 0; next < family.tensors.size(); ++next) {
                const std::string tensor = family.tensors[next];
                describe(tensor, family);
                for (const std::string& other : m_links[tensor])
                    if (seen.insert(other).second)
                        family.tensors.push_back(other);
            }
        }
        return all;
    }

private:
    bool isCodes(const std::string& tensor) const
    {
        const DataType type = m_index.type(tensor).element;
        return isInteger(type) && bitWidth(type) <= 16;
    }

    void describe(const std::string& tensor, Family& family)
    {
        const std::vector<Port>& ports = m_ports[tensor];
        const auto follows = [&](const Node* node) {
            return node && (movesData(*node) || std::ranges::contains(ports, node, &Port::node));
        };
        family.isPinned |= m_index.isOutput(tensor) || m_index.type(tensor).element != family.type ||
                           (!m_index.constant(tensor) && !follows(m_index.producer(tensor)));
        for (const Use& use : m_index.uses(tensor))
            family.isPinned |= !follows(use.node) && !use.node->is("Shape");
        for (const Port& port : ports) {
            family.ports.push_back(port);
            const std::string& zero = port.node->input(port.zeroSlot);
            family.isPinned |= !zero.empty() && !m_index.constant(zero);
            if (port.isWeight && (m_index.constant(tensor) || !port.node->op.ends_with("MatMul")))
                family.weighted.push_back(port.node);
            const Node* maker = m_index.producer(tensor);
            if (port.node->isDequantize() && (m_index.constant(tensor) || (maker && m_index.constant(maker->input(0)))))
                for (const Use& use : m_index.uses(port.node->output()))
                    if (use.input == 1 && takesWeight(*use.node))
                        family.weighted.push_back(use.node);
        }
    }

    const GraphIndex& m_index;
    std::vector<std::string> m_order;
    std::unordered_map<std::string, std::vector<Port>> m_ports;
    std::unordered_map<std::string, std::vector<std::string>> m_links;
};

Tensor shifted(const Tensor& codes, DataType type)
{
    std::vector<std::uint8_t> bytes(codes.elements<std::uint8_t>().begin(), codes.elements<std::uint8_t>().end());
    for (std::uint8_t& byte : bytes)
        byte ^= 0x80U;
    return Tensor::adopt(type, codes.shape(), std::move(bytes));
}

void replaceConstant(Editor& editor, const std::string& tensor, Tensor value)
{
    const std::string name = editor.addConstant(std::move(value), tensor);
    for (const Use& use : editor.index().uses(tensor))
        editor.edit(*use.node).inputs[std::size_t(use.input)] = name;
}

/// Moves codes and zero points by 128, which leaves every real value as it is.
void flip(Editor& editor, const Family& family)
{
    const GraphIndex& index = editor.index();
    const DataType type = family.type == DataType::Int8 ? DataType::UInt8 : DataType::Int8;
    for (const std::string& tensor : family.tensors)
        if (const Tensor* codes = index.constant(tensor))
            replaceConstant(editor, tensor, shifted(*codes, type));
    std::unordered_map<std::string, std::string> flipped;
    for (const Port& port : family.ports) {
        const Tensor* zero = index.constant(port.node->input(port.zeroSlot));
        const Shape shape = zero || port.node->op.ends_with("Integer")
                                ? Shape()
                                : index.type(port.node->input(port.zeroSlot - 1)).shapeAssuming(1);
        std::string& name = flipped[zero ? port.node->input(port.zeroSlot) : port.codes];
        if (name.empty())
            name = editor.addConstant(
                shifted(
                    zero ? *zero
                         : Tensor::fromFloats(shape, std::vector<float>(std::size_t(elementCount(shape))), family.type),
                    type),
                port.codes + "_zero_point");
        Node& node = editor.edit(*port.node);
        node.inputs.resize(std::max(node.inputs.size(), port.zeroSlot + 1));
        node.inputs[port.zeroSlot] = name;
        if (node.isQuantize())
            node.attributes.erase("output_dtype");
    }
}

int flipWhere(Editor& editor, DataType from, const std::function<bool(const Family&)>& isWanted)
{
    int changes = 0;
    for (const Family& family : FamilyFinder(editor.index()).families()) {
        if (family.type == from && !family.isPinned && isWanted(family)) {
            flip(editor, family);
            ++changes;
        }
    }
    return changes;
}

/// The tensors that cannot be negative, whatever the Q behind them cuts off.
std::unordered_set<std::string_view> findNonNegative(const Editor& editor)
{
    std::unordered_set<std::string_view> found;
    for (const Node& node : editor.nodes()) {
        const auto encoding = node.isDequantize() ? editor.parametersOf(node) : std::nullopt;
        const auto bounds = clampBounds(node, editor.index());
        const bool combines = node.is("Concat") || node.is("Add") || node.is("Mul");
        const bool inherits =
            (movesData(node) && node.stringOr("mode", "") != "cubic") || node.op.ends_with("AveragePool");
        if ((encoding && encoding->isSingle() && encoding->single().range().min >= 0) || (bounds && bounds->min >= 0) ||
            node.is("Sigmoid") || node.is("Softmax") || node.is("HardSigmoid") ||
            (inherits && found.contains(node.input(0))) ||
            (combines &&
             std::ranges::all_of(node.inputs, [&](const std::string& input) { return found.contains(input); })))
            found.insert(node.outputs.begin(), node.outputs.end());
    }
    return found;
}

/// For each scale, the symmetric one whose range holds the old range. Codes that fit int8 keep their scale.
QuantizationParameters symmetricLike(const QuantizationParameters& encoding)
{
    const IntegerLimits limits = limitsOf(encoding.type());
    std::vector<float> scales = encoding.scale.toFloats();
    for (std::size_t at = 0; at < scales.size(); ++at) {
        const auto zero = float(encoding.zero.at(std::int64_t(at)));
        const float below = zero - float(limits.min);
        const float above = float(limits.max) - zero;
        if (below > 128 || above > 127)
            scales[at] *= std::max(below, above) / 127;
    }
    QuantizationParameters result = encoding;
    result.zero = Tensor::fromFloats(encoding.scale.shape(), std::vector<float>(scales.size()), DataType::Int8);
    result.scale = Tensor::fromFloats(encoding.scale.shape(), std::move(scales), encoding.scale.type());
    return result;
}

bool makeSymmetric(Editor& editor, const Family& family, const std::unordered_set<std::string_view>& nonNegative)
{
    const auto isConversion = [&](const Port& port) {
        return (port.node->isQuantize() || port.node->isDequantize()) && editor.parametersOf(*port.node);
    };
    if (family.isPinned || bitWidth(family.type) < 8 || !std::ranges::all_of(family.ports, isConversion))
        return false;
    const QuantizationParameters old = *editor.parametersOf(*family.ports.front().node);
    const auto agrees = [&](const Port& port) {
        const QuantizationParameters own = *editor.parametersOf(*port.node);
        return own.scale.toFloats() == old.scale.toFloats() && own.zero.toFloats() == old.zero.toFloats();
    };
    if ((old.type() == DataType::Int8 && old.zero.bounds() == Range{}) || !std::ranges::all_of(family.ports, agrees))
        return false;

    const QuantizationParameters symmetric = symmetricLike(old);
    for (const std::string& tensor : family.tensors)
        if (const Tensor* codes = editor.index().constant(tensor))
            replaceConstant(editor, tensor, symmetric.encode(Tensor::fromFloats(codes->shape(), old.decode(*codes))));
    for (const Port& port : family.ports) {
        const Node& node = *port.node;
        editor.setParameters(node, symmetric);
        editor.edit(node).domain.clear();
        // A range that starts at 0 may be all that is left of a Relu.
        if (node.isQuantize() && old.isSingle() && old.single().range().min == 0 &&
            !nonNegative.contains(node.input(0)) && !editor.index().constant(node.input(0)))
            editor.edit(node).inputs[0] = editor.add({.op = "Relu", .inputs = {node.input(0)}}, node);
    }
    return true;
}

} // namespace

int unsignedActivations(Editor& editor)
{
    return flipWhere(editor, DataType::Int8, [](const Family& family) { return family.weighted.empty(); });
}

int signedActivations(Editor& editor)
{
    // Kernels with an int8 input take only int8 weights.
    return flipWhere(editor, DataType::UInt8, [](const Family&) { return true; });
}

int unsignedWeights(Editor& editor, const Scope& scope)
{
    return flipWhere(editor, DataType::Int8, [&](const Family& family) {
        return std::ranges::any_of(family.weighted, [&](const Node* node) { return scope.has(*node); }) ||
               (!family.weighted.empty() &&
                std::ranges::any_of(family.ports, [&](const Port& port) { return scope.has(*port.node); }));
    });
}

int symmetricInt8(Editor& editor)
{
    const auto nonNegative = findNonNegative(editor);
    int changes = 0;
    for (const Family& family : FamilyFinder(editor.index()).families())
        changes += makeSymmetric(editor, family, nonNegative) ? 1 : 0;
    return changes;
}

} // namespace qs::fixing
