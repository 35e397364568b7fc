#include "core/run/calibrate/Histogram.h"

#include "core/run/calibrate/Accumulator.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace qs {
namespace {

float magnitudeAt(int key)
{
    return std::bit_cast<float>(std::uint32_t(key) << 16);
}

} // namespace

Histogram Histogram::of(std::span<const float> values)
{
    Accumulator accumulator;
    accumulator.add(values, {});
    return accumulator.statistics().histogram;
}

Histogram Histogram::of(const Tensor& tensor)
{
    Accumulator accumulator;
    accumulator.add(tensor);
    return accumulator.statistics().histogram;
}

void Histogram::merge(const Histogram& other)
{
    const Counts& left = m_counts;
    const Counts& right = other.m_counts;
    Counts sum{.bounds = empty()         ? right.bounds
                         : other.empty() ? left.bounds
                                         : left.bounds.united(right.bounds),
               .nans = left.nans + right.nans,
               .hugeNegatives = left.hugeNegatives + right.hugeNegatives,
               .hugePositives = left.hugePositives + right.hugePositives};
    const auto keyAt = [](const Counts& counts, std::size_t at) {
        return at < counts.keys.size() ? counts.keys[at] : INT16_MAX + 1;
    };
    for (std::size_t atLeft = 0, atRight = 0; atLeft < left.keys.size() || atRight < right.keys.size();) {
        const int key = std::min(keyAt(left, atLeft), keyAt(right, atRight));
        sum.keys.push_back(std::int16_t(key));
        sum.counts.push_back((keyAt(left, atLeft) == key ? left.counts[atLeft++] : 0) +
                             (keyAt(right, atRight) == key ? right.counts[atRight++] : 0));
    }
    m_counts = std::move(sum);
}

Histogram Histogram::rectified() const
{
    const auto positives = std::ranges::upper_bound(m_counts.keys, 0) - m_counts.keys.begin();
    const std::uint64_t zeros =
        std::reduce(m_counts.counts.begin(), m_counts.counts.begin() + positives, m_counts.hugeNegatives);
    Counts result{.bounds = {zeros > 0 ? 0 : bounds().min, std::max(0.0F, bounds().max)},
                  .nans = m_counts.nans,
                  .hugePositives = m_counts.hugePositives};
    if (zeros > 0) {
        result.keys.push_back(0);
        result.counts.push_back(zeros);
    }
    result.keys.insert(result.keys.end(), m_counts.keys.begin() + positives, m_counts.keys.end());
    result.counts.insert(result.counts.end(), m_counts.counts.begin() + positives, m_counts.counts.end());
    return Histogram(std::move(result));
}

Histogram Histogram::scaled(float factor) const
{
    const auto limited = [](double value) {
        const double limit = std::nextafter(hugeMagnitude, 0.0F);
        return float(std::clamp(value, -limit, limit));
    };
    Counts result = m_counts;
    result.keys.clear();
    result.counts.clear();
    result.bounds = {limited(double(bounds().min) * factor), limited(double(bounds().max) * factor)};
    std::vector<Bin> source = bins();
    if (factor < 0) {
        std::ranges::reverse(source);
        std::swap(result.bounds.min, result.bounds.max);
        std::swap(result.hugeNegatives, result.hugePositives);
    }
    for (const Bin& bin : source) {
        const float value = limited(bin.middle() * factor);
        const int magnitude = int(std::bit_cast<std::uint32_t>(std::abs(value)) >> 16);
        const auto key = std::int16_t(value < 0 ? -magnitude : magnitude);
        if (result.keys.empty() || result.keys.back() != key) {
            result.keys.push_back(key);
            result.counts.push_back(0);
        }
        result.counts.back() += bin.count;
    }
    return Histogram(std::move(result));
}

std::uint64_t Histogram::count() const
{
    return std::reduce(m_counts.counts.begin(), m_counts.counts.end());
}

std::vector<Histogram::Bin> Histogram::bins() const
{
    std::vector<Bin> result;
    result.reserve(m_counts.keys.size());
    const auto cut = [limits = bounds()](float value) { return std::clamp(value, limits.min, limits.max); };
    for (std::size_t index = 0; index < m_counts.keys.size(); ++index) {
        const int key = m_counts.keys[index];
        const float inner = magnitudeAt(std::abs(key));
        const float outer = key == 0 ? 0 : magnitudeAt(std::abs(key) + 1);
        result.push_back({cut(key < 0 ? -outer : inner), cut(key < 0 ? -inner : outer), m_counts.counts[index]});
    }
    return result;
}

std::vector<double> Histogram::resampled(Range range, int binCount) const
{
    std::vector<double> result(binCount);
    if (!(range.width() > 0))
        return result;
    const auto positionOf = [&](double value) {
        return (value - range.min) / (double(range.max) - range.min) * binCount;
    };
    for (const Bin& bin : bins()) {
        if (bin.high < range.min || bin.low > range.max)
            continue;
        const double from = positionOf(bin.low);
        const double to = positionOf(bin.high);
        if (!(to > from)) {
            result[std::min(int(from), binCount - 1)] += double(bin.count);
            continue;
        }
        for (int index = int(std::max(from, 0.0)); index < binCount && index < to; ++index)
            result[index] +=
                double(bin.count) * (std::min(to, index + 1.0) - std::max(from, double(index))) / (to - from);
    }
    return result;
}

float Histogram::quantile(double share) const
{
    double remaining = std::clamp(share, 0.0, 1.0) * double(count());
    for (const Bin& bin : bins()) {
        if (remaining <= double(bin.count))
            return float(std::lerp(double(bin.low), double(bin.high), remaining / double(bin.count)));
        remaining -= double(bin.count);
    }
    return bounds().max;
}

} // namespace qs
