#include "core/quantize/place/Overflow.h"

#include "core/graph/operators/Operators.h"
#include "core/quantize/place/Planning.h"

namespace qs {

bool mayOverflowHalves(const Node& node, const GraphIndex& index, const Planning& planning)
{
    constexpr float largestHalf = 65'504;
    // Other inputs may reach further than the samples did.
    constexpr float headroom = 4;
    const auto overflows = [&](const std::string& tensor) {
        // A layer's weights are small, and slow to read.
        if (const Tensor* value = index.constant(tensor))
            return value->type() == DataType::Float32 && ruleFor(node).family != OpFamily::Layer &&
                   value->bounds().magnitude() > largestHalf;
        const TensorStatistics* seen = planning.observed(tensor);
        return seen && seen->histogram.bounds().magnitude() * headroom > largestHalf;
    };
    return std::ranges::any_of(node.inputs, overflows) || std::ranges::any_of(node.outputs, overflows);
}

QString overflowNote()
{
    return Tr::tr("The values of these nodes would overflow float16, or nearly, so they stay in float32.");
}

} // namespace qs
