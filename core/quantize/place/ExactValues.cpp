// Some floats are not measurements. A size that is off by one step gives another shape, and a mask that calibration
// saw only as zeros gets a range that cannot hold −10,000. Statistics cannot tell such tensors, so the graph must.
//
// Forwards, a tensor is *discrete* if it is computed from integers, flags and constants alone, and *masked* if a huge
// constant may have gone into it. Every cheap operator that reads either kind stays in float:
//
//   Shape ─► Cast ─► Mul 2 ─► Floor ─► …             mask ─► Sub ─► Mul −10⁴ ─► Add scores ─► Softmax
//
// Backwards, what feeds an input that must be exact stays in float, as far as the last layer, whose output is noisy
// anyway. Such inputs are a Cast to integers, a Resize's scales, the mask that is added before a Softmax, and the like.

#include "core/quantize/place/ExactValues.h"

#include "core/graph/operators/Operators.h"

namespace qs {
namespace {

/// BERT masks with −10,000, and some models with −1,000.
constexpr float leastMask = 1000;

/// Tables of sizes or of relative positions are small, and embeddings are not.
constexpr std::int64_t largestExactTable = 1 << 14;

struct Facts {
    const Node* producer = nullptr;
    const Tensor* constant = nullptr;
    DataType type = DataType::Undefined;
    /// Its values depend on what a layer computes.
    bool isLearned = false;
    bool isDiscrete = false;
    bool isMasked = false;
    bool isPixels = false;
    bool isRead = false;
    bool mustBeExact = false;
    /// The tensors of a subgraph, or outside one, that it is another name for.
    std::vector<std::string_view> aliases;
};

bool isWhole(DataType type)
{
    return isInteger(type) || type == DataType::Bool;
}

class Finder {
public:
    std::unordered_set<std::string> find(const Graph& graph) &&
    {
        for (const std::string& input : graph.inputs) {
            if (const auto type = graph.types.find(input); type != graph.types.end())
                m_facts[input].isPixels = isInteger(type->second.element) && bitWidth(type->second.element) <= 16 &&
                                          type->second.shapeAssuming(1).size() >= 4;
        }
        goForwards(graph);
        forEachNode(graph, [this](const Node& node) { requireExactInputs(node); });
        goBackwards();
        return std::move(m_nodes);
    }

private:
    void goForwards(const Graph& graph)
    {
        for (const auto& [name, value] : graph.initializers)
            m_facts[name] = {.constant = &value, .type = value.type()};
        for (const auto& [name, type] : graph.types)
            m_facts[name].type = type.element;
        for (const Node& node : graph.nodes) {
            for (const std::string& input : node.inputs)
                m_facts[input].isRead = true;
            if (node.subgraphs().empty())
                derive(node);
            for (const Graph* body : node.subgraphs()) {
                // If, Loop and Scan all match their inputs and outputs with a body's from the last one on.
                link(node.inputs, body->inputs);
                goForwards(*body);
                link(body->outputs, node.outputs);
            }
        }
    }

    void link(const std::vector<std::string>& sources, const std::vector<std::string>& aliases)
    {
        for (const auto& [source, alias] :
             std::views::zip(sources | std::views::reverse, aliases | std::views::reverse)) {
            const Facts& from = m_facts[source];
            Facts& to = m_facts[alias];
            to.isLearned |= from.isLearned;
            to.isDiscrete |= from.isDiscrete;
            to.isMasked |= from.isMasked;
            to.aliases.push_back(source);
        }
    }

    /// A product with a mere vector, as of positions and frequencies, is arithmetic and no layer.
    bool isLayer(const Node& node)
    {
        const OpFamily family = ruleFor(node).family;
        if (!node.isAnyOf({"MatMul", "Gemm", "Einsum"}))
            return family == OpFamily::Layer || family == OpFamily::Block || isQOperator(node.op) ||
                   node.op.ends_with("Integer");
        return std::ranges::any_of(node.inputs, [&](const std::string& input) {
            const Facts& facts = m_facts[input];
            return facts.constant
                       ? std::ranges::count_if(facts.constant->shape(), [](std::int64_t size) { return size > 1; }) > 1
                       : !input.empty() && !facts.isDiscrete;
        });
    }

    bool readsTable(const Node& node)
    {
        const Tensor* table =
            node.isAnyOf({"Gather", "GatherND", "GatherElements"}) ? m_facts[node.input(0)].constant : nullptr;
        return table && isFloat(table->type()) && table->rank() >= 2;
    }

    bool isHugeScalar(const std::string& tensor)
    {
        const Tensor* value = m_facts[tensor].constant;
        return value && value->size() == 1 && isFloat(value->type()) && std::abs(value->at(0)) >= leastMask;
    }

    void derive(const Node& node)
    {
        // A class token that is brought to the size of the batch, or a slice of a table, counts as that constant.
        if (const Tensor* source = m_facts[node.input(0)].constant;
            source && isFloat(source->type()) && ruleFor(node).family == OpFamily::Movement && !readsTable(node)) {
            for (const std::string& output : node.outputs) {
                m_facts[output].producer = &node;
                m_facts[output].constant = source;
            }
            return;
        }
        bool isLearned = false;
        bool readsDiscrete = false;
        bool readsMasked = false;
        bool readsOthers = false;
        bool readsWhole = false;
        for (const std::string& input : node.inputs) {
            const Facts& facts = m_facts[input];
            if (input.empty() || facts.constant)
                continue;
            isLearned |= facts.isLearned;
            readsDiscrete |= facts.isDiscrete;
            readsMasked |= facts.isMasked;
            readsWhole |= isWhole(facts.type) && !facts.isPixels;
            readsOthers |= !facts.isDiscrete && (!isWhole(facts.type) || facts.isPixels);
        }
        const bool layer = isLayer(node);
        const OpFamily family = ruleFor(node).family;
        const bool isArithmetic = !layer && !readsTable(node) && !node.isDequantize();
        const bool isDiscrete = isArithmetic && !readsOthers && (readsDiscrete || readsWhole);
        const bool masks =
            std::ranges::any_of(node.inputs, [&](const std::string& input) { return isHugeScalar(input); }) &&
            (node.is("Where") || (node.is("Mul") && !isLearned));
        const bool passesMask = readsMasked &&
                                (family == OpFamily::Movement || family == OpFamily::Concat ||
                                 node.isAnyOf({"Add", "Sub", "Sum", "Mul", "Div", "Neg", "Where", "Max", "Min", "Clip",
                                               "Cast", "Identity", "Trilu"})) &&
                                !node.isAnyOf({"ReduceMax", "ReduceMin", "MaxPool", "GlobalMaxPool"});
        if (isDiscrete || masks || (isArithmetic && (readsDiscrete || readsMasked)))
            m_nodes.insert(node.name);
        for (const std::string& output : node.outputs) {
            if (output.empty())
                continue;
            Facts& facts = m_facts[output];
            facts.producer = &node;
            facts.isLearned = (layer || isLearned) && !node.isAnyOf({"Shape", "Size"});
            facts.isPixels = family == OpFamily::Movement && m_facts[node.input(0)].isPixels;
            // A sine is as bounded as any activation, once its angle was right.
            facts.isDiscrete = isDiscrete && !isWhole(facts.type) && !node.isAnyOf({"Sin", "Cos"});
            facts.isMasked = (masks || passesMask) && !isWhole(facts.type);
        }
    }

    void require(std::string_view tensor)
    {
        if (!tensor.empty() && !std::exchange(m_facts[tensor].mustBeExact, true))
            m_pending.push_back(tensor);
    }

    void requireExactInputs(const Node& node)
    {
        const auto requireFrom = [&](std::size_t first, std::size_t last) {
            for (std::size_t input = first; input <= last; ++input)
                require(node.input(input));
        };
        if (node.isAnyOf({"Cast", "CastLike"}) && isWhole(m_facts[node.output()].type) && m_facts[node.output()].isRead)
            requireFrom(0, 0);
        else if (node.isAnyOf({"Resize", "Upsample"}))
            requireFrom(1, 2);
        else if (node.isAnyOf({"Range", "OneHot", "NonZero"}))
            requireFrom(0, 2);
        else if (node.isAnyOf({"RoiAlign", "MaxRoiPool"}))
            requireFrom(1, 1);
        else if (ruleFor(node).family == OpFamily::Decision && node.inputs.size() == 2)
            requireComparands(node);
        else if (node.isAnyOf({"Softmax", "LogSoftmax"}))
            requireMasksBefore(node);
    }

    /// A comparison with a count, or of an input itself, makes a mask.
    void requireComparands(const Node& comparison)
    {
        const Facts& left = m_facts[comparison.input(0)];
        const Facts& right = m_facts[comparison.input(1)];
        if (left.isDiscrete || right.isDiscrete ||
            (!left.isLearned && !right.isLearned && m_facts[comparison.output()].isRead)) {
            m_nodes.insert(comparison.name);
            require(comparison.input(0));
            require(comparison.input(1));
        }
    }

    /// What is added to learned scores, and is not learned itself, is a mask, even if the model takes it ready-made.
    void requireMasksBefore(const Node& softmax)
    {
        constexpr std::size_t longestChain = 12;
        std::vector<const Node*> chain{&softmax};
        for (const Node* node = m_facts[softmax.input(0)].producer; node && chain.size() < longestChain;) {
            const bool combines = node->isAnyOf({"Add", "Sub", "Sum", "Where"});
            if (!combines && ruleFor(*node).family != OpFamily::Movement &&
                !node->isAnyOf({"Mul", "Div", "Max", "Clip", "Cast"}))
                return;
            chain.push_back(node);
            const Node* next = nullptr;
            for (const std::string& input : node->inputs) {
                const Facts& facts = m_facts[input];
                if (facts.isLearned && !isWhole(facts.type)) {
                    next = next ? next : facts.producer;
                } else if (combines && !facts.constant && !isWhole(facts.type) && m_facts[node->output()].isLearned) {
                    require(input);
                    for (const Node* reader : chain)
                        m_nodes.insert(reader->name);
                }
            }
            node = next;
        }
    }

    void goBackwards()
    {
        while (!m_pending.empty()) {
            const Facts& facts = m_facts[m_pending.back()];
            m_pending.pop_back();
            for (const std::string_view alias : facts.aliases)
                require(alias);
            const Node* node = facts.producer;
            if (!node || isWhole(facts.type) || isLayer(*node) ||
                (readsTable(*node) && m_facts[node->input(0)].constant->size() > largestExactTable))
                continue;
            m_nodes.insert(node->name);
            // Where learned values join, the network proper begins.
            if (std::ranges::count_if(node->inputs,
                                      [&](const std::string& input) { return m_facts[input].isLearned; }) <= 1)
                for (const std::string& input : node->inputs)
                    require(input);
        }
    }

    std::unordered_map<std::string_view, Facts> m_facts;
    std::vector<std::string_view> m_pending;
    std::unordered_set<std::string> m_nodes;
};

} // namespace

std::unordered_set<std::string> findExactNodes(const Graph& graph)
{
    return Finder().find(graph);
}

} // namespace qs
