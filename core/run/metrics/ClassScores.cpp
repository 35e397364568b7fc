#include "core/run/metrics/ClassScores.h"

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

} // namespace qs
