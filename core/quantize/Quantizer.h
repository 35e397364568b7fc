#pragma once

#include "core/prepare/Prepare.h"
#include "core/quantize/Recipe.h"
#include "core/quantize/Scheme.h"

namespace qs {

class Dataset;
struct Statistics;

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
    /// What each node really got, by its name in the opened file.
    std::map<std::string, Settings> nodes;
    /// By name in the prepared graph.
    std::map<std::string, TensorSummary> tensors;
    std::vector<PlanNote> notes;
    /// False when ranges were made up for want of statistics: good for a diagnosis, never for a file.
    bool calibrated = true;
};

/// What the user would get for a node, before the planner weighs its neighbours.
Settings settingsFor(const Recipe& recipe, const Scheme& scheme, const std::string& nodeName, std::string_view op);

/// Plans and emits for one prepared model. It caches ranges and weight scales, so an edited recipe costs
/// milliseconds. Copies share the caches, and any thread may call it.
class Quantizer {
public:
    /// `statistics` may be null, for previews and for the formats that need no data.
    Quantizer(ModelPtr prepared, std::shared_ptr<const Statistics> statistics);

    /// Whether the recipe quantizes any activation ahead of time.
    bool needsStatistics(const Recipe& recipe, const Scheme& scheme) const;

    /// The graph and the scales of the result, without the recovery that needs to run the model.
    Quantized preview(const Recipe& recipe, const Scheme& scheme, const Task& task = {}) const;

    /// The result to export. `data` may be null; weight rounding needs it. Throws an Error if statistics are missing.
    Quantized quantize(const Recipe& recipe, const Scheme& scheme, const Dataset* data, const Task& task = {}) const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace qs
