#pragma once

#include "core/run/metrics/Classification.h"
#include "core/run/runtime/ErrorSums.h"
#include "core/run/scoring/Scoring.h"

namespace qs {

struct OutputComparison {
    std::string name;
    ErrorSums error;
};

/// In dB.
double worstSqnr(std::span<const OutputComparison> outputs);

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
    /// The nodes that read it, by the same names.
    std::vector<std::string> readers;
    /// How the quantized model stores it.
    DataType type = DataType::Undefined;
    /// Against the float model: all the error so far.
    ErrorSums total;
    /// Against the float layer given the very inputs that the quantized one had: the error that this layer adds.
    ErrorSums own;
    /// The share of the error at the outputs that this layer causes, from 0 to 1.
    double blame = 0;
    std::optional<Cause> cause;
    /// The evidence for the cause, and what helps.
    QString explanation;
};

struct Comparison : Scores {
    std::int64_t samples = 0;
    /// As the Scoring has them.
    TaskKind task = TaskKind::Signal;
    QString head;
    QString description;
    /// Those that count.
    std::vector<OutputComparison> outputs;
    /// Those whose lengths differ between the models, as lists of detections do. They are not among `outputs`, which
    /// may then be empty.
    std::vector<std::string> unequalOutputs;
    std::optional<Classification> classification;
    /// In the order of the graph. Only compareModels fills it.
    std::vector<TensorComparison> tensors;

    /// Of the worst output, in dB. It means nothing without `outputs`.
    double sqnr() const { return worstSqnr(outputs); }
};

struct CompareSettings {
    /// See SessionSettings. True unless the target is this host's CPU: `!scheme.saturates`.
    bool exactIntegers = false;
    /// How many of the samples are also compared tensor by tensor.
    std::size_t tensorSamples = 32;
    /// For compareModels: the file that the float model was prepared from, which then gives the reference outputs.
    ModelPtr original;
    /// For compareModels: what stands for the quantized model when layers are compared, if it is another.
    ModelPtr layered;
    /// Off for the steps of a search, which go by the distance and need not wait for the user's metric command.
    bool runsCommand = true;
    /// What computes the candidate's outputs. Its layers are always compared in the built-in runtime.
    ExternalRuntimePtr runtime;
};

/// The float model's outputs, computed once, to judge many candidates by. It keeps up to 512 MB of them, and
/// computes the rest each time. Cheap to copy; any thread may use it.
class Reference {
public:
    /// Warns if float scores near nothing.
    Reference(const Model& floatModel, const Dataset& data, const Scoring& scoring, const Task& task = {});
    /// Guesses the task.
    Reference(const Model& floatModel, const Dataset& data, const std::optional<Labels>& labels = {},
              const Task& task = {});

    bool floatScoresNothing() const;

    /// Outputs only.
    Comparison compare(const Model& candidate, const CompareSettings& settings = {}, const Task& task = {}) const;

private:
    struct State;
    std::shared_ptr<const State> m_state;
};

/// Outputs and tensors, in memory that does not grow with the samples. The quantized model may be another tool's.
/// `floatModel` is best the prepared one, whose tensors are those that get quantized.
Comparison compareModels(const Model& floatModel, const Model& quantized, const Dataset& data, const Scoring& scoring,
                         const CompareSettings& settings = {}, const Task& task = {});
/// Guesses the task.
Comparison compareModels(const Model& floatModel, const Model& quantized, const Dataset& data,
                         const std::optional<Labels>& labels = {}, const CompareSettings& settings = {},
                         const Task& task = {});

/// As `compare --json` prints it.
QJsonObject toJson(const Comparison& comparison);

} // namespace qs
