// OpenVINO's CPU plugin. It makes one FakeQuantize of each Q/DQ pair, and its low-precision transformations
// (src/common/low_precision_transformations) then push the dequantizing down the graph for as long as operators let it
// through. A layer that it reaches, and whose weight is quantized too, computes in integers:
//
//     DQ → MaxPool → Conv → Swish → Add → Q   ⇒   integer MaxPool → one integer kernel
//
// A kernel takes in the element-wise operators behind it, so it needs no Q of its own. Element-wise operators that
// stand alone compute in float, whatever they read and write.

#include "core/base/Text.h"
#include "core/graph/operators/Operators.h"
#include "core/graph/rewrite/Patterns.h"
#include "core/targets/engines/Engine.h"
#include "core/targets/engines/Installation.h"
#include "core/targets/replay/OrtRewrites.h"
#include "core/targets/replay/Units.h"

namespace qs::replay {
namespace {

bool isActivation(const Op& op)
{
    return isOneOf(op.type, {"Relu", "LeakyRelu", "Clip", "Sigmoid", "Tanh", "Elu", "Gelu", "HardSwish", "HardSigmoid",
                             "Mish", "Abs", "Sqrt", "Round", "Softplus", "QuickGelu"});
}

/// One value, or one for each channel.
bool isChannelConstant(const Value* value, const Op& layer)
{
    if (!value || !value->isWeight() || !value->shape)
        return false;
    const Shape& shape = *value->shape;
    const auto spread = std::ranges::count_if(shape, [](std::int64_t size) { return size != 1; });
    const std::size_t rank = layer.output()->shape.value_or(Shape(4)).size();
    const std::size_t fromLast = layer.type.starts_with("Conv") ? rank - 2 : 0;
    return spread == 0 || (spread == 1 && fromLast < shape.size() && shape.rbegin()[std::ptrdiff_t(fromLast)] != 1);
}

std::optional<Judgement> checkImport(const Op& op, const TargetTable& table)
{
    if (!op.isConversion())
        return checkLimits(op, readsCodes(op) ? Form::Integer : Form::Float, table);
    const Parameters parameters(op);
    const Shape shape = parameters.codes->shape.value_or(Shape());
    if (const auto axis = std::size_t(parameters.axis);
        parameters.blockSize > 0 && axis < shape.size() && shape[axis] % parameters.blockSize != 0)
        return Judgement{
            .status = Status::Rejected,
            .rule = RuleId::BlockedWeight,
            .reason =
                Tr::tr("Blocks of %1 do not divide the axis of length %2.").arg(parameters.blockSize).arg(shape[axis])};
    if (op.isQuantize && bitWidth(parameters.type()) == 16 && op.input(0)->isOutput)
        return Judgement{.status = Status::Rejected,
                         .rule = RuleId::SharedOutput,
                         .reason =
                             Tr::tr("%1 fails on a 16-bit QuantizeLinear whose input is also an output of the graph.")
                                 .arg(table.title)};
    return std::nullopt;
}

class Compiler {
public:
    Compiler(WorkGraph& graph, const TargetTable& table) : m_graph(graph), m_table(table) {}

    void run()
    {
        for (const Decomposition& gelu : findGelus(m_graph.index()))
            if (gelu.conversions.empty() && fusePattern(m_graph, gelu, "Gelu"))
                for (const Node* part : gelu.nodes)
                    if (Op& op = m_graph.opOf(*part); op.removed)
                        op.judgement->kernel = "Gelu";
        const std::vector<Op*> ops = m_graph.liveOps();
        for (Op* op : ops)
            if (auto refusal =
                    checkInputSizes(m_graph, *op, m_table).or_else([&] { return checkImport(*op, m_table); }))
                op->judgement = std::move(refusal);
        for (Op* op : ops)
            if (!op->judgement && !op->isConversion())
                judge(*op);
        for (Op* op : ops)
            if (!op->judgement)
                op->judgement = judgeConversion(*op);
    }

private:
    /// The DQ whose codes reach this value.
    const Op* sourceOf(const Value* value) const
    {
        if (const Op* dequantize = value ? value->dequantizer() : nullptr)
            return std::ranges::contains(m_table.types, Parameters(*dequantize).type()) ? dequantize : nullptr;
        const auto moved = m_moved.find(value);
        return moved == m_moved.end() ? nullptr : moved->second;
    }

    Judgement inFloat(const Op& op, const Value* missing) const
    {
        if (!missing || !touchesConversion(op) || !isFloat(missing->type))
            return withoutUnit(op, m_table);
        if (const Op* dequantize = missing->dequantizer())
            return {.rule = RuleId::UnsupportedType,
                    .reason = Tr::tr("“%1” is %2, which %3 does not quantize to.")
                                  .arg(qstr(dequantize->input(0)->name), wordFor(Parameters(*dequantize).type()),
                                       m_table.title),
                    .topic = std::string(nameOf(Parameters(*dequantize).type()))};
        return {.rule = RuleId::InputNotQuantized,
                .reason = Tr::tr("The input “%1” of this %2 does not come from a DequantizeLinear.")
                              .arg(qstr(missing->name), qstr(op.type)),
                .blame = missing->producer};
    }

    Judgement judgeLayer(const Op& op, const OperatorSupport& support) const
    {
        const Op* input = sourceOf(op.input(0));
        const Op* weight = op.dequantizer(1) ? op.dequantizer(1) : sourceOf(op.input(1));
        if (!input && weight && weight->input(0)->isConstant && m_table.weightOnly.ops.contains(op.type) &&
            std::ranges::contains(m_table.weightOnly.types, Parameters(*weight).type()))
            return {.rule = RuleId::WeightOnly,
                    .reason = Tr::tr("Its weight is read as %1, and the arithmetic is done in float.")
                                  .arg(wordFor(Parameters(*weight).type()))};
        if (!input || !weight)
            return inFloat(op, op.input(input ? 1 : 0));
        const Parameters stored(*weight);
        if (!std::ranges::contains(support.weightTypes, stored.type()))
            return {.rule = RuleId::WeightType,
                    .reason = Tr::tr("%1 has no %2 kernel for %3 weights.")
                                  .arg(m_table.title, qstr(op.type), wordFor(stored.type()))};
        if (stored.blockSize > 0)
            return {.rule = RuleId::BlockedWeight,
                    .reason = Tr::tr("%1 has no kernel for weights in blocks together with quantized activations.")
                                  .arg(m_table.title)};
        if (stored.zero && stored.zero->data && stored.zero->data->bounds() != Range{} &&
            weight->input(0)->isConstant && Parameters(*input).type() == DataType::Int8)
            return {.rule = RuleId::ZeroPoint,
                    .reason =
                        Tr::tr("%1 has no kernel for int8 activations together with a weight that has zero points.")
                            .arg(m_table.title),
                    .fix = FixKind::UnsignedActivations};
        if (auto misaligned = weight == op.dequantizer(1) && op.type.starts_with("Conv")
                                  ? checkChannelAxis(op, *weight, Status::Float)
                                  : std::nullopt)
            return *misaligned;
        if (const bool isDepthwise = op.intOr("group", 1) > 1; !Parameters(*input).isPerTensor() && !isDepthwise)
            return {
                .rule = RuleId::PerChannelActivation,
                .reason =
                    Tr::tr("The activation “%1” has a scale for each channel, which only a depthwise Conv can take.")
                        .arg(qstr(input->input(0)->name))};
        return checkLimits(op, Form::Qdq, m_table).value_or(quantizedKernel(support.kernel));
    }

    /// The operators that compute one function of `x` and of constants, the last of them first.
    static std::vector<Op*> postOperator(const Value& x, const Op& layer)
    {
        if (x.isOutput || x.uses.empty())
            return {};
        Op* next = x.uses.front().op;
        if (x.uses.size() == 1) {
            const bool isAffine = isOneOf(next->type, {"Add", "Sub", "Mul", "Div", "PRelu"}) &&
                                  isChannelConstant(next->input(next->input(0) == &x ? 1 : 0), layer);
            return isAffine || isActivation(*next) || next->type == "BatchNormalization" ? std::vector{next}
                                                                                         : std::vector<Op*>();
        }
        // x · gate(x)
        for (const Edge& use : x.uses)
            if (Op* product = x.uses.size() == 2 && isOneOf(use.op->type, {"Sigmoid", "HardSigmoid"})
                                  ? use.op->soleConsumer()
                                  : nullptr;
                product && product->type == "Mul" && std::ranges::contains(product->inputs, &x))
                return {product, use.op};
        return {};
    }

    void takeInWhatFollows(Op& layer)
    {
        const Value* end = layer.output();
        for (bool mayAdd = layer.type == "Conv";;) {
            std::vector<Op*> members = postOperator(*end, layer);
            // A Q and its DQ are one more step of the kernel.
            const Op* quantize = end->soleConsumer();
            const Op* dequantize = quantize && quantize->isQuantize ? quantize->soleConsumer() : nullptr;
            const Value* term = dequantize && dequantize->isDequantize ? dequantize->output() : end;
            // A residual is added in place, to a tensor that must be there by then.
            if (Op* sum = term->soleConsumer(); members.empty() && mayAdd && sum && sum->type == "Add" &&
                                                sum->input(0)->shape == sum->input(1)->shape &&
                                                !sum->input(0)->isWeight() && !sum->input(1)->isWeight()) {
                members = {sum};
                mayAdd = false;
            }
            if (members.empty() ||
                std::ranges::any_of(members, [](const Op* member) { return member->judgement.has_value(); }))
                break;
            m_kernelOutputs.insert(end);
            for (Op* member : members)
                member->judgement = fusedInto(layer);
            end = members.front()->output();
        }
        m_kernelOutputs.insert(end);
    }

    static Judgement fusedInto(const Op& main)
    {
        return {.status = Status::Absorbed,
                .rule = RuleId::Fused,
                .reason = Tr::tr("It is part of the quantized kernel of “%1”.").arg(main.name())};
    }

    void judge(Op& op)
    {
        const OperatorSupport* support = m_table.support(op.type);
        if (!op.output() || !support || !support->forms.contains(Form::Qdq) || support->inFloat) {
            const bool isInteger = support && support->forms.contains(Form::Integer) && !support->inFloat;
            op.judgement = isInteger ? quantizedKernel(support->kernel) : withoutUnit(op, m_table);
        } else if (support->unit.weight) {
            if (op.judgement = judgeLayer(op, *support); op.judgement->status == Status::Integer)
                takeInWhatFollows(op);
        } else if (readsCodes(op) || (op.type == "Concat" && op.soleConsumer() && op.soleConsumer()->isQuantize)) {
            // The Q behind a Concat moves up to its inputs.
            op.judgement = quantizedKernel(support->kernel);
        } else {
            const auto data = op.inputs | std::views::take(support->unit.data.empty() ? op.inputs.size() : 1);
            const auto missing =
                std::ranges::find_if(data, [this](const Value* input) { return input && !sourceOf(input); });
            op.judgement = missing != data.end()
                               ? inFloat(op, *missing)
                               : checkLimits(op, Form::Qdq, m_table).value_or(quantizedKernel(support->kernel));
            for (const Value* output : op.outputs)
                if (op.judgement->status == Status::Integer && support->commutes)
                    m_moved[output] = sourceOf(op.input(0));
        }
    }

    Judgement judgeConversion(const Op& op) const
    {
        const Value& real = op.isQuantize ? *op.input(0) : *op.output();
        if (op.isQuantize)
            return m_kernelOutputs.contains(&real) ? fusedInto(*real.producer) : loneConversion(op);
        // Whatever reads the codes applies the scale itself.
        if (real.uses.empty())
            return loneConversion(op);
        return {.status = Status::Absorbed,
                .rule = RuleId::Fused,
                .reason = Tr::tr("It is folded into “%1” as the model loads.").arg(real.uses.front().op->name())};
    }

    WorkGraph& m_graph;
    const TargetTable& m_table;
    std::unordered_map<const Value*, const Op*> m_moved;
    std::unordered_set<const Value*> m_kernelOutputs;
};

class OpenVinoEngine final : public Engine {
public:
    void judge(WorkGraph& graph, const TargetTable& table) const override { Compiler(graph, table).run(); }

    std::string provider(const TargetTable&) const override { return "OpenVINOExecutionProvider"; }

    std::optional<QString> whyNotObservable(const TargetTable& table, const VerifyOptions&) const override
    {
        if (table.has(Trait::StaticShapes))
            return Tr::tr("The NPU's compiler comes with its driver, so only the CPU plugin can be asked.");
        return std::nullopt;
    }

    Observation observe(const Model& tagged, const TargetTable&, const VerifyOptions& options,
                        const Task& task) const override
    {
        const QJsonObject answer = askJudge("openvino", tagged, {}, options.installation, task).answer;
        Observation observation{.runtime = answer["runtime"].toString(),
                                .listsFusedNodes = true,
                                .marksMembers = true,
                                .failure = answer["failure"].toString()};
        const std::vector<const Node*> nodes = allNodes(tagged.graph);
        for (const auto& entry : answer["layers"].toArray()) {
            const QJsonObject layer = entry.toObject();
            const std::string kernel = layer["kernel"].toString().toStdString();
            if (isOneOf(kernel, {"Const", "Input", "Output", "Reorder", "Convert"}))
                continue;
            const bool isLayer =
                isOneOf(kernel, {"Convolution", "GroupConvolution", "Deconvolution", "FullyConnected", "MatMul"});
            // These convert each value to float and back. Attention is a Subgraph too, and multiplies in integers.
            const bool readsIntegers = layer["type"] == "u8" || layer["type"] == "i8";
            const bool isElementWise =
                isOneOf(kernel, {"Eltwise", "Subgraph", "FakeQuantize", "MVN", "Softmax", "NormalizeL2", "Math"});
            for (const auto& name : layer["nodes"].toArray()) {
                const auto position = positionInName(name.toString());
                if (!position || *position >= nodes.size())
                    continue;
                const bool multiplies = ruleFor(*nodes[*position]).family == OpFamily::Layer;
                // What is left of a layer's scales may be applied on its own, under the layer's name.
                if (multiplies && !isLayer && kernel != "Subgraph" && kernel != "ScaledDotProductAttention")
                    continue;
                const bool isInteger = readsIntegers && (!isElementWise || multiplies);
                const Observation::Kernel seen{isInteger ? Status::Integer : Status::Float,
                                               kernelText(qstr(kernel), isInteger), true, isLayer && !multiplies};
                if (multiplies && isLayer)
                    observation.kernels.insert_or_assign(*position, seen);
                else
                    observation.kernels.try_emplace(*position, seen);
            }
        }
        return observation;
    }
};

} // namespace
} // namespace qs::replay

const qs::Engine& qs::openVinoEngine()
{
    static const replay::OpenVinoEngine engine;
    return engine;
}
