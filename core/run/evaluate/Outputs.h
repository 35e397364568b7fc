#pragma once

#include "core/run/evaluate/Compare.h"

#include <set>

namespace qs {

/// Pairs the inputs and outputs of two models: by name, or else by position.
class Pairing {
public:
    /// Throws an Error when they cannot be paired.
    Pairing(const Graph& reference, const Model& candidate);

    /// Runs the candidate, with the reference's names for its inputs and outputs.
    Feed run(const Session& candidate, const Feed& inputs, const Task& task) const;
    Feed candidateInputs(const Feed& inputs) const;
    /// The candidate's outputs by the reference's names.
    Feed referenceOutputs(const Feed& outputs) const;

private:
    std::vector<std::pair<std::string, std::string>> m_inputs;
    std::vector<std::pair<std::string, std::string>> m_outputs;
};

/// How far the values of two models' outputs are apart, on one sample or on many.
class OutputErrors {
public:
    /// `outputs` are those that count. Throws an Error for values that are not of one kind.
    void add(const std::vector<std::string>& outputs, const Feed& reference, const Feed& candidate);
    void merge(const OutputErrors& other);

    /// Leaves out the outputs that had no numbers to compare, or unequal lengths.
    std::vector<OutputComparison> compared() const;
    std::vector<std::string> unequal() const { return {m_unequal.begin(), m_unequal.end()}; }

private:
    std::vector<OutputComparison> m_outputs;
    std::set<std::string> m_unequal;
};

} // namespace qs
