// Edits of a model's inputs.
//
// Pixels. The model was fed x = pixel × gain + offset. A Conv is linear, so its weights can take the gain, and its bias
// the offset. But padding adds zeros of x, not of the pixels, so before a padded Conv the offset stays as one Add:
//
//     x → Conv(w, b)   ⇒   pixels → Cast → Add(offset / gain) → Conv(w × gain, b)
//
// Any other first operator gets a Mul and an Add before it.
//
// Batches. Exporters write a fixed batch into the shapes of Reshape nodes. Where such a node passes the batch on, its
// first size becomes 0, which means "as the input has it".
#include "core/graph/edit/InputEdits.h"

#include "core/base/Error.h"
#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/Sizes.h"
#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/rewrite/Editor.h"
#include "core/graph/rewrite/Opsets.h"

namespace qs {
namespace {

const std::vector<std::int64_t> toChannelsFirst{0, 3, 1, 2};

void inferAnew(Model& model)
{
    forgetInferredTypes(model.graph);
    inferShapes(model);
}

/// Puts the node behind `tensor`, for all its readers, and returns what it makes.
std::string insertAfter(Graph& graph, const std::string& tensor, Node node, const std::optional<Tensor>& operand = {})
{
    NamePool names(graph);
    node.name = names.claim("/input/" + node.op);
    node.origins = {node.name};
    node.inputs = {tensor};
    node.outputs = {names.claim(node.name + "_output")};
    if (operand)
        graph.initializers[node.inputs.emplace_back(names.claim(node.name + "_constant"))] = *operand;
    redirectUses(graph, {{tensor, node.output()}});
    std::string result = graph.nodes.insert(graph.nodes.begin(), std::move(node))->output();
    sortNodes(graph);
    return result;
}

void passBatchOn(Model& model, std::int64_t batch)
{
    editGraphs(model, [&](Editor& editor) {
        int changes = 0;
        for (const Node& node : editor.nodes()) {
            const Tensor* shape = node.is("Reshape") && !editor.index().constant(node.input(0))
                                      ? editor.index().constant(node.input(1))
                                      : nullptr;
            const Shape before = shape ? editor.index().type(node.input(0)).shapeAssuming(-1) : Shape();
            std::vector<std::int64_t> sizes = shape ? shape->toIntegers() : Shape();
            if (sizes.empty() || before.empty() || sizes.front() != batch || before.front() != batch ||
                std::ranges::contains(sizes, 0))
                continue;
            sizes.front() = 0;
            editor.edit(node).inputs[1] =
                editor.addConstant(Tensor::fromIntegers(shape->shape(), sizes), node.input(1));
            editor.edit(node).attributes.erase("allowzero");
            ++changes;
        }
        return changes;
    });
}

bool pads(const Node& conv)
{
    return std::ranges::any_of(conv.intsOr("pads"), [](std::int64_t pad) { return pad != 0; }) ||
           conv.stringOr("auto_pad", "").starts_with("SAME");
}

/// Empty unless all that reads the tensor is Convs that can take the preprocessing in.
std::vector<const Node*> firstLayers(const std::string& tensor, const GraphIndex& index)
{
    std::vector<const Node*> layers;
    for (const Use& use : index.uses(tensor)) {
        const Node& node = *use.node;
        const Tensor* weight = node.is("Conv") && use.input == 0 ? index.constant(node.input(1)) : nullptr;
        if (!weight || weight->rank() != 4 || node.intOr("group", 1) != 1 ||
            (!node.input(2).empty() && !index.constant(node.input(2))))
            return {};
        layers.push_back(&node);
    }
    return layers;
}

void foldInto(const Node& conv, const TakePixels& edit, bool takesOffsets, Editor& editor)
{
    const Tensor& weight = *editor.index().constant(conv.input(1));
    const Tensor* bias = editor.index().constant(conv.input(2));
    const Shape& shape = weight.shape();
    std::vector<float> values = weight.toFloats();
    std::vector<float> sums = bias ? bias->toFloats() : std::vector<float>(shape[0]);
    if (std::ssize(sums) != shape[0] || shape[1] != std::ssize(edit.gains))
        throw Error(Tr::tr("The weight or the bias of “%1” does not fit its input.").arg(qstr(conv.name)));
    for (std::int64_t at = 0; at < std::ssize(values); ++at) {
        const std::int64_t plane = at / (shape[2] * shape[3]);
        sums[plane / shape[1]] += takesOffsets ? values[at] * edit.offsets[plane % shape[1]] : 0;
        values[at] *= edit.gains[plane % shape[1]];
    }
    editor.edit(conv).inputs = {
        conv.input(0), editor.addConstant(Tensor::fromFloats(shape, values, weight.type()), conv.input(1)),
        editor.addConstant(Tensor::fromFloats({shape[0]}, sums, weight.type()), conv.name + "_bias")};
}

} // namespace

std::size_t imageChannelAxis(const Model& model, const std::string& input)
{
    if (!std::ranges::contains(model.graph.inputs, input))
        throw Error(Tr::tr("It has no input “%1”.").arg(qstr(input)));
    const ValueType type = GraphIndex(model.graph).type(input);
    const Shape shape = type.shapeAssuming(3);
    for (const std::size_t axis : {1U, 3U})
        if (shape.size() == 4 && (shape[axis] == 1 || shape[axis] == 3) &&
            (axis == 3 || (*type.dims)[1].isFixed() || !(*type.dims)[3].isFixed()))
            return axis;
    throw Error(Tr::tr("The input “%1” is %2, which is no batch of images.").arg(qstr(input), type.text()));
}

void apply(Model& model, const SetDimensions& edit)
{
    std::map<std::string, ValueType> inputs;
    std::set<std::string> found;
    std::optional<std::int64_t> formerBatch;
    const auto sizeOf = [&](const std::string& name) {
        const auto given = edit.dims.find(name);
        return given != edit.dims.end() && given->second.isFixed() ? std::optional(given->second.size) : std::nullopt;
    };
    for (const std::string& input : model.graph.inputs) {
        auto& dims = (inputs[input] = model.graph.types[input]).dims;
        for (std::size_t axis = 0; dims && axis < dims->size(); ++axis) {
            for (const std::string& name : {(*dims)[axis].symbol, input + ':' + std::to_string(axis)}) {
                if (!edit.dims.contains(name))
                    continue;
                found.insert(name);
                if (const Dim before = std::exchange((*dims)[axis], edit.dims.at(name)); axis == 0 && before.isFixed())
                    formerBatch = before.size;
            }
            // A sum such as "past + sequence" follows its terms.
            if (const auto size = (*dims)[axis].isFixed() ? std::nullopt : derivedSize((*dims)[axis].symbol, sizeOf))
                (*dims)[axis] = {.size = *size};
        }
    }
    for (const auto& [name, dim] : edit.dims)
        if (!found.contains(name))
            throw Error(
                Tr::tr("No input has a dimension “%1”. Name it by its symbol, or as INPUT:AXIS.").arg(qstr(name)));
    if (formerBatch)
        passBatchOn(model, *formerBatch);

    for (const std::string& output : model.graph.outputs)
        if (auto& dims = model.graph.types[output].dims)
            std::ranges::fill(*dims, Dim());
    for (const auto& [input, type] : inputs)
        model.graph.types[input] = type;
    inferAnew(model);
}

void apply(Model& model, const TakePixels& edit)
{
    std::size_t axis = imageChannelAxis(model, edit.input);
    const ValueType before = model.graph.types[edit.input];
    const std::int64_t channels = before.shapeAssuming(3)[axis];
    if (!isFloat(before.element) || std::ranges::contains(model.graph.outputs, edit.input))
        throw Error(Tr::tr("The input “%1” is %2, and not real numbers that pixels become.")
                        .arg(qstr(edit.input), before.text()));
    const auto isUsable = [](float gain) { return std::isnormal(gain); };
    if (std::ssize(edit.gains) != channels || std::ssize(edit.offsets) != channels ||
        !std::ranges::all_of(edit.gains, isUsable))
        throw Error(Tr::tr("The preprocessing does not suit the %n channel(s) of “%1”.", nullptr, int(channels))
                        .arg(qstr(edit.input)));
    // Cast takes a number from opset 6 on, and Add broadcasts from 7.
    raiseOpset(model, 7);

    model.graph.types[edit.input].element = DataType::UInt8;
    std::string tensor =
        insertAfter(model.graph, edit.input, {.op = "Cast", .attributes = {{"to", std::int64_t(before.element)}}});
    if (const Node* next = GraphIndex(model.graph).soleConsumer(tensor);
        next && next->is("Transpose") && axis == 3 && next->intsOr("perm") == toChannelsFirst) {
        tensor = next->output();
        axis = 1;
    }
    bool isFolded = false;
    bool keepsOffsets = true;
    editGraphs(model, [&](Editor& editor) {
        const auto layers = axis == 1 && editor.index().producer(tensor) ? firstLayers(tensor, editor.index())
                                                                         : std::vector<const Node*>();
        for (const Node* conv : layers) {
            isFolded = true;
            keepsOffsets = std::ranges::any_of(layers, [](const Node* layer) { return pads(*layer); });
            foldInto(*conv, edit, !keepsOffsets, editor);
        }
        return int(layers.size());
    });

    const Shape shape = axis == 1 ? Shape{channels, 1, 1} : Shape{channels};
    std::vector<float> offsets = edit.offsets;
    if (isFolded)
        std::ranges::transform(offsets, edit.gains, offsets.begin(), std::divides());
    else if (std::ranges::count(edit.gains, 1) != channels)
        tensor = insertAfter(model.graph, tensor, {.op = "Mul"}, Tensor::fromFloats(shape, edit.gains, before.element));
    if (keepsOffsets && std::ranges::count(offsets, 0) != channels)
        insertAfter(model.graph, tensor, {.op = "Add"}, Tensor::fromFloats(shape, offsets, before.element));
    if (!std::ranges::contains(model.metadata, pixelInputKey, &std::pair<std::string, std::string>::first))
        model.metadata.emplace_back(pixelInputKey, edit.input);
    inferAnew(model);
}

void apply(Model& model, const TakeChannelsLast& edit)
{
    if (imageChannelAxis(model, edit.input) == 3 || std::ranges::contains(model.graph.outputs, edit.input))
        throw Error(Tr::tr("The input “%1” has its channels last already, or is an output too.").arg(qstr(edit.input)));
    // Accelerators transpose real or quantized values, but no bare integers.
    const Node* first = GraphIndex(model.graph).soleConsumer(edit.input);
    insertAfter(model.graph, std::string(first && first->is("Cast") ? first->output() : edit.input),
                {.op = "Transpose", .attributes = {{"perm", toChannelsFirst}}});
    std::vector<Dim>& dims = *model.graph.types[edit.input].dims;
    std::rotate(dims.begin() + 1, dims.begin() + 2, dims.end());
    inferAnew(model);
}

} // namespace qs
