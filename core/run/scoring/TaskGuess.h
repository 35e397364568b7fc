#pragma once

#include "core/run/data/Labels.h"
#include "core/run/metrics/ScoringOptions.h"

namespace qs {

/// What a model's outputs look like on real data.
struct ExampleOutputs {
    /// Those that count and are numbers, in the model's order.
    std::vector<std::string> names;
    Feed values;
    /// Absent unless the model takes an image.
    std::optional<QSize> imageSize;
    /// Absent unless it takes tokens.
    std::optional<TokenPorts> tokens;
    bool isDecoder = false;

    /// Runs the model, unless it declares that each output is one row of a fixed length: the values are zeros then.
    static ExampleOutputs of(const Model& model, const std::vector<std::string>& counted, const Sample& first,
                             const Dataset& data, const Task& task);

    /// The output that a task scores. Absent if none has a shape for it.
    std::optional<std::string> classScores() const;
    std::optional<std::string> mask() const;
    std::optional<std::string> embedding() const;
    std::optional<std::string> tokenScores() const;
    /// "boxes [1,100,4], scores [1,100]"
    QString text() const;
};

/// From the outputs alone, or with the knowledge that there is a class for each sample.
TaskKind guessTask(const ExampleOutputs& example, bool hasClassLabels);

} // namespace qs
