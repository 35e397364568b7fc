#include "core/present/diff/RandomWeights.h"

#include "core/graph/model/GraphEdit.h"
#include "core/graph/operators/Operands.h"
#include "core/present/outline/Folding.h"

#include <cmath>
#include <random>

namespace qs {
namespace {

using Names = std::unordered_set<std::string>;

/// Tensors whose values decide how an operator works, and the constants that they are computed from. An index that
/// depends on the data does not make settings of the weights before it.
void collectSettings(const Graph& graph, const GraphIndex* outer, Names& settings)
{
    const GraphIndex index(graph, outer);
    const Folding folding = fold(index, FoldDepth::Kernels, [](const Node&) { return false; });
    for (const Node& node : std::views::reverse(graph.nodes)) {
        const bool takesSettings = node.isAnyOf({"Resize", "Upsample", "OneHot", "Pow"});
        const Role role = folding.roles[index.positionOf(node)];
        const bool passesOn = settings.contains(node.output()) && !node.isAnyOf({"Shape", "Size"}) &&
                              (role == Role::Constant || role == Role::ShapeArithmetic);
        for (std::size_t input = 0; input < node.inputs.size(); ++input)
            if (passesOn || isQuantizationParameter(node, input) || (takesSettings && input > 0) ||
                (node.op.starts_with("Gather") && input == 1))
                settings.insert(node.inputs[input]);
        for (const Graph* body : node.subgraphs())
            collectSettings(*body, &index, settings);
    }
}

class Randomizer {
public:
    Randomizer(const Graph& graph, const Task& task) : m_task(task)
    {
        collectSettings(graph, nullptr, m_settings);
        forEachGraph(graph, [this](const GraphIndex& index) { collectBiases(index); });
    }

    void apply(Graph& graph)
    {
        for (auto& [name, tensor] : graph.initializers)
            replace(name, tensor);
        for (Node& node : graph.nodes) {
            if (std::optional<Tensor> value = constantValue(node); value && replace(node.output(), *value))
                node.attributes = {{"value", *value}};
            editSubgraphs(node, [this](Graph& body) { apply(body); });
        }
    }

private:
    /// int32 is a quantized bias where a DQ or a quantized operator reads it; elsewhere it holds indices and shapes.
    void collectBiases(const GraphIndex& index)
    {
        for (const Node& node : index.graph().nodes)
            if (node.isDequantize() || floatOperatorOf(node) != node.op)
                for (const std::string& input : node.inputs)
                    if (const Tensor* value = storedConstant(index, input))
                        m_biases.insert(value->identity());
    }

    bool replace(const std::string& name, Tensor& tensor)
    {
        m_task.report(Tr::tr("Replacing weights"));
        const DataType type = tensor.type();
        const bool isNumber = isFloat(type) || (type != DataType::Bool && bitWidth(type) > 0 && bitWidth(type) <= 16);
        if (tensor.size() < 2 || m_settings.contains(name) ||
            !(isNumber || (type == DataType::Int32 && m_biases.contains(tensor.identity()))))
            return false;

        std::vector<float> values = tensor.toFloats();
        double sum = 0;
        double squares = 0;
        for (const float value : values)
            if (std::isfinite(value)) {
                sum += value;
                squares += double(value) * value;
            }
        const double mean = sum / double(values.size());
        const double spread = std::sqrt(std::max(0.0, squares / double(values.size()) - mean * mean));
        const Range bounds = tensor.bounds();
        std::normal_distribution<double> normal;
        for (float& value : values)
            value = std::clamp(float(mean + spread * normal(m_random)), bounds.min, bounds.max);
        tensor = Tensor::fromFloats(tensor.shape(), std::move(values), type);
        return true;
    }

    const Task& m_task;
    Names m_settings;
    std::unordered_set<const void*> m_biases;
    std::mt19937 m_random{1};
};

void refuseWeightsInFunctions(const Model& model)
{
    for (const Function& function : model.functions)
        forEachNode(function.body, [&](const Node& node) {
            if (const auto value = constantValue(node); value && value->size() > 1 && isFloat(value->type()))
                throw Error(model.path(),
                            Tr::tr("The function “%1” holds weights of its own, which cannot be replaced.")
                                .arg(qstr(function.name)));
        });
}

} // namespace

void randomizeWeights(Model& model, const Task& task)
{
    refuseWeightsInFunctions(model);
    Randomizer(model.graph, task).apply(model.graph);
}

} // namespace qs
