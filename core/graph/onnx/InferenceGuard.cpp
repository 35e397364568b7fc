// Wraps each of ONNX's inference functions in checks of the node's arity, attributes and ranks. A malformed node then
// fails its inference, where it would have crashed the program.

#include "core/graph/onnx/InferenceGuard.h"

#include "core/base/OneOf.h"
#include "core/graph/model/Limits.h"

#include <onnx/defs/schema.h>
#include <onnx/defs/shape_inference.h>

namespace qs {
namespace {

using onnx::InferenceContext;
using onnx::OpSchema;

/// Values are only followed to work out shapes, so longer lists are of no use.
constexpr std::int64_t longestFollowedList = 4096;

const OpSchema::FormalParameter& formalInput(const OpSchema& schema, std::size_t index)
{
    return schema.inputs()[std::min(index, schema.inputs().size() - 1)];
}

/// Negative when it is not known.
int rankOf(const onnx::TypeProto* type)
{
    return type && type->tensor_type().has_shape() ? type->tensor_type().shape().dim_size() : -1;
}

bool isListLongerThan(const onnx::TypeProto* type, std::int64_t length)
{
    return rankOf(type) == 1 && type->tensor_type().shape().dim(0).dim_value() > length;
}

/// Gives a required input of which nothing is known an empty type, in place of a null pointer.
class TypedInputs final : public InferenceContext {
public:
    TypedInputs(InferenceContext& node, const OpSchema& schema) : m_node(node), m_schema(schema) {}

    const onnx::TypeProto* getInputType(size_t i) const override
    {
        const onnx::TypeProto* type = m_node.getInputType(i);
        return type || formalInput(m_schema, i).GetOption() == OpSchema::Optional
                   ? type
                   : &onnx::TypeProto::default_instance();
    }
    bool hasInput(size_t i) const override { return m_node.hasInput(i); }
    bool hasOutput(size_t i) override { return m_node.hasOutput(i); }
    const onnx::AttributeProto* getAttribute(const std::string& name) const override
    {
        return m_node.getAttribute(name);
    }
    size_t getNumInputs() const override { return m_node.getNumInputs(); }
    const onnx::TensorProto* getInputData(size_t i) const override { return m_node.getInputData(i); }
    size_t getNumOutputs() const override { return m_node.getNumOutputs(); }
    onnx::TypeProto* getOutputType(size_t i) override { return m_node.getOutputType(i); }
    onnx::GraphInferencer* getGraphAttributeInferencer(const std::string& name) override
    {
        return m_node.getGraphAttributeInferencer(name);
    }
    const onnx::SparseTensorProto* getInputSparseData(size_t i) const override { return m_node.getInputSparseData(i); }
    const onnx::TensorShapeProto* getSymbolicInput(size_t i) const override { return m_node.getSymbolicInput(i); }
    std::string getDisplayName() const override { return m_node.getDisplayName(); }

private:
    InferenceContext& m_node;
    const OpSchema& m_schema;
};

void require(bool holds, const char* fault, const std::string& name = {})
{
    if (!holds)
        fail_shape_inference(fault, name);
}

std::optional<IntegerLimits> limitsOfAttribute(std::string_view name)
{
    if (isOneOf(name, {"strides", "dilations", "kernel_shape", "blocksize", "num_outputs", "q_num_heads",
                       "kv_num_heads", "num_scan_inputs"}))
        return IntegerLimits{1, INT32_MAX};
    if (name == "axis" || name.ends_with("axes"))
        return IntegerLimits{-maxRank, maxRank};
    if (isOneOf(name, {"batch_dims", "perm"}))
        return IntegerLimits{0, maxRank};
    return std::nullopt;
}

void checkAttributes(const InferenceContext& node, const OpSchema& schema)
{
    for (const auto& [name, formal] : schema.attributes()) {
        const onnx::AttributeProto* given = node.getAttribute(name);
        require(given ? given->type() == formal.type : !formal.required, "Missing or mistyped attribute ", name);
        if (const auto limits = given ? limitsOfAttribute(name) : std::nullopt) {
            const auto fits = [&](std::int64_t value) { return value >= limits->min && value <= limits->max; };
            require(formal.type == onnx::AttributeProto::INT ? fits(given->i())
                                                             : std::ranges::all_of(given->ints(), fits),
                    "Attribute out of range: ", name);
        }
    }
}

void checkInputs(const InferenceContext& node, const OpSchema& schema)
{
    const auto inputs = std::int64_t(node.getNumInputs());
    const auto outputs = std::int64_t(node.getNumOutputs());
    require(inputs >= schema.min_input() && inputs <= schema.max_input() && outputs >= schema.min_output() &&
                outputs <= schema.max_output(),
            "Wrong number of inputs or outputs");
    for (std::int64_t i = 0; i < inputs; ++i) {
        const std::string& name = formalInput(schema, i).GetName();
        if (name.ends_with("shape") || name == "size" || schema.Name() == "ConstantOfShape")
            require(!isListLongerThan(node.getInputType(i), maxRank), "Too many dimensions in ", name);
    }
}

void guard(OpSchema& schema)
{
    if (schema.has_type_and_shape_inference_function())
        schema.TypeAndShapeInferenceFunction(
            [&schema, infer = schema.GetTypeAndShapeInferenceFunction()](InferenceContext& node) {
                checkInputs(node, schema);
                checkAttributes(node, schema);
                TypedInputs typed(node, schema);
                infer(typed);
                // A chain of Gather nodes can double the rank at each step.
                for (std::size_t i = 0; i < node.getNumOutputs(); ++i)
                    require(rankOf(node.getOutputType(i)) <= maxRank, "Too many dimensions");
            });
    if (schema.has_data_propagation_function() && schema.Name() != "Shape")
        schema.PartialDataPropagationFunction(
            [propagate = schema.GetDataPropagationFunction()](onnx::DataPropagationContext& node) {
                std::int64_t length = 0;
                for (std::size_t i = 0; i < node.getNumInputs(); ++i) {
                    if (isListLongerThan(node.getInputType(i), longestFollowedList))
                        return;
                    const onnx::TensorShapeProto* values = node.getInputData(i);
                    length += values ? values->dim_size() : 0;
                    if (length > longestFollowedList)
                        return;
                }
                propagate(node);
            });
}

} // namespace

void guardShapeInference()
{
    // The registry hands out its schemas as constants, though they are none.
    for (const OpSchema& copy : onnx::OpSchemaRegistry::get_all_schemas_with_history())
        guard(const_cast<OpSchema&>(*onnx::OpSchemaRegistry::Schema(copy.Name(), copy.SinceVersion(), copy.domain())));
}

} // namespace qs
