// Raises the opset with ONNX's converter, and mends what that gets wrong. A node that it cannot convert is first
// rewritten in the old opset, or hidden from it; one whose meaning it changes is corrected afterwards.
//
//   Resize-10, nearest          rounds down where it enlarges and up where it shrinks, and 11 has one mode for all:
//                               Resize(2, 0.6)   ⇒   Resize(1, 0.6; ceil) ─► Resize(2, 1; floor)
//   AveragePool before 19       the runtime's newer kernel counts some padding wrongly (see operators/Pooling.h):
//                               AveragePool(pads)   ⇒   Pad ─► AveragePool
//   GroupNormalization-18       has a scale for each group, and 21 one for each channel:
//                               scale [a, b]   ⇒   scale [a, a, b, b]
//   Hardmax before 13           takes all axes from `axis` on as one:
//                               Hardmax   ⇒   Flatten ─► Hardmax ─► Reshape
//   Scan-8                      has a batch axis, which the converter just drops:
//                               Scan   ⇒   Scan over the batch { Scan }
//   Withdrawn in 9 and 10       the runtime still has them for old models, but no later opset does:
//                               ImageScaler   ⇒   Mul ─► Add

#include "core/graph/rewrite/Opsets.h"

#include "core/graph/onnx/OnnxPasses.h"
#include "core/graph/operators/Pooling.h"
#include "core/graph/rewrite/Editor.h"

namespace qs {
namespace {

constexpr EditOptions withoutInference{.cleansUp = false};

/// Calls `rewrite` for each node of the operator, and counts where it returns true.
int rewriteEach(Model& model, std::string_view op, const std::function<bool(Editor&, const Node&)>& rewrite)
{
    bool isThere = false;
    forEachNode(model.graph, [&](const Node& node) { isThere |= node.is(op); });
    const auto edit = [&](Editor& editor) {
        return int(std::ranges::count_if(editor.nodes(),
                                         [&](const Node& node) { return node.is(op) && rewrite(editor, node); }));
    };
    return isThere ? editGraphs(model, edit, withoutInference) : 0;
}

/// The defaults of opset 11 are others.
bool stateOldResizeModes(Editor& editor, const Node& resize)
{
    editor.edit(resize).attributes["coordinate_transformation_mode"] = std::string("asymmetric");
    editor.edit(resize).attributes["nearest_mode"] = std::string("floor");
    return true;
}

bool roundUpWhereShrinking(Editor& editor, const Node& resize)
{
    const std::string& scales = resize.input(2);
    const Tensor* known = editor.index().constant(scales);
    // Where every step is a whole number of pixels, there is nothing to round.
    const auto rounds = [](float scale) { return scale < 1 && 1 / scale != std::floor(1 / scale); };
    if (resize.stringOr("mode", "nearest") != "nearest" || (known && std::ranges::none_of(known->toFloats(), rounds)))
        return false;
    if (known && known->bounds().max <= 1) {
        editor.edit(resize).attributes["nearest_mode"] = std::string("ceil");
        return true;
    }
    const std::string one = editor.addConstant(Tensor::fromFloats({}, {1}), resize.name + "_one");
    Node shrinking{.op = resize.op, .inputs = resize.inputs, .attributes = resize.attributes};
    shrinking.attributes["nearest_mode"] = std::string("ceil");
    shrinking.inputs[2] = editor.add({.op = "Min", .inputs = {scales, one}}, resize);
    editor.edit(resize).inputs[0] = editor.add(std::move(shrinking), resize);
    editor.edit(resize).inputs[2] = editor.add({.op = "Max", .inputs = {scales, one}}, resize);
    return true;
}

bool padBeforePooling(Editor& editor, const Node& pool)
{
    const ValueType type = editor.index().type(pool.input(0));
    const Shape input = type.shapeAssuming(-1);
    const auto pads = padsOf(pool, input);
    const bool hangsOver = countsOverhang(pool, input);
    if (!pads || !(hangsOver || countsWrongPads(pool, input)))
        return false;
    const Shape kernel = pool.intsOr("kernel_shape");
    const Shape strides = pool.intsOr("strides");
    const std::size_t rank = kernel.size() + 2;
    Shape widths(2 * rank);
    for (std::size_t axis = 0; axis < kernel.size(); ++axis) {
        const std::int64_t behind = (*pads)[axis + kernel.size()];
        const std::int64_t overhang = hangsOver && axis < strides.size() ? strides[axis] - 1 : 0;
        widths[axis + 2] = (*pads)[axis];
        widths[rank + axis + 2] = std::max(behind, std::min(behind + overhang, kernel[axis] - 1));
    }
    // ONNX Runtime would fuse a Pad of +0 back into the pool.
    const Tensor zero = Tensor::fromFloats({}, {-0.0F}, isFloat(type.element) ? type.element : DataType::Float32);
    const std::string padded = editor.add(
        {.op = "Pad",
         .inputs = {pool.input(0),
                    editor.addConstant(Tensor::fromIntegers({std::ssize(widths)}, widths), pool.name + "_pads"),
                    editor.addConstant(zero, pool.name + "_zero")}},
        pool);
    Node& plain = editor.edit(pool);
    plain.inputs[0] = padded;
    for (const char* key : {"pads", "auto_pad", "ceil_mode", "count_include_pad"})
        plain.attributes.erase(key);
    return true;
}

bool spreadOverChannels(Editor& editor, const Node& norm)
{
    const std::int64_t groups = std::max<std::int64_t>(norm.intOr("num_groups", 1), 1);
    const Shape input = editor.index().type(norm.input(0)).shapeAssuming(-1);
    const auto ints = [&](const Shape& values) {
        return editor.addConstant(Tensor::fromIntegers({std::ssize(values)}, values), norm.name + "_shape");
    };
    const auto add = [&](const char* op, std::vector<std::string> inputs, decltype(Node::attributes) attributes = {}) {
        return editor.add({.op = op, .inputs = std::move(inputs), .attributes = std::move(attributes)}, norm);
    };
    for (std::size_t slot = 1; slot < norm.inputs.size(); ++slot) {
        const Tensor* known = editor.index().constant(norm.inputs[slot]);
        if (known && known->size() == groups && bitWidth(known->type()) <= 32 && input.size() > 1 && input[1] > 0 &&
            input[1] % groups == 0) {
            std::vector<float> values;
            for (const float value : known->toFloats())
                values.insert(values.end(), input[1] / groups, value);
            editor.edit(norm).inputs[slot] =
                editor.addConstant(Tensor::fromFloats({input[1]}, std::move(values), known->type()), norm.inputs[slot]);
            continue;
        }
        const std::string channels =
            add("Shape", {norm.input(0)}, {{"start", std::int64_t(1)}, {"end", std::int64_t(2)}});
        const std::string column = add("Reshape", {norm.inputs[slot], ints({groups, 1})});
        const std::string spread = add("Expand", {column, add("Div", {channels, ints({groups})})});
        editor.edit(norm).inputs[slot] = add("Reshape", {spread, ints({-1})});
    }
    return true;
}

bool flattenHardmax(Editor& editor, const Node& hardmax)
{
    const std::int64_t axis = hardmax.intOr("axis", 1);
    const auto dims = editor.index().type(hardmax.input(0)).dims;
    if (axis == -1 || (dims && axis == std::ssize(*dims) - 1))
        return false;
    const std::string flat =
        editor.add({.op = "Flatten", .inputs = hardmax.inputs, .attributes = {{"axis", axis}}}, hardmax);
    const std::string shape = editor.add({.op = "Shape", .inputs = hardmax.inputs}, hardmax);
    Node& node = editor.edit(hardmax);
    node.inputs = {flat};
    node.outputs = {editor.claim(hardmax.output() + "_flat")};
    node.attributes["axis"] = std::int64_t(1);
    editor.add({.op = "Reshape", .inputs = {node.output(), shape}, .outputs = hardmax.outputs}, hardmax);
    return true;
}

/// The converter then raises its body, and leaves the node alone.
bool disguiseAsLoop(Editor& editor, const Node& scan)
{
    if (scan.input(0).empty())
        editor.edit(scan).op = "Loop";
    return scan.input(0).empty();
}

bool scanEachOfBatch(Editor& editor, const Node& disguised)
{
    if (!disguised.attributes.contains("num_scan_inputs"))
        return false;
    Node inner{.name = editor.claim(disguised.name + "/Scan"),
               .op = "Scan",
               .attributes = disguised.attributes,
               .origins = disguised.origins,
               .scope = disguised.scope};
    if (const auto directions = inner.attributes.extract("directions"))
        inner.attributes["scan_input_directions"] = directions.mapped();
    Graph body{.name = inner.name};
    const auto sliceOf = [&](const std::string& batch) {
        const std::string slice = editor.claim(batch + "_slice");
        ValueType& type = body.types[slice] = editor.index().type(batch);
        if (type.dims && !type.dims->empty())
            type.dims->erase(type.dims->begin());
        return slice;
    };
    Node& outer = editor.edit(disguised);
    outer.op = "Scan";
    outer.inputs.erase(outer.inputs.begin());
    std::ranges::transform(outer.inputs, std::back_inserter(body.inputs), sliceOf);
    std::ranges::transform(outer.outputs, std::back_inserter(body.outputs), sliceOf);
    inner.inputs = body.inputs;
    inner.outputs = body.outputs;
    body.nodes = {std::move(inner)};
    outer.attributes = {{"num_scan_inputs", std::ssize(outer.inputs)},
                        {"body", std::make_shared<const Graph>(std::move(body))}};
    return true;
}

/// Replaces a node by others, in the model's old opset.
class Replacement {
public:
    Replacement(Editor& editor, const Node& node) : m_editor(editor), m_node(node) {}

    std::string op(const char* op, std::vector<std::string> inputs, decltype(Node::attributes) attributes = {})
    {
        return m_editor.add({.op = op, .inputs = std::move(inputs), .attributes = std::move(attributes)}, m_node);
    }

    std::string constant(const Shape& shape, std::vector<float> values)
    {
        const DataType type = m_editor.index().type(m_node.input(0)).element;
        return m_editor.addConstant(
            Tensor::fromFloats(shape, std::move(values), isFloat(type) ? type : DataType::Float32),
            m_node.name + "_constant");
    }

    std::string attribute(const char* key, float fallback) { return constant({}, {m_node.floatOr(key, fallback)}); }

    /// The last step keeps the node's name and output.
    bool endWith(const char* op, std::vector<std::string> inputs, decltype(Node::attributes) attributes = {})
    {
        Node& last = m_editor.edit(m_node);
        last.op = op;
        last.inputs = std::move(inputs);
        last.attributes = std::move(attributes);
        return true;
    }

private:
    Editor& m_editor;
    const Node& m_node;
};

bool spellOutArithmetic(Editor& editor, const Node& node)
{
    Replacement s(editor, node);
    const std::string& x = node.input(0);
    if (node.is("Scale"))
        return s.endWith("Mul", {x, s.attribute("scale", 1)});
    if (node.is("Affine"))
        return s.endWith("Add", {s.op("Mul", {x, s.attribute("alpha", 1)}), s.attribute("beta", 0)});
    if (node.is("ImageScaler")) {
        const auto given = node.attributes.find("bias");
        const auto* bias = given == node.attributes.end() ? nullptr : std::get_if<std::vector<float>>(&given->second);
        if (!bias || bias->empty())
            return s.endWith("Mul", {x, s.attribute("scale", 1)});
        return s.endWith("Add",
                         {s.op("Mul", {x, s.attribute("scale", 1)}), s.constant({std::ssize(*bias), 1, 1}, *bias)});
    }
    const std::string inner = s.op("Mul", {x, s.attribute("beta", 1)});
    return s.endWith("Mul", {s.op(node.is("ScaledTanh") ? "Tanh" : "Softplus", {inner}), s.attribute("alpha", 1)});
}

bool cropBySlicing(Editor& editor, const Node& crop)
{
    const Shape border = crop.intsOr("border"); // Left, top, right, bottom.
    const Shape size = crop.intsOr("scale");
    if (border.size() != 4)
        return false;
    const auto before = [](std::int64_t margin) { return margin > 0 ? -margin : std::numeric_limits<int>::max(); };
    const Shape ends = size.size() == 2 ? Shape{border[1] + size[0], border[0] + size[1]}
                                        : Shape{before(border[3]), before(border[2])};
    return Replacement(editor, crop)
        .endWith("Slice", crop.inputs,
                 {{"starts", Shape{border[1], border[0]}}, {"ends", ends}, {"axes", Shape{2, 3}}});
}

/// Before opset 9, two flags stood for the axes and for the division.
bool restateOldNormalization(Editor& editor, const Node& norm)
{
    Replacement s(editor, norm);
    const Shape axes = norm.intOr("across_channels", 0) == 1 ? Shape{0, 1, 2, 3} : Shape{0, 2, 3};
    if (norm.intOr("normalize_variance", 1) == 1)
        return s.endWith("MeanVarianceNormalization", norm.inputs, {{"axes", axes}});
    return s.endWith("Sub", {norm.input(0), s.op("ReduceMean", norm.inputs, {{"axes", axes}})});
}

/// With `spatial` at 0, each position has statistics of its own.
bool spellOutBatchNorm(Editor& editor, const Node& norm)
{
    if (norm.intOr("spatial", 1) != 0 || norm.inputs.size() != 5 || norm.outputs.size() != 1)
        return false;
    if (editor.index().type(norm.input(1)).shapeAssuming(-1).size() == 1)
        return editor.edit(norm).attributes.erase("spatial") > 0;
    Replacement s(editor, norm);
    const std::string deviation = s.op("Sqrt", {s.op("Add", {norm.input(4), s.attribute("epsilon", 1e-5F)})});
    const std::string factor = s.op("Div", {norm.input(1), deviation});
    const std::string shift = s.op("Sub", {norm.input(2), s.op("Mul", {norm.input(3), factor})});
    return s.endWith("Add", {s.op("Mul", {norm.input(0), factor}), shift});
}

void replaceWithdrawn(Model& model)
{
    int changes = rewriteEach(model, "Crop", cropBySlicing);
    for (const char* op : {"Affine", "ImageScaler", "ParametricSoftplus", "Scale", "ScaledTanh"})
        changes += rewriteEach(model, op, spellOutArithmetic);
    if (model.opset() < 9) {
        changes += rewriteEach(model, "MeanVarianceNormalization", restateOldNormalization);
        changes += rewriteEach(model, "BatchNormalization", spellOutBatchNorm);
    }
    if (changes > 0)
        inferShapes(model);
}

/// Slice took over its inputs in opset 10.
bool renameDynamicSlice(Editor& editor, const Node& slice)
{
    editor.edit(slice).op = "Slice";
    return true;
}

/// From opset 13 on, ONNX's checker fails on the default.
bool stateAxes(Editor& editor, const Node& norm)
{
    return editor.edit(norm).attributes.try_emplace("axes", Shape{0, 2, 3}).second;
}

/// TensorRT's parser knows only the old name of this mode, and takes the new one for nearest. It is the default.
bool leaveOutLinear(Editor& editor, const Node& sample)
{
    return sample.stringOr("mode", "") == "linear" && editor.edit(sample).attributes.erase("mode") > 0;
}

} // namespace

void raiseOpset(Model& model, std::int64_t opset)
{
    const std::int64_t from = model.opset();
    if (from >= opset)
        return;
    const auto crosses = [&](std::int64_t version) { return from < version && opset >= version; };
    Model raised = model;
    inlineFunctions(raised);
    if (crosses(10))
        replaceWithdrawn(raised);
    if (crosses(13))
        rewriteEach(raised, "Hardmax", flattenHardmax);
    const bool hasBatchedScan = crosses(9) && rewriteEach(raised, "Scan", disguiseAsLoop) > 0;
    convertVersion(raised, opset, [](const Node& node) { return !node.is("GroupNormalization"); });

    int changes = hasBatchedScan ? rewriteEach(raised, "Loop", scanEachOfBatch) : 0;
    if (crosses(10))
        changes += rewriteEach(raised, "DynamicSlice", renameDynamicSlice);
    if (crosses(13))
        rewriteEach(raised, "MeanVarianceNormalization", stateAxes);
    if (crosses(11))
        rewriteEach(raised, "Resize", stateOldResizeModes);
    // Before opset 10 it was Upsample, which cannot shrink.
    if (from == 10)
        changes += rewriteEach(raised, "Resize", roundUpWhereShrinking);
    if (crosses(19))
        changes += rewriteEach(raised, "AveragePool", padBeforePooling);
    if (crosses(20))
        rewriteEach(raised, "GridSample", leaveOutLinear);
    if (crosses(21))
        changes += rewriteEach(raised, "GroupNormalization", spreadOverChannels);
    if (changes > 0)
        inferShapes(raised);
    model = std::move(raised);
}

void raiseOpsetUncorrected(Model& model, std::int64_t opset)
{
    const std::int64_t from = model.opset();
    convertVersion(model, opset, [](const Node&) { return true; });
    if (from < 11)
        rewriteEach(model, "Resize", stateOldResizeModes);
}

} // namespace qs
