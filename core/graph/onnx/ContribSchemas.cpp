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

/// For outputs whose sizes are not worked out here.
Inference ofRank(int rank, std::size_t typeInput)
{
    return typedBy(typeInput, [rank](InferenceContext& context) {
        for (int i = 0; i < rank; ++i)
            onnx::getOutputShape(context, 0)->add_dim();
    });
}

class Registry final : public onnx::ISchemaRegistry {
public:
    Registry()
    {
        guardShapeInference();
        for (const char* op :
             {"QLinearSigmoid", "QLinearLeakyRelu", "QLinearSoftmax", "Gelu", "FastGelu", "BiasGelu", "QuickGelu",
              "SkipLayerNormalization", "SkipSimplifiedLayerNormalization", "RotaryEmbedding"})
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
        add("Attention", ofRank(3, 0));
        add("QAttention", ofRank(3, 2));
        add("EmbedLayerNormalization", ofRank(3, 2));
        add("QEmbedLayerNormalization", ofRank(3, 8));
        followShapesInOldOpsets();
    }

    const onnx::OpSchema* GetSchema(const std::string& op, int version, const std::string& domain) const override
    {
        if (domain != "com.microsoft") {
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
