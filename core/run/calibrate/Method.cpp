#include "core/run/calibrate/Method.h"

namespace qs {

std::span<const Spelling<Method>> spellings(Method)
{
    using enum Method;
    static constexpr Spelling<Method> words[] = {
        {Auto, "auto"}, {MinMax, "minmax"}, {Percentile, "percentile"}, {Entropy, "entropy"}, {Mse, "mse"}};
    return words;
}

} // namespace qs
