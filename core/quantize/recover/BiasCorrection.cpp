// Rounding errors of weights do not cancel over inputs that are mostly positive. For each output channel o,
//
//   E[ŷ − y] = Σ_c Σ_taps (Ŵ − W)[o, c, tap] · E[x[c]] · (the share of positions at which the tap is not in the
//   padding)
//
// and taking that from the bias costs nothing at run time. The means come from the statistics, so no data is needed.

#include "core/quantize/recover/BiasCorrection.h"

#include "core/quantize/recover/Window.h"

#include <cmath>

namespace qs {
namespace {

/// Sizes that the model leaves open share what calibration saw of each channel.
Shape typicalShape(Shape shape, std::int64_t rank, const TensorStatistics& observed)
{
    shape.resize(rank, -1);
    const auto spatial = std::span(shape).subspan(2);
    double open = double(observed.channels.count) / double(observed.observations);
    for (const std::int64_t size : spatial)
        open /= double(std::max<std::int64_t>(size, 1));
    const double each = std::pow(open, 1 / std::max(double(std::ranges::count(spatial, -1)), 1.0));
    std::ranges::replace(spatial, -1, std::llround(std::clamp(each, 1.0, 1e9)));
    return shape;
}

} // namespace

std::optional<Tensor> correctedBias(const Node& layer, const Filters& filters, const Tensor& roundedWeight,
                                    const std::optional<Tensor>& bias, const GraphIndex& index,
                                    const Planning& planning)
{
    const bool isPlainGemm = layer.is("Gemm") && layer.intOr("transA", 0) == 0 && layer.floatOr("alpha", 1) == 1 &&
                             layer.floatOr("beta", 1) == 1;
    const TensorStatistics* input = planning.observed(layer.input(0));
    if (!planning.uses(Recovery::BiasCorrection) || !(layer.is("Conv") || isPlainGemm) || !input)
        return std::nullopt;
    const bool hasMeans =
        std::cmp_equal(input->channels.size(), filters.inputs()) && (isPlainGemm || input->channels.axis == 1);
    if (!hasMeans || (bias && bias->shape() != Shape{filters.outputs}))
        return std::nullopt;

    // On a small input most taps read padding, whose mean is zero.
    std::vector<float> shares{1};
    if (const Tensor& weight = filters.weight; filters.taps > 1) {
        const Shape shape = typicalShape(index.type(layer.input(0)).shapeAssuming(-1), weight.rank(), *input);
        shares = Window(layer, weight.shape(), shape).sharesInside();
    }
    return Tensor::deferred(
        DataType::Float32, {filters.outputs}, [filters, roundedWeight, bias, shares, means = input->channels.means()] {
            const Tensor held = roundedWeight.uncached();
            const auto rounded = held.elements<float>();
            const auto exact = filters.weight.elements<float>();
            std::vector<float> corrected = bias ? bias->toFloats() : std::vector<float>(filters.outputs);
            filters.forEach([&](std::int64_t output, std::int64_t channel, std::int64_t first) {
                float error = 0;
                for (std::int64_t tap = 0; tap < filters.taps; ++tap)
                    error += (rounded[first + tap] - exact[first + tap]) * shares[tap];
                corrected[output] -= error * means[channel];
            });
            return Tensor::fromFloats({filters.outputs}, std::move(corrected));
        });
}

Tensor shiftedBias(const Tensor& bias, const std::vector<float>& shifts)
{
    if (std::cmp_not_equal(bias.size(), shifts.size()))
        return bias;
    return Tensor::deferred(DataType::Float32, bias.shape(), [bias, shifts] {
        std::vector<float> values = bias.toFloats();
        std::ranges::transform(values, shifts, values.begin(), std::plus());
        return Tensor::fromFloats(bias.shape(), std::move(values));
    });
}

} // namespace qs
