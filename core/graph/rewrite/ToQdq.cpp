// QOperator to QDQ, with the same scales and so the same numbers. Data movement that ran on codes gets a pair too.
//
//   x ─► QLinearConv(w, b) ─► MaxPool ─► y   ⇒   x ─► DQ ─► Conv(DQ w, DQ b) ─► Q ─► DQ ─► MaxPool ─► Q ─► y

#include "core/graph/rewrite/ToQdq.h"

#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/onnx/Signatures.h"
#include "core/graph/operators/Operators.h"
#include "core/graph/rewrite/Clutter.h"
#include "core/graph/rewrite/Editor.h"
#include "core/graph/rewrite/Opsets.h"

namespace qs {
namespace {

class QdqWriter {
public:
    explicit QdqWriter(Editor& editor) : m_editor(editor), m_index(editor.index()) {}

    int run()
    {
        learnParameters();
        int changes = 0;
        for (const Node& node : m_editor.nodes())
            changes += (qOperatorForm(node.op) ? expand(node) : wrapMovement(node)) ? 1 : 0;
        return changes;
    }

private:
    using Parameters = std::pair<std::string, std::string>;

    /// Integers that only pass through data movement keep the scale and zero point that a neighbour states.
    void learnParameters()
    {
        for (const Node& node : m_editor.nodes()) {
            const QOperatorForm* form = qOperatorForm(node.op);
            if (node.isQuantize() && isSingle(node.input(1))) {
                m_parameters[node.output()] = {node.input(1), node.input(2)};
            } else if (form) {
                const std::size_t slot = form->outputScale;
                if (!node.input(slot).empty())
                    m_parameters[node.output()] = {node.input(slot), node.input(slot + 1)};
            } else if (movesData(node) && m_parameters.contains(node.input(0))) {
                const Parameters parameters = m_parameters.at(node.input(0));
                for (const std::string& output : node.outputs)
                    if (m_index.type(output).element != DataType::Int64)
                        m_parameters[output] = parameters;
            }
        }
    }

    bool isSingle(const std::string& scale) const { return elementCount(m_index.type(scale).shapeAssuming(2)) == 1; }

    /// Q and DQ want a scalar where the QOperator kernels also take a vector of one.
    std::string parameter(const std::string& name)
    {
        const Tensor* value = m_index.constant(name);
        if (!value || value->size() != 1 || value->rank() == 0)
            return name;
        const auto [entry, isNew] = m_scalars.try_emplace(name);
        if (isNew)
            entry->second = m_editor.addConstant(value->reshaped({}), name);
        return entry->second;
    }

    std::string dequantized(const Node& reader, const std::string& codes, const Parameters& parameters,
                            std::int64_t axis = 0)
    {
        const auto [entry, isNew] = m_dequantized.try_emplace({codes, parameters.first, parameters.second, axis});
        if (!isNew)
            return entry->second;
        Node node{.op = "DequantizeLinear", .inputs = {codes, parameter(parameters.first)}};
        const Tensor* zero = m_index.constant(parameters.second);
        const Tensor* scale = m_index.constant(parameters.first);
        if (zero && scale && zero->size() == 1 && scale->size() > 1)
            node.inputs.push_back(m_editor.addConstant(
                Tensor::fromFloats(scale->shape(), std::vector(std::size_t(scale->size()), float(zero->at(0))),
                                   zero->type()),
                parameters.second));
        else if (!parameters.second.empty())
            node.inputs.push_back(parameter(parameters.second));
        if (!isSingle(parameters.first))
            node.attributes["axis"] = axis;
        return entry->second = m_editor.add(std::move(node), reader);
    }

    /// Returns the float tensor that a new Q turns into `codes`.
    std::string quantizedFrom(const Node& maker, const std::string& codes, const Parameters& parameters)
    {
        std::string real = m_editor.claim(codes + "_float");
        const std::string zero = parameters.second.empty()
                                     ? m_editor.addConstant(Tensor::fromIntegers({}, {0}, m_index.type(codes).element),
                                                            codes + "_zero_point")
                                     : parameter(parameters.second);
        m_editor.add({.op = "QuantizeLinear", .inputs = {real, parameter(parameters.first), zero}, .outputs = {codes}},
                     maker);
        return real;
    }

    std::string dequantizedBias(const Node& node, const std::string& bias)
    {
        std::vector<float> scales = m_index.constant(node.input(4))->toFloats();
        for (float& scale : scales)
            scale *= float(m_index.constant(node.input(1))->at(0)) * node.floatOr("alpha", 1);
        const Shape shape = scales.size() == 1 ? Shape() : Shape{std::ssize(scales)};
        Node dequantize{
            .op = "DequantizeLinear",
            .inputs = {bias, m_editor.addConstant(Tensor::fromFloats(shape, std::move(scales)), bias + "_scale")}};
        if (!shape.empty())
            dequantize.attributes["axis"] = std::ssize(m_index.type(bias).shapeAssuming(1)) - 1;
        return m_editor.add(std::move(dequantize), node);
    }

    /// Before opset 13 a Softmax takes all axes from `axis` on as one.
    bool isPlainSoftmax(const Node& node) const
    {
        const Shape shape = m_index.type(node.input(0)).shapeAssuming(-1);
        const std::int64_t given = node.intOr("axis", -1);
        const std::int64_t axis = given < 0 ? given + std::ssize(shape) : given;
        return node.intOr("opset", 13) >= 13 || given == -1 ||
               (axis >= 0 && axis < std::ssize(shape) &&
                std::all_of(shape.begin() + axis + 1, shape.end(), [](std::int64_t size) { return size == 1; }));
    }

    void flattenSoftmax(Node& softmax, const Node& origin)
    {
        const std::string shape = m_editor.add({.op = "Shape", .inputs = softmax.inputs}, origin);
        softmax.inputs = {m_editor.add(
            {.op = "Flatten", .inputs = softmax.inputs, .attributes = {{"axis", softmax.intOr("axis", -1)}}}, origin)};
        softmax.attributes["axis"] = std::int64_t(-1);
        const std::string flat = m_editor.claim(softmax.output() + "_flat");
        m_editor.add({.op = "Reshape", .inputs = {flat, shape}, .outputs = softmax.outputs}, origin);
        softmax.outputs = {flat};
    }

    bool expand(const Node& node)
    {
        const std::string op(floatOperatorOf(node.op));
        const QOperatorForm& layout = *qOperatorForm(node.op);
        const std::string& bias = node.input(layout.bias.value_or(node.inputs.size()));
        if (node.intOr("channels_last", 0) != 0 ||
            (!bias.empty() && (!m_index.constant(node.input(1)) || !m_index.constant(node.input(4)))))
            return false;

        Node plain{.name = node.name,
                   .op = op,
                   .outputs = node.outputs,
                   .attributes = node.attributes,
                   .origins = node.origins,
                   .scope = node.scope};
        plain.attributes.erase("channels_last");
        plain.attributes.erase("opset");
        if (op == "Where")
            plain.inputs.push_back(node.input(0));
        for (const std::size_t slot : layout.inputSlots(node)) {
            const std::int64_t rank = std::ssize(m_index.type(node.input(slot)).shapeAssuming(1));
            const std::int64_t axis = slot == 0 || op == "Conv" || node.intOr("transB", 0) != 0 ? 0 : rank - 1;
            plain.inputs.push_back(
                dequantized(node, node.input(slot), {node.input(slot + 1), node.input(slot + 2)}, axis));
        }
        if (!bias.empty())
            plain.inputs.push_back(dequantizedBias(node, bias));
        if (m_parameters.contains(node.output()))
            plain.outputs = {quantizedFrom(node, node.output(), m_parameters.at(node.output()))};
        if (op == "Softmax" && !isPlainSoftmax(node))
            flattenSoftmax(plain, node);
        m_editor.edit(node) = std::move(plain);
        return true;
    }

    bool wrapMovement(const Node& node)
    {
        if (!movesData(node) || !m_parameters.contains(node.input(0)))
            return false;
        const Parameters& parameters = m_parameters.at(node.input(0));
        Node& plain = m_editor.edit(node);
        plain.inputs[0] = dequantized(node, node.input(0), parameters);
        for (std::string& output : plain.outputs)
            if (m_parameters.contains(output))
                output = quantizedFrom(node, output, parameters);
        return true;
    }

    Editor& m_editor;
    const GraphIndex& m_index;
    std::unordered_map<std::string, Parameters> m_parameters;
    std::unordered_map<std::string, std::string> m_scalars;
    std::map<std::tuple<std::string, std::string, std::string, std::int64_t>, std::string> m_dequantized;
};

} // namespace

int convertToQdq(Model& model)
{
    requireSignatures(model);
    Model edited = model;
    inlineFunctions(edited);
    removeClutter(edited);
    raiseOpset(edited, 13);
    const int changes = editGraphs(edited, [](Editor& editor) { return QdqWriter(editor).run(); });
    if (changes > 0)
        model = std::move(edited);
    return changes;
}

} // namespace qs
