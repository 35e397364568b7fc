#pragma once

#include "core/graph/operators/Encoding.h"

namespace qs {

/// The constant parameters of a Q or DQ as the file has them: one Encoding, or one for each channel or block.
struct StoredEncoding {
    Tensor scale;
    /// Zeros when the node leaves it out.
    Tensor zero;
    std::int64_t axis = 1;
    std::int64_t blockSize = 0;

    DataType type() const { return zero.type(); }
    bool isSingle() const { return scale.size() == 1; }
    /// For isSingle().
    Encoding single() const;
    /// Both are single, and the same.
    bool equals(const StoredEncoding& other) const;

    std::vector<float> decode(const Tensor& codes) const;
    Tensor encode(const Tensor& real) const;
};

} // namespace qs
