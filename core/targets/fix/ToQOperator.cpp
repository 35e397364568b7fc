// QDQ to QOperator, for importers that know only the latter. Scales stay as they are, and so do the numbers.
//
//   DQ ─► Conv(DQ w, DQ b) ─► Relu ─► Q   ⇒   QLinearConv(w, b)      if the Q clips as the Relu does
//   DQ(s) ─► MaxPool ─► Q(s)              ⇒   MaxPool

#include "core/graph/operators/Operators.h"
#include "core/targets/fix/Rewrites.h"

namespace qs::fixing {
namespace {

/// Some importers broadcast only a second operand.
bool tidy(Node& node, const GraphIndex& index)
{
    // The default, which TensorRT's parser knows only by its older name.
    if (node.is("GridSample") && node.stringOr("mode", "") == "linear")
        return node.attributes.erase("mode") > 0;
    const bool isSpelledOut = spellOutAttributes(node, index.type(node.input(3)).fixedShape());
    const auto countOf = [&](std::size_t slot) { return elementCount(index.type(node.input(slot)).shapeAssuming(1)); };
    const bool swaps = (node.op == "QLinearAdd" || node.op == "QLinearMul") && node.inputs.size() >= 6 &&
                       !index.constant(node.input(0)) && !index.constant(node.input(3)) && countOf(0) < countOf(3);
    if (swaps)
        std::swap_ranges(node.inputs.begin(), node.inputs.begin() + 3, node.inputs.begin() + 3);
    return swaps || isSpelledOut;
}

class QOperatorWriter {
public:
    QOperatorWriter(Editor& editor, const TargetTable& table)
        : m_editor(editor), m_index(editor.index()), m_table(table)
    {
    }

    bool convert(const Node& node)
    {
        const auto& form = ruleFor(node).qOperator;
        const bool restricts = std::ranges::contains(m_table.formats, Format::QOperator);
        if (restricts && !m_table.runs(form ? form->op : std::string_view(node.op), Form::Integer))
            return false;
        return form ? convertOperator(node, *form) : movesData(node) && convertMovement(node);
    }

private:
    static bool isPlain(const std::optional<QuantizationParameters>& encoding)
    {
        return encoding && bitWidth(encoding->type()) == 8 && encoding->blockSize == 0 &&
               encoding->scale.type() == DataType::Float32;
    }

    void putParameters(Node& node, std::size_t slot, const Node& conversion)
    {
        const std::string& codes = conversion.isQuantize() ? conversion.output() : conversion.input(0);
        node.inputs.resize(std::max(node.inputs.size(), slot + 2));
        node.inputs[slot] = conversion.input(1);
        node.inputs[slot + 1] =
            conversion.input(2).empty()
                ? m_editor.addConstant(m_editor.parametersOf(conversion)->zero, codes + "_zero_point")
                : conversion.input(2);
    }

    /// A weight that the file quantizes as it loads is stored as integers.
    std::string codesOf(const Node& dequantize)
    {
        const auto codes = m_index.constant(dequantize.input(0)) ? std::nullopt : m_editor.storedCodes(dequantize);
        return codes ? m_editor.addConstant(*codes, dequantize.input(0)) : dequantize.input(0);
    }

    bool convertMovement(const Node& node)
    {
        const Node* dequantize = m_editor.dequantizerOf(node.input(0));
        const auto input = dequantize ? m_editor.parametersOf(*dequantize) : std::nullopt;
        const auto keepsEncoding = [&](const std::string& output) {
            const Node* quantize = m_editor.quantizerOf(output);
            const auto encoding = quantize ? m_editor.parametersOf(*quantize) : std::nullopt;
            return encoding && encoding->equals(*input);
        };
        if (!isPlain(input) || !std::ranges::all_of(node.outputs, keepsEncoding) ||
            node.stringOr("mode", "") == "cubic")
            return false;
        Node& moved = m_editor.edit(node);
        moved.inputs[0] = dequantize->input(0);
        for (std::string& output : moved.outputs) {
            const Node& quantize = *m_editor.quantizerOf(output);
            m_editor.remove(quantize);
            output = quantize.output();
        }
        tidy(moved, m_index);
        return true;
    }

    bool fitsKernel(const Node& node, std::size_t input, const Node& dequantize, DataType output) const
    {
        const auto encoding = m_editor.parametersOf(dequantize);
        if (!isPlain(encoding))
            return false;
        const bool isWeight = input == 1 && (node.op == "Conv" || node.op == "Gemm" || node.op == "MatMul");
        if (!isWeight)
            return encoding->isSingle() && encoding->type() == output;
        const std::int64_t rank = std::ssize(m_index.type(dequantize.input(0)).shapeAssuming(1));
        const std::int64_t channelAxis = node.op == "Conv" || node.intOr("transB", 0) != 0 ? 0 : rank - 1;
        return (output == DataType::UInt8 || encoding->type() == DataType::Int8) &&
               (encoding->isSingle() || encoding->axis == channelAxis || encoding->axis + rank == channelAxis) &&
               (node.op != "Conv" || encoding->zero.bounds().width() == 0);
    }

    bool convertOperator(const Node& node, const QOperatorForm& layout)
    {
        const Node* activation = m_index.soleConsumer(node.output());
        const auto bounds = activation ? clampBounds(*activation, m_index) : std::nullopt;
        const Node* quantize = m_editor.quantizerOf(bounds ? activation->output() : node.output());
        const auto output = quantize ? m_editor.parametersOf(*quantize) : std::nullopt;
        if (!isPlain(output) || !output->isSingle() || (bounds && !output->single().clipsTo(*bounds)))
            return false;

        const std::vector<std::size_t> slots = layout.inputSlots(node.inputs.size());
        const std::size_t first = dataSlot(node.op);
        for (std::size_t input = 0; input < slots.size(); ++input) {
            const Node* dequantize = m_editor.dequantizerOf(node.input(first + input));
            if (!dequantize || !fitsKernel(node, input, *dequantize, output->type()))
                return false;
        }
        const bool hasBias = layout.bias && !node.input(2).empty();
        const Node* bias = hasBias ? m_editor.dequantizerOf(node.input(2)) : nullptr;
        if (hasBias &&
            (!bias || m_index.type(bias->input(0)).element != DataType::Int32 || node.floatOr("beta", 1) != 1))
            return false;

        Node fused{.name = node.name,
                   .op = std::string(layout.op),
                   .domain = std::string(layout.domain),
                   .inputs = {node.input(0)},
                   .outputs = quantize->outputs,
                   .attributes = node.attributes,
                   .origins = node.origins};
        fused.attributes.erase("beta");
        if (node.op == "Softmax")
            fused.attributes["opset"] = std::int64_t(13);
        for (std::size_t input = 0; input < slots.size(); ++input) {
            const Node& dequantize = *m_editor.dequantizerOf(node.input(first + input));
            putParameters(fused, slots[input] + 1, dequantize);
            fused.inputs[slots[input]] = dequantize.input(0);
        }
        putParameters(fused, layout.outputScale, *quantize);
        tidy(fused, m_index);
        if (node.op.ends_with("AveragePool") && fused.attributes.contains("dilations"))
            return false;
        for (std::size_t input = 0; input < slots.size(); ++input) {
            const Node& dequantize = *m_editor.dequantizerOf(node.input(first + input));
            std::ranges::replace(fused.inputs, dequantize.input(0), codesOf(dequantize));
        }
        if (bias) {
            fused.inputs.resize(std::max(fused.inputs.size(), *layout.bias + 1));
            fused.inputs[*layout.bias] = bias->input(0);
        }
        if (bounds)
            inheritOrigins(fused, *activation);
        m_editor.remove(*quantize);
        if (bounds)
            m_editor.remove(*activation);
        m_editor.edit(node) = std::move(fused);
        return true;
    }

    Editor& m_editor;
    const GraphIndex& m_index;
    const TargetTable& m_table;
};

} // namespace

int toQOperator(Editor& editor, const TargetTable& table, const std::unordered_set<std::string>& spared)
{
    QOperatorWriter writer(editor, table);
    int changes = 0;
    for (const Node& node : editor.nodes())
        changes += !spared.contains(node.name) && writer.convert(node) ? 1 : 0;
    return changes;
}

int pairUpMovement(Editor& editor)
{
    const auto addPair = [&](const Node& mover, const Node& like, const std::string& real,
                             const std::string& restored) {
        Node quantize{.op = "QuantizeLinear", .domain = like.domain, .inputs = {real, like.input(1), like.input(2)}};
        Node dequantize{
            .op = "DequantizeLinear", .domain = like.domain, .inputs = quantize.inputs, .outputs = {restored}};
        dequantize.inputs[0] = editor.add(std::move(quantize), mover);
        editor.add(std::move(dequantize), mover);
    };
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        if (!movesData(node) || node.outputs.size() != 1 || node.stringOr("mode", "nearest") != "nearest")
            continue;
        const Node* dequantize = editor.dequantizerOf(node.input(0));
        const Node* quantize = editor.quantizerOf(node.output());
        const Node* known = dequantize ? dequantize : quantize;
        const auto encoding =
            known && !(dequantize && quantize) && !known->input(2).empty() ? editor.parametersOf(*known) : std::nullopt;
        if (!encoding || !encoding->isSingle() || bitWidth(encoding->type()) != 8 ||
            (dequantize && editor.index().constant(dequantize->input(0))))
            continue;
        std::string& inner = dequantize ? editor.edit(node).outputs[0] : editor.edit(node).inputs[0];
        const std::string outer = std::exchange(inner, editor.claim(inner + "_moved"));
        addPair(node, *known, dequantize ? inner : outer, dequantize ? outer : inner);
        ++changes;
    }
    return changes;
}

int tidyAttributes(Editor& editor)
{
    int changes = 0;
    for (const Node& node : editor.nodes())
        changes += tidy(editor.edit(node), editor.index()) ? 1 : 0;
    return changes;
}

} // namespace qs::fixing
