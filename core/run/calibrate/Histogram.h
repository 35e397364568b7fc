#pragma once

#include "core/graph/model/Tensor.h"

namespace qs {

/// Counts values by the leading 16 bits of their float32 form: 128 bins to each power of two. It needs no range in
/// advance and never rebins, so merging is exact and the order of the values does not matter.
class Histogram {
public:
    struct Bin {
        /// Cut to bounds(). Both are 0 for the bin of zeros.
        float low = 0;
        float high = 0;
        std::uint64_t count = 0;

        double middle() const { return (double(low) + high) / 2; }
    };

    /// What is stored. Keys rise with the values that they stand for.
    struct Counts {
        std::vector<std::int16_t> keys;
        std::vector<std::uint64_t> counts;
        Range bounds;
        std::uint64_t nans = 0;
        std::uint64_t hugeNegatives = 0;
        std::uint64_t hugePositives = 0;

        bool operator==(const Counts&) const = default;
    };

    Histogram() = default;
    explicit Histogram(Counts counts) : m_counts(std::move(counts)) {}
    static Histogram of(std::span<const float> values);
    static Histogram of(const Tensor& tensor);

    /// Also pools the tensors that share one scale.
    void merge(const Histogram& other);
    /// The histogram of max(value, 0).
    Histogram rectified() const;
    /// The histogram of value × factor, to within a bin.
    Histogram scaled(float factor) const;

    bool empty() const { return m_counts.keys.empty(); }
    /// Of the values in the bins.
    std::uint64_t count() const;
    /// The exact least and greatest of the values in the bins.
    Range bounds() const { return m_counts.bounds; }
    /// Those that are not empty, in rising order.
    std::vector<Bin> bins() const;
    /// The counts in `binCount` equal bins over `range`. Values outside it are left out.
    std::vector<double> resampled(Range range, int binCount) const;
    /// The value that `share` (0 to 1) of all values lie below.
    float quantile(double share) const;

    const Counts& counts() const { return m_counts; }
    bool operator==(const Histogram&) const = default;

private:
    Counts m_counts;
};

} // namespace qs
