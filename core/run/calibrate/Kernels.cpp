// Highway includes this file once for each instruction set.
#include "core/run/calibrate/Kernels.h"

#include "core/run/calibrate/Histogram.h"

#include <bit>
#include <cstring>

// Each further set costs compile time, and these gain nothing over their predecessors here.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/run/calibrate/Kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace qs::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

Summary summarizeVectors(const float* values, std::size_t count)
{
    const hn::ScalableTag<float> floats;
    const hn::RebindToUnsigned<decltype(floats)> words;
    const auto huge = hn::Set(floats, hugeMagnitude);
    const auto zero = hn::Zero(floats);
    const auto one = hn::Set(words, 1);
    const auto highest = hn::Set(floats, infinity);
    const auto lowest = hn::Neg(highest);
    auto min = highest;
    auto max = lowest;
    auto sum = zero;
    auto positiveSum = zero;
    auto leastBits = hn::Set(words, UINT32_MAX);
    auto greatestBits = hn::Zero(words);

    const std::size_t lanes = hn::Lanes(floats);
    for (std::size_t at = 0; at < count; at += lanes) {
        const bool whole = at + lanes <= count;
        const auto value = whole ? hn::LoadU(floats, values + at) : hn::LoadN(floats, values + at, count - at);
        const auto magnitude = hn::Abs(value);
        auto regular = hn::Lt(magnitude, huge);
        if (HWY_UNLIKELY(!whole))
            regular = hn::And(regular, hn::FirstN(floats, count - at));
        const auto term = hn::IfThenElseZero(regular, value);
        min = hn::Min(min, hn::IfThenElse(regular, value, highest));
        max = hn::Max(max, hn::IfThenElse(regular, value, lowest));
        sum = hn::Add(sum, term);
        positiveSum = hn::Add(positiveSum, hn::Max(term, zero));
        // Zero less one wraps around, and so never is the least.
        leastBits = hn::Min(leastBits, hn::Sub(hn::BitCast(words, magnitude), one));
        greatestBits = hn::Max(greatestBits, hn::BitCast(words, magnitude));
    }
    return {hn::ReduceMin(floats, min),         hn::ReduceMax(floats, max),      hn::ReduceSum(floats, sum),
            hn::ReduceSum(floats, positiveSum), hn::ReduceMin(words, leastBits), hn::ReduceMax(words, greatestBits)};
}

template <typename Tag>
HWY_INLINE void addVectorToColumns(Tag floats, const float* row, const Columns& columns, std::size_t at)
{
    const auto value = hn::LoadU(floats, row + at);
    const auto regular = hn::Lt(hn::Abs(value), hn::Set(floats, hugeMagnitude));
    const auto term = hn::IfThenElseZero(regular, value);
    const auto min = hn::LoadU(floats, columns.min + at);
    const auto max = hn::LoadU(floats, columns.max + at);
    hn::StoreU(hn::Min(min, hn::IfThenElse(regular, value, min)), floats, columns.min + at);
    hn::StoreU(hn::Max(max, hn::IfThenElse(regular, value, max)), floats, columns.max + at);
    hn::StoreU(hn::Add(hn::LoadU(floats, columns.sum + at), term), floats, columns.sum + at);
    hn::StoreU(hn::Add(hn::LoadU(floats, columns.positiveSum + at), hn::Max(term, hn::Zero(floats))), floats,
               columns.positiveSum + at);
}

void addVectorsToColumns(const float* row, std::size_t count, Columns columns)
{
    const hn::ScalableTag<float> floats;
    std::size_t at = 0;
    for (; at + hn::Lanes(floats) <= count; at += hn::Lanes(floats))
        addVectorToColumns(floats, row, columns, at);
    for (; at < count; ++at)
        addVectorToColumns(hn::CappedTag<float, 1>(), row, columns, at);
}

} // namespace
} // namespace qs::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace qs::kernels {

HWY_EXPORT(summarizeVectors);
HWY_EXPORT(addVectorsToColumns);

Summary summarize(std::span<const float> values)
{
    return HWY_DYNAMIC_DISPATCH(summarizeVectors)(values.data(), values.size());
}

void addToColumns(std::span<const float> row, const Columns& columns)
{
    HWY_DYNAMIC_DISPATCH(addVectorsToColumns)(row.data(), row.size(), columns);
}

// No instruction set scatters increments faster than plain loads and stores do.
void countLeadingBits(std::span<const float> values, std::uint32_t* counters)
{
    const auto counterOf = [&](std::size_t at) {
        constexpr std::size_t leadingHalf = std::endian::native == std::endian::little ? 2 : 0;
        std::uint16_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const std::byte*>(&values[at]) + leadingHalf, sizeof bits);
        return counters + countersPerBin * bits;
    };
    std::size_t at = 0;
    for (; at + 8 <= values.size(); at += 8) {
        HWY_UNROLL(8)
        for (std::size_t lane = 0; lane < 8; ++lane)
            ++counterOf(at + lane)[lane % countersPerBin];
    }
    for (; at < values.size(); ++at)
        ++*counterOf(at);
}

} // namespace qs::kernels
#endif
