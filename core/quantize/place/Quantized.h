#pragma once

#include "core/graph/model/Model.h"
#include "core/quantize/recipe/Choices.h"

namespace qs {

/// How the plan stores one tensor.
struct TensorSummary {
    DataType type = DataType::Undefined;
    Granularity granularity;
    /// The real values that can be represented; for a weight, those of all its scales.
    Range range;
    /// Of a tensor with one scale.
    float scale = 0;
    std::int32_t zeroPoint = 0;
    /// The tensor whose range this one shares, or its own name. An override of any of them moves them all.
    std::string rangeFrom;
    /// Equalization gave each channel a factor of its own. The range is then that of the values before, and the scale
    /// that of the values after.
    bool rescaled = false;
    /// As Q and DQ take them, with their axis. Undefined for a rescaled tensor under its old name.
    Tensor scales;
    Tensor zeroPoints;
    int axis = 0;
    /// The scales and their axis are those of the weight with its last two axes swapped.
    bool transposed = false;
};

/// A choice that was not honoured, or one that the planner made, with the reason.
struct PlanNote {
    enum class Kind { NotHonoured, Decision };

    Kind kind = Kind::Decision;
    /// Names in the opened file.
    std::vector<std::string> nodes;
    QString text;
};

struct Quantized {
    /// Its weights are converted when first read, so making and diagnosing it is cheap. Nodes carry their origins.
    Model model;
    /// The float model that the scales belong to: the prepared one after equalization.
    Model unquantized;
    /// `model` before it was narrowed to float16, whose layers can be compared. Null if it was not.
    ModelPtr wide;
    /// What each node really got, by its name in the opened file.
    std::map<std::string, Settings> nodes;
    /// By name in the prepared graph.
    std::map<std::string, TensorSummary> tensors;
    std::vector<PlanNote> notes;
    /// The nodes that measuring gave Scheme::wider, by their names in the opened file.
    std::vector<std::string> widened;
    /// False when ranges were made up for want of statistics: good for a diagnosis, never for a file.
    bool calibrated = true;
};

} // namespace qs
