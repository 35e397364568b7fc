#pragma once

#include <cstdint>
#include <limits>
#include <span>

/// The loops that see every value, in the widest vector instructions that the CPU has.
namespace qs::kernels {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// The floats leave out NaNs and huge values.
struct Summary {
    float min = infinity;
    float max = -infinity;
    float sum = 0;
    float positiveSum = 0;
    /// The bits of the least magnitude above zero, less one, and of the greatest: they bound the bins in use.
    std::uint32_t leastBits = UINT32_MAX;
    std::uint32_t greatestBits = 0;
};

Summary summarize(std::span<const float> values);

/// Arrays as long as a row.
struct Columns {
    float* min = nullptr;
    float* max = nullptr;
    float* sum = nullptr;
    float* positiveSum = nullptr;
};

/// Takes each value of the row into its own column, leaving out NaNs and huge values.
void addToColumns(std::span<const float> row, const Columns& columns);

/// Neighbours are often in one bin, and one counter would make each wait for the one before.
inline constexpr std::size_t countersPerBin = 2;

/// Adds one to one of the counters of each value's leading 16 bits.
void countLeadingBits(std::span<const float> values, std::uint32_t* counters);

} // namespace qs::kernels
