#include "core/run/calibrate/Ranges.h"

#include "core/run/runtime/ErrorSums.h"

#include <cmath>

namespace qs {
namespace {

/// Softmax gives a masked score e^-10 of the weight of the lowest real one.
constexpr float maskMargin = 10;
/// For a tensor that is nothing but a mask, and must outweigh scores that it knows nothing of.
constexpr float plainMask = -10000;

/// How many of the lowest bins hold a finite mask. Large models have true outliers in the thousands, but only a few.
std::size_t maskBins(const Histogram& histogram)
{
    if (histogram.bounds().min > -900)
        return 0;
    const auto bins = histogram.bins();
    const auto total = double(histogram.count());
    double below = 0;
    std::size_t found = 0;
    for (std::size_t index = 0; index + 1 < bins.size() && bins[index].high < -900; ++index) {
        below += double(bins[index].count);
        const float others = std::max(-bins[index + 1].low, histogram.bounds().max);
        if (-bins[index].high > 16 * others && (bins[index].high < -9000 || below > total / 100))
            found = index + 1;
    }
    return found;
}

Histogram withoutMask(const Histogram& histogram)
{
    const auto masked = std::ptrdiff_t(maskBins(histogram));
    Histogram::Counts counts = histogram.counts();
    if (masked > 0) {
        counts.bounds.min = histogram.bins()[masked].low;
        counts.keys.erase(counts.keys.begin(), counts.keys.begin() + masked);
        counts.counts.erase(counts.counts.begin(), counts.counts.begin() + masked);
    }
    return Histogram(std::move(counts));
}

Range withZero(Range range)
{
    return range.united({0, 0});
}

Range within(Range range, Range limits)
{
    return {std::max(range.min, limits.min), std::min(range.max, limits.max)};
}

/// Prices any range in logarithmic time, from running sums over the bins.
class ErrorModel {
public:
    explicit ErrorModel(const Histogram& histogram) : m_total(std::max(double(histogram.count()), 1.0))
    {
        const auto bins = histogram.bins();
        for (const auto& bin : std::views::reverse(bins))
            if (bin.middle() < 0)
                m_negative.append(-bin.middle(), double(bin.count));
        for (const auto& bin : bins)
            if (bin.middle() > 0)
                m_positive.append(bin.middle(), double(bin.count));
    }

    RangeError at(Range range, Grid grid) const
    {
        const Range covered = grid.covering(range);
        RangeError error;
        m_negative.addError(-covered.min, grid.step(range), error);
        m_positive.addError(covered.max, grid.step(range), error);
        return {error.signal / m_total, error.rounding / m_total, error.clipping / m_total,
                error.clippedShare / m_total};
    }

private:
    struct Moments {
        double count = 0;
        double sum = 0;
        double squares = 0;
    };

    /// The values of one sign, by rising magnitude.
    struct Side {
        std::vector<double> magnitudes;
        /// Of all magnitudes before each, and lastly of all.
        std::vector<Moments> before{Moments()};

        void append(double magnitude, double count)
        {
            const Moments last = before.back();
            magnitudes.push_back(magnitude);
            before.push_back(
                {last.count + count, last.sum + count * magnitude, last.squares + count * magnitude * magnitude});
        }

        const Moments& upTo(double magnitude) const
        {
            return before[std::ranges::upper_bound(magnitudes, magnitude) - magnitudes.begin()];
        }

        void addError(double limit, double step, RangeError& error) const
        {
            const Moments& all = before.back();
            const Moments& kept = upTo(limit);
            // These round to zero, so their error is the value itself.
            const Moments& small = upTo(std::min(limit, step / 2));
            const double clipped = all.count - kept.count;
            error.signal += all.squares;
            error.rounding += small.squares + (kept.count - small.count) * step * step / 12;
            error.clipping +=
                std::max(0.0, all.squares - kept.squares - 2 * limit * (all.sum - kept.sum) + limit * limit * clipped);
            error.clippedShare += clipped;
        }
    };

    double m_total;
    Side m_negative;
    Side m_positive;
};

/// Minimizes rounding + clippingWeight × clipping, moving one end at a time.
Range leastErrorRange(const ErrorModel& model, Range full, Grid grid, double clippingWeight)
{
    constexpr int stepsPerOctave = 32;
    constexpr int octaves = 24;
    Range best = full;
    double leastCost = model.at(best, grid).rounding;
    const auto shrink = [&](float extent, const auto& rangeFor) {
        for (int step = 0; extent != 0 && step < stepsPerOctave * octaves; ++step) {
            const Range candidate = rangeFor(extent * std::exp2(-float(step) / stepsPerOctave));
            const RangeError error = model.at(candidate, grid);
            if (clippingWeight * error.clipping > leastCost)
                break;
            if (const double cost = error.rounding + clippingWeight * error.clipping; cost < leastCost) {
                leastCost = cost;
                best = candidate;
            }
        }
    };
    shrink(full.magnitude(), [&](float limit) { return within({-limit, limit}, full); });
    for (int round = 0; !grid.symmetric && round < 2; ++round) {
        shrink(full.min, [&](float min) { return Range{min, best.max}; });
        shrink(full.max, [&](float max) { return Range{best.min, max}; });
    }
    return best;
}

/// Least squares alone clips too eagerly: the rare large values are the detections and the winning classes, and unseen
/// inputs reach further than the samples did. So clipping is priced higher, and a small gain is not worth any.
Range automaticRange(const Histogram& histogram, Range full, Grid grid)
{
    constexpr double clippingWeight = 32;
    constexpr double worthwhileGain = 1.1;
    const ErrorModel model(histogram);
    const Range range = leastErrorRange(model, full, grid, clippingWeight);
    const RangeError error = model.at(range, grid);
    return model.at(full, grid).rounding > worthwhileGain * (error.rounding + error.clipping) ? range : full;
}

Range percentileRange(const Histogram& histogram, Grid grid, double percentile)
{
    const double outside = 1 - std::clamp(percentile, 0.0, 100.0) / 100;
    if (!grid.symmetric)
        return withZero({histogram.quantile(outside / 2), histogram.quantile(1 - outside / 2)});
    Histogram magnitudes = histogram.rectified();
    magnitudes.merge(histogram.scaled(-1).rectified());
    // Every value is there twice, once as a zero.
    const float limit = magnitudes.quantile(1 - outside / 2);
    return within({-limit, limit}, withZero(histogram.bounds()));
}

/// The limit on magnitudes whose quantized distribution is nearest to the real one, by Kullback-Leibler divergence.
Range entropyRange(const Histogram& histogram, Range full, Grid grid)
{
    constexpr int binCount = 2048;
    constexpr int stride = 8;
    const bool oneSided = !grid.symmetric && (full.min == 0 || full.max == 0);
    const int levels = 1 << std::clamp(oneSided ? grid.bits : grid.bits - 1, 1, 16);
    if (2 * levels > binCount)
        return full;

    // Zeros are exact on any grid, and their spike would drown all else.
    Histogram::Counts counts = histogram.counts();
    if (const auto zero = std::ranges::find(counts.keys, 0); zero != counts.keys.end())
        counts.counts[zero - counts.keys.begin()] = 0;
    const float extent = full.magnitude();
    const auto signedBins = Histogram(std::move(counts)).resampled({-extent, extent}, 2 * binCount);

    const auto timesLog = [](double count) { return count > 0 ? count * std::log(count) : 0; };
    std::vector<double> mass{0};
    std::vector<double> massTimesLog{0};
    std::vector<int> occupied{0};
    for (int bin = 0; bin < binCount; ++bin) {
        const double count = signedBins[binCount + bin] + signedBins[binCount - 1 - bin];
        mass.push_back(mass.back() + count);
        massTimesLog.push_back(massTimesLog.back() + timesLog(count));
        occupied.push_back(occupied.back() + (count > 0 ? 1 : 0));
    }

    // P is the kept bins with the clipped values in the last; Q spreads each level evenly over its occupied bins.
    const auto divergence = [&](int kept) {
        constexpr double smoothing = 1e-4;
        const double clipped = mass.back() - mass[kept];
        const double last = mass[kept] - mass[kept - 1];
        double sum = massTimesLog[kept - 1] + timesLog(last + clipped);
        for (int level = 0; level < levels; ++level) {
            const int from = level * kept / levels;
            const int to = (level + 1) * kept / levels;
            const double inside = mass[to] - mass[from];
            const double weight = inside + (to == kept ? clipped : 0);
            if (weight > 0)
                sum -= weight * std::log(std::max(inside, smoothing) / std::max(occupied[to] - occupied[from], 1));
        }
        return sum / mass.back() + std::log(mass[kept] / mass.back());
    };

    int best = binCount;
    double least = divergence(best);
    // With most of the values clipped, P and Q agree only because nothing is left of either.
    for (int kept = binCount - stride; kept >= std::max(levels, 32) && mass[kept] > 0.9 * mass.back(); kept -= stride)
        if (const double candidate = divergence(kept); candidate < least) {
            least = candidate;
            best = kept;
        }
    const float limit = extent * float(best) / binCount;
    return within({-limit, limit}, full);
}

Range rangeOfValues(const Histogram& histogram, Method method, Grid grid, double percentile)
{
    const Range full = withZero(histogram.bounds());
    if (full.width() == 0)
        return full;
    switch (method) {
    case Method::MinMax: break;
    case Method::Percentile: return percentileRange(histogram, grid, percentile);
    case Method::Entropy: return entropyRange(histogram, full, grid);
    case Method::Mse: return leastErrorRange(ErrorModel(histogram), full, grid, 1);
    case Method::Auto: return automaticRange(histogram, full, grid);
    }
    return full;
}

} // namespace

Range Grid::covering(Range range) const
{
    const Range held = withZero(range);
    return symmetric ? Range{-held.magnitude(), held.magnitude()} : held;
}

double Grid::step(Range range) const
{
    const Range covered = covering(range);
    return (double(covered.max) - covered.min) / (std::exp2(bits) - (symmetric ? 2 : 1));
}

bool hasMask(const Histogram& histogram)
{
    return histogram.counts().hugeNegatives > 0 || maskBins(histogram) > 0;
}

Range chooseRange(const Histogram& histogram, Method method, Grid grid, double percentile)
{
    if (!hasMask(histogram))
        return rangeOfValues(histogram, method, grid, percentile);
    const Histogram values = method == Method::MinMax ? histogram : withoutMask(histogram);
    Range range = rangeOfValues(values, method, grid, percentile);
    if (values.bounds() == Range())
        range.min = std::max(plainMask, histogram.bounds().min < 0 ? histogram.bounds().min : plainMask);
    else if (maskBins(values) == 0)
        range.min = std::min(range.min, values.bounds().min - maskMargin);
    return range;
}

double RangeError::sqnr() const
{
    return decibels(signal, rounding + clipping);
}

RangeError estimateError(const Histogram& histogram, Range range, Grid grid)
{
    return ErrorModel(withoutMask(histogram)).at(range, grid);
}

} // namespace qs
