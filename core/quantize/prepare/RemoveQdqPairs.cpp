// Makes a quantized model float again. A Q may have been doing the work of a Relu that its quantizer dropped, so where
// that is possible its range stays, as a Clip.
//
//   Reshape ─► Q ─► DQ ─► …     ⇒   Reshape ─► …
//   Conv ─► Q ─► DQ ─► …        ⇒   Conv ─► Clip ─► …

#include "core/quantize/prepare/Passes.h"

namespace qs {
namespace {

/// Quantizers drop a Relu or Clip whose work the Q after it does, so that work has to stay. They do so only with
/// asymmetric types, and only after operators that compute.
std::optional<Range> hiddenClip(const Node& quantize, const GraphIndex& index)
{
    const Node* producer = index.producer(quantize.input(0));
    const auto encoding = QuantizationParameters::of(quantize, index);
    if (!producer || !encoding || !encoding->range())
        return std::nullopt;
    const OpFamily family = ruleFor(*producer).family;
    const bool isSymmetric = isSignedInteger(encoding->type()) && encoding->single().zeroPoint == 0;
    if (isSymmetric || (family != OpFamily::Layer && family != OpFamily::Compute))
        return std::nullopt;
    return encoding->range();
}

int removePairs(Editor& editor)
{
    const GraphIndex& index = editor.index();
    const auto isPaired = [&](const Node* node) {
        const auto isDequantized = [](const Use& use) { return use.node->isDequantize() && use.input == 0; };
        return node && node->isQuantize() && !index.constant(node->input(0)) && !index.isOutput(node->output()) &&
               std::ranges::all_of(index.uses(node->output()), isDequantized);
    };
    const auto bound = [&](const Node& node, float value) {
        return editor.addConstant(Tensor::fromFloats({}, {value}), node.name + "_bound");
    };

    int removed = 0;
    for (const Node& conversion : editor.nodes()) {
        if (!isPaired(conversion.isDequantize() ? index.producer(conversion.input(0)) : &conversion))
            continue;
        if (conversion.isQuantize())
            editor.setType(conversion.output(), index.type(conversion.input(0)));
        const auto clip = conversion.isQuantize() ? hiddenClip(conversion, index) : std::nullopt;
        Node& node = editor.edit(conversion);
        node.inputs.resize(1);
        if (clip)
            node.inputs.append_range(std::array{bound(node, clip->min), bound(node, clip->max)});
        node.op = clip ? "Clip" : "Identity";
        node.domain.clear();
        node.attributes.clear();
        ++removed;
    }
    return removed;
}

} // namespace

bool removeQdqPairs(Model& model)
{
    return editGraphs(model, removePairs, preparing) > 0;
}

} // namespace qs
