#pragma once

#include "core/quantize/place/Planning.h"
#include "core/run/data/Dataset.h"
#include "core/run/detect/Decoder.h"

namespace qs {

/// Runs Q and DQ as they are written and all else in float, on one thread. Its results then depend neither on the
/// number of cores nor on this CPU's integer kernels.
SessionSettings simulation();

/// A few calibration samples with the float model's outputs, to try plans on.
class Rehearsal {
public:
    /// Each output's noise as a share of its power. A detector has one figure, for its boxes and scores.
    struct Noise {
        double total = 0;
        double worst = 0;
    };

    /// Takes fewer samples for a larger model.
    Rehearsal(const Model& prepared, const Dataset& data, const Task& task);

    /// On the first `samples`, or all.
    Noise noiseOf(const Model& model, const Task& task, std::size_t samples = SIZE_MAX) const;
    /// Multiply-accumulates of one run.
    double work() const { return m_work; }

private:
    Noise detectionNoise(std::span<const Feed> results) const;

    double m_work = 0;
    std::vector<Feed> m_inputs;
    std::vector<Feed> m_outputs;
    /// For a detector whose rows keep their places.
    std::optional<Decoder> m_decoder;
    QSize m_imageSize;
};

} // namespace qs
