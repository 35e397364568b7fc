#include "core/fix/Rewrites.h"

namespace qs::fixing {
namespace {

/// Gives activations new encodings, and keeps data movement behind them aligned.
class Rescaler {
public:
    explicit Rescaler(Editor& editor) : m_editor(editor), m_index(editor.index()) {}

    /// As changed so far; absent unless it has one constant scale.
    std::optional<Encoding> encodingOf(const Node& conversion) const
    {
        const auto changed = m_changed.find(&conversion);
        const auto encoding = changed != m_changed.end() ? changed->second : m_editor.encodingOf(conversion);
        return encoding && encoding->isSingle() && bitWidth(encoding->type()) <= 16 ? encoding : std::nullopt;
    }

    /// True if only DQs that undo the Q read its codes.
    bool isFree(const Node& quantize) const
    {
        const auto encoding = encodingOf(quantize);
        return encoding && !m_index.isOutput(quantize.output()) &&
               std::ranges::all_of(m_index.uses(quantize.output()), [&](const Use& use) {
                   const auto other = use.node->isDequantize() ? encodingOf(*use.node) : std::nullopt;
                   return other && other->equals(*encoding);
               });
    }

    void change(const Node& quantize, const Encoding& encoding)
    {
        const Encoding old = *encodingOf(quantize);
        std::vector<const Node*> pending{&quantize};
        while (!pending.empty()) {
            const Node* current = pending.back();
            pending.pop_back();
            set(*current, encoding);
            for (const Use& use : m_index.uses(current->output())) {
                set(*use.node, encoding);
                for (const Node* next : quantizersBehindMovement(*use.node))
                    if (!old.equals(encoding) && isFree(*next) && encodingOf(*next)->equals(old))
                        pending.push_back(next);
            }
        }
    }

private:
    void set(const Node& conversion, const Encoding& encoding)
    {
        m_changed.insert_or_assign(&conversion, encoding);
        m_editor.setEncoding(conversion, encoding);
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
    std::unordered_map<const Node*, Encoding> m_changed;
};

/// The finest encoding of the same type whose range fills `range` without passing it.
std::optional<Encoding> fittedInto(Range range, const Encoding& like)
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
    return Encoding::single(scale, zero, like.type(), like.scale.type());
}

bool foldActivation(Editor& editor, Rescaler& rescaler, const Node& activation, const Scope& scope)
{
    const GraphIndex& index = editor.index();
    const auto bounds = boundsOf(activation, index);
    const Node* quantize = bounds ? editor.quantizerOf(activation.output()) : nullptr;
    const Node* before = index.producer(activation.input(0));
    const auto encoding = quantize ? rescaler.encodingOf(*quantize) : std::nullopt;
    if (!encoding || !(scope.has(activation) || (before && scope.has(*before))))
        return false;
    if (!staysWithin(*encoding, *bounds)) {
        const Range range = encoding->range();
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
        pair && pair->isQuantize() && index.soleConsumer(pair->output()) ? rescaler.encodingOf(*pair) : std::nullopt;
    if (const Range wanted = rescaler.encodingOf(*quantize)->range(); paired) {
        const float slack = 2 * float(paired->scale.at(0));
        if (paired->range().min <= wanted.min + slack && paired->range().max >= wanted.max - slack)
            source = pair->input(0);
    }
    editor.bypass(activation, source);
    return true;
}

bool alignAcross(Editor& editor, Rescaler& rescaler, const Node& mover, const Node& quantize)
{
    const GraphIndex& index = editor.index();
    const Node* dequantize = editor.dequantizerOf(mover.input(0));
    const auto input = dequantize ? rescaler.encodingOf(*dequantize) : std::nullopt;
    const auto output = rescaler.encodingOf(quantize);
    if (!input || !output || input->type() != output->type() || !rescaler.isFree(quantize))
        return false;
    if (input->equals(*output)) {
        if (!dequantize->input(2).empty() && !quantize.input(2).empty())
            return false;
        editor.setEncoding(*dequantize, *input);
    }
    if (output->range().min < 0 || input->range().min >= 0) {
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

std::optional<Tensor> realBias(const Editor& editor, const std::string& bias)
{
    const Node* dequantize = editor.dequantizerOf(bias);
    if (!dequantize)
        return editor.index().constant(bias) ? std::optional(*editor.index().constant(bias)) : std::nullopt;
    const auto encoding = editor.encodingOf(*dequantize);
    const auto codes = editor.storedCodes(*dequantize);
    if (!encoding || !codes)
        return std::nullopt;
    return Tensor::fromFloats(codes->shape(), encoding->decode(*codes), encoding->scale.type());
}

/// What the kernel takes the bias's encoding to be.
std::optional<Encoding> expectedBiasEncoding(const Editor& editor, const Node& node, const Tensor& bias)
{
    const Node* input = editor.dequantizerOf(node.input(0));
    const Node* weight = editor.dequantizerOf(node.input(1));
    const auto inputEncoding = input ? editor.encodingOf(*input) : std::nullopt;
    const auto weightEncoding = weight ? editor.encodingOf(*weight) : std::nullopt;
    if (!inputEncoding || !weightEncoding || !inputEncoding->isSingle() || weightEncoding->blockSize > 0 ||
        (!weightEncoding->isSingle() && (bias.rank() == 0 || weightEncoding->scale.size() != bias.shape().back())))
        return std::nullopt;
    std::vector<float> scales = weightEncoding->scale.toFloats();
    for (float& scale : scales)
        scale *= float(inputEncoding->scale.at(0)) * node.floatOr("alpha", 1);
    const Shape shape = scales.size() == 1 ? Shape() : Shape{std::ssize(scales)};
    return Encoding{.scale = Tensor::fromFloats(shape, scales, inputEncoding->scale.type()),
                    .zero = Tensor::fromFloats(shape, std::vector<float>(scales.size()), DataType::Int32),
                    .axis = bias.rank() - 1};
}

bool hasEncoding(const Encoding& actual, const Encoding& expected)
{
    for (std::int64_t at = 0; at < std::max(actual.scale.size(), expected.scale.size()); ++at)
        if (std::abs(actual.scale.at(at % actual.scale.size()) / expected.scale.at(at % expected.scale.size()) - 1) >
            1e-5)
            return false;
    return actual.zero.bounds() == Range{};
}

bool repairBias(Editor& editor, const Node& node, bool mayRetype)
{
    const auto bias = realBias(editor, node.input(2));
    const auto expected = bias ? expectedBiasEncoding(editor, node, *bias) : std::nullopt;
    if (!expected)
        return false;
    const Node* dequantize = editor.dequantizerOf(node.input(2));
    const auto actual = dequantize ? editor.encodingOf(*dequantize) : std::nullopt;
    const float beta = node.floatOr("beta", 1);
    if (actual && actual->type() == DataType::Int32 ? beta == 1 && hasEncoding(*actual, *expected) : !mayRetype)
        return false;

    std::vector<float> values = bias->toFloats();
    for (float& value : values)
        value *= beta;
    const Tensor codes = expected->encode(Tensor::fromFloats(bias->shape(), std::move(values)));
    if (codes.bounds().magnitude() >= float(std::numeric_limits<std::int32_t>::max()))
        return false;
    const std::string name = editor.addConstant(codes, node.name + "_bias");
    Node repaired{.op = "DequantizeLinear",
                  .inputs = {name, editor.addConstant(expected->scale, name + "_scale"),
                             editor.addConstant(expected->zero, name + "_zero_point")}};
    if (!expected->isSingle())
        repaired.attributes["axis"] = expected->axis;
    editor.edit(node).inputs[2] = editor.add(std::move(repaired), dequantize ? *dequantize : node);
    editor.edit(node).attributes.erase("beta");
    return true;
}

} // namespace

std::optional<Range> boundsOf(const Node& activation, const GraphIndex& index)
{
    constexpr float most = std::numeric_limits<float>::max();
    if (!activation.is("Clip"))
        return activation.is("Relu") ? std::optional(Range{0, most}) : std::nullopt;
    Range bounds{activation.floatOr("min", -most), activation.floatOr("max", most)};
    for (const auto& [slot, bound] : {std::pair{1U, &bounds.min}, {2U, &bounds.max}}) {
        const Tensor* given = index.constant(activation.input(slot));
        if (given && given->size() == 1)
            *bound = float(given->at(0));
        else if (!activation.input(slot).empty())
            return std::nullopt;
    }
    return bounds;
}

bool staysWithin(const Encoding& encoding, Range bounds)
{
    const auto half = float(encoding.scale.at(0) / 2);
    return encoding.range().min > bounds.min - half && encoding.range().max < bounds.max + half;
}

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

int repairBiases(Editor& editor, const std::optional<Scope>& retyped)
{
    int changes = 0;
    for (const Node& node : editor.nodes())
        if (node.is("Conv") || node.is("ConvTranspose") || node.is("Gemm") || node.op.ends_with("Normalization"))
            changes += repairBias(editor, node, retyped && retyped->has(node)) ? 1 : 0;
    return changes;
}

int floatBiases(Editor& editor)
{
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        const Tensor* codes = node.isDequantize() ? editor.index().constant(node.input(0)) : nullptr;
        if (const auto bias =
                codes && codes->type() == DataType::Int32 ? realBias(editor, node.output()) : std::nullopt) {
            editor.bypass(node, editor.addConstant(*bias, node.input(0) + "_float"));
            ++changes;
        }
    }
    return changes;
}

int scalarScales(Editor& editor)
{
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        const bool isTwin = node.op == "QLinearAdd" || node.op == "QLinearMul" || node.op == "QLinearAveragePool";
        for (std::size_t slot = 1; slot < node.inputs.size(); ++slot) {
            const bool isParameter =
                node.isQuantize() || node.isDequantize() || (isTwin && (slot != 3 || node.inputs.size() <= 5));
            const Tensor* value = isParameter ? editor.index().constant(node.inputs[slot]) : nullptr;
            if (value && value->shape() == Shape{1} && node.intOr("block_size", 0) == 0) {
                editor.edit(node).inputs[slot] = editor.addConstant(value->reshaped({}), node.inputs[slot]);
                ++changes;
            }
        }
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
        const Encoding outer = *rescaler.encodingOf(first);
        const Encoding inner = *rescaler.encodingOf(*second);
        const auto common = fittedInto(
            {std::max(outer.range().min, inner.range().min), std::min(outer.range().max, inner.range().max)}, inner);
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
