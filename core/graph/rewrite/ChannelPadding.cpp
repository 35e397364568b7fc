// ONNX Runtime's fast integer kernels for x86 take a depthwise Conv only if its channels are a multiple of 16, and any
// other Conv only with a multiple of 4 inputs and at least 16 outputs (MlasConvSymPackWSize in mlas/lib/convsym.cpp).
// The general kernel takes two to three times as long, which is often longer than float. So:
//
//   Conv 16→72 ─ Relu ─ depthwise 72 ─ Conv 72→24     becomes     Conv 16→80 ─ Relu ─ depthwise 80 ─ Conv 80→24
//   image ─ Q ─ DQ ─ Conv 3→16                        becomes     image ─ Pad ─ Q ─ DQ ─ Conv 4→16
//
// The new weights are zeros, so whatever flows in the new channels is never read. Tensors that only operators on single
// channels connect form a group, which is padded as a whole, and only if ordinary Convs close it on all sides.

#include "core/graph/rewrite/ChannelPadding.h"

#include "core/graph/model/GraphEdit.h"
#include "core/graph/operators/Channels.h"
#include "core/graph/operators/Operators.h"

#include <set>

namespace qs {
namespace {

constexpr std::int64_t inputAlignment = 4;
/// A Conv that writes fewer values takes only microseconds either way.
constexpr std::int64_t fewestValues = 16384;

std::int64_t roundedUp(std::int64_t count, std::int64_t multiple)
{
    return (count + multiple - 1) / multiple * multiple;
}

/// With `size` entries along the axis. The new ones are zero, or copies of the first.
Tensor padded(const Tensor& tensor, int axis, std::int64_t size, bool repeats = false)
{
    Shape shape = tensor.shape();
    shape[axis] = size;
    const auto compute = [tensor, shape, axis, size, repeats] {
        const auto [outer, length, inner] = AxisSplit::of(tensor.shape(), axis);
        const std::int64_t row = byteSize(tensor.type(), inner);
        const auto from = tensor.bytes();
        std::vector<std::byte> to(outer * size * row);
        for (std::int64_t i = 0; i < outer; ++i)
            for (std::int64_t entry = 0; entry < (repeats ? size : length); ++entry)
                std::ranges::copy(from.subspan(((i * length) + (entry < length ? entry : 0)) * row, row),
                                  to.begin() + (((i * size) + entry) * row));
        return Tensor::adopt(tensor.type(), shape, std::move(to));
    };
    const bool hasBounds = tensor.type() == DataType::Int8 && tensor.rank() > 1;
    return Tensor::deferred(tensor.type(), shape, compute, hasBounds ? std::optional(tensor.bounds()) : std::nullopt);
}

class Padder {
public:
    Padder(const Graph& graph, std::int64_t alignment) : m_index(graph), m_alignment(alignment) {}

    std::optional<Graph> run(int& changed)
    {
        for (const Node& node : m_index.graph().nodes)
            if (node.is("Conv") && channelsOf(node.output()) % m_alignment != 0 && !m_visited.contains(node.output()))
                considerGroupOf(node.output());
        for (const Node& node : m_index.graph().nodes)
            if (node.is("Conv") && channelsOf(node.input(0)) == inputAlignment - 1 && isPaddable(node))
                considerImageOf(node);
        if (m_channels.empty())
            return std::nullopt;

        Graph graph = m_index.graph();
        for (const auto& [tensor, channels] : m_channels)
            if (const auto type = graph.types.find(tensor); type != graph.types.end() && type->second.dims)
                (*type->second.dims)[1] = {channels};
        for (const Node& node : m_index.graph().nodes) {
            if (node.is("Conv") && (m_channels.contains(node.input(0)) || m_channels.contains(node.output()))) {
                padConv(graph, node);
                ++changed;
            }
        }
        NamePool names(graph);
        for (const Node* quantize : m_images)
            padImage(graph, *quantize, names);
        sortNodes(graph);
        return graph;
    }

private:
    Shape shapeOf(const std::string& tensor) const { return m_index.type(tensor).shapeAssuming(-1); }

    std::int64_t channelsOf(const std::string& tensor) const
    {
        const Shape shape = shapeOf(tensor);
        return shape.size() == 4 ? shape[1] : -1;
    }

    /// An image of unknown size is taken to be large.
    bool isLarge(const std::string& tensor) const
    {
        const Shape shape = shapeOf(tensor);
        return shape.size() == 4 && shape[2] > 0 && shape[3] > 0 &&
               double(shape[1]) * double(shape[2]) * double(shape[3]) >= fewestValues;
    }

    /// Codes with zero points of zero, which nothing else reads.
    bool isOwnConstant(const std::string& input, DataType type) const
    {
        const Node* dequantize = m_index.producer(input);
        if (!dequantize || !dequantize->isDequantize() || !m_index.soleConsumer(input) ||
            dequantize->inputs.size() != 3)
            return false;
        const auto isOwn = [this](const std::string& name) {
            return m_index.graph().initializers.contains(name) && m_index.soleConsumer(name);
        };
        if (!std::ranges::all_of(dequantize->inputs, isOwn))
            return false;
        const Tensor& zero = *m_index.constant(dequantize->input(2));
        return zero.type() == type && zero.bounds() == Range() && dequantize->intOr("block_size", 0) == 0 &&
               (zero.rank() == 0 || dequantize->intOr("axis", 1) == 0);
    }

    static bool isDepthwise(const Node& conv) { return conv.intOr("group", 1) > 1; }

    bool isPaddable(const Node& node) const
    {
        if (!node.is("Conv") || !isOwnConstant(node.input(1), DataType::Int8) ||
            !(node.input(2).empty() || isOwnConstant(node.input(2), DataType::Int32)))
            return false;
        const Node* input = m_index.producer(node.input(0));
        const std::int64_t channels = channelsOf(node.input(0));
        return input && input->isDequantize() && channels > 0 && channelsOf(node.output()) > 0 &&
               (!isDepthwise(node) || (node.intOr("group", 1) == channels && channelsOf(node.output()) == channels));
    }

    /// The tensors that have the same channels because of the node; empty if it mixes or moves channels.
    std::vector<std::string> linkedBy(const Node& node) const
    {
        const Tensor* scale = node.isQuantize() || node.isDequantize() ? m_index.constant(node.input(1)) : nullptr;
        if ((scale && scale->size() == 1) || (node.is("Conv") && isDepthwise(node) && isPaddable(node)) ||
            (node.isAnyOf({"Relu", "Clip", "Sigmoid", "LeakyRelu", "MaxPool", "AveragePool", "GlobalAveragePool"}) &&
             node.outputs.size() == 1))
            return {node.input(0), node.output()};
        if (node.isAnyOf({"Add", "Mul"}))
            return {node.input(0), node.input(1), node.output()};
        return {};
    }

    void considerGroupOf(const std::string& seed)
    {
        const std::int64_t channels = channelsOf(seed);
        if (2 * channels < m_alignment)
            return;
        bool isClosed = true;
        bool gains = false;
        std::set<std::string> members{seed};
        const auto visit = [&](const Node* node, const std::string& tensor, std::vector<std::string>& rest) {
            const auto linked = node ? linkedBy(*node) : std::vector<std::string>();
            const bool isConv = node && isPaddable(*node) && (tensor == node->input(0) || tensor == node->output());
            isClosed &= isConv || std::ranges::contains(linked, tensor);
            if (isConv && tensor == node->output() && isLarge(tensor))
                gains |= isDepthwise(*node) || channels < m_alignment || channels % (m_alignment / 2) != 0;
            for (const std::string& other : linked)
                if (members.insert(other).second)
                    rest.push_back(other);
        };
        for (std::vector<std::string> rest{seed}; !rest.empty();) {
            const std::string tensor = std::move(rest.back());
            rest.pop_back();
            m_visited.insert(tensor);
            isClosed &= channelsOf(tensor) == channels && !m_index.isOutput(tensor);
            visit(m_index.producer(tensor), tensor, rest);
            for (const Use& use : m_index.uses(tensor))
                visit(use.node, tensor, rest);
        }
        if (isClosed && gains)
            for (const std::string& tensor : members)
                m_channels[tensor] = roundedUp(channels, m_alignment);
    }

    void considerImageOf(const Node& conv)
    {
        const Node* dequantize = m_index.producer(conv.input(0));
        const Node* quantize = m_index.producer(dequantize->input(0));
        const std::int64_t outputs = paddedChannels(conv.output());
        if (!quantize || !quantize->isQuantize() || linkedBy(*quantize).empty() || m_channels.contains(conv.input(0)) ||
            !m_index.soleConsumer(quantize->output()) || !m_index.soleConsumer(conv.input(0)) || isDepthwise(conv) ||
            outputs < m_alignment || outputs % (m_alignment / 2) != 0 || !isLarge(conv.output()))
            return;
        // Only where the values come from outside, or from a float operator: codes would be converted for the Pad.
        const Node* source = m_index.producer(quantize->input(0));
        if (source && ruleFor(*source).family != OpFamily::Other && m_index.producer(source->input(0)))
            return;
        m_channels[quantize->output()] = m_channels[conv.input(0)] = inputAlignment;
        m_images.push_back(quantize);
    }

    std::int64_t paddedChannels(const std::string& tensor) const
    {
        const auto found = m_channels.find(tensor);
        return found == m_channels.end() ? channelsOf(tensor) : found->second;
    }

    void padConv(Graph& graph, const Node& conv) const
    {
        const std::int64_t outputs = paddedChannels(conv.output());
        for (const int input : {1, 2}) {
            const Node* dequantize = m_index.producer(conv.input(input));
            if (!dequantize)
                continue;
            for (const int part : {0, 1, 2}) {
                Tensor& value = graph.initializers.at(dequantize->input(part));
                if (value.rank() > 0 && value.shape()[0] != outputs)
                    value = padded(value, 0, outputs, part == 1);
            }
            Tensor& codes = graph.initializers.at(dequantize->input(0));
            if (input == 1 && !isDepthwise(conv) && m_channels.contains(conv.input(0)))
                codes = padded(codes, 1, m_channels.at(conv.input(0)));
            graph.types[dequantize->output()] = ValueType::of(DataType::Float32, codes.shape());
        }
        if (isDepthwise(conv))
            graph.nodes[m_index.positionOf(conv)].attributes["group"] = outputs;
    }

    void padImage(Graph& graph, const Node& quantize, NamePool& names) const
    {
        const std::string& image = quantize.input(0);
        const std::string amounts = names.claim(image + "_pads");
        const std::string output = names.claim(image + "_padded");
        graph.initializers[amounts] = Tensor::fromIntegers({8}, {0, 0, 0, 0, 0, 1, 0, 0});
        graph.types[output] = {.element = DataType::Float32, .dims = graph.types.at(quantize.output()).dims};
        graph.nodes[m_index.positionOf(quantize)].inputs[0] = output;
        graph.nodes.push_back({.name = names.claim(output + "_Pad"),
                               .op = "Pad",
                               .inputs = {image, amounts},
                               .outputs = {output},
                               .origins = quantize.origins});
    }

    const GraphIndex m_index;
    std::int64_t m_alignment;
    std::unordered_set<std::string> m_visited;
    /// Of the tensors that grow.
    std::map<std::string, std::int64_t> m_channels;
    /// The Qs that get a Pad before them.
    std::vector<const Node*> m_images;
};

} // namespace

int padChannels(Graph& graph, std::int64_t alignment)
{
    int changed = 0;
    if (auto result = Padder(graph, alignment).run(changed))
        graph = std::move(*result);
    return changed;
}

} // namespace qs
