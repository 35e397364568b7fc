// ONNX's shape inference stops at ONNX Runtime's own operators, which quantized files are full of. Most of them are a
// standard operator with more inputs, so each borrows that one's inference: QLinearAdd is Add of its inputs 0 and 3.

#include "core/graph/onnx/ContribSchemas.h"

#include "core/graph/onnx/InferenceGuard.h"

#include <onnx/defs/schema.h>
#include <onnx/defs/shape_inference.h>

namespace qs {
namespace {

using onnx::InferenceContext;
using onnx::TensorProto;
using Inference = onnx::InferenceFunction;
using Dimension = onnx::TensorShapeProto::Dimension;

/// ONNX Runtime puts it in ONNX's own domain.
constexpr const char* runtimeNormalization = "SimplifiedLayerNormalization";

/// Shows an ONNX operator's inference function some of a contrib operator's inputs.
class InputSelection final : public InferenceContext {
public:
    InputSelection(InferenceContext& all, std::vector<std::size_t> inputs) : m_all(all), m_inputs(std::move(inputs)) {}

    const onnx::AttributeProto* getAttribute(const std::string& name) const override
    {
        return m_all.getAttribute(name);
    }
    size_t getNumInputs() const override { return m_inputs.size(); }
    const onnx::TypeProto* getInputType(size_t i) const override { return m_all.getInputType(m_inputs.at(i)); }
    const TensorProto* getInputData(size_t i) const override { return m_all.getInputData(m_inputs.at(i)); }
    size_t getNumOutputs() const override { return std::min<size_t>(m_all.getNumOutputs(), 1); }
    onnx::TypeProto* getOutputType(size_t i) override { return m_all.getOutputType(i); }
    onnx::GraphInferencer* getGraphAttributeInferencer(const std::string&) override { return nullptr; }
    const onnx::SparseTensorProto* getInputSparseData(size_t) const override { return nullptr; }
    const onnx::TensorShapeProto* getSymbolicInput(size_t) const override { return nullptr; }

private:
    InferenceContext& m_all;
    std::vector<std::size_t> m_inputs;
};

Inference like(const char* op, const std::vector<std::size_t>& inputs)
{
    return [op, inputs](InferenceContext& context) {
        InputSelection selection(context, inputs);
        onnx::OpSchemaRegistry::Schema(op, 21)->GetTypeAndShapeInferenceFunction()(selection);
    };
}

/// The output has the element type of the input at `typeInput`, or float32 where that is left out.
Inference typedBy(std::size_t typeInput, const Inference& shapes)
{
    return [typeInput, shapes](InferenceContext& context) {
        shapes(context);
        context.getOutputType(0)->mutable_tensor_type()->set_elem_type(
            context.hasInput(typeInput) ? context.getInputType(typeInput)->tensor_type().elem_type()
                                        : TensorProto::FLOAT);
    };
}

void inferQuantize(InferenceContext& context)
{
    like("Identity", {0})(context);
    context.getOutputType(0)->mutable_tensor_type()->set_elem_type(
        context.hasInput(2) ? context.getInputType(2)->tensor_type().elem_type() : TensorProto::UINT8);
}

void inferQLinearConcat(InferenceContext& context)
{
    std::vector<std::size_t> data;
    for (std::size_t i = 2; i < context.getNumInputs(); i += 3)
        data.push_back(i);
    like("Concat", data)(context);
}

void inferMatMulNBits(InferenceContext& context)
{
    like("Identity", {0})(context);
    auto& type = *context.getOutputType(0)->mutable_tensor_type();
    if (const int rank = type.shape().dim_size(); rank > 0)
        type.mutable_shape()->mutable_dim(rank - 1)->set_dim_value(onnx::getAttribute(context, "N", 0));
}

Inference channelsFirstPool(const char* op)
{
    return [op](InferenceContext& context) {
        if (onnx::getAttribute(context, "channels_last", 0) == 0)
            like(op, {0})(context);
        else
            onnx::propagateElemTypeFromInputToOutput(context, 0, 0);
    };
}

/// An unknown dimension if the input has none at that axis, which counts from the last when negative.
Dimension dimOf(const InferenceContext& context, std::size_t input, int axis)
{
    if (!onnx::hasInputShape(context, input))
        return {};
    const onnx::TensorShapeProto& shape = context.getInputType(input)->tensor_type().shape();
    const int position = axis < 0 ? axis + shape.dim_size() : axis;
    return position >= 0 && position < shape.dim_size() ? shape.dim(position) : Dimension();
}

/// The dimension times a fraction, if it is fixed.
Dimension scaled(const Dimension& dim, std::int64_t numerator, std::int64_t denominator)
{
    Dimension result;
    if (const double size = double(dim.dim_value()) * double(numerator) / double(denominator);
        dim.has_dim_value() && size >= 0 && size < 1e15)
        result.set_dim_value(std::int64_t(size));
    return result;
}

Dimension fixed(std::int64_t size)
{
    Dimension dim;
    dim.set_dim_value(size);
    return dim;
}

void setOutput(InferenceContext& context, std::size_t output, std::size_t typeInput,
               std::initializer_list<Dimension> dims)
{
    if (output >= context.getNumOutputs() || !context.hasInput(typeInput))
        return;
    onnx::propagateElemTypeFromInputToOutput(context, typeInput, output);
    onnx::updateOutputShape(context, output, dims);
}

/// The sum that goes on along the residual path is a fourth output.
void inferSkipNormalization(InferenceContext& context)
{
    like("Identity", {0})(context);
    if (context.getNumOutputs() > 3)
        *context.getOutputType(3) = *context.getOutputType(0);
}

/// Outputs 1 and 2: the caches at `past`, longer by the new tokens.
void inferCaches(InferenceContext& context, std::size_t past)
{
    for (std::size_t i = 0; i < 2; ++i) {
        const Dimension before = dimOf(context, past + i, 2);
        const Dimension added = dimOf(context, 0, 1);
        const bool isKnown = before.has_dim_value() && added.has_dim_value();
        setOutput(context, 1 + i, past + i,
                  {dimOf(context, past + i, 0), dimOf(context, past + i, 1),
                   isKnown ? fixed(std::int64_t(std::min(double(before.dim_value()) + double(added.dim_value()), 1e15)))
                           : Dimension(),
                   dimOf(context, past + i, 3)});
    }
}

void inferGroupQueryAttention(InferenceContext& context)
{
    const std::int32_t heads = std::int32_t(onnx::getAttribute(context, "num_heads", 1));
    const std::int32_t shared = std::int32_t(onnx::getAttribute(context, "kv_num_heads", 1));
    // Without a key of its own, the query holds the keys and the values too.
    const Dimension width =
        context.hasInput(1) ? dimOf(context, 0, 2) : scaled(dimOf(context, 0, 2), heads, heads + (2L * shared));
    setOutput(context, 0, 0, {dimOf(context, 0, 0), dimOf(context, 0, 1), width});
    inferCaches(context, 3);
}

void inferMultiHeadAttention(InferenceContext& context)
{
    const bool isPlain = onnx::hasInputShape(context, 2) && onnx::getInputShape(context, 2).dim_size() == 3;
    setOutput(context, 0, 0, {dimOf(context, 0, 0), dimOf(context, 0, 1), dimOf(context, isPlain ? 2 : 0, 2)});
    inferCaches(context, 6);
}

/// The weight holds the projections of queries, keys and values side by side.
Inference projectingAttention(std::size_t typeInput)
{
    return [typeInput](InferenceContext& context) {
        const onnx::AttributeProto* widths = context.getAttribute("qkv_hidden_sizes");
        setOutput(context, 0, typeInput,
                  {dimOf(context, 0, 0), dimOf(context, 0, 1),
                   widths && widths->ints_size() == 3 ? fixed(widths->ints(2)) : scaled(dimOf(context, 1, 1), 1, 3)});
    };
}

Inference embedding(std::size_t typeInput)
{
    return [typeInput](InferenceContext& context) {
        for (const std::size_t output : {0, 2})
            setOutput(context, output, typeInput, {dimOf(context, 0, 0), dimOf(context, 0, 1), dimOf(context, 2, 1)});
        if (context.getNumOutputs() > 1)
            onnx::updateOutputShape(context, 1, {dimOf(context, 0, 0)});
        if (context.getNumOutputs() > 1)
            onnx::updateOutputElemType(context, 1, TensorProto::INT32);
    };
}

/// A table of bytes may hold two codes in each, along its last axis.
void inferGatherBlockQuantized(InferenceContext& context)
{
    onnx::propagateElemTypeFromInputToOutput(context, 2, 0);
    if (!onnx::hasNInputShapes(context, 2))
        return;
    const onnx::TensorShapeProto& table = onnx::getInputShape(context, 0);
    const std::int64_t given = onnx::getAttribute(context, "gather_axis", 0);
    const bool isPacked = context.getInputType(0)->tensor_type().elem_type() == TensorProto::UINT8 &&
                          onnx::getAttribute(context, "bits", 4) == 4;
    onnx::TensorShapeProto& shape = *onnx::getOutputShape(context, 0);
    for (int axis = 0; axis < table.dim_size(); ++axis) {
        if (axis == (given < 0 ? given + table.dim_size() : given))
            shape.mutable_dim()->MergeFrom(onnx::getInputShape(context, 1).dim());
        else
            *shape.add_dim() = scaled(table.dim(axis), isPacked && axis == table.dim_size() - 1 ? 2 : 1, 1);
    }
}

void inferFusedMatMul(InferenceContext& context)
{
    const auto isSet = [&](const char* key) { return onnx::getAttribute(context, key, 0) != 0; };
    if (!isSet("transA") && !isSet("transB") && !isSet("transBatchA") && !isSet("transBatchB"))
        return like("MatMul", {0, 1})(context);
    onnx::propagateElemTypeFromInputToOutput(context, 0, 0);
    if (!onnx::hasNInputShapes(context, 2) || isSet("transBatchA") || isSet("transBatchB"))
        return;
    const auto& [first, second] = std::tie(onnx::getInputShape(context, 0), onnx::getInputShape(context, 1));
    if (std::min(first.dim_size(), second.dim_size()) < 2)
        return;
    onnx::TensorShapeProto& shape = *onnx::getOutputShape(context, 0) =
        first.dim_size() < second.dim_size() ? second : first;
    *shape.mutable_dim(shape.dim_size() - 2) = dimOf(context, 0, isSet("transA") ? -1 : -2);
    *shape.mutable_dim(shape.dim_size() - 1) = dimOf(context, 1, isSet("transB") ? -2 : -1);
}

class Registry final : public onnx::ISchemaRegistry {
public:
    Registry()
    {
        guardShapeInference();
        for (const char* op : {"QLinearSigmoid", "QLinearLeakyRelu", "QLinearSoftmax", "Gelu", "FastGelu", "BiasGelu",
                               "QuickGelu", "RotaryEmbedding", "BiasAdd", "GroupNorm", runtimeNormalization})
            add(op, like("Identity", {0}));
        add("QuantizeLinear", inferQuantize);
        add("DequantizeLinear", typedBy(1, like("Identity", {0})));
        add("QLinearAdd", like("Add", {0, 3}));
        add("QLinearMul", like("Mul", {0, 3}));
        add("QLinearWhere", like("Where", {0, 1, 4}));
        add("QLinearConcat", inferQLinearConcat);
        add("QLinearAveragePool", channelsFirstPool("AveragePool"));
        add("QLinearGlobalAveragePool", channelsFirstPool("GlobalAveragePool"));
        add("QGemm", typedBy(8, like("Gemm", {0, 3})));
        add("FusedGemm", like("Gemm", {0, 1}));
        add("FusedConv", like("Conv", {0, 1}));
        add("MatMulIntegerToFloat", typedBy(2, like("MatMul", {0, 1})));
        add("DynamicQuantizeMatMul", like("MatMul", {0, 1}));
        add("MatMulNBits", inferMatMulNBits);
        add("MatMulBnb4", inferMatMulNBits);
        add("FusedMatMul", inferFusedMatMul);
        add("GatherBlockQuantized", inferGatherBlockQuantized);
        add("SkipLayerNormalization", inferSkipNormalization);
        add("SkipSimplifiedLayerNormalization", inferSkipNormalization);
        add("GroupQueryAttention", inferGroupQueryAttention);
        add("MultiHeadAttention", inferMultiHeadAttention);
        add("Attention", projectingAttention(0));
        add("QAttention", projectingAttention(2));
        add("EmbedLayerNormalization", embedding(2));
        add("QEmbedLayerNormalization", embedding(8));
        followShapesInOldOpsets();
    }

    const onnx::OpSchema* GetSchema(const std::string& op, int version, const std::string& domain) const override
    {
        if (domain != "com.microsoft" && op != runtimeNormalization) {
            const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(op, version, domain);
            const auto improved = m_improved.find(schema);
            return improved == m_improved.end() ? schema : &improved->second;
        }
        const auto found = m_schemas.find(op);
        return found == m_schemas.end() ? nullptr : &found->second;
    }

private:
    void add(const char* op, Inference inference)
    {
        m_schemas[op].SetName(op).SetDomain("com.microsoft").TypeAndShapeInferenceFunction(std::move(inference));
    }

    /// Only newer versions of these operators follow the values of a computed shape into the Reshape that reads it.
    /// The older ones do the same with them.
    void followShapesInOldOpsets()
    {
        for (const char* op : {"Shape", "Gather", "Unsqueeze", "Squeeze", "Concat", "Cast", "Slice", "Reshape"}) {
            const onnx::OpSchema& modern = *onnx::OpSchemaRegistry::Schema(op, 21);
            for (int opset = modern.Name() == "Slice" ? 10 : 6; opset < 21; ++opset) {
                const onnx::OpSchema* old = onnx::OpSchemaRegistry::Schema(op, opset);
                onnx::OpSchema& improved = m_improved.try_emplace(old, *old).first->second;
                if (modern.Name() == "Reshape")
                    improved.TypeAndShapeInferenceFunction(modern.GetTypeAndShapeInferenceFunction());
                else if (!old->has_data_propagation_function())
                    improved.PartialDataPropagationFunction(modern.GetDataPropagationFunction());
            }
        }
    }

    std::map<std::string, onnx::OpSchema> m_schemas;
    /// By the schema of ONNX's that each stands in for.
    std::map<const onnx::OpSchema*, onnx::OpSchema> m_improved;
};

} // namespace

const onnx::ISchemaRegistry& schemasWithContrib()
{
    static const Registry registry;
    return registry;
}

} // namespace qs
