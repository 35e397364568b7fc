#pragma once

#include "core/workspace/project/Analysis.h"

namespace qs {

/// What is known of one tensor of the opened model.
struct TensorFacts {
    /// How the file quantizes it, as the Q, DQ or quantized operator beside it says.
    struct Stored {
        DataType type = DataType::Undefined;
        Tensor scale;
        std::optional<Tensor> zeroPoint;
        std::int64_t axis = 1;
        std::int64_t blockSize = 0;

        /// The real values that can be represented. Absent unless it has one scale and an integer type.
        std::optional<Range> range() const;
    };

    std::string name;
    ValueType type;
    /// A constant's values; for the output of a DQ of a constant, the stored ones.
    std::optional<Tensor> values;
    std::optional<Stored> stored;
    /// How the analysis's plan would store it.
    std::optional<TensorSummary> planned;

    /// One or two short lines: type and shape, then the quantization or a small constant's values.
    QString brief() const;
};

/// `analysis` may be null.
TensorFacts factsOf(const std::string& tensor, const GraphIndex& index, const Analysis* analysis);

} // namespace qs
