#pragma once

#include "core/graph/operators/QuantizationParameters.h"
#include "core/workspace/project/Analysis.h"

namespace qs {

/// What is known of one tensor of the opened model.
struct TensorFacts {
    std::string name;
    ValueType type;
    /// A constant's values; for the output of a DQ of a constant, the stored ones.
    std::optional<Tensor> values;
    /// How the file quantizes it.
    std::optional<QuantizationParameters> stored;
    /// How the analysis's plan would store it.
    std::optional<TensorSummary> planned;

    /// One or two short lines: type and shape, then the quantization or a small constant's values.
    QString brief() const;
};

/// `analysis` may be null.
TensorFacts factsOf(const std::string& tensor, const GraphIndex& index, const Analysis* analysis);

} // namespace qs
