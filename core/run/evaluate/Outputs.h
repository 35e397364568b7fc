#pragma once

#include "core/run/evaluate/Compare.h"

namespace qs {

/// Pairs the inputs and outputs of two models: by name, or else by position.
class Pairing {
public:
    /// Throws an Error when they cannot be paired.
    Pairing(const Graph& reference, const Model& candidate);

    Feed candidateInputs(const Feed& sample) const;
    /// The reference's name and the candidate's, in the reference's order.
    const std::vector<std::pair<std::string, std::string>>& outputs() const { return m_outputs; }

private:
    std::vector<std::pair<std::string, std::string>> m_inputs;
    std::vector<std::pair<std::string, std::string>> m_outputs;
};

/// How the outputs of two models differ on one sample.
struct SampleResult {
    struct Answers {
        std::string output;
        bool agree = false;
        /// Of the right class in the reference's scores and in the candidate's.
        std::optional<std::pair<std::int64_t, std::int64_t>> ranks;
        /// The model has outputs of another kind too, as a detector has its boxes.
        bool hasOtherOutputs = false;
    };

    /// In the order of Pairing::outputs.
    std::vector<ErrorSums> errors;
    std::optional<Answers> answers;
};

SampleResult compareOutputs(const Pairing& pairing, const Feed& reference, const Feed& candidate,
                            std::optional<std::int64_t> label = {});

Comparison summed(const Pairing& pairing, std::span<const SampleResult> samples);

} // namespace qs
