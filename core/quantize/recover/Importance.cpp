// Noise matters by how much of it reaches the outputs. A depthwise Conv may amplify one channel a thousand times more
// than the next, and a gate or a Relu may then shut it. This follows the power of the noise backward through the
// graph, as if the noises of different values were independent:
//
//   an output with power P and C channels     I = 1 / (P · C)
//   a layer                                   I_in[c] = Σ_o I_out[o] · Σ_taps W[o, c]²
//   Relu, Clip and their smooth kin           I_in = I_out · (the share of the values that pass)
//   a · b                                     I_a = I_out · E[b²]
//   a mean of N values                        I_in = I_out / N
//
// Any other operator is taken to keep the ratio of signal to noise. A tensor's readers add up. Only statistics and
// weights are read, so no run of the model is needed.

#include "core/quantize/recover/Importance.h"

#include "core/graph/operators/Channels.h"
#include "core/graph/operators/Operators.h"

#include <cmath>
#include <numeric>

namespace qs {
namespace {

using Vector = std::vector<float>;

double meanSquare(const Histogram& histogram)
{
    double sum = 0;
    for (const Histogram::Bin& bin : histogram.bins())
        sum += bin.middle() * bin.middle() * double(bin.count);
    return sum / double(std::max<std::uint64_t>(histogram.count(), 1));
}

float sumOf(const Vector& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0F);
}

/// Values for other channels than `count` are replaced by their mean.
Vector fitted(const Vector& values, std::size_t count)
{
    return values.size() == count ? values : Vector(count, sumOf(values) / float(values.size()));
}

class Estimator {
public:
    Estimator(const GraphIndex& index, const Planning& planning) : m_index(index), m_planning(planning) {}

    Importance run()
    {
        for (const std::string& output : m_index.graph().outputs)
            spread(output, 1 / powerOf(output));
        for (const Node& node : m_index.graph().nodes | std::views::reverse)
            for (const std::string& output : node.outputs)
                if (const auto known = m_result.find(output); known != m_result.end())
                    passBack(node, output, Vector(known->second));
        return std::move(m_result);
    }

private:
    std::size_t channelsOf(const std::string& tensor) const
    {
        const Shape shape = m_index.type(tensor).shapeAssuming(1);
        return shape.size() < 2 ? 1 : std::clamp<std::int64_t>(shape[1], 1, 1 << 16);
    }

    const TensorStatistics* byChannel(const std::string& tensor) const
    {
        const TensorStatistics* observed = m_planning.observed(tensor);
        return observed && observed->channels.size() == channelsOf(tensor) ? observed : nullptr;
    }

    float powerOf(const std::string& tensor) const
    {
        const TensorStatistics* observed = m_planning.observed(tensor);
        const auto power = float(observed ? meanSquare(observed->histogram) : 0);
        return std::isnormal(power) ? power : 1;
    }

    Vector powersOf(const std::string& tensor) const
    {
        if (const Tensor* constant = m_index.constant(tensor); constant && constant->type() == DataType::Float32) {
            Vector squares = constant->toFloats();
            for (float& value : squares)
                value *= value;
            return squares.empty() ? Vector{1} : squares;
        }
        return byChannel(tensor) ? channelPowers(*byChannel(tensor)) : Vector{powerOf(tensor)};
    }

    void add(const std::string& tensor, const Vector& values)
    {
        if (tensor.empty() || m_index.constant(tensor) || m_index.elementType(tensor) != DataType::Float32)
            return;
        Vector& sums = m_result[tensor];
        sums.resize(channelsOf(tensor));
        const float total = sumOf(values);
        for (std::size_t i = 0; std::isfinite(total) && i < sums.size(); ++i)
            sums[i] += values.size() == sums.size() ? values[i] : total / float(sums.size());
    }

    void spread(const std::string& tensor, float total) { add(tensor, {total}); }

    void addScaled(const std::string& tensor, Vector values, const Vector& gains)
    {
        std::ranges::transform(values, fitted(gains, values.size()), values.begin(), std::multiplies());
        add(tensor, values);
    }

    /// Of the values of a rectifier's output, were they half of a normal distribution. A channel that calibration saw
    /// shut may open on other data.
    Vector passingShares(const std::string& output) const
    {
        const TensorStatistics* observed = byChannel(output);
        if (!observed)
            return {0.5F};
        Vector shares = channelPowers(*observed);
        for (std::size_t i = 0; i < shares.size(); ++i) {
            const auto mean = float(observed->channels.mean(i));
            shares[i] = shares[i] > 0 ? std::clamp(1.5F * mean * mean / shares[i], 0.05F, 1.0F) : 0.05F;
        }
        return shares;
    }

    void passThroughLayer(const Node& node, const Filters& filters, const Vector& atOutput)
    {
        const Vector outputs = std::cmp_equal(atOutput.size(), filters.outputs)
                                   ? atOutput
                                   : Vector(filters.outputs, sumOf(atOutput) / float(filters.outputs));
        const Tensor held = filters.weight.uncached();
        const auto weights = held.elements<float>();
        Vector inputs(filters.inputs());
        filters.forEach([&](std::int64_t output, std::int64_t input, std::int64_t first) {
            for (const float weight : weights.subspan(first, filters.taps))
                inputs[input] += outputs[output] * weight * weight;
        });
        add(node.input(0), inputs);
    }

    void passThroughConcat(const Node& node, const Vector& atOutput)
    {
        auto next = atOutput.begin();
        for (const std::string& input : node.inputs) {
            const auto count = std::min(std::ptrdiff_t(channelsOf(input)), atOutput.end() - next);
            add(input, Vector(next, next + count));
            next += count;
        }
    }

    float sizeOf(const std::string& tensor) const
    {
        const TensorStatistics* observed = m_planning.observed(tensor);
        if (observed && !observed->channels.empty())
            return float(observed->channels.count * observed->channels.size()) / float(observed->observations);
        const Shape shape = m_index.type(tensor).shapeAssuming(1);
        return std::accumulate(shape.begin(), shape.end(), 1.0F,
                               [](float size, std::int64_t length) { return size * float(length); });
    }

    void passBack(const Node& node, const std::string& output, const Vector& atOutput)
    {
        const std::string& x = node.input(0);
        if (const auto filters = Filters::of(node, m_index)) {
            passThroughLayer(node, *filters, atOutput);
        } else if (node.isAnyOf({"Relu", "Clip", "LeakyRelu", "PRelu", "HardSwish", "Gelu"})) {
            addScaled(x, atOutput, passingShares(output));
        } else if (node.isAnyOf({"Sigmoid", "HardSigmoid"})) {
            constexpr float typicalSlope = 0.15F;
            // A detector's scores are nearly all close to zero, where the slope is about the value itself.
            addScaled(x, atOutput, {std::min(typicalSlope * typicalSlope, powerOf(output) / 4)});
        } else if (node.is("Mul")) {
            addScaled(x, atOutput, powersOf(node.input(1)));
            addScaled(node.input(1), atOutput, powersOf(x));
        } else if (node.isAnyOf({"GlobalAveragePool", "AveragePool", "ReduceMean"})) {
            addScaled(x, atOutput, {sizeOf(output) / sizeOf(x)});
        } else if (node.is("Concat") && node.intOr("axis", 0) == 1) {
            passThroughConcat(node, atOutput);
        } else if (node.isAnyOf({"Add", "Sub", "Sum"})) {
            for (const std::string& input : node.inputs)
                add(input, atOutput);
        } else {
            for (const std::string& input : node.inputs)
                if (m_planning.observed(input))
                    addScaled(input, atOutput,
                              {ruleFor(node).family == OpFamily::Movement ? 1
                               : node.is("Concat")                        ? sizeOf(input) / sizeOf(output)
                                                                          : powerOf(output) / powerOf(input)});
        }
    }

    const GraphIndex& m_index;
    const Planning& m_planning;
    Importance m_result;
};

} // namespace

Importance estimateImportance(const GraphIndex& index, const Planning& planning)
{
    return Estimator(index, planning).run();
}

std::vector<float> channelPowers(const TensorStatistics& observed)
{
    const ChannelStatistics& channels = observed.channels;
    double means = 0;
    double widths = 0;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        means += std::pow(channels.mean(i), 2);
        widths += std::pow(channels.ranges[i].width(), 2);
    }
    // The histogram of an inferred tensor holds only the ends of its channels. A range is then taken as 12 deviations.
    const bool isWhole = observed.histogram.count() > 2 * channels.size();
    const double variance = std::max((meanSquare(observed.histogram) * double(channels.size())) - means, 0.0);
    const double perWidth = isWhole && widths > 0 ? variance / widths : 1.0 / 144;
    std::vector<float> powers(channels.size());
    for (std::size_t i = 0; i < powers.size(); ++i)
        powers[i] = float(std::pow(channels.mean(i), 2) + (perWidth * std::pow(channels.ranges[i].width(), 2)));
    return powers;
}

} // namespace qs
