// A runtime that takes its precision from the file computes in float32 whatever is written so, even the epilogue of an
// int8 kernel. A Cast beside a Q or DQ would split that kernel, so the Q and DQ change their own type instead:
//
//   x ─► Q ─► DQ ─► Conv ─► Sigmoid ─► Exp   ⇒   x ─► Q ─► DQ:f16 ─► Conv:f16 ─► Sigmoid:f16 ─► Cast ─► Exp:f32
//
// Each scale is rounded up to a float16, on both sides of its pair, so that no range shrinks.

#include "core/quantize/emit/Halves.h"

#include "core/graph/model/GraphEdit.h"
#include "core/graph/operators/Operators.h"
#include "core/graph/rewrite/Opsets.h"
#include "core/quantize/place/Overflow.h"

namespace qs {
namespace {

using enum DataType;

/// The first whose Q and DQ take float16.
constexpr std::int64_t halfOpset = 19;

bool takesHalves(const Node& node)
{
    const OpFamily family = ruleFor(node).family;
    // Celu takes only float32, and a normalization's further outputs are float32 whatever it reads.
    const bool isBound = node.is("Celu") || (node.op.ends_with("Normalization") && node.outputs.size() > 1);
    return node.domain.empty() && !isBound && family != OpFamily::Block &&
           (family != OpFamily::Other ||
            node.isAnyOf({"Erf", "Identity", "Sum", "Mish", "Swish", "GroupNormalization", "Attention", "Shape"}));
}

std::unordered_set<std::string> findHalfNodes(const Graph& graph, Planning& planning)
{
    const GraphIndex index(graph);
    std::unordered_set<std::string> names;
    for (const Node& node : graph.nodes) {
        const auto isSeen = [&](const std::string& tensor) {
            return index.elementType(tensor) != Float32 || index.constant(tensor) || planning.observed(tensor);
        };
        const bool isKept =
            choicesFor(planning.recipe, recipeName(node), node.op, node.scope).format == Format::Float ||
            (planning.mustStayFloat && planning.mustStayFloat->contains(node.name));
        if (isKept || !takesHalves(node) || !std::ranges::all_of(node.inputs, isSeen) ||
            !std::ranges::all_of(node.outputs, isSeen))
            continue;
        if (mayOverflowHalves(node, index, planning))
            planning.note(PlanNote::Kind::Decision, node, overflowNote());
        else
            names.insert(node.name);
    }
    return names;
}

Tensor roundedUp(const Tensor& scales, DataType type)
{
    return Tensor::deferred(type, scales.shape(), [=] {
        std::vector<float> values = scales.toFloats();
        for (float& value : values) {
            const float step = std::ldexp(1.0F, std::max(std::ilogb(value), -14) - 10);
            value = std::ceil(value / step) * step;
        }
        return Tensor::fromFloats(scales.shape(), std::move(values), type);
    });
}

class Narrower {
public:
    Narrower(const Graph& graph, std::unordered_set<std::string> halfNodes)
        : m_index(graph), m_names(graph), m_halfNodes(std::move(halfNodes)), m_result(graph)
    {
        m_result.nodes.clear();
    }

    Graph run() &&
    {
        for (const Node& node : m_index.graph().nodes) {
            if (node.isDequantize() && m_index.elementType(node.output()) == Float32)
                continue;
            if (node.isQuantize() && m_index.elementType(node.input(0)) == Float32)
                addQuantize(node);
            else
                add(node);
        }
        for (const std::string& output : m_result.outputs)
            formOf(output, Float32);
        removeUnused(m_result);
        return std::move(m_result);
    }

private:
    bool isHalf(const Node& node) const { return m_halfNodes.contains(node.name); }

    std::string newHalves(const std::string& tensor)
    {
        const std::string& name = m_forms[{tensor, Float16}] = m_names.claim(tensor + "_float16");
        m_result.types[name] = {.element = Float16, .dims = m_index.type(tensor).dims};
        return name;
    }

    std::string scalesOf(const Node& conversion, DataType type)
    {
        const std::string& given = conversion.input(1);
        const auto [known, isNew] = m_scales.try_emplace({given, type});
        if (isNew)
            m_result.initializers[known->second = m_names.claim(given + '_' + std::string(nameOf(type)))] =
                roundedUp(*m_index.constant(given), type);
        return known->second;
    }

    /// A float32 tensor of the graph as it was, in either type. Its float32 form has its name.
    std::string formOf(const std::string& tensor, DataType type)
    {
        if (tensor.empty() || m_index.elementType(tensor) != Float32)
            return tensor;
        if (const auto known = m_forms.find({tensor, type}); known != m_forms.end())
            return known->second;
        const Node* producer = m_index.producer(tensor);
        const bool isDequantized = producer && producer->isDequantize();
        if (type == Float32 && !isDequantized && !m_forms.contains({tensor, Float16}))
            return tensor;
        if (type == Float32 && (m_index.constant(tensor) || !producer || (!isDequantized && !isHalf(*producer))))
            return tensor;
        const std::string name = type == Float16 ? newHalves(tensor) : (m_forms[{tensor, type}] = tensor);
        if (const Tensor* value = m_index.constant(tensor)) {
            m_result.initializers[name] = Tensor::deferred(
                Float16, value->shape(), [value = *value] { return value.uncached().converted(Float16); });
        } else if (isDequantized) {
            Node own = *producer;
            own.name = m_dequantized.insert(tensor).second ? own.name : m_names.claim(own.name);
            own.inputs[1] = scalesOf(*producer, type);
            own.outputs = {name};
            m_result.nodes.push_back(std::move(own));
        } else {
            m_result.nodes.push_back({.name = m_names.claim(name + "_Cast"),
                                      .op = "Cast",
                                      .inputs = {type == Float16 ? tensor : m_forms.at({tensor, Float16})},
                                      .outputs = {name},
                                      .attributes = {{"to", std::int64_t(type)}},
                                      .origins = producer ? producer->origins : std::vector<std::string>()});
        }
        return name;
    }

    void addQuantize(Node node)
    {
        // A weight takes the type of its layer.
        const Node* beside = m_index.producer(node.input(0));
        for (const Use& dequantize : m_index.uses(m_index.constant(node.input(0)) ? node.output() : ""))
            for (const Use& use : m_index.uses(dequantize.node->output()))
                beside = use.node;
        const DataType type = beside && isHalf(*beside) ? Float16 : Float32;
        node.inputs[1] = scalesOf(node, type);
        node.inputs[0] = formOf(node.input(0), type);
        m_result.nodes.push_back(std::move(node));
    }

    void add(Node node)
    {
        const bool narrows = isHalf(node);
        for (const std::string_view tensor : implicitInputs(node))
            formOf(std::string(tensor), Float32);
        for (auto&& [slot, input] : std::views::enumerate(node.inputs))
            input = formOf(input, narrows && !(node.is("Resize") && slot > 0) ? Float16 : Float32);
        for (std::string& output : node.outputs)
            if (narrows && m_index.elementType(output) == Float32)
                output = newHalves(output);
        m_result.nodes.push_back(std::move(node));
    }

    const GraphIndex m_index;
    NamePool m_names;
    const std::unordered_set<std::string> m_halfNodes;
    Graph m_result;
    std::map<std::pair<std::string, DataType>, std::string> m_forms;
    std::map<std::pair<std::string, DataType>, std::string> m_scales;
    std::unordered_set<std::string> m_dequantized;
};

} // namespace

void narrowToHalves(Quantized& result, Planning& planning)
{
    if (!planning.statistics) {
        result.notes.push_back(
            {PlanNote::Kind::Decision,
             {},
             Tr::tr("What is not quantized stays in float32: only data can show what fits float16.")});
        return;
    }
    const std::size_t before = planning.result.notes.size();
    auto halfNodes = findHalfNodes(result.unquantized.graph, planning);
    result.notes.append_range(planning.result.notes | std::views::drop(before));
    if (halfNodes.empty())
        return;
    result.wide = std::make_shared<const Model>(result.model);
    raiseOpset(result.model, halfOpset);
    result.model.graph = Narrower(result.model.graph, std::move(halfNodes)).run();
}

} // namespace qs
