#include "core/workspace/project/TensorValues.h"

namespace qs {

bool isNumeric(const Tensor& tensor)
{
    using enum DataType;
    return !std::ranges::contains(std::array{Undefined, String, Complex64, Complex128}, tensor.type());
}

ValueStatistics measureValues(const Tensor& tensor, const Task& task)
{
    constexpr double mostBins = 64;
    constexpr std::int64_t checkEvery = 1 << 20;
    ValueStatistics result{.bounds = tensor.bounds()};
    const double least = result.bounds.min;
    const double span = double(result.bounds.max) - least;
    const bool whole = isInteger(tensor.type());
    const double binWidth = whole ? std::ceil((span + 1) / mostBins) : span > 0 ? span / mostBins : 1;
    const double binCount = whole ? std::ceil((span + 1) / binWidth) : mostBins;
    result.bins.resize(std::isfinite(binCount) ? std::size_t(binCount) : 1);

    // Sums are taken about the middle, so that a large offset does not swallow a small deviation.
    const double middle = least + span / 2;
    double sum = 0;
    double squares = 0;
    const std::int64_t size = tensor.size();
    for (std::int64_t index = 0; index < size; ++index) {
        if (index % checkEvery == 0)
            task.throwIfStopped();
        const double value = tensor.at(index);
        if (!std::isfinite(value)) {
            ++result.nonFinite;
            continue;
        }
        result.zeros += value == 0;
        sum += value - middle;
        squares += (value - middle) * (value - middle);
        const double bin = std::fmin(std::fmax((value - least) / binWidth, 0), double(result.bins.size() - 1));
        ++result.bins[std::size_t(bin)];
    }
    if (const auto count = double(size - result.nonFinite); count > 0) {
        result.mean = middle + sum / count;
        result.deviation = std::sqrt(std::max(0.0, squares / count - (sum / count) * (sum / count)));
    }
    return result;
}

} // namespace qs
