#include "core/quantize/emit/Proving.h"

#include "core/graph/operators/Operators.h"
#include "core/run/runtime/Proof.h"

namespace qs {

void proveRewrites(const Model& source, const Quantized& result, const std::optional<Feed>& sample, const Task& task)
{
    // Taking its Q/DQ pairs out changes a quantized model on purpose, and preparation has warned of that.
    bool isQuantized = false;
    forEachNode(source.graph, [&](const Node& node) { isQuantized |= node.isQuantize() || isQOperator(node.op); });
    if (const auto difference =
            isQuantized ? std::nullopt : differenceAfterRewrite(source, result.unquantized, sample, task))
        task.warn(source.opset() == result.unquantized.opset()
                      ? Tr::tr("Rewriting the model changed what it computes, before any quantization. %1 Try it "
                               "without equalization.")
                            .arg(*difference)
                      : Tr::tr("Rewriting the model changed what it computes, before any quantization. %1 Export it at "
                               "opset %2, so that it needs no conversion.")
                            .arg(*difference)
                            .arg(result.unquantized.opset()));
}

} // namespace qs
