#include "core/recover/BiasCorrection.h"

namespace qs {

std::optional<Tensor> correctedBias(const Node& layer, const Filters& filters, const Tensor& roundedWeight,
                                    const std::optional<Tensor>& bias, const Planning& planning)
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

    return Tensor::deferred(
        DataType::Float32, {filters.outputs}, [filters, roundedWeight, bias, means = input->channels.means()] {
            const Tensor held = roundedWeight.uncached();
            const auto rounded = held.elements<float>();
            const auto exact = filters.weight.elements<float>();
            std::vector<float> corrected = bias ? bias->toFloats() : std::vector<float>(filters.outputs);
            filters.forEach([&](std::int64_t output, std::int64_t channel, std::int64_t first) {
                float error = 0;
                for (std::int64_t tap = first; tap < first + filters.taps; ++tap)
                    error += rounded[tap] - exact[tap];
                corrected[output] -= error * means[channel];
            });
            return Tensor::fromFloats({filters.outputs}, std::move(corrected));
        });
}

} // namespace qs
