#pragma once

#include "core/run/calibrate/Statistics.h"

#include <array>
#include <mutex>

namespace qs {

/// Gathers the statistics of one tensor. Several threads may add to it at once, in any order, with the same result.
class Accumulator {
public:
    explicit Accumulator(std::optional<int> channelAxis = {}) : m_axis(channelAxis) {}

    /// One observation. Returns how many of its values are NaN or huge and positive, which no mask explains.
    std::uint64_t add(std::span<const float> values, std::span<const std::int64_t> shape);
    std::uint64_t add(const Tensor& tensor);

    TensorStatistics statistics() const;
    /// Those of a Relu of the tensor, which therefore need not be observed.
    TensorStatistics rectifiedStatistics() const;

private:
    struct Observation;
    /// The bins of one sign and one power of two.
    using Page = std::array<std::uint64_t, 128>;

    /// The two largest of some magnitudes.
    struct Podium {
        float first = 0;
        float second = 0;

        void add(float magnitude);
    };

    std::uint64_t& counterOf(std::uint16_t leadingBits);
    std::uint64_t takeCounts(const Observation& observation);
    void takeChannels(const Observation& observation);

    std::optional<int> m_axis;
    mutable std::mutex m_mutex;
    std::array<std::unique_ptr<Page>, 512> m_pages;
    std::optional<Range> m_bounds;
    std::uint64_t m_observations = 0;
    Podium m_magnitudes;
    Podium m_maxima;
    ChannelStatistics m_channels;
    std::vector<ExactSum> m_positiveSums;
};

} // namespace qs
