// ONNX's inference loses a shape wherever the graph computes it: Shape → Gather → Equal → Where → Expand. A runtime
// folds such chains as it loads the model, and so knows more. This takes the nodes in order with all input sizes set,
// does that arithmetic (SizeArithmetic.cpp), and hands the results to each operator's own inference as constants.

#include "core/graph/onnx/ShapeSolver.h"

#include "core/graph/model/GraphEdit.h"
#include "core/graph/model/GraphIndex.h"
#include "core/graph/model/Ports.h"
#include "core/graph/onnx/ContribSchemas.h"
#include "core/graph/onnx/Proto.h"
#include "core/graph/onnx/SizeArithmetic.h"

#include <onnx/shape_inference/implementation.h>

#include <deque>

namespace qs {
namespace {

bool isShort(const Shape& shape)
{
    return std::ranges::fold_left(shape, 1.0, std::multiplies()) <= SizeList::longest &&
           std::ranges::all_of(shape, [](std::int64_t size) { return size <= SizeList::longest; });
}

bool holdsSizes(DataType type)
{
    return type == DataType::Int64 || type == DataType::Int32 || type == DataType::Bool || type == DataType::Float32;
}

class Solver {
public:
    Solver(const Model& model, bool isCertain) : m_opsets(model.opsets), m_isCertain(isCertain) {}

    void solve(Graph& graph, onnx::GraphProto& proto)
    {
        for (const std::string& input : graph.inputs)
            if (const ValueType& type = declaredType(graph, input); type.dims)
                setType(input, ValueType::of(type.element, type.typicalShape()));
        for (const auto& [name, value] : graph.initializers)
            setConstant(name, value);
        for (int i = 0; i < proto.node_size(); ++i) {
            Node& node = graph.nodes[i];
            std::vector<ValueType> types =
                node.is("If") ? ofBranches(node, *proto.mutable_node(i)) : inferred(node, *proto.mutable_node(i));
            types.resize(node.outputs.size());
            for (const auto& [output, type] : std::views::zip(node.outputs, types))
                if (!output.empty())
                    adopt(graph, output, type);
            compute(node);
        }
    }

private:
    void setType(const std::string& tensor, const ValueType& type)
    {
        onnx::TypeProto::Tensor& proto = *(m_types[tensor] = &m_typeStore.emplace_back())->mutable_tensor_type();
        proto.set_elem_type(int(type.element));
        if (type.dims) {
            onnx::TensorShapeProto& shape = *proto.mutable_shape();
            for (const Dim& dim : *type.dims)
                if (auto* added = shape.add_dim(); dim.isFixed())
                    added->set_dim_value(dim.size);
        }
        // A sibling branch may have had a tensor of this name.
        m_lists.erase(tensor);
        m_data.erase(tensor);
    }

    ValueType typeOf(const std::string& tensor) const
    {
        const auto found = m_types.find(tensor);
        return found == m_types.end() ? ValueType() : fromProto(*found->second);
    }

    void setList(const std::string& tensor, DataType type, SizeList list)
    {
        onnx::TensorProto& proto = m_dataStore.emplace_back();
        proto.set_data_type(int(type));
        proto.mutable_dims()->Add(list.shape.begin(), list.shape.end());
        for (const double value : list.values) {
            if (type == DataType::Float32)
                proto.add_float_data(float(value));
            else if (type == DataType::Int64)
                proto.add_int64_data(std::int64_t(std::clamp(value, -0x1p62, 0x1p62)));
            else
                proto.add_int32_data(std::int32_t(std::clamp<double>(value, INT32_MIN, INT32_MAX)));
        }
        m_data[tensor] = &proto;
        m_lists[tensor] = std::move(list);
    }

    void setConstant(const std::string& name, const Tensor& value)
    {
        setType(name, ValueType::of(value.type(), value.shape()));
        if (!holdsSizes(value.type()) || !isShort(value.shape()) || isWeight(value))
            return;
        SizeList list{value.shape()};
        for (std::int64_t i = 0; i < value.size(); ++i)
            list.values.push_back(value.at(i));
        if (std::ranges::all_of(list.values, [](double each) { return std::isfinite(each); }))
            setList(name, value.type(), std::move(list));
    }

    std::vector<ValueType> inferred(const Node& node, onnx::NodeProto& proto) const
    {
        std::vector<ValueType> types;
        const auto opset = m_opsets.find(node.domain);
        const onnx::OpSchema* schema = opset == m_opsets.end()
                                           ? nullptr
                                           : schemasWithContrib().GetSchema(node.op, int(opset->second), node.domain);
        // Its rank depends on which sizes are 1.
        const bool squeezesAll = node.is("Squeeze") && node.input(1).empty() && !node.attributes.contains("axes");
        if ((squeezesAll && !m_isCertain) || !schema || !schema->has_type_and_shape_inference_function() ||
            !node.subgraphs().empty())
            return types;
        try {
            const onnx::ShapeInferenceOptions options;
            onnx::shape_inference::InferenceContextImpl context(proto, m_types, m_data, {}, options);
            schema->GetTypeAndShapeInferenceFunction()(context);
            for (std::size_t i = 0; i < context.getNumOutputs(); ++i)
                types.push_back(fromProto(*context.getOutputType(i)));
        } catch (const std::exception&) {
            types.clear();
        }
        return types;
    }

    /// What the branch that is taken gives, or else what both agree on.
    std::vector<ValueType> ofBranches(Node& node, onnx::NodeProto& proto)
    {
        std::map<bool, std::vector<ValueType>> results;
        for (onnx::AttributeProto& attribute : *proto.mutable_attribute()) {
            const auto* branch = node.attribute<Subgraph>(attribute.name());
            const bool isThen = attribute.name() == "then_branch";
            const auto condition = m_lists.find(node.input(0));
            if (!branch ||
                (m_isCertain && condition != m_lists.end() && condition->second.values == std::vector{double(!isThen)}))
                continue;
            Graph solved = **branch;
            solve(solved, *attribute.mutable_g());
            for (const std::string& output : solved.outputs)
                results[isThen].push_back(typeOf(output));
            node.attributes[attribute.name()] = std::make_shared<const Graph>(std::move(solved));
        }
        if (results.empty())
            return {};
        std::vector<ValueType> types = results.begin()->second;
        for (auto&& [type, other] : std::views::zip(types, results.rbegin()->second))
            type = type == other ? type : ValueType();
        return types;
    }

    /// What the graph knew fills the gaps of `found`, and learns from it.
    void adopt(Graph& graph, const std::string& tensor, const ValueType& found)
    {
        ValueType type = declaredType(graph, tensor);
        if (type.element == DataType::Undefined)
            type.element = found.element;
        if (type.element == DataType::Undefined) {
            m_types.erase(tensor);
            m_lists.erase(tensor);
            m_data.erase(tensor);
            return;
        }
        if (!type.dims && found.dims)
            type.dims = std::vector<Dim>(found.dims->size());
        ValueType solved = type;
        if (type.dims && found.dims && type.dims->size() == found.dims->size()) {
            for (auto&& [dim, certain, size] : std::views::zip(*type.dims, *solved.dims, *found.dims)) {
                if (dim.isFixed() || !size.isFixed())
                    continue;
                certain = {.size = size.size};
                dim = m_isCertain ? certain : Dim{.symbol = dim.symbol, .typical = size.size};
            }
        }
        graph.types[tensor] = std::move(type);
        setType(tensor, solved);
    }

    void compute(const Node& node)
    {
        if (const auto value = constantValue(node))
            return setConstant(node.output(), *value);
        const ValueType type = typeOf(node.output());
        const auto shape = type.fixedShape();
        if (!shape || !holdsSizes(type.element) || !isShort(*shape) || node.outputs.size() != 1)
            return;
        if (auto list = node.isAnyOf({"Shape", "Size"}) ? measured(node, *shape) : computed(node, *shape, type.element))
            setList(node.output(), type.element, std::move(*list));
    }

    std::optional<SizeList> measured(const Node& node, const Shape& shape) const
    {
        const auto sizes = typeOf(node.input(0)).fixedShape();
        if (!sizes)
            return std::nullopt;
        SizeList list{shape};
        const std::int64_t start = node.intOr("start", 0);
        if (node.is("Size"))
            list.values = {std::ranges::fold_left(*sizes, 1.0, std::multiplies())};
        else
            list.values.append_range(*sizes |
                                     std::views::drop(start < 0 ? std::max(start + std::ssize(*sizes), 0L) : start) |
                                     std::views::take(elementCount(shape)));
        return std::ssize(list.values) == elementCount(shape) ? std::optional(list) : std::nullopt;
    }

    std::optional<SizeList> computed(const Node& node, const Shape& shape, DataType type) const
    {
        std::vector<const SizeList*> inputs;
        for (const std::string& input : node.inputs) {
            const auto found = m_lists.find(input);
            if (!input.empty() && found == m_lists.end())
                return std::nullopt;
            inputs.push_back(input.empty() ? nullptr : &found->second);
        }
        return computeSizes(node, inputs, shape, type);
    }

    const decltype(Model::opsets) m_opsets;
    const bool m_isCertain;
    std::deque<onnx::TypeProto> m_typeStore;
    std::deque<onnx::TensorProto> m_dataStore;
    std::unordered_map<std::string, onnx::TypeProto*> m_types;
    std::unordered_map<std::string, const onnx::TensorProto*> m_data;
    std::unordered_map<std::string, SizeList> m_lists;
};

bool hasNode(const Graph& graph, const std::function<bool(const Node&, const Graph&)>& counts)
{
    return std::ranges::any_of(graph.nodes, [&](const Node& node) {
        return counts(node, graph) ||
               std::ranges::any_of(node.subgraphs(), [&](const Graph* body) { return hasNode(*body, counts); });
    });
}

} // namespace

void solveShapes(Model& model)
{
    Graph& graph = model.graph;
    bool areFixed = true;
    bool areAssumed = false;
    std::unordered_set<std::string> symbols;
    for (const std::string& input : graph.inputs) {
        const ValueType& type = declaredType(graph, input);
        areFixed &= type.fixedShape().has_value();
        areAssumed |= type.typicalShape() != type.shapeAssuming(1);
        for (const Dim& dim : type.dims.value_or(std::vector<Dim>()))
            if (!dim.symbol.empty())
                symbols.insert(dim.symbol);
    }
    const auto isKnown = [&](const Dim& dim) {
        return dim.isFixed() || (!areAssumed && dim.typical == 1 && symbols.contains(dim.symbol));
    };
    const auto hasSizeToFind = [&](const Node& node, const Graph& around) {
        // With every open size at 1, only attention has any: its heads come out of a computed Reshape.
        if (!areFixed && !areAssumed && !node.is("Softmax") && !node.op.ends_with("Attention"))
            return false;
        const ValueType& type = declaredType(around, node.output());
        return !type.dims || !std::ranges::all_of(*type.dims, isKnown);
    };
    if (model.solvesShapes && hasNode(graph, hasSizeToFind))
        Solver(model, areFixed).solve(graph, *LightProto(model).message().mutable_graph());
}

} // namespace qs
