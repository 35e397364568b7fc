// Tools for runtimes whose kernels write floats quantize only what a layer reads. A target that needs a Q behind the
// layer too runs none of it in integers, and no scale in the file says what that Q should be:
//
//   DQ ─► Conv ─► Sigmoid ─► Mul ─► Q   ⇒   DQ ─► Conv ─► Q ─► DQ ─► Sigmoid ─► Q ─► DQ ─► Mul ─► Q
//
// The pairs that were there stay as they are.

#include "core/graph/operators/Operators.h"
#include "core/targets/diagnose/Diagnose.h"
#include "core/targets/fix/Rewrites.h"

namespace qs::fixing {
namespace {

class PairAdder {
public:
    using RangeOf = std::function<std::optional<Range>(const std::string&, Grid)>;

    PairAdder(const Target& target, RangeOf rangeOf) : m_target(target), m_rangeOf(std::move(rangeOf)) {}

    std::map<std::string, Range> run(Model& model) &&
    {
        constexpr int longestChain = 8;
        for (int round = 0; round < longestChain; ++round) {
            const Diagnosis diagnosis = diagnose(model, m_target);
            const auto addAll = [&](Editor& editor) {
                return int(std::ranges::count_if(editor.nodes(), [&](const Node& node) {
                    return lacksOnlyOutput(node, diagnosis) && addBehind(editor, node);
                }));
            };
            if (editGraphs(model, addAll) == 0)
                break;
        }
        return std::move(m_used);
    }

private:
    bool lacksOnlyOutput(const Node& node, const Diagnosis& diagnosis) const
    {
        const Verdict* verdict = diagnosis.verdictOf(node.name);
        return verdict && verdict->rule == nameOf(RuleId::OutputNotQuantized) && node.outputs.size() == 1 &&
               (ruleFor(node).family == OpFamily::Layer ||
                std::ranges::any_of(node.inputs, [this](const std::string& input) { return m_added.contains(input); }));
    }

    bool addBehind(Editor& editor, const Node& node)
    {
        const GraphIndex& index = editor.index();
        const Node* next = index.soleConsumer(node.output());
        const Node& last = next && clampBounds(*next, index) ? *next : node;
        const Node* before = editor.dequantizerOf(node.input(0));
        const auto like = before ? editor.parametersOf(*before) : std::nullopt;
        if (!like || !like->isSingle() || index.elementType(last.output()) != DataType::Float32 ||
            m_used.contains(last.output()))
            return false;
        const Codes codes{like->type(), m_target.scheme().defaults.symmetricActivations};
        const auto range = m_rangeOf(last.output(), {bitWidth(codes.type), codes.symmetric});
        if (!range)
            return false;
        const std::string& tensor = last.output();
        const Encoding encoding = movesData(node) ? like->single() : codes.encode(*range);
        const std::string scale = editor.addConstant(encoding.scaleTensor(), tensor + "_scale");
        const std::string zero = editor.addConstant(encoding.zeroPointTensor(), tensor + "_zero_point");
        const std::string real = editor.edit(last).outputs[0] = editor.claim(tensor + "_float");
        const std::string quantized = editor.add({.op = "QuantizeLinear", .inputs = {real, scale, zero}}, last);
        editor.add({.op = "DequantizeLinear", .inputs = {quantized, scale, zero}, .outputs = {tensor}}, last);
        m_added.insert(tensor);
        m_used[tensor] = *range;
        return true;
    }

    const Target& m_target;
    RangeOf m_rangeOf;
    std::unordered_set<std::string> m_added;
    std::map<std::string, Range> m_used;
};

} // namespace

std::map<std::string, Range> addPairs(Model& model, const Target& target,
                                      const std::function<std::optional<Range>(const std::string&, Grid)>& rangeOf)
{
    return PairAdder(target, rangeOf).run(model);
}

} // namespace qs::fixing
