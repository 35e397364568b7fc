#include "core/fix/Editor.h"

#include "core/model/OnnxPasses.h"

namespace qs::fixing {
namespace {

/// Calls `visit(element, scale)` with the index of each element and that of its scale.
template <typename Visit>
void forEachElement(const StoredEncoding& encoding, const Shape& shape, Visit visit)
{
    const std::int64_t count = elementCount(shape);
    if (encoding.isSingle() || count == 0) {
        for (std::int64_t element = 0; element < count; ++element)
            visit(std::size_t(element), 0);
        return;
    }
    const std::int64_t axis = encoding.axis < 0 ? encoding.axis + std::ssize(shape) : encoding.axis;
    const bool hasAxis = axis >= 0 && axis < std::ssize(shape);
    const std::int64_t length = hasAxis ? shape[std::size_t(axis)] : 1;
    const std::int64_t inner = hasAxis ? elementCount({shape.begin() + axis + 1, shape.end()}) : 1;
    const std::int64_t blocks = encoding.blockSize > 0 ? (length - 1) / encoding.blockSize + 1 : 0;
    if (!hasAxis || encoding.scale.size() != (blocks > 0 ? count / length * blocks : length))
        throw Error(Tr::tr("Scales of the shape %1 do not fit axis %2 of a tensor %3.")
                        .arg(shapeText(encoding.scale.shape()), QString::number(encoding.axis), shapeText(shape)));
    for (std::int64_t element = 0; element < count; ++element) {
        const std::int64_t position = element / inner % length;
        const std::int64_t scale =
            blocks > 0 ? (element / inner / length * blocks + position / encoding.blockSize) * inner + element % inner
                       : position;
        visit(std::size_t(element), std::size_t(scale));
    }
}

int editGraph(Graph& graph, const GraphIndex* outer, NamePool& names, const std::function<int(Editor&)>& rewrite)
{
    const Graph before = graph;
    const GraphIndex index(before, outer);
    int changes = 0;
    for (Node& node : graph.nodes)
        editSubgraphs(node, [&](Graph& body) { changes += editGraph(body, &index, names, rewrite); });
    Editor editor(graph, index, names);
    changes += rewrite(editor);
    editor.finish();
    return changes;
}

std::optional<Tensor> foldSmallConstant(const Node& node, const GraphIndex& index)
{
    constexpr std::int64_t largest = 1 << 16;
    const Tensor* input = index.constant(node.input(0));
    if (!input || input->size() > largest || bitWidth(input->type()) == 0)
        return std::nullopt;
    const auto to = DataType(node.intOr("to", 0));
    // Tensor::converted rounds where a Cast truncates or wraps, so only conversions that keep every value will do.
    if (node.is("Cast") && (isFloat(to) || isInteger(to)) && input->converted(to).toFloats() == input->toFloats())
        return input->converted(to);
    const Tensor* fill = node.attribute<Tensor>("value");
    if (!node.is("ConstantOfShape") || !fill || fill->size() != 1 || fill->at(0) != 0 ||
        elementCount(input->toIntegers()) > largest)
        return std::nullopt;
    return Tensor::fromFloats(input->toIntegers(), std::vector<float>(std::size_t(elementCount(input->toIntegers()))),
                              fill->type());
}

int removeClutterOnce(Editor& editor)
{
    const GraphIndex& index = editor.index();
    int changes = 0;
    for (const Node& node : editor.nodes()) {
        if (index.isOutput(node.output()))
            continue;
        if (node.is("Identity") ||
            (node.is("Cast") && node.intOr("to", 0) == std::int64_t(index.type(node.input(0)).element))) {
            editor.bypass(node, node.input(0));
            ++changes;
        } else if (auto value = foldSmallConstant(node, index)) {
            editor.bypass(node, editor.addConstant(std::move(*value), node.output()));
            ++changes;
        }
    }
    return changes;
}

} // namespace

Encoding StoredEncoding::single() const
{
    return {.type = type(), .scale = float(scale.at(0)), .zeroPoint = std::int32_t(zero.at(0))};
}

bool StoredEncoding::equals(const StoredEncoding& other) const
{
    return isSingle() && other.isSingle() && single() == other.single();
}

std::vector<float> StoredEncoding::decode(const Tensor& codes) const
{
    std::vector<float> values = codes.toFloats();
    const std::vector<float> scales = scale.toFloats();
    const std::vector<float> zeros = zero.toFloats();
    forEachElement(*this, codes.shape(), [&](std::size_t element, std::size_t at) {
        values[element] = (values[element] - zeros[at]) * scales[at];
    });
    return values;
}

Tensor StoredEncoding::encode(const Tensor& real) const
{
    std::vector<float> values = real.toFloats();
    const std::vector<float> scales = scale.toFloats();
    const std::vector<float> zeros = zero.toFloats();
    forEachElement(*this, real.shape(), [&](std::size_t element, std::size_t at) {
        values[element] = std::nearbyint(values[element] / scales[at]) + zeros[at];
    });
    return Tensor::fromFloats(real.shape(), std::move(values), type());
}

Editor::Editor(Graph& graph, const GraphIndex& before, NamePool& names)
    : m_graph(&graph), m_before(&before), m_names(&names)
{
}

const Node* Editor::dequantizerOf(const std::string& tensor) const
{
    const Node* node = index().producer(tensor);
    return node && node->isDequantize() ? node : nullptr;
}

const Node* Editor::quantizerOf(const std::string& tensor) const
{
    const Node* node = index().soleConsumer(tensor);
    return node && node->isQuantize() && node->input(0) == tensor ? node : nullptr;
}

std::optional<StoredEncoding> Editor::encodingOf(const Node& conversion) const
{
    const Tensor* scale = index().constant(conversion.input(1));
    const Tensor* zero = index().constant(conversion.input(2));
    const DataType type =
        zero ? zero->type() : index().type(conversion.isQuantize() ? conversion.output() : conversion.input(0)).element;
    if (!scale || !isFloat(scale->type()) || scale->size() == 0 || (!zero && !conversion.input(2).empty()) ||
        !isInteger(type) || bitWidth(type) > 32 || (zero && zero->size() != scale->size()))
        return std::nullopt;
    return StoredEncoding{
        .scale = *scale,
        .zero = zero ? *zero : Tensor::fromFloats(scale->shape(), std::vector<float>(std::size_t(scale->size())), type),
        .axis = conversion.intOr("axis", 1),
        .blockSize = conversion.intOr("block_size", 0)};
}

std::optional<Tensor> Editor::storedCodes(const Node& dequantize) const
{
    if (const Tensor* codes = index().constant(dequantize.input(0)))
        return *codes;
    const Node* quantize = index().producer(dequantize.input(0));
    const Tensor* real = quantize && quantize->isQuantize() ? index().constant(quantize->input(0)) : nullptr;
    const auto encoding = real ? encodingOf(*quantize) : std::nullopt;
    return encoding ? std::optional(encoding->encode(*real)) : std::nullopt;
}

std::string Editor::addConstant(Tensor value, const std::string& name)
{
    return m_graph->initializers.emplace(claim(name), std::move(value)).first->first;
}

std::string Editor::add(Node node, const Node& origin)
{
    node.name = claim(origin.name + '/' + node.op);
    node.origins = origin.origins;
    if (node.outputs.empty())
        node.outputs = {claim(node.name + "_output")};
    return m_added.emplace_back(std::move(node)).output();
}

void Editor::setEncoding(const Node& conversion, const StoredEncoding& encoding)
{
    Node& node = edit(conversion);
    const std::string& codes = conversion.isQuantize() ? conversion.output() : conversion.input(0);
    node.inputs = {node.input(0), addConstant(encoding.scale, codes + "_scale"),
                   addConstant(encoding.zero, codes + "_zero_point")};
    if (conversion.isQuantize())
        node.attributes.erase("output_dtype");
}

void Editor::bypass(const Node& node, const std::string& source)
{
    if (index().isOutput(node.output())) {
        edit(node) = {.name = node.name,
                      .op = "Identity",
                      .inputs = {source},
                      .outputs = {node.output()},
                      .origins = node.origins};
        return;
    }
    m_renames[node.output()] = source;
    remove(node);
}

void Editor::finish()
{
    std::erase_if(m_graph->nodes, [&](const Node& node) { return m_removed.contains(node.name); });
    std::ranges::move(m_added, std::back_inserter(m_graph->nodes));
    redirectUses(*m_graph, m_renames);
    sortNodes(*m_graph);
}

int editGraphs(Model& model, const std::function<int(Editor&)>& rewrite)
{
    NamePool names(model.graph);
    Graph graph = model.graph;
    const int changes = editGraph(graph, nullptr, names, rewrite);
    if (changes == 0)
        return 0;
    model.graph = std::move(graph);
    removeUnused(model.graph);
    forgetInferredTypes(model.graph);
    forEachNode(model.graph, [&](const Node& node) {
        if (node.domain == microsoftDomain)
            model.opsets.try_emplace(node.domain, 1);
    });
    inferShapes(model);
    return changes;
}

void removeClutter(Model& model)
{
    while (editGraphs(model, removeClutterOnce) > 0) {
    }
}

bool movesData(const Node& node)
{
    static constexpr std::string_view ops[]{"Reshape",      "Flatten", "Squeeze",   "Unsqueeze",      "Transpose",
                                            "Slice",        "Split",   "Gather",    "GatherElements", "Expand",
                                            "Tile",         "MaxPool", "ReduceMax", "ReduceMin",      "DepthToSpace",
                                            "SpaceToDepth", "Resize",  "Identity"};
    return node.domain.empty() && std::ranges::contains(ops, node.op);
}

} // namespace qs::fixing
