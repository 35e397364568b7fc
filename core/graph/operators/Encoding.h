#pragma once

#include "core/graph/model/GraphIndex.h"

namespace qs {

/// real = (code − zeroPoint) × scale
struct Encoding {
    DataType type = DataType::UInt8;
    float scale = 1;
    std::int32_t zeroPoint = 0;

    /// The real values of the type's least and greatest codes.
    Range range() const;
    /// True if the codes end at or inside `bounds`, so that quantizing also clips to them.
    bool clipsTo(Range bounds) const;
    Tensor scaleTensor() const { return Tensor::fromFloats({}, {scale}); }
    Tensor zeroPointTensor() const { return Tensor::fromIntegers({}, {zeroPoint}, type); }
    bool operator==(const Encoding&) const = default;
};

/// The codes that a range is spread over.
struct Codes {
    DataType type = DataType::UInt8;
    bool symmetric = false;
    bool reduced = false;

    /// ±448 for float8.
    IntegerLimits limits() const;
    /// Holds zero exactly. The scale is finite and positive whatever the range.
    Encoding encode(Range range) const;
    /// The same for many ranges. `zeroPoints` may be empty.
    void encode(std::span<const Range> ranges, std::span<float> scales, std::span<std::int32_t> zeroPoints) const;
    auto operator<=>(const Codes&) const = default;
};

} // namespace qs
