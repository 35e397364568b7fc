// Most new versions of an operator only add types, or an attribute whose default is the old behaviour. A node that uses
// neither means the same in the older opset. ONNX's converter has few of these steps, so they are taken here.
//
//   Gelu   ⇒   x · 0.5 · (1 + Erf(x / √2))

#include "core/graph/rewrite/OlderOpsets.h"

#include "core/base/Error.h"
#include "core/graph/onnx/ModelFile.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/onnx/Signatures.h"
#include "core/graph/rewrite/Editor.h"

#include <numbers>

namespace qs {
namespace {

/// Up to this one, the changes of meaning below are all that there are.
constexpr std::int64_t newestReviewed = 28;

bool isOldBehaviour(const std::string& key, const Attribute& value)
{
    static const std::multimap<std::string_view, Attribute> defaults{
        {"allowzero", std::int64_t(0)},     {"antialias", std::int64_t(0)},
        {"block_size", std::int64_t(0)},    {"keep_aspect_ratio_policy", std::string("stretch")},
        {"layout", std::int64_t(0)},        {"noop_with_empty_axes", std::int64_t(0)},
        {"output_dtype", std::int64_t(0)},  {"precision", std::int64_t(0)},
        {"reduction", std::string("none")}, {"round_mode", std::string("up")},
        {"saturate", std::int64_t(1)},      {"start", std::int64_t(0)},
        {"training_mode", std::int64_t(0)}};
    const auto* list = std::get_if<std::vector<std::int64_t>>(&value);
    const auto known = defaults.find(key);
    return (known != defaults.end() && known->second == value) ||
           (key == "dilations" && list && std::ranges::all_of(*list, [](std::int64_t step) { return step == 1; }));
}

/// Where a node would still be valid, and do something else.
bool changesMeaning(const Node& node, std::int64_t from, std::int64_t to)
{
    const auto crosses = [&](std::int64_t version) { return to < version && version <= from; };
    const std::string mode = node.stringOr("mode", "") + node.stringOr("coordinate_transformation_mode", "") +
                             node.stringOr("reduction", "");
    return (crosses(16) && node.is("RoiAlign")) ||
           (crosses(18) && node.op.starts_with("Scatter") && isOneOf(mode, {"min", "max"})) ||
           (crosses(19) && (mode.contains("wrap") || mode.contains("half_pixel_symmetric"))) ||
           (crosses(20) && (node.is("DFT") || (node.is("GridSample") && isOneOf(mode, {"linear", "cubic"})))) ||
           (crosses(21) && node.is("GroupNormalization")) || (crosses(28) && node.isAnyOf({"Mod", "BitShift"}));
}

void spellOutGelu(Editor& editor, const Node& gelu)
{
    const std::string& x = gelu.input(0);
    const auto number = [&](float value) {
        return editor.addConstant(Tensor::fromFloats({}, {value}, editor.index().elementType(x)),
                                  gelu.name + "_constant");
    };
    const auto add = [&](const char* op, std::vector<std::string> inputs) {
        return editor.add({.op = op, .inputs = std::move(inputs)}, gelu);
    };
    const std::string gated =
        add("Mul", {x, add("Add", {add("Erf", {add("Div", {x, number(std::numbers::sqrt2_v<float>)})}), number(1)})});
    const std::string half = number(0.5F);
    Node& last = editor.edit(gelu);
    last.op = "Mul";
    last.inputs = {gated, half};
    last.attributes.clear();
}

} // namespace

void lowerOpset(Model& model, std::int64_t opset)
{
    const std::int64_t from = model.opset();
    if (from <= opset)
        return;
    const auto refuse = [&](const QString& cause) {
        throw Error(model.path(), Tr::tr("opset %1 cannot be lowered to %2. %3").arg(from).arg(opset).arg(cause));
    };
    if (from > newestReviewed || opset < 13)
        refuse(Tr::tr("QuantScope knows the steps from opset 13 to %1.").arg(newestReviewed));
    Model lowered = model;
    inlineFunctions(lowered);
    const auto lower = [&](Editor& editor) {
        for (const Node& node : editor.nodes()) {
            // The second test is for what a runtime adds to ONNX's domain.
            if (!node.domain.empty() || (from <= newestKnownOpset() && schemaVersion(node.op, from) == 0))
                continue;
            if (node.is("Gelu") && opset < 20 && node.stringOr("approximate", "none") == "none") {
                spellOutGelu(editor, node);
                continue;
            }
            if (!fitsOpset(node, opset))
                std::erase_if(editor.edit(node).attributes,
                              [](const auto& entry) { return isOldBehaviour(entry.first, entry.second); });
            if (!fitsOpset(editor.edit(node), opset) || changesMeaning(node, from, opset))
                refuse(Tr::tr("It has no such %1 as “%2”.").arg(qstr(node.op), qstr(node.name)));
        }
        return 1;
    };
    editGraphs(lowered, lower, {.cleansUp = false});
    lowered.opsets[""] = opset;
    inferShapes(lowered);
    // This finds the types that only the newer opset has.
    if (const auto complaint = checkerComplaint(lowered);
        complaint && (from > newestKnownOpset() || !checkerComplaint(model)))
        refuse(*complaint);
    model = std::move(lowered);
}

} // namespace qs
