// Statistics belong to the prepared model, and a rewrite for a target adds tensors that calibration never saw. Each of
// them is one simple step from a tensor that it did see, so interval arithmetic gives its range: forward from the step
// that makes it, or else backward from the step that reads it. A branch that no sample took stays without ranges.

#include "core/quantize/place/Inferred.h"

#include "core/graph/rewrite/IntegerForms.h"

#include <cmath>

namespace qs {
namespace {

using Mapping = std::function<Range(Range, std::size_t channel)>;

Range mapped(Range range, float gain, float offset = 0)
{
    const auto [low, high] = std::minmax({(range.min * gain) + offset, (range.max * gain) + offset});
    return {low, high};
}

/// The mean of a channel is taken to go where a value of that size goes.
TensorStatistics mapped(const TensorStatistics& source, const Mapping& map)
{
    if (source.channels.empty()) {
        const Range range = map(source.histogram.bounds(), 0);
        return {.histogram = Histogram::of(std::array{range.min, range.max}), .observations = source.observations};
    }
    ChannelStatistics channels = source.channels;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const auto mean = float(channels.mean(i));
        const Range range = channels.ranges[i] = map(channels.ranges[i], i);
        const float inside = range.width() / 16;
        const float moved = std::min(std::max(map({mean, mean}, i).min, range.min + inside), range.max - inside);
        channels.sums[i] = ExactSum::of(double(moved) * double(channels.count));
    }
    return statisticsOf(std::move(channels), source.observations);
}

std::optional<float> scalarOperand(const Node& node, const GraphIndex& index)
{
    const Tensor* value = node.is("Mul") ? index.constant(node.input(1)) : nullptr;
    return value && value->size() == 1 ? std::optional(float(value->at(0))) : std::nullopt;
}

std::optional<TensorStatistics> forward(const Node& node, const GraphIndex& index, const TensorStatistics& input)
{
    if (node.is("Transpose"))
        return mapped({.histogram = input.histogram, .observations = input.observations},
                      [](Range range, std::size_t) { return range; });
    if (node.is("Sigmoid"))
        return mapped(input, [](Range range, std::size_t) {
            return Range{1 / (1 + std::exp(-range.min)), 1 / (1 + std::exp(-range.max))};
        });
    if (const auto gain = scalarOperand(node, index))
        return mapped(input, [&](Range range, std::size_t) { return mapped(range, *gain); });
    if (const auto bounds = clampBounds(node, index); bounds && bounds->min <= bounds->max)
        return mapped(input, [&](Range range, std::size_t) {
            return Range{std::clamp(range.min, bounds->min, bounds->max),
                         std::clamp(range.max, bounds->min, bounds->max)};
        });
    const auto map = ChannelMap::of(node, index);
    if (!map)
        return std::nullopt;
    TensorStatistics source = input;
    if (input.channels.axis != 1 || input.channels.size() != map->gains.size())
        source.channels = {.ranges = std::vector(map->gains.size(), input.histogram.bounds()),
                           .sums = std::vector<ExactSum>(map->gains.size()),
                           .count = std::max<std::uint64_t>(input.histogram.count() / map->gains.size(), 1)};
    return mapped(source, [&](Range range, std::size_t i) { return mapped(range, map->gains[i], map->offsets[i]); });
}

/// Of the reader's first input, as far as its values make a difference to the reader's output.
std::optional<TensorStatistics> backward(const Node& reader, const GraphIndex& index, const TensorStatistics& output,
                                         const Planning& planning)
{
    const auto each = [&](const std::function<float(float)>& inverse) {
        return mapped(output, [&](Range range, std::size_t) {
            const auto [low, high] = std::minmax({inverse(range.min), inverse(range.max)});
            return Range{low, high};
        });
    };
    constexpr float nearlyOne = 1 - 0x1p-12F;
    if (reader.isAnyOf({"Relu", "Clip", "Flatten"}))
        return output;
    if (const float alpha = reader.floatOr("alpha", 0.01F); reader.is("LeakyRelu") && alpha >= 0)
        return each([=](float y) { return y < 0 ? y / alpha : y; });
    if (const float alpha = reader.floatOr("alpha", 0.2F); reader.is("HardSigmoid") && alpha != 0)
        return each([&](float y) { return (y - reader.floatOr("beta", 0.5F)) / alpha; });
    if (reader.is("Sigmoid"))
        return each([=](float y) { return 2 * std::atanh(std::clamp((2 * y) - 1, -nearlyOne, nearlyOne)); });
    if (reader.is("Tanh"))
        return each([=](float y) { return std::atanh(std::clamp(y, -nearlyOne, nearlyOne)); });
    if (const auto gain = scalarOperand(reader, index); gain && *gain != 0)
        return each([&](float y) { return y / *gain; });
    if (const TensorStatistics* other = reader.is("Add") ? planning.observed(reader.input(1)) : nullptr) {
        const Range added = other->histogram.bounds();
        return mapped(output, [=](Range sum, std::size_t) { return Range{sum.min - added.max, sum.max - added.min}; });
    }
    return std::nullopt;
}

} // namespace

TensorStatistics statisticsOf(ChannelStatistics channels, std::uint64_t observations)
{
    std::vector<float> ends;
    ends.reserve(2 * channels.size());
    for (const Range range : channels.ranges)
        ends.append_range(std::array{range.min, range.max});
    channels.runnersUp.clear();
    return {.histogram = Histogram::of(ends), .channels = std::move(channels), .observations = observations};
}

void inferStatistics(const Graph& before, const Graph& after, Planning& planning)
{
    if (!planning.statistics)
        return;
    std::unordered_set<std::string_view> old;
    forEachNode(before, [&](const Node& node) { old.insert(node.outputs.begin(), node.outputs.end()); });
    const auto lacksRange = [&](const Node& node) {
        return !old.contains(node.output()) && !planning.observed(node.output());
    };
    const auto seen = [&](const std::string& tensor) {
        const TensorStatistics* observed = planning.observed(tensor);
        return observed && !observed->histogram.empty() ? observed : nullptr;
    };
    const auto keep = [&](const Node& node, std::optional<TensorStatistics> inferred) {
        if (inferred)
            planning.inferred[node.output()] = std::make_shared<const TensorStatistics>(std::move(*inferred));
    };
    forEachGraph(after, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes)
            if (const TensorStatistics* input = lacksRange(node) ? seen(node.input(0)) : nullptr)
                keep(node, forward(node, index, *input));
        for (const Node& node : index.graph().nodes | std::views::reverse) {
            const Node* reader = lacksRange(node) ? index.soleConsumer(node.output()) : nullptr;
            if (const TensorStatistics* output = reader ? seen(reader->output()) : nullptr)
                keep(node, backward(*reader, index, *output, planning));
        }
    });
}

} // namespace qs
