#pragma once

#include "core/run/evaluate/Outputs.h"

namespace qs {

/// One output of both models.
struct OutputPair {
    std::string name;
    Tensor reference;
    Tensor quantized;
};

/// One sample with the models' answers, for display.
struct SampleView : AnswerPair {
    std::string name;
    /// Empty for a sample in memory.
    Path file;
    /// The size that the boxes and masks refer to: the upright photograph's, or else the input's. Empty without either.
    QSize photograph;
    /// What the labels say.
    std::optional<Answer> truth;
    TaskKind task = TaskKind::Signal;
    /// For a task whose answers are its values: the scored output, or else the one that differs most.
    std::optional<OutputPair> output;
};

/// Indices into the Dataset that was compared, the most changed sample first.
std::vector<std::size_t> worstFirst(const Scores& scores);

/// Runs the models on one sample at a time. Making one loads them, which is slow. Cheap to copy; any thread may use it.
class SampleViewer {
public:
    /// Float's own answers: `quantized` and `summary` stay empty.
    SampleViewer(const Model& floatModel, Dataset data, Scoring scoring);
    SampleViewer(const Model& floatModel, const Model& quantized, Dataset data, Scoring scoring,
                 bool exactIntegers = false);

    const Dataset& data() const { return m_data; }
    SampleView view(std::size_t index, const Task& task = {}) const;

private:
    Dataset m_data;
    Scoring m_scoring;
    Session m_float;
    std::optional<std::pair<Pairing, Session>> m_quantized;
};

/// A mask is given as each class's share of its pixels.
QJsonObject toJson(const SampleView& view);

} // namespace qs
