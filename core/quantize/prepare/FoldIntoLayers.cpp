// A per-channel map y → factor · y + shift after a layer moves into it: W' = factor · W, b' = factor · b + shift.
// That spares a node and a rounding, and gives the layer the bias that its integer kernel can add.
//
//   Conv ─► BatchNormalization ─► Mul c    ⇒   Conv
//   MatMul ─► Add b                        ⇒   Gemm

#include "core/graph/operators/Channels.h"
#include "core/quantize/prepare/Passes.h"

#include <cmath>

namespace qs {
namespace {

struct Affine {
    std::vector<float> factors;
    std::vector<float> shifts;
};

std::optional<Affine> affineOfNormalization(const Node& node, const GraphIndex& index, std::int64_t channels)
{
    std::vector<std::vector<float>> parameters;
    for (int input = 1; input <= 4; ++input)
        if (auto values = perChannelValues(index.constant(node.input(input)), 1, 0, channels))
            parameters.push_back(std::move(*values));
    if (parameters.size() != 4 || node.intOr("training_mode", 0) != 0 || !node.output(1).empty())
        return std::nullopt;
    Affine affine{std::move(parameters[0]), std::move(parameters[1])};
    for (std::int64_t channel = 0; channel < channels; ++channel) {
        affine.factors[channel] /= std::sqrt(parameters[3][channel] + node.floatOr("epsilon", 1e-5F));
        affine.shifts[channel] -= parameters[2][channel] * affine.factors[channel];
    }
    return affine;
}

std::optional<Affine> affineOf(const Node& node, const std::string& input, const GraphIndex& index,
                               const Filters& filters)
{
    if (node.is("BatchNormalization"))
        return affineOfNormalization(node, index, filters.outputs);
    if (!node.is("Add") && !node.is("Mul"))
        return std::nullopt;
    const Tensor* operand = index.constant(node.input(node.input(0) == input ? 1 : 0));
    auto values = perChannelValues(operand, filters.weight.rank(), 1, filters.outputs);
    if (!values)
        return std::nullopt;
    if (node.is("Add"))
        return Affine{std::vector<float>(filters.outputs, 1), std::move(*values)};
    return Affine{std::move(*values), std::vector<float>(filters.outputs, 0)};
}

/// The layer's bias as it counts in the output; absent if it is not a constant per channel.
std::optional<std::vector<float>> biasOf(const Node& layer, const GraphIndex& index, std::int64_t channels)
{
    if (layer.input(2).empty())
        return std::vector<float>(channels, 0);
    auto bias = perChannelValues(index.constant(layer.input(2)), 2, 1, channels);
    if (bias)
        for (float& value : *bias)
            value *= layer.floatOr("beta", 1);
    return bias;
}

class Folder {
public:
    explicit Folder(Editor& editor) : m_editor(editor), m_index(editor.index()) {}

    /// True if it changed the layer.
    bool foldInto(const Node& original)
    {
        const auto filters = Filters::of(original, m_index);
        if (!filters || (original.is("MatMul") && m_index.type(original.input(0)).shapeAssuming(1).size() != 2))
            return false;
        auto bias = biasOf(original, m_index, filters->outputs);
        if (!bias)
            return false;
        Node layer = original;

        // Integer kernels know neither alpha nor beta, and want one bias for each channel.
        std::vector<float> factors(filters->outputs, layer.floatOr("alpha", 1));
        const Tensor* oldBias = m_index.constant(layer.input(2));
        bool needsNewBias = oldBias && (oldBias->shape() != Shape{filters->outputs} || layer.floatOr("beta", 1) != 1);
        while (const Node* next = m_index.soleConsumer(layer.output())) {
            const auto affine = affineOf(*next, layer.output(), m_index, *filters);
            if (!affine)
                break;
            for (std::size_t channel = 0; channel < factors.size(); ++channel) {
                factors[channel] *= affine->factors[channel];
                (*bias)[channel] = ((*bias)[channel] * affine->factors[channel]) + affine->shifts[channel];
            }
            layer.outputs = {next->output()};
            inheritOrigins(layer, *next);
            m_editor.remove(*next);
            needsNewBias = true;
        }

        layer.attributes.erase("alpha");
        layer.attributes.erase("beta");
        if (std::ranges::any_of(factors, [](float factor) { return factor != 1; }))
            replaceInput(layer, 1, filters->scaled(factors, {}));
        if (needsNewBias) {
            if (layer.is("MatMul"))
                layer.originalOp = std::exchange(layer.op, "Gemm");
            replaceInput(layer, 2, Tensor::fromFloats({filters->outputs}, std::move(*bias)));
        }
        if (!needsNewBias && layer.attributes.size() == original.attributes.size())
            return false;
        m_editor.edit(original) = std::move(layer);
        return true;
    }

private:
    /// The constant keeps its name unless something else reads it.
    void replaceInput(Node& layer, std::size_t position, Tensor value)
    {
        layer.inputs.resize(std::max(layer.inputs.size(), position + 1));
        std::string& name = layer.inputs[position];
        if (!m_index.graph().initializers.contains(name) || !m_index.soleConsumer(name))
            name = m_editor.claim(name.empty() ? layer.name + "_bias" : name);
        m_editor.setConstant(name, std::move(value));
    }

    Editor& m_editor;
    const GraphIndex& m_index;
};

} // namespace

void foldIntoLayers(Model& model)
{
    const auto fold = [](Editor& editor) {
        int changes = 0;
        for (const Node& node : editor.nodes())
            changes += Folder(editor).foldInto(node) ? 1 : 0;
        return changes;
    };
    editGraphs(model, fold, preparing);
}

} // namespace qs
