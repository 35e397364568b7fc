#pragma once

#include "core/run/data/Labels.h"
#include "core/run/runtime/ErrorSums.h"

namespace qs {

struct OutputComparison {
    std::string name;
    ErrorSums error;
};

/// Shares from 0 to 1.
struct Accuracy {
    double top1 = 0;
    double top5 = 0;
};

/// Of the first output that holds class scores.
struct Classification {
    std::string output;
    /// The share of samples on which both models pick the same class.
    double agreement = 0;
    /// Without labelled samples the accuracies mean nothing.
    std::int64_t labelled = 0;
    Accuracy reference;
    Accuracy candidate;

    /// Of top-1, in percentage points.
    double drop() const { return 100 * (reference.top1 - candidate.top1); }
};

enum class Cause { Saturation, RangeClash, Clipping, UnevenChannels, Outliers, Weights };
std::span<const Spelling<Cause>> spellings(Cause);
QString titleOf(Cause cause);

struct TensorComparison {
    /// In the float model.
    std::string name;
    /// Empty for an input.
    std::string op;
    /// The layer: the nodes between it and the compared tensors before it, by their names in the opened file.
    /// The one that does most of the work comes first.
    std::vector<std::string> nodes;
    /// How the quantized model stores it.
    DataType type = DataType::Undefined;
    /// Against the float model: all the error so far.
    ErrorSums total;
    /// Against the float layer given the very inputs that the quantized one had: the error that this layer adds.
    ErrorSums own;
    std::optional<Cause> cause;
    /// The evidence for the cause, and what helps.
    QString explanation;
};

struct Comparison {
    std::int64_t samples = 0;
    std::vector<OutputComparison> outputs;
    std::optional<Classification> classification;
    /// In the order of the graph. Only compareModels fills it.
    std::vector<TensorComparison> tensors;

    /// Of the worst output, in dB.
    double sqnr() const;
};

struct CompareSettings {
    /// See SessionSettings. True unless the target is this host's CPU: `!scheme.saturates`.
    bool exactIntegers = false;
    /// How many of the samples are also compared tensor by tensor.
    std::size_t tensorSamples = 32;
    /// For compareModels: the file that the float model was prepared from, which then gives the reference outputs.
    ModelPtr original;
};

/// The float model's outputs, computed once, to judge many candidates by. Cheap to copy; any thread may use it.
class Reference {
public:
    Reference(const Model& floatModel, Dataset data, std::optional<Labels> labels = {}, const Task& task = {});

    /// Outputs only.
    Comparison compare(const Model& candidate, const CompareSettings& settings = {}, const Task& task = {}) const;

private:
    struct State;
    std::shared_ptr<const State> m_state;
};

/// Outputs and tensors, in memory that does not grow with the samples. The quantized model may be another tool's.
/// `floatModel` is best the prepared one, whose tensors are those that get quantized.
Comparison compareModels(const Model& floatModel, const Model& quantized, const Dataset& data,
                         const std::optional<Labels>& labels = {}, const CompareSettings& settings = {},
                         const Task& task = {});

/// As `compare --json` prints it.
QJsonObject toJson(const Comparison& comparison);

} // namespace qs
