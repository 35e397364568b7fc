#pragma once

#include "core/run/evaluate/HookedModel.h"
#include "core/run/evaluate/Taps.h"

namespace qs {

/// What the quantized layer gave less what the float layer would have, within the range that it can store.
/// Kept as the upper halves of floats.
class Residual {
public:
    Residual() = default;
    Residual(std::span<const float> clipped, std::span<const float> actual);

    /// Does nothing to values of another length.
    void addTo(std::span<float> values) const;

private:
    std::vector<std::uint16_t> m_halves;
};

/// One run of the float model, and the error that each layer of the quantized one made on the same sample.
struct BlameCase {
    Feed inputs;
    Feed outputs;
    /// For each tap.
    std::vector<Residual> residuals;
};

/// Measures what each layer's error does to the outputs.
struct Blamer {
    /// Hooked at `taps`, and perhaps at further tensors after those.
    const HookedModel& floatModel;
    std::span<const Tap> taps;
    std::span<const BlameCase> cases;
    /// Those that count.
    std::span<const std::string> outputs;

    enum class Part { Whole, ClippingOnly };

    /// For each tap, the noise that it causes as a share of the outputs' power. `ownNoise` is the same at the tap
    /// itself, and zero leaves a tap out. Each case is run at most `probes` times.
    std::vector<double> effects(std::span<const double> ownNoise, Part part, std::size_t probes,
                                const Task& task) const;
};

} // namespace qs
