// Rounded weights are not the only source of bias. Clipping, a flat background that always rounds the same way, and
// noise that passes a Relu all move a channel's mean, and pooling averages out noise but never a bias. No formula
// predicts these, so they are measured: the quantized network runs up to a layer, the layer's bias takes up the
// difference from the float network's means on the same samples, and the corrected values flow on to the next layer.
// Correcting all layers from one run would count each error again in every layer after it.
//
// Only live values count: what a Relu, a gate or the next Q cuts off may be as wrong as it likes. Rare large
// differences are limited, since a shift moves all values to mend those few.
//
// A difference d, averaged over n samples, is itself noisy, with variance v = var(d) / n. So the correction is shrunk
// to d · s / (s + v), where s is how far the layer's channels are off beyond that noise.

#include "core/quantize/recover/MeanShifts.h"

#include "core/base/Parallel.h"
#include "core/graph/model/GraphEdit.h"
#include "core/graph/operators/Channels.h"
#include "core/graph/operators/Cost.h"
#include "core/graph/rewrite/Gates.h"
#include "core/graph/rewrite/IntegerForms.h"
#include "core/graph/rewrite/ToQdq.h"
#include "core/quantize/recover/Rehearsal.h"
#include "core/quantize/recover/Stepper.h"
#include "core/run/data/Samples.h"

#include <Eigen/Core>

#include <cmath>
#include <numeric>

namespace qs {
namespace {

using Vector = std::vector<float>;

/// The samples are as many as fit in this many multiply-accumulates, and in this memory for the widest layer's output.
constexpr double mostWork = 4e10;
constexpr double mostBytes = 1.5e8;
constexpr double fewestSamples = 8;
constexpr double mostSamples = 64;

/// The share of a gate's floor below which its output hardly moves any more.
constexpr float gateKnee = 0.5F;
/// A difference counts up to this many times the mean absolute one of its channel and sample.
constexpr float largestDifference = 3;

/// Over one sample's values of one channel.
struct Difference {
    float sum = 0;
    /// The share of them that a shift would move.
    float live = 0;
};

/// For each channel of a layer's output, the values that make a difference to what follows.
std::vector<Range> liveRanges(const Node& layer, std::int64_t channels, const GraphIndex& index, const Quantized& plan)
{
    Range whole{-INFINITY, INFINITY};
    std::string rounded = layer.output();
    if (const Node* reader = index.soleConsumer(rounded); reader && clampBounds(*reader, index)) {
        whole = *clampBounds(*reader, index);
        rounded = reader->output();
    }
    if (const auto summary = plan.tensors.find(rounded);
        summary != plan.tensors.end() && isInteger(summary->second.type))
        whole = {std::max(whole.min, summary->second.range.min), std::min(whole.max, summary->second.range.max)};
    std::vector<Range> ranges(channels, whole);
    const Vector floors = gateFloors(layer.output(), index);
    for (std::size_t i = 0; !floors.empty() && i < ranges.size(); ++i)
        ranges[i].min = std::min(std::max(whole.min, gateKnee * floors[i % floors.size()]), whole.max);
    return ranges;
}

std::vector<Difference> differencesOf(const Tensor& wanted, const Tensor& got, const std::vector<Range>& live)
{
    const auto [outer, channels, inner] = AxisSplit::of(wanted.shape(), 1);
    std::vector<Difference> differences(channels);
    Eigen::ArrayXf gaps(inner);
    for (std::int64_t run = 0; run < outer * channels; ++run) {
        const auto [low, high] = live[run % channels];
        const Eigen::Map<const Eigen::ArrayXf> first(&wanted.elements<float>()[run * inner], inner);
        const Eigen::Map<const Eigen::ArrayXf> second(&got.elements<float>()[run * inner], inner);
        gaps = first.max(low).min(high) - second.max(low).min(high);
        const auto count = float((gaps != 0).count());
        const float limit = largestDifference * gaps.abs().sum() / std::max(count, 1.0F);
        differences[run % channels].sum += gaps.max(-limit).min(limit).mean() / float(outer);
        differences[run % channels].live += count / float(outer * inner);
    }
    return differences;
}

Tensor shifted(const Tensor& tensor, const Vector& shifts)
{
    const auto [outer, channels, inner] = AxisSplit::of(tensor.shape(), 1);
    Vector values = tensor.toFloats();
    for (std::int64_t run = 0; run < outer * channels; ++run)
        for (float& value : std::span(values).subspan(run * inner, inner))
            value += shifts[run % channels];
    return Tensor::fromFloats(tensor.shape(), std::move(values));
}

/// `differences` holds each sample's, for each channel.
Vector shrunkMeans(const std::vector<std::vector<Difference>>& differences)
{
    // A channel that is nearly always shut tells little.
    constexpr double leastLive = 0.02;
    const auto samples = double(differences.size());
    Vector means(differences.front().size());
    std::vector<double> variances(means.size());
    double excess = 0;
    for (std::size_t channel = 0; channel < means.size(); ++channel) {
        double sum = 0;
        double live = leastLive * samples;
        for (const auto& sample : differences) {
            sum += sample[channel].sum;
            live += sample[channel].live;
        }
        means[channel] = float(sum / live);
        for (const auto& sample : differences)
            variances[channel] += std::pow((sample[channel].sum - (means[channel] * sample[channel].live)) / live, 2);
        // In units of each channel's own noise, and capped, so that one channel does not speak for all.
        excess += variances[channel] > 0 ? std::min(std::pow(means[channel], 2) / variances[channel], 16.0) - 1 : 0;
    }
    excess = std::max(excess / double(means.size()), 0.0);
    for (std::size_t channel = 0; channel < means.size(); ++channel) {
        const double own = std::pow(means[channel], 2) - (4 * variances[channel]);
        const double real = std::max(excess * variances[channel], own);
        means[channel] =
            real > 0 && std::isfinite(real) ? means[channel] * float(real / (real + variances[channel])) : 0;
    }
    return means;
}

struct MeasuredLayer {
    const Node* unquantized = nullptr;
    const Node* quantized = nullptr;
};

} // namespace

BiasShifts measureMeanShifts(const Quantized& plan, const Dataset& data, const Task& task)
{
    Model simulated = plan.model;
    convertToQdq(simulated);
    const GraphIndex quantized(simulated.graph);
    const GraphIndex index(plan.unquantized.graph);
    std::vector<MeasuredLayer> layers;
    double widest = 1;
    for (const Node& node : index.graph().nodes) {
        const Node* written = node.isAnyOf({"Conv", "Gemm"}) ? quantized.node(node.name) : nullptr;
        const Node* weight = written && written->op == node.op ? quantized.producer(written->input(1)) : nullptr;
        if (!weight || !weight->isDequantize() || written->input(2).empty() || ChannelMap::of(node, index))
            continue;
        // Pooled values, as in squeeze-and-excite, are too few, and a wrong shift there moves a whole channel.
        const Shape shape = index.type(node.output()).shapeAssuming(2);
        if (shape.size() >= 2 && elementCount(Shape(shape.begin() + 2, shape.end())) == 1 &&
            !index.isOutput(node.output()))
            continue;
        layers.push_back({&node, written});
        widest = std::max(widest, double(bytesOf(index.type(node.output()))));
    }
    const double affordable =
        std::min(mostWork / std::max(double(summarize(plan.unquantized).macs), 1.0), mostBytes / widest);
    if (layers.empty() || affordable < fewestSamples)
        return {};
    const std::vector<Feed> samples =
        singleRuns(plan.unquantized, data, std::size_t(std::min(affordable, mostSamples)), task);
    if (double(samples.size()) < fewestSamples)
        return {};

    Stepper wanted(plan.unquantized, samples, task);
    Stepper got(simulated, samples, task);
    BiasShifts shifts;
    for (const MeasuredLayer& layer : layers) {
        task.report(Tr::tr("Correcting the biases"), std::ssize(shifts), std::ssize(layers));
        wanted.runTo(*layer.unquantized);
        got.runTo(*layer.quantized);
        const auto reference = [&](std::size_t i) -> const Tensor& {
            return wanted.value(i, layer.unquantized->output());
        };
        const auto actual = [&](std::size_t i) -> Tensor& { return got.value(i, layer.quantized->output()); };
        const std::vector<Range> live = liveRanges(*layer.unquantized, reference(0).shape().at(1), index, plan);
        std::vector<std::vector<Difference>> differences(samples.size());
        parallelFor(samples.size(), [&](std::size_t i) {
            if (reference(i).shape() != actual(i).shape())
                throw Error(Tr::tr("The size of a layer's output depends on the values."));
            differences[i] = differencesOf(reference(i), actual(i), live);
        });
        const Vector& own = shifts[layer.quantized->name] = shrunkMeans(differences);
        parallelFor(samples.size(), [&](std::size_t i) { actual(i) = shifted(actual(i), own); });
    }
    return shifts;
}

} // namespace qs
