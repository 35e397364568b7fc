#include "core/run/calibrate/Statistics.h"

#include "core/graph/model/GraphIndex.h"
#include "core/run/calibrate/Accumulator.h"

#include <QCryptographicHash>

#include <cmath>
#include <format>

namespace qs {
namespace {

constexpr std::int64_t fractionUnit = std::int64_t(1) << 48;

void addText(QCryptographicHash& hash, std::string_view text)
{
    hash.addData(QByteArrayView(text));
    hash.addData("\n");
}

/// Training changes all of a weight, so its ends and its middle tell weights apart without reading gigabytes.
void addWeight(QCryptographicHash& hash, const Tensor& weight)
{
    constexpr std::size_t piece = 256;
    addText(hash, nameOf(weight.type()));
    addText(hash, shapeText(weight.shape()).toStdString());
    if (weight.type() == DataType::String)
        return;
    const auto bytes = weight.bytes();
    const std::size_t length = std::min(piece, bytes.size());
    for (const std::size_t start : {std::size_t(0), (bytes.size() - length) / 2, bytes.size() - length})
        hash.addData(QByteArrayView(bytes.data() + start, qsizetype(length)));
}

/// Subgraphs are hashed as graphs of their own.
void addAttribute(QCryptographicHash& hash, const Attribute& attribute)
{
    std::visit(
        [&]<typename T>(const T& value) {
            if constexpr (std::is_arithmetic_v<T>)
                addText(hash, std::format("{}", value));
            else if constexpr (std::is_same_v<T, std::string>)
                addText(hash, value);
            else if constexpr (std::is_same_v<T, Tensor>)
                addWeight(hash, value.uncached());
            else if constexpr (std::ranges::range<T>)
                for (const auto& element : value)
                    addAttribute(hash, element);
        },
        attribute);
}

} // namespace

ExactSum ExactSum::of(double value)
{
    const double limited = std::clamp(value, -0x1p62, 0x1p62);
    auto whole = std::int64_t(limited);
    whole -= double(whole) > limited ? 1 : 0;
    return {whole, std::min(std::int64_t((limited - double(whole)) * fractionUnit), fractionUnit - 1)};
}

ExactSum& ExactSum::operator+=(ExactSum other)
{
    fraction += other.fraction;
    // Unsigned, so that an overflow wraps around and the order still does not matter.
    whole = std::int64_t(std::uint64_t(whole) + std::uint64_t(other.whole) + std::uint64_t(fraction / fractionUnit));
    fraction %= fractionUnit;
    return *this;
}

double ExactSum::value() const
{
    return double(whole) + double(fraction) / fractionUnit;
}

std::vector<float> ChannelStatistics::means() const
{
    std::vector<float> result(size());
    for (std::size_t channel = 0; channel < size(); ++channel)
        result[channel] = float(mean(channel));
    return result;
}

void ChannelStatistics::widen(std::size_t channel, Range range, Range runnerUp)
{
    Range& widest = ranges[channel];
    if (!runnersUp.empty()) {
        const Range loser{std::max(widest.min, range.min), std::min(widest.max, range.max)};
        runnersUp[channel] = runnersUp[channel].united(runnerUp).united(loser);
    }
    widest = widest.united(range);
}

ChannelStatistics ChannelStatistics::of(const Tensor& tensor, int axis)
{
    Accumulator accumulator(axis);
    accumulator.add(tensor);
    return accumulator.statistics().channels;
}

void TensorStatistics::merge(const TensorStatistics& other)
{
    if (observations == 0 || other.observations == 0) {
        if (observations == 0)
            *this = other;
        return;
    }
    runnerUpMagnitude = std::max({runnerUpMagnitude, other.runnerUpMagnitude,
                                  std::min(histogram.bounds().magnitude(), other.histogram.bounds().magnitude())});
    histogram.merge(other.histogram);
    observations += other.observations;
    if (channels.size() != other.channels.size() || channels.axis != other.channels.axis) {
        channels = {};
        return;
    }
    channels.count += other.channels.count;
    if (other.channels.runnersUp.empty())
        channels.runnersUp.clear();
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        channels.widen(channel, other.channels.ranges[channel],
                       channels.runnersUp.empty() ? Range() : other.channels.runnersUp[channel]);
        channels.sums[channel] += other.channels.sums[channel];
    }
}

const TensorStatistics* Statistics::find(std::string_view tensor) const
{
    const auto found = tensors.find(tensor);
    return found == tensors.end() ? nullptr : &found->second;
}

Histogram Statistics::pooled(std::span<const std::string> names) const
{
    Histogram pool;
    for (const std::string& name : names)
        if (const TensorStatistics* tensor = find(name))
            pool.merge(tensor->histogram);
    return pool;
}

bool Statistics::belongsTo(const Model& prepared) const
{
    return fingerprint == fingerprintOf(prepared);
}

void Statistics::merge(const Statistics& other)
{
    if (fingerprint.empty() && tensors.empty())
        fingerprint = other.fingerprint;
    if (fingerprint != other.fingerprint)
        throw Error(Tr::tr("These statistics were made for another model."));
    for (const SampleRecord& sample : other.samples)
        if (std::ranges::binary_search(samples, sample))
            throw Error(Tr::tr("The sample “%1” would be counted twice: the shards overlap.").arg(qstr(sample.name)));
    samples.insert(samples.end(), other.samples.begin(), other.samples.end());
    std::ranges::sort(samples);
    setSize = std::max(setSize, other.setSize);
    if (samples.size() >= setSize)
        setSize = 0;
    for (const auto& [name, tensor] : other.tensors)
        tensors[name].merge(tensor);
}

std::string fingerprintOf(const Model& prepared)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    forEachGraph(prepared.graph, [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            addText(hash, node.op);
            for (const auto* names : {&node.inputs, &node.outputs})
                for (const std::string& name : *names)
                    addText(hash, name);
            for (const auto& [name, attribute] : node.attributes) {
                addText(hash, name);
                addAttribute(hash, attribute);
            }
        }
        for (const auto& [name, weight] : index.graph().initializers)
            addWeight(hash, weight.uncached());
    });
    return hash.result().left(16).toHex().toStdString();
}

} // namespace qs
