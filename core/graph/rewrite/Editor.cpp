#include "core/graph/rewrite/Editor.h"

#include "core/graph/onnx/OnnxPasses.h"

namespace qs {
namespace {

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

} // namespace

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

bool movesData(const Node& node)
{
    static constexpr std::string_view ops[]{"Reshape",      "Flatten", "Squeeze",   "Unsqueeze",      "Transpose",
                                            "Slice",        "Split",   "Gather",    "GatherElements", "Expand",
                                            "Tile",         "MaxPool", "ReduceMax", "ReduceMin",      "DepthToSpace",
                                            "SpaceToDepth", "Resize",  "Identity"};
    return node.domain.empty() && std::ranges::contains(ops, node.op);
}

} // namespace qs
