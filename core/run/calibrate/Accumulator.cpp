#include "core/run/calibrate/Accumulator.h"

#include "core/run/calibrate/Kernels.h"

#include <bit>
#include <cmath>

namespace qs {
namespace {

using kernels::countersPerBin;
using kernels::infinity;

constexpr unsigned signBit = 0x8000;
constexpr unsigned hugeBits = std::bit_cast<std::uint32_t>(hugeMagnitude) >> 16;
constexpr unsigned infinityBits = std::bit_cast<std::uint32_t>(infinity) >> 16;
constexpr Range nothing{infinity, -infinity};

/// Few enough values to stay in the first-level cache between the passes, and for a float to sum them well.
constexpr std::size_t blockSize = 2048;
constexpr std::size_t rowsPerFloatSum = 256;
/// Fewer values are counted straight into their pages.
constexpr std::size_t smallTensor = 1024;
constexpr std::int64_t maxChannels = 1 << 16;

/// All zero between observations.
std::uint32_t* threadCounters()
{
    thread_local std::vector<std::uint32_t> counters(countersPerBin << 16);
    return counters.data();
}

bool isSuspect(unsigned leadingBits)
{
    return (leadingBits >= hugeBits && leadingBits < signBit) || leadingBits > (signBit | infinityBits);
}

} // namespace

/// The work that needs no lock.
struct Accumulator::Observation {
    std::span<const float> values;
    std::uint32_t* counters = nullptr;
    Range bounds = nothing;
    std::uint32_t leastBits = UINT32_MAX;
    std::uint32_t greatestBits = 0;
    std::vector<Range> ranges;
    std::vector<double> sums;
    std::vector<double> positiveSums;

    Observation(std::span<const float> all, std::span<const std::int64_t> shape, std::optional<int> channelAxis)
        : values(all), counters(all.size() < smallTensor ? nullptr : threadCounters())
    {
        const std::int64_t axis = !channelAxis ? -1 : *channelAxis + (*channelAxis < 0 ? std::ssize(shape) : 0);
        if (axis < 0 || axis >= std::ssize(shape) || shape[axis] > maxChannels) {
            scan(values);
            return;
        }
        ranges.assign(shape[axis], nothing);
        sums.resize(ranges.size());
        positiveSums.resize(ranges.size());
        std::size_t plane = 1;
        for (const std::int64_t size : shape.subspan(axis + 1))
            plane *= size;
        if (plane == 1)
            scanInterleaved();
        else
            scanPlanes(plane);
    }

    void scan(std::span<const float> run, std::optional<std::size_t> channel = {})
    {
        for (std::size_t at = 0; at < run.size(); at += blockSize) {
            const auto block = run.subspan(at, std::min(blockSize, run.size() - at));
            const kernels::Summary summary = kernels::summarize(block);
            if (counters)
                kernels::countLeadingBits(block, counters);
            bounds = bounds.united({summary.min, summary.max});
            leastBits = std::min(leastBits, summary.leastBits);
            greatestBits = std::max(greatestBits, summary.greatestBits);
            if (channel) {
                ranges[*channel] = ranges[*channel].united({summary.min, summary.max});
                sums[*channel] += summary.sum;
                positiveSums[*channel] += summary.positiveSum;
            }
        }
    }

    void scanPlanes(std::size_t plane)
    {
        for (std::size_t index = 0; index * plane < values.size(); ++index)
            scan(values.subspan(index * plane, plane), index % ranges.size());
    }

    void scanInterleaved()
    {
        const std::size_t width = ranges.size();
        std::vector<float> min(width, infinity);
        std::vector<float> max(width, -infinity);
        std::vector<float> sum(width);
        std::vector<float> positiveSum(width);
        for (std::size_t start = 0; start < values.size(); start += width * rowsPerFloatSum) {
            const auto rows = values.subspan(start, std::min(width * rowsPerFloatSum, values.size() - start));
            scan(rows);
            for (std::size_t at = 0; at < rows.size(); at += width)
                kernels::addToColumns(rows.subspan(at, width),
                                      {min.data(), max.data(), sum.data(), positiveSum.data()});
            for (std::size_t channel = 0; channel < width; ++channel) {
                sums[channel] += std::exchange(sum[channel], 0);
                positiveSums[channel] += std::exchange(positiveSum[channel], 0);
            }
        }
        for (std::size_t channel = 0; channel < width; ++channel)
            ranges[channel] = {min[channel], max[channel]};
    }
};

void Accumulator::Podium::add(float magnitude)
{
    second = std::max(second, std::min(first, magnitude));
    first = std::max(first, magnitude);
}

std::uint64_t& Accumulator::counterOf(std::uint16_t leadingBits)
{
    auto& page = m_pages[leadingBits / 128];
    if (!page)
        page = std::make_unique<Page>();
    return (*page)[leadingBits % 128];
}

std::uint64_t Accumulator::takeCounts(const Observation& observation)
{
    std::uint64_t suspects = 0;
    if (!observation.counters) {
        for (const float value : observation.values) {
            const auto bits = std::uint16_t(std::bit_cast<std::uint32_t>(value) >> 16);
            ++counterOf(bits);
            suspects += isSuspect(bits) ? 1 : 0;
        }
        return suspects;
    }

    const auto takePage = [&](unsigned page) {
        static_assert(countersPerBin == 2);
        const std::span<std::uint32_t, 256> counters(observation.counters + 256 * page, 256);
        std::uint32_t any = 0;
        for (const std::uint32_t counter : counters)
            any |= counter;
        if (any == 0)
            return;
        std::uint64_t* totals = &counterOf(page * 128);
        for (unsigned bin = 0; bin < 128; ++bin)
            totals[bin] += counters[2 * bin] + counters[2 * bin + 1];
        if (page * 128 % signBit >= hugeBits)
            for (unsigned bin = 0; bin < 128; ++bin)
                suspects += isSuspect(page * 128 + bin) ? counters[2 * bin] + counters[2 * bin + 1] : 0;
        std::ranges::fill(counters, 0);
    };
    for (const unsigned sign : {0U, signBit / 128}) {
        takePage(sign);
        for (unsigned power = observation.leastBits >> 23; power <= observation.greatestBits >> 23; ++power)
            takePage(sign + power);
    }
    return suspects;
}

void Accumulator::takeChannels(const Observation& observation)
{
    const std::size_t count = observation.ranges.size();
    if (m_observations == 0) {
        m_channels.ranges.assign(count, nothing);
        m_channels.runnersUp.resize(count);
        m_channels.sums.resize(count);
        m_positiveSums.resize(count);
    }
    if (count == 0 || count != m_channels.size()) {
        m_channels = {};
        m_positiveSums.clear();
        return;
    }
    m_channels.axis = *m_axis;
    m_channels.count += observation.values.size() / count;
    for (std::size_t channel = 0; channel < count; ++channel) {
        m_channels.widen(channel, observation.ranges[channel]);
        m_channels.sums[channel] += ExactSum::of(observation.sums[channel]);
        m_positiveSums[channel] += ExactSum::of(observation.positiveSums[channel]);
    }
}

std::uint64_t Accumulator::add(std::span<const float> values, std::span<const std::int64_t> shape)
{
    if (values.empty())
        return 0;
    const Observation observation(values, shape, m_axis);
    const std::scoped_lock lock(m_mutex);
    takeChannels(observation);
    ++m_observations;
    if (observation.bounds.min <= observation.bounds.max) {
        m_bounds = m_bounds.value_or(nothing).united(observation.bounds);
        m_magnitudes.add(observation.bounds.magnitude());
        m_maxima.add(observation.bounds.max);
    }
    return takeCounts(observation);
}

std::uint64_t Accumulator::add(const Tensor& tensor)
{
    if (tensor.type() == DataType::Float32)
        return add(tensor.elements<float>(), tensor.shape());
    return add(tensor.toFloats(), tensor.shape());
}

TensorStatistics Accumulator::statistics() const
{
    const std::scoped_lock lock(m_mutex);
    // Adding zero turns -0 into +0: which of them is the least depends on the order of the values.
    const auto plain = [](Range range) {
        return range.min <= range.max ? Range{range.min + 0, range.max + 0} : Range();
    };
    Histogram::Counts counts{.bounds = plain(m_bounds.value_or(nothing))};
    const auto append = [&](int sign, unsigned magnitude, std::uint64_t count) {
        const auto key = std::int16_t(sign * int(magnitude));
        if (count == 0)
            return;
        if (magnitude > infinityBits) {
            counts.nans += count;
        } else if (magnitude >= hugeBits) {
            (sign < 0 ? counts.hugeNegatives : counts.hugePositives) += count;
        } else if (!counts.keys.empty() && counts.keys.back() == key) {
            counts.counts.back() += count;
        } else {
            counts.keys.push_back(key);
            counts.counts.push_back(count);
        }
    };
    for (unsigned power = 256; power-- > 0;)
        if (const auto& page = m_pages[signBit / 128 + power])
            for (unsigned bin = 128; bin-- > 0;)
                append(-1, power * 128 + bin, (*page)[bin]);
    for (unsigned power = 0; power < 256; ++power)
        if (const auto& page = m_pages[power])
            for (unsigned bin = 0; bin < 128; ++bin)
                append(1, power * 128 + bin, (*page)[bin]);

    TensorStatistics result{Histogram(std::move(counts)), m_channels, m_observations, m_magnitudes.second};
    for (Range& range : result.channels.ranges)
        range = plain(range);
    return result;
}

TensorStatistics Accumulator::rectifiedStatistics() const
{
    TensorStatistics result = statistics();
    result.histogram = result.histogram.rectified();
    for (Range& range : result.channels.ranges)
        range = {std::max(0.0F, range.min), std::max(0.0F, range.max)};
    for (Range& range : result.channels.runnersUp)
        range.min = 0;
    const std::scoped_lock lock(m_mutex);
    result.channels.sums = m_positiveSums;
    result.runnerUpMagnitude = m_maxima.second;
    return result;
}

} // namespace qs
