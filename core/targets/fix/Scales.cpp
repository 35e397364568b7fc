// Fixes that give tensors other scales, so that a runtime can fuse or drop their Q and DQ nodes.
//
//   fold activation:   Conv ─► Relu ─► Q(−3…6)                ⇒   Conv ─► Q(0…6)
//   align scales:      DQ(s) ─► Reshape ─► Q(t) ─► DQ(t)      ⇒   DQ(s) ─► Reshape ─► Q(s) ─► DQ(s)
//   merge pairs:       Q(a) ─► DQ(a) ─► Q(b) ─► DQ(b)         ⇒   Q(a ∩ b) ─► DQ(a ∩ b)
//   scalar scales:     Q(scale[1])                            ⇒   Q(scale[])
//   repair axis:       w[8,3] ─► DQ(scale[8], axis 1)         ⇒   w[8,3] ─► DQ(scale[8], axis 0)

#include "core/graph/operators/Operands.h"
#include "core/graph/operators/Operators.h"
#include "core/targets/fix/Rewrites.h"

namespace qs::fixing {
namespace {

/// Gives activations new encodings, and keeps data movement behind them aligned.
class Rescaler {
public:
    explicit Rescaler(Editor& editor) : m_editor(editor), m_index(editor.index()) {}

    /// As changed so far; absent unless it has one constant scale.
    std::optional<QuantizationParameters> parametersOf(const Node& conversion) const
    {
        const auto changed = m_changed.find(&conversion);
        const auto encoding = changed != m_changed.end() ? changed->second : m_editor.parametersOf(conversion);
        return encoding && encoding->isSingle() && bitWidth(encoding->type()) <= 16 ? encoding : std::nullopt;
    }

    /// True if only DQs that undo the Q read its codes.
    bool isFree(const Node& quantize) const
    {
        const auto encoding = parametersOf(quantize);
        return encoding && !m_index.isOutput(quantize.output()) &&
               std::ranges::all_of(m_index.uses(quantize.output()), [&](const Use& use) {
                   const auto other = use.node->isDequantize() ? parametersOf(*use.node) : std::nullopt;
                   return other && other->equals(*encoding);
               });
    }

    void change(const Node& quantize, const QuantizationParameters& encoding)
    {
        const QuantizationParameters old = *parametersOf(quantize);
        std::vector<const Node*> pending{&quantize};
        while (!pending.empty()) {
            const Node* current = pending.back();
            pending.pop_back();
            set(*current, encoding);
            for (const Use& use : m_index.uses(current->output())) {
                set(*use.node, encoding);
                for (const Node* next : quantizersBehindMovement(*use.node))
                    if (!old.equals(encoding) && isFree(*next) && parametersOf(*next)->equals(old))
                        pending.push_back(next);
            }
        }
    }

private:
    void set(const Node& conversion, const QuantizationParameters& encoding)
    {
        m_changed.insert_or_assign(&conversion, encoding);
        m_editor.setParameters(conversion, encoding);
    }

    std::vector<const Node*> quantizersBehindMovement(const Node& dequantize) const
    {
        std::vector<const Node*> found;
        for (const Use& use : m_index.uses(dequantize.output()))
            if (use.input == 0 && movesData(*use.node))
                for (const std::string& output : use.node->outputs)
                    if (const Node* quantize = m_editor.quantizerOf(output))
                        found.push_back(quantize);
        return found;
    }

    Editor& m_editor;
    const GraphIndex& m_index;
    std::unordered_map<const Node*, QuantizationParameters> m_changed;
};

/// The finest encoding of the same type whose range fills `range` without passing it.
std::optional<QuantizationParameters> fittedInto(Range range, const QuantizationParameters& like)
{
    if (range.min > 0 || range.max < 0 || !(range.width() > 0))
        return std::nullopt;
    const IntegerLimits limits = limitsOf(like.type());
    const float step = range.width() / float(limits.max - limits.min);
    const std::int64_t zero = limits.min + std::llround(-range.min / step);
    float scale = step;
    if (zero > limits.min)
        scale = std::min(scale, range.min / float(limits.min - zero));
    if (zero < limits.max)
        scale = std::min(scale, range.max / float(limits.max - zero));
    return QuantizationParameters{.scale = Tensor::fromFloats({}, {scale}, like.scale.type()),
                                  .zero = Tensor::fromIntegers({}, {zero}, like.type())};
}

bool foldActivation(Editor& editor, Rescaler& rescaler, const Node& activation, const Scope& scope)
{
    const GraphIndex& index = editor.index();
    const auto bounds = clampBounds(activation, index);
    const Node* quantize = bounds ? editor.quantizerOf(activation.output()) : nullptr;
    const Node* before = index.producer(activation.input(0));
    const auto encoding = quantize ? rescaler.parametersOf(*quantize) : std::nullopt;
    if (!encoding || !(scope.has(activation) || (before && scope.has(*before))))
        return false;
    if (!encoding->single().clipsTo(*bounds)) {
        const Range range = encoding->single().range();
        const auto fitted = fittedInto({std::max(range.min, bounds->min), std::min(range.max, bounds->max)}, *encoding);
        if (!fitted || !rescaler.isFree(*quantize))
            return false;
        rescaler.change(*quantize, *fitted);
    }

    // A pair that only feeds the activation goes with it, so that the operator before writes the new range itself.
    std::string source = activation.input(0);
    const Node* pair =
        before && before->isDequantize() && index.soleConsumer(source) ? index.producer(before->input(0)) : nullptr;
    const auto paired =
        pair && pair->isQuantize() && index.soleConsumer(pair->output()) ? rescaler.parametersOf(*pair) : std::nullopt;
    if (const Range wanted = rescaler.parametersOf(*quantize)->single().range(); paired) {
        const float slack = 2 * float(paired->scale.at(0));
        if (paired->single().range().min <= wanted.min + slack && paired->single().range().max >= wanted.max - slack)
            source = pair->input(0);
    }
    editor.bypass(activation, source);
    return true;
}

bool alignAcross(Editor& editor, Rescaler& rescaler, const Node& mover, const Node& quantize)
{
    const GraphIndex& index = editor.index();
    const Node* dequantize = editor.dequantizerOf(mover.input(0));
    const auto input = dequantize ? rescaler.parametersOf(*dequantize) : std::nullopt;
    const auto output = rescaler.parametersOf(quantize);
    if (!input || !output || input->type() != output->type() || !rescaler.isFree(quantize))
        return false;
    if (input->equals(*output)) {
        if (!dequantize->input(2).empty() && !quantize.input(2).empty())
            return false;
        editor.setParameters(*dequantize, *input);
    }
    if (output->single().range().min < 0 || input->single().range().min >= 0) {
        rescaler.change(quantize, *input);
        return true;
    }
    // The output's range may be all that is left of a Relu, so the input has to take it instead.
    const Node* source = index.producer(dequantize->input(0));
    if (!source || !source->isQuantize() || !rescaler.isFree(*source) || mover.outputs.size() != 1 ||
        !index.soleConsumer(source->output()) || !index.soleConsumer(dequantize->output()) ||
        mover.stringOr("mode", "nearest") != "nearest")
        return false;
    const Node* maker = index.producer(source->input(0));
    rescaler.change(*source, *output);
    if (maker && movesData(*maker))
        alignAcross(editor, rescaler, *maker, *source);
    return true;
}

} // namespace

int foldActivations(Editor& editor, const Scope& scope)
{
    Rescaler rescaler(editor);
    int changes = 0;
    for (const Node& node : editor.nodes())
        changes += foldActivation(editor, rescaler, node, scope) ? 1 : 0;
    return changes;
}

int alignScales(Editor& editor, const Scope& scope)
{
    Rescaler rescaler(editor);
    int changes = 0;
    for (const Node& node : editor.nodes())
        for (const std::string& output : node.outputs)
            if (const Node* quantize = movesData(node) && scope.has(node) ? editor.quantizerOf(output) : nullptr)
                changes += alignAcross(editor, rescaler, node, *quantize) ? 1 : 0;
    return changes;
}

int scalarScales(Editor& editor)
{
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        const bool wantsScalars = node.op == "QLinearAdd" || node.op == "QLinearMul" || node.op == "QLinearAveragePool";
        for (std::size_t slot = 1; slot < node.inputs.size(); ++slot) {
            const bool isParameter =
                node.isQuantize() || node.isDequantize() || (wantsScalars && isQuantizationParameter(node, slot));
            const Tensor* value = isParameter ? editor.index().constant(node.inputs[slot]) : nullptr;
            if (value && value->shape() == Shape{1} && node.intOr("block_size", 0) == 0) {
                editor.edit(node).inputs[slot] = editor.addConstant(value->reshaped({}), node.inputs[slot]);
                ++changes;
            }
        }
    }
    return changes;
}

int writeZeroPoints(Editor& editor)
{
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        const auto stated = (node.isQuantize() || node.isDequantize()) && node.input(2).empty()
                                ? editor.parametersOf(node)
                                : std::nullopt;
        if (!stated || stated->type() == DataType::Int32)
            continue;
        const std::string zero = editor.addConstant(stated->zero, node.name + "_zero_point");
        editor.edit(node).inputs = {node.input(0), node.input(1), zero};
        ++changes;
    }
    return changes;
}

int mergeDoublePairs(Editor& editor)
{
    Rescaler rescaler(editor);
    int changes = 0;
    std::unordered_set<const Node*> merged;
    for (const Node& first : editor.nodes()) {
        const Node* between =
            first.isQuantize() && !merged.contains(&first) ? editor.index().soleConsumer(first.output()) : nullptr;
        const Node* second = between && between->isDequantize() ? editor.quantizerOf(between->output()) : nullptr;
        if (!second || !rescaler.isFree(first) || !rescaler.isFree(*second))
            continue;
        const QuantizationParameters outer = *rescaler.parametersOf(first);
        const QuantizationParameters inner = *rescaler.parametersOf(*second);
        const auto common = fittedInto({std::max(outer.single().range().min, inner.single().range().min),
                                        std::min(outer.single().range().max, inner.single().range().max)},
                                       inner);
        if (outer.type() != inner.type() || !common)
            continue;
        rescaler.change(*second, outer.equals(inner) ? inner : *common);
        editor.edit(*second).inputs[0] = first.input(0);
        merged.insert(second);
        ++changes;
    }
    return changes;
}

int repairAxes(Editor& editor)
{
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        const Tensor* scale =
            node.isQuantize() || node.isDequantize() ? editor.index().constant(node.input(1)) : nullptr;
        if (!scale || scale->rank() != 1 || scale->size() == 1 || node.intOr("block_size", 0) > 0)
            continue;
        const Shape shape = editor.index().type(node.input(0)).shapeAssuming(-1);
        const std::int64_t given = node.intOr("axis", 1);
        const std::int64_t axis = given < 0 ? given + std::ssize(shape) : given;
        const auto fitting = std::ranges::find(shape, scale->size());
        const bool fits = axis >= 0 && axis < std::ssize(shape) &&
                          (shape[std::size_t(axis)] < 0 || shape[std::size_t(axis)] == scale->size());
        if (!fits && fitting != shape.end()) {
            editor.edit(node).attributes["axis"] = std::int64_t(fitting - shape.begin());
            ++changes;
        }
    }
    return changes;
}

} // namespace qs::fixing
