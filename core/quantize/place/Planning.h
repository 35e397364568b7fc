#pragma once

#include "core/quantize/place/FloatNodes.h"
#include "core/quantize/place/Memo.h"
#include "core/quantize/place/Quantized.h"
#include "core/quantize/place/Weights.h"
#include "core/quantize/recipe/Recipe.h"
#include "core/quantize/recipe/Scheme.h"
#include "core/run/calibrate/Statistics.h"

namespace qs {

/// The sum of x·xᵀ over the patches x that a layer multiplies by its filters, in the order [input channel, tap].
struct Correlation {
    /// Of one patch.
    std::int64_t length = 0;
    /// One square matrix after another, for each group. Only the lower triangles, by columns, are filled.
    std::vector<float> sums;
    std::int64_t patches = 0;
};

/// By the layer's name.
using Correlations = std::map<std::string, std::shared_ptr<const Correlation>, std::less<>>;

/// What measuring found each channel of a layer's bias to lack, by the layer's name.
using BiasShifts = std::unordered_map<std::string, std::vector<float>>;

/// The share of its magnitude that measuring found a tensor's 8-bit range to be best at.
using RangeShares = std::unordered_map<std::string, float>;

inline Range clipped(Range range, float share)
{
    const float limit = share * range.magnitude();
    return {std::max(range.min, -limit), std::min(range.max, limit)};
}

/// A tensor that equalization multiplied by a factor for each channel.
struct Rescaled {
    /// Its name in the prepared graph.
    std::string original;
    std::vector<float> factors;
    /// The channels are exact. The histogram holds only their ends, as the calibrated one cannot be taken apart.
    TensorStatistics statistics;
    int axis = 1;
};

/// A matrix [inputs, outputs] that was rounded against data.
struct RoundedWeight {
    std::shared_ptr<const WeightGrid> grid;
    Tensor codes;
    /// What the codes stand for, computed when read.
    Tensor values;
};

/// What the steps of making one plan share.
struct Planning {
    using ObservedByName = std::unordered_map<std::string_view, const TensorStatistics*>;
    using StatisticsByName = std::unordered_map<std::string, std::shared_ptr<const TensorStatistics>>;

    const Recipe& recipe;
    const Scheme& scheme;
    /// Null in a preview without data.
    const Statistics* statistics;
    Memo& memo;
    const Task& task;
    /// Tells the model that is planned from others that were made of the same prepared one, in the keys of the memo.
    std::string modelKey;
    /// Of the tensors that a rewrite added. Only their ranges are known.
    StatisticsByName inferred;
    /// Of the layers whose weights are rounded against data.
    Correlations correlations;
    /// By the constant's name, and whether the layer reads it transposed.
    std::map<std::pair<std::string, bool>, RoundedWeight> roundedWeights;
    /// From an embedding table to the weight that is the same table transposed.
    std::map<std::string, std::string> ties;
    RangeShares rangeShares;
    BiasShifts biasShifts;
    /// Deferred tensors that are worth computing on all cores, with progress.
    std::vector<Tensor> slowTensors;
    std::unordered_map<std::string, Rescaled> rescaled;
    /// Nodes that equalization added.
    std::set<std::string> floatNodes;
    Quantized result;
    /// Of `statistics`, whose own search is slow for a plan's thousands of questions.
    std::shared_ptr<const ObservedByName> observedByName = indexOf(statistics, memo);
    /// Null where it was not worth finding out.
    std::shared_ptr<const FloatNodes> mustStayFloat;

    static std::shared_ptr<const ObservedByName> indexOf(const Statistics* statistics, Memo& memo);

    /// For a trial whose notes and results are not wanted.
    Planning scratch() const
    {
        return {.recipe = recipe,
                .scheme = scheme,
                .statistics = statistics,
                .memo = memo,
                .task = task,
                .modelKey = modelKey,
                .inferred = inferred,
                .mustStayFloat = mustStayFloat};
    }

    bool uses(Recovery recovery) const;

    const TensorStatistics* observed(const std::string& tensor) const;
    /// False for a tensor of which only the range is known: a rescaled or inferred one, or one whose range was
    /// imported.
    bool hasHistogram(const std::string& tensor) const;
    /// The recipe's choices for a tensor; empty ones if it has none.
    const TensorChoices& choicesOf(const std::string& tensor) const;

    /// Nodes that get the same text share one note.
    void note(PlanNote::Kind kind, const Node& node, const QString& text);
};

/// The name that a recipe knows the node by.
const std::string& recipeName(const Node& node);

} // namespace qs
