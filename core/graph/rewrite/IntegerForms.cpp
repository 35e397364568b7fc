// A runtime without an integer kernel for an operator dequantizes, computes in float and quantizes again, and often
// changes the layout twice on the way. These forms compute the same from operators that integer runtimes do have.
// `map` is a depthwise Conv with one tap: a gain and an offset for each channel, exact because each weight has a scale
// of its own. The Q after it does the work of a Clip or Relu.
//
//   HardSigmoid(x)               Clip(map(x), 0, 1); a Conv that makes x takes the map into its weights
//   HardSwish(x)                 x · Clip(map(x), 0, 1)
//   PRelu(x, a), a ≤ 1           x + Relu(map(x)), with gains a − 1; LeakyRelu if all slopes are equal
//   BatchNormalization(x)        map(x)
//   ReduceMean over the image    GlobalAveragePool, and Flatten if the axes are dropped
//   x / c,  x − c                x · (1 / c),  x + (−c)

#include "core/graph/rewrite/IntegerForms.h"

#include "core/graph/operators/Channels.h"

#include <cmath>

namespace qs {
namespace {

using Vector = std::vector<float>;

constexpr float hardSwishSlope = 1.0F / 6;

/// Zero unless a Conv could read the tensor.
std::int64_t convChannels(const std::string& tensor, const GraphIndex& index)
{
    const Shape shape = index.type(tensor).shapeAssuming(0);
    return shape.size() == 3 || shape.size() == 4 ? shape[1] : 0;
}

std::optional<Vector> channelValues(const Node& node, int input, const GraphIndex& index)
{
    const std::int64_t channels = convChannels(node.input(0), index);
    const Tensor* values = index.constant(node.input(input));
    if (channels == 0)
        return std::nullopt;
    return node.is("PRelu") ? perChannelValues(values, std::ssize(*index.type(node.input(0)).dims), 1, channels)
                            : perChannelValues(values, 1, 0, channels);
}

std::optional<float> commonSlope(const Node& prelu, const GraphIndex& index)
{
    const Tensor* slopes = index.constant(prelu.input(1));
    if (!slopes || slopes->size() == 0 || slopes->bounds().width() != 0)
        return std::nullopt;
    return float(slopes->at(0));
}

std::optional<ChannelMap> mapOfNormalization(const Node& node, const GraphIndex& index)
{
    std::vector<Vector> parameters;
    for (int input = 1; input <= 4; ++input)
        if (auto values = channelValues(node, input, index))
            parameters.push_back(std::move(*values));
    if (parameters.size() != 4 || node.intOr("training_mode", 0) != 0 || !node.output(1).empty())
        return std::nullopt;
    ChannelMap map{std::move(parameters[0]), std::move(parameters[1])};
    for (std::size_t channel = 0; channel < map.gains.size(); ++channel) {
        map.gains[channel] /= std::sqrt(parameters[3][channel] + node.floatOr("epsilon", 1e-5F));
        map.offsets[channel] -= parameters[2][channel] * map.gains[channel];
    }
    return map;
}

bool averagesWholeImage(const Node& mean, const GraphIndex& index)
{
    const auto rank = std::ssize(index.type(mean.input(0)).shapeAssuming(1));
    const Tensor* listed = index.constant(mean.input(1));
    Shape axes = listed ? listed->toIntegers() : mean.intsOr("axes");
    for (std::int64_t& axis : axes)
        axis += axis < 0 ? rank : 0;
    std::ranges::sort(axes);
    // With three axes the last one is mostly a transformer's features, whose mean belongs to a normalization.
    return rank == 4 && axes == Shape{2, 3};
}

bool hasInvertibleConstant(const Node& node, const GraphIndex& index)
{
    const Tensor* operand = index.constant(node.input(1));
    if (!operand || operand->type() != DataType::Float32 || index.constant(node.input(0)))
        return false;
    // One scale serves all of a constant, and the reciprocals of several values may need far more of it.
    return node.is("Sub") || (operand->size() == 1 && std::isnormal(1 / float(operand->at(0))));
}

/// Builds the nodes that stand for one node.
class FormWriter {
public:
    FormWriter(Editor& editor, const Node& node) : m_editor(editor), m_index(editor.index()), m_node(node) {}

    /// An inner step, with the shape of the node's input unless `type` is given.
    std::string add(Node step, std::optional<ValueType> type = {})
    {
        step.originalOp = originalOp();
        const std::string output = m_editor.add(std::move(step), m_node);
        m_editor.setType(output, type ? std::move(*type) : m_index.type(m_node.input(0)));
        return output;
    }

    void finishWith(Node step, const std::string& output = {})
    {
        step.name = m_node.name;
        step.outputs = {output.empty() ? m_node.output() : output};
        step.origins = m_node.origins;
        step.scope = m_node.scope;
        step.originalOp = originalOp();
        m_editor.edit(m_node) = std::move(step);
    }

    std::string constant(Shape shape, Vector values, const char* suffix)
    {
        return m_editor.addConstant(Tensor::fromFloats(std::move(shape), std::move(values)), m_node.name + suffix);
    }

    Node map(const std::string& input, ChannelMap values)
    {
        const auto channels = std::ssize(values.gains);
        Shape shape(m_index.type(m_node.input(0)).dims->size(), 1);
        const Shape kernel(shape.size() - 2, 1);
        shape[0] = channels;
        values.offsets.resize(channels);
        return {.op = "Conv",
                .inputs = {input, constant(std::move(shape), std::move(values.gains), "_gains"),
                           constant({channels}, std::move(values.offsets), "_offsets")},
                .attributes = {{"group", channels}, {"kernel_shape", kernel}}};
    }

    Node unitClip(const std::string& input)
    {
        return {.op = "Clip", .inputs = {input, constant({}, {0}, "_min"), constant({}, {1}, "_max")}};
    }

    /// The HardSigmoid in the node, of `input` times `gains`.
    Node hardGate(const std::string& input, Vector gains)
    {
        for (float& gain : gains)
            gain *= slope();
        const Vector offsets(gains.size(), offset());
        return unitClip(add(map(input, {std::move(gains), offsets})));
    }

    /// False if no Conv before the HardSigmoid can take its slope and offset.
    bool foldHardSigmoid()
    {
        const Node* conv = m_index.producer(m_node.input(0));
        const auto filters = conv && conv->is("Conv") ? Filters::of(*conv, m_index) : std::nullopt;
        if (!filters || !m_index.soleConsumer(conv->output()))
            return false;
        auto bias = conv->input(2).empty() ? Vector(filters->outputs)
                                           : perChannelValues(m_index.constant(conv->input(2)), 1, 0, filters->outputs);
        if (!bias)
            return false;
        for (float& value : *bias)
            value = (value * slope()) + offset();
        const std::string output = m_editor.claim(conv->output() + "_shifted");
        m_editor.setType(output, m_index.type(conv->output()));
        // The weight keeps its name unless something else reads it, so that choices for it still apply.
        const std::string& weight = conv->input(1);
        const bool keepsName = m_index.soleConsumer(weight) && m_index.graph().initializers.contains(weight);
        const std::string scaled = keepsName ? weight : m_editor.claim(weight);
        m_editor.setConstant(scaled, filters->scaled(Vector(filters->outputs, slope()), {}));
        const std::string shifted = constant({filters->outputs}, std::move(*bias), "_offsets");
        m_editor.edit(*conv).inputs = {conv->input(0), scaled, shifted};
        m_editor.edit(*conv).outputs = {output};
        finishWith(unitClip(output));
        return true;
    }

    void writePrelu()
    {
        const std::string& x = m_node.input(0);
        if (const auto slope = commonSlope(m_node, m_index))
            return finishWith({.op = "LeakyRelu", .inputs = {x}, .attributes = {{"alpha", *slope}}});
        Vector gains = *channelValues(m_node, 1, m_index);
        Vector signs;
        signs.reserve(gains.size());
        for (float& gain : gains) {
            signs.push_back(gain > 1 ? -1 : 1);
            gain = -std::abs(gain - 1);
        }
        std::string lift = add({.op = "Relu", .inputs = {add(map(x, {std::move(gains)}))}});
        if (std::ranges::contains(signs, -1.0F))
            lift = add(map(lift, {std::move(signs)}));
        finishWith({.op = "Add", .inputs = {x, lift}});
    }

    void writePool()
    {
        Node pool{.op = "GlobalAveragePool", .inputs = {m_node.input(0)}};
        if (m_node.intOr("keepdims", 1) != 0)
            return finishWith(std::move(pool));
        ValueType type = m_index.type(m_node.input(0));
        std::ranges::fill(*type.dims | std::views::drop(2), Dim{1});
        finishWith({.op = "Flatten", .inputs = {add(std::move(pool), std::move(type))}});
    }

    void writeInverse()
    {
        const Tensor& operand = *m_index.constant(m_node.input(1));
        Vector values = operand.toFloats();
        for (float& value : values)
            value = m_node.is("Div") ? 1 / value : -value;
        finishWith({.op = m_node.is("Div") ? "Mul" : "Add",
                    .inputs = {m_node.input(0), constant(operand.shape(), std::move(values), "_inverse")}});
    }

private:
    const std::string& originalOp() const { return m_node.originalOp.empty() ? m_node.op : m_node.originalOp; }
    float slope() const { return m_node.is("HardSwish") ? hardSwishSlope : m_node.floatOr("alpha", 0.2F); }
    float offset() const { return m_node.floatOr("beta", 0.5F); }

    Editor& m_editor;
    const GraphIndex& m_index;
    const Node& m_node;
};

} // namespace

std::optional<ChannelMap> ChannelMap::of(const Node& node, const GraphIndex& index)
{
    const auto filters = node.is("Conv") ? Filters::of(node, index) : std::nullopt;
    const auto isAll = [&](const char* attribute, std::int64_t value) {
        return std::ranges::all_of(node.intsOr(attribute), [=](std::int64_t each) { return each == value; });
    };
    if (!filters || filters->weight.size() != filters->groups || !isAll("strides", 1) || !isAll("pads", 0))
        return std::nullopt;
    auto offsets = node.input(2).empty() ? Vector(filters->outputs)
                                         : perChannelValues(index.constant(node.input(2)), 1, 0, filters->outputs);
    return offsets ? std::optional(ChannelMap{filters->weight.toFloats(), std::move(*offsets)}) : std::nullopt;
}

std::vector<std::string_view> integerFormOf(const Node& node, const GraphIndex& index)
{
    if (!node.isAnyOf({"HardSigmoid", "HardSwish", "PRelu", "BatchNormalization", "ReduceMean", "Div", "Sub"}) ||
        index.elementType(node.input(0)) != DataType::Float32)
        return {};
    const bool hasChannels = convChannels(node.input(0), index) > 0;
    if ((node.is("HardSigmoid") && hasChannels) || (node.is("BatchNormalization") && mapOfNormalization(node, index)))
        return {"Conv"};
    if (node.is("HardSwish") && hasChannels)
        return {"Conv", "Mul"};
    if (node.is("PRelu") && commonSlope(node, index))
        return {"LeakyRelu"};
    if (node.is("PRelu") && channelValues(node, 1, index))
        return {"Conv", "Add"};
    if (node.is("ReduceMean") && averagesWholeImage(node, index))
        return {"GlobalAveragePool", "Flatten"};
    if (node.isAnyOf({"Div", "Sub"}) && hasInvertibleConstant(node, index))
        return {node.is("Div") ? "Mul" : "Add"};
    return {};
}

void writeIntegerForm(Editor& editor, const Node& node)
{
    FormWriter writer(editor, node);
    const std::string& x = node.input(0);
    if (node.is("PRelu"))
        writer.writePrelu();
    else if (node.is("BatchNormalization"))
        writer.finishWith(writer.map(x, *mapOfNormalization(node, editor.index())));
    else if (node.is("ReduceMean"))
        writer.writePool();
    else if (node.isAnyOf({"Div", "Sub"}))
        writer.writeInverse();
    else if (node.is("HardSwish") || !writer.foldHardSigmoid())
        feedGateScaled(editor, node, x, Vector(convChannels(x, editor.index()), 1), node.output());
}

void feedGateScaled(Editor& editor, const Node& gate, const std::string& scaled, std::span<const float> factors,
                    const std::string& scaledOutput)
{
    FormWriter writer(editor, gate);
    Vector gains(factors.begin(), factors.end());
    for (float& gain : gains)
        gain = 1 / gain;
    if (gate.is("Sigmoid"))
        editor.edit(gate).inputs = {writer.add(writer.map(scaled, {std::move(gains)}))};
    else if (gate.is("HardSigmoid"))
        writer.finishWith(writer.hardGate(scaled, std::move(gains)));
    else
        writer.finishWith({.op = "Mul", .inputs = {scaled, writer.add(writer.hardGate(scaled, std::move(gains)))}},
                          scaledOutput);
}

} // namespace qs
