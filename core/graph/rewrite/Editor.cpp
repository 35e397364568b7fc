// A rewrite reads the graph as it was and records edits, which finish() applies together. So its index never goes
// stale, and the order in which it visits nodes does not change what it matches.

#include "core/graph/rewrite/Editor.h"

#include "core/graph/onnx/OnnxPasses.h"

namespace qs {
namespace {

struct Walk {
    const std::function<int(Editor&)>& rewrite;
    std::function<NamePool&()> names;
    EditOptions options;
    int changes = 0;

    /// Absent if nothing was edited.
    std::optional<Graph> edited(const Graph& graph, const GraphIndex* outer)
    {
        const GraphIndex index(graph, outer);
        Editor editor(index, names);
        if (!options.outerGraphFirst)
            editBodies(editor);
        changes += rewrite(editor);
        std::optional<Graph> result = std::move(editor).finish();
        const auto hasBody = [](const Node& node) { return !node.subgraphs().empty(); };
        if (!options.outerGraphFirst || std::ranges::none_of(graph.nodes, hasBody))
            return result;

        const GraphIndex enclosing(result ? *result : graph, outer);
        Editor second(enclosing, names);
        editBodies(second);
        std::optional<Graph> whole = std::move(second).finish();
        return whole ? std::move(whole) : std::move(result);
    }

    void editBodies(Editor& editor)
    {
        for (const Node& node : editor.nodes())
            for (const auto& [key, value] : node.attributes)
                if (const auto* body = std::get_if<Subgraph>(&value))
                    if (auto result = edited(**body, &editor.index()))
                        editor.edit(node).attributes[key] = std::make_shared<const Graph>(std::move(*result));
    }
};

} // namespace

Editor::Editor(const GraphIndex& before, std::function<NamePool&()> names)
    : m_before(&before), m_names(std::move(names))
{
}

Graph& Editor::graph()
{
    return m_edited ? *m_edited : m_edited.emplace(m_before->graph());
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

std::optional<QuantizationParameters> Editor::parametersOf(const Node& conversion) const
{
    return QuantizationParameters::ofIntegers(conversion, index());
}

std::optional<Tensor> Editor::storedCodes(const Node& dequantize) const
{
    if (const Tensor* codes = index().constant(dequantize.input(0)))
        return *codes;
    const Node* quantize = index().producer(dequantize.input(0));
    const Tensor* real = quantize && quantize->isQuantize() ? index().constant(quantize->input(0)) : nullptr;
    const auto encoding = real ? parametersOf(*quantize) : std::nullopt;
    return encoding ? std::optional(encoding->encode(*real)) : std::nullopt;
}

std::string Editor::addConstant(Tensor value, const std::string& name)
{
    return graph().initializers.emplace(claim(name), std::move(value)).first->first;
}

std::string Editor::add(Node node, const Node& origin)
{
    node.name = claim(origin.name + '/' + node.op);
    node.origins = origin.origins;
    node.scope = origin.scope;
    if (node.outputs.empty())
        node.outputs = {claim(node.name + "_output")};
    return m_added.emplace_back(std::move(node)).output();
}

void Editor::setParameters(const Node& conversion, const QuantizationParameters& parameters)
{
    Node& node = edit(conversion);
    const std::string& codes = conversion.isQuantize() ? conversion.output() : conversion.input(0);
    node.inputs = {node.input(0), addConstant(parameters.scale, codes + "_scale"),
                   addConstant(parameters.zero, codes + "_zero_point")};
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
    redirect(node.output(), source);
    remove(node);
}

std::optional<Graph> Editor::finish() &&
{
    if (!m_edited && m_added.empty() && m_inserted.empty() && m_removed.empty() && m_redirections.empty() &&
        m_renames.empty())
        return std::nullopt;
    Graph& result = graph();
    result.nodes.append_range(m_added | std::views::as_rvalue);
    redirectUses(result, m_redirections);
    if (!m_renames.empty())
        renameTensors(result, m_renames);
    std::vector<Node> kept;
    kept.reserve(result.nodes.size() + m_inserted.size());
    auto inserted = m_inserted.begin();
    for (std::size_t position = 0; position <= result.nodes.size(); ++position) {
        for (; inserted != m_inserted.end() && inserted->first == position; ++inserted)
            kept.push_back(std::move(inserted->second));
        if (position < result.nodes.size() && !m_removed.contains(position))
            kept.push_back(std::move(result.nodes[position]));
    }
    result.nodes = std::move(kept);
    sortNodes(result);
    return std::move(m_edited);
}

int editGraphs(Model& model, const std::function<int(Editor&)>& rewrite, EditOptions options)
{
    std::optional<NamePool> names;
    Walk walk{rewrite, [&]() -> NamePool& { return names ? *names : names.emplace(model.graph); }, options};
    std::optional<Graph> graph = walk.edited(model.graph, nullptr);
    if (walk.changes == 0 || !graph)
        return walk.changes;
    model.graph = std::move(*graph);
    if (!options.cleansUp)
        return walk.changes;
    removeUnused(model.graph);
    forgetInferredTypes(model.graph);
    forEachNode(model.graph, [&](const Node& node) {
        if (node.domain == microsoftDomain)
            model.opsets.try_emplace(node.domain, 1);
    });
    inferShapes(model);
    return walk.changes;
}

} // namespace qs
