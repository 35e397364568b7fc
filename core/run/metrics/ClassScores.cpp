#include "core/run/metrics/ClassScores.h"

#include <cmath>
#include <numeric>

namespace qs {

bool isClassScores(const Tensor& output)
{
    return isFloat(output.type()) && output.size() > 1 &&
           std::ranges::count_if(output.shape(), [](std::int64_t size) { return size > 1; }) == 1;
}

std::int64_t topClass(std::span<const float> scores)
{
    return std::ranges::max_element(scores) - scores.begin();
}

std::int64_t rankOf(std::span<const float> scores, std::int64_t label)
{
    std::int64_t rank = 0;
    for (std::int64_t other = 0; other < std::ssize(scores); ++other)
        if (other != label && !(other < label ? scores[other] < scores[label] : scores[other] <= scores[label]))
            ++rank;
    return rank;
}

bool areProbabilities(std::span<const float> scores)
{
    constexpr float slack = 1e-3F;
    return std::ranges::all_of(scores, [](float score) { return score >= -slack && score <= 1 + slack; });
}

void softmax(std::span<float> logits)
{
    const float top = std::ranges::max(logits);
    float sum = 0;
    for (float& value : logits)
        sum += value = std::exp(value - top);
    for (float& value : logits)
        value /= sum;
}

float sigmoid(float logit)
{
    return 1 / (1 + std::exp(-logit));
}

double divergence(std::span<const float> reference, std::span<const float> other, bool areLogits)
{
    // A quantized probability is often exactly zero, which would make one class count without limit.
    constexpr double floor = 1e-6;
    // A new NaN is as far as an answer can be. Below, it would pass for an even distribution.
    for (const auto& [wanted, got] : std::views::zip(reference, other))
        if (std::isnan(got) && !std::isnan(wanted))
            return -std::log(floor);
    const auto distribution = [&](std::span<const float> scores) {
        std::vector<float> values(scores.begin(), scores.end());
        if (areLogits)
            softmax(values);
        for (float& value : values)
            value = float(floor) + (value > 0 ? std::min(value, 1.0F) : 0);
        return std::pair(std::accumulate(values.begin(), values.end(), 0.0), values);
    };
    const auto [wantedSum, wanted] = distribution(reference);
    const auto [gotSum, got] = distribution(other);
    double sum = 0;
    for (const auto& [p, q] : std::views::zip(wanted, got))
        sum += p / wantedSum * std::log(p / wantedSum / (q / gotSum));
    return std::max(sum, 0.0);
}

} // namespace qs
