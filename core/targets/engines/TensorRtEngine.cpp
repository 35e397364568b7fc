// TensorRT with explicit quantization, in its two stages.
//
// The parser takes or refuses each node. Its rules are read from onnxOpImporters.cpp and onnxOpCheckers.cpp of
// onnx/onnx-tensorrt.
//
// The builder is closed, so every verdict on fusion is only "expected". It moves a DQ down and a Q up through the
// operators that commute with them, and makes one kernel of what then lies between the two:
//
//     DQ → MaxPool → Conv → BatchNormalization → Add → Relu → Q  ⇒  integer MaxPool → one integer kernel
//
// Unlike in ONNX Runtime, a kernel with a weight needs no Q behind it, since it can write floats.
#include "core/graph/operators/Operators.h"
#include "core/targets/engines/Engine.h"
#include "core/targets/engines/Installation.h"
#include "core/targets/replay/OrtRewrites.h"
#include "core/targets/replay/Units.h"
#include "core/targets/target/ProviderNames.h"

namespace qs::replay {
namespace {

std::optional<Judgement> checkType(const Op& op, const Parameters& parameters, const TargetTable& table)
{
    const DataType type = parameters.type();
    if (type == DataType::Int32)
        return Judgement{.rule = RuleId::IntegerBias,
                         .reason = Tr::tr("It dequantizes the int32 tensor “%1”, and %2 dequantizes no int32.")
                                       .arg(qstr(parameters.codes->name), table.title),
                         .fix = FixKind::FloatBias,
                         .confidence = Confidence::Expected};
    const bool isKnown =
        std::ranges::contains(table.types, type) || std::ranges::contains(table.weightOnly.types, type);
    // The parser takes a Q without any word on its type for int8.
    const Op* quantize = op.isQuantize ? &op : parameters.codes->producer;
    const bool isUnstated = !parameters.zero && quantize && quantize->isQuantize && !quantize->input(2) &&
                            quantize->intOr("output_dtype", 0) == 0;
    const auto fix =
        isInteger(type) && bitWidth(type) >= 8 ? std::optional(FixKind::SymmetricActivations) : std::nullopt;
    if (isUnstated)
        return Judgement{.status = Status::Unsafe,
                         .rule = RuleId::UnsupportedType,
                         .reason =
                             Tr::tr("It has no zero point, which means uint8 in ONNX. %1 takes it for int8, so the "
                                    "upper half of the range is cut off.")
                                 .arg(table.title),
                         .fix = fix,
                         .topic = "unstated"};
    if (isKnown)
        return std::nullopt;
    const bool startsAtZero = parameters.zero && parameters.zero->data && parameters.zero->data->bounds() == Range{};
    if (type == DataType::UInt8 && startsAtZero && quantize && quantize->isQuantize)
        return Judgement{.status = Status::Unsafe,
                         .rule = RuleId::UnsupportedType,
                         .reason = Tr::tr("“%1” is uint8. %2 takes it for int8 with the same scale, so the upper half "
                                          "of the range is cut off.")
                                       .arg(qstr(parameters.codes->name), table.title),
                         .fix = fix,
                         .topic = "unsigned"};
    return Judgement{.rule = RuleId::UnsupportedType,
                     .reason = Tr::tr("“%1” is %2, which %3 does not quantize to.")
                                   .arg(qstr(parameters.codes->name), wordFor(type), table.title),
                     .fix = fix,
                     .topic = std::string(nameOf(type))};
}

std::optional<Judgement> checkBlocks(const Parameters& parameters, const TargetTable& table)
{
    const Shape shape = parameters.codes->shape.value_or(Shape());
    QString flaw;
    if (parameters.type() == DataType::Int8)
        flaw = Tr::tr("%1 has blocks for 4-bit and float8 tensors, but not for int8.").arg(table.title);
    else if (shape.size() > 2)
        flaw =
            Tr::tr("Its blocked tensor has rank %1, and %2 takes at most rank 2.").arg(shape.size()).arg(table.title);
    else if (parameters.axis >= 0 && parameters.axis < std::ssize(shape) &&
             shape[std::size_t(parameters.axis)] % parameters.blockSize != 0)
        flaw = Tr::tr("Blocks of %1 do not divide the axis of length %2.")
                   .arg(parameters.blockSize)
                   .arg(shape[std::size_t(parameters.axis)]);
    else if (parameters.type() == DataType::Int4 &&
             !std::ranges::contains(table.weightOnly.blockSizes, parameters.blockSize))
        flaw = Tr::tr("%1 documents no int4 blocks of %2.").arg(table.title).arg(parameters.blockSize);
    if (flaw.isEmpty())
        return std::nullopt;
    return Judgement{.rule = RuleId::BlockedWeight, .reason = flaw, .confidence = Confidence::Expected};
}

std::optional<Judgement> checkParameters(const Op& op, const Parameters& parameters, const TargetTable& table)
{
    if (parameters.zero && !parameters.zero->isConstant)
        return Judgement{.rule = RuleId::ComputedParameters, .reason = Tr::tr("Its zero point is not a constant.")};
    const Range zeros = parameters.zero && parameters.zero->data ? parameters.zero->data->bounds() : Range{};
    if (table.has(Trait::Symmetric) && zeros != Range{})
        return Judgement{
            .rule = RuleId::ZeroPoint,
            .reason = Tr::tr("“%1” has the zero point %2, and %3 takes only 0.")
                          .arg(qstr(parameters.codes->name),
                               QString::number(double(zeros.min != 0 ? zeros.min : zeros.max)), table.title),
            .fix = bitWidth(parameters.type()) >= 8 ? std::optional(FixKind::SymmetricActivations) : std::nullopt};
    if (const auto& scale = parameters.scale->data; scale && scale->bounds().min <= 0)
        return Judgement{.rule = RuleId::InvalidScales,
                         .reason = Tr::tr("It has the scale %1, and %2 takes only positive ones.")
                                       .arg(double(scale->bounds().min))
                                       .arg(table.title),
                         .topic = "sign"};
    if (parameters.blockSize > 0)
        return checkBlocks(parameters, table);
    if (!parameters.isPerTensor() && !op.input(0)->isConstant)
        return Judgement{
            .rule = RuleId::PerChannelActivation,
            .reason = Tr::tr("The activation “%1” has a scale for each channel, which %2 allows only for constants.")
                          .arg(qstr(parameters.codes->name), table.title),
            .confidence = Confidence::Expected};
    return std::nullopt;
}

std::optional<Judgement> checkImport(const Op& op, const TargetTable& table)
{
    if (!op.isConversion()) {
        const Form form = readsCodes(op) ? Form::Integer : Form::Float;
        return table.runs(op.type, form) ? checkLimits(op, form, table) : unsupportedOperator(op, table);
    }
    const Parameters parameters(op);
    std::optional<Judgement> judgement = checkType(op, parameters, table);
    if (!judgement)
        judgement = checkParameters(op, parameters, table);
    if (judgement && judgement->status != Status::Unsafe)
        judgement->status = table.unsupportedStatus();
    return judgement;
}

class Builder {
public:
    Builder(WorkGraph& graph, const TargetTable& table) : m_table(table), m_ops(graph.liveOps()) {}

    void run()
    {
        for (Op* op : m_ops)
            if (!op->judgement && !op->isConversion())
                judge(*op);
        for (Op* op : m_ops | std::views::reverse)
            moveQuantizeUp(*op);
        for (Op* op : m_ops)
            if (!op->judgement)
                op->judgement = judgeConversion(*op);
    }

private:
    /// True for the output of an accepted DQ, also behind operators that a DQ moves through.
    bool isQuantized(const Value* value) const
    {
        return value && ((value->dequantizer() && isTaken(*value->producer)) || m_moved.contains(value));
    }

    static bool isAccepted(const Op* quantize) { return quantize && quantize->isQuantize && isTaken(*quantize); }
    static bool isTaken(const Op& conversion)
    {
        return !conversion.judgement || conversion.judgement->status == Status::Unsafe;
    }

    static Judgement expected(Judgement judgement)
    {
        judgement.confidence = Confidence::Expected;
        return judgement;
    }

    static Judgement fusedInto(const Op& main)
    {
        return expected({.status = Status::Absorbed,
                         .rule = RuleId::Fused,
                         .reason = Tr::tr("It is part of the quantized kernel of “%1”.").arg(main.name())});
    }

    /// A kernel takes in the normalization, the bias or residual Add and the activation behind it, in that order.
    static Op& endOfKernel(Op& main, bool isWeighted)
    {
        Op* last = &main;
        for (const std::string_view type : {"BatchNormalization", "Add", "Relu", "Clip"}) {
            Op* next = last->soleConsumer();
            if (next && next->type == type && !next->judgement && (isWeighted || type == "Relu")) {
                next->judgement = fusedInto(main);
                last = next;
            }
        }
        return *last;
    }

    static bool reachesQuantize(const Op& op)
    {
        const Op* next = op.soleConsumer();
        return isAccepted(next && next->type == "Relu" ? next->soleConsumer() : next);
    }

    Judgement explainFloat(const Op& op, const Value* missing) const
    {
        if (!touchesConversion(op) || (missing && !isFloat(missing->type)))
            return withoutUnit(op, m_table);
        if (!missing)
            return {.rule = RuleId::OutputNotQuantized,
                    .reason = Tr::tr("No QuantizeLinear reads its output “%1”.").arg(qstr(op.output()->name))};
        if (missing->dequantizer())
            return {.rule = RuleId::InputNotQuantized,
                    .reason =
                        Tr::tr("The DequantizeLinear “%1” before it is not taken.").arg(missing->producer->name()),
                    .blame = missing->producer};
        return {.rule = RuleId::InputNotQuantized,
                .reason = Tr::tr("The input “%1” of this %2 does not come from a DequantizeLinear.")
                              .arg(qstr(missing->name), qstr(op.type)),
                .blame = missing->producer};
    }

    std::optional<Judgement> judgeWeightOnly(const Op& op) const
    {
        if (!isQuantized(op.input(1)) || !op.dequantizer(1) || !op.input(1)->isWeight())
            return std::nullopt;
        const DataType type = Parameters(*op.dequantizer(1)).type();
        if (std::ranges::contains(m_table.weightOnly.types, type) && m_table.weightOnly.ops.contains(op.type))
            return Judgement{
                .rule = RuleId::WeightOnly,
                .reason = Tr::tr("Its weight is read as %1, and the arithmetic is done in float.").arg(wordFor(type))};
        if (bitWidth(type) == 4)
            return Judgement{
                .rule = RuleId::WeightType,
                .reason =
                    Tr::tr("%1 has no %2 kernel for %3 weights.").arg(m_table.title, qstr(op.type), wordFor(type))};
        return std::nullopt;
    }

    void judge(Op& op)
    {
        const OperatorSupport* support = m_table.support(op.type);
        if (readsCodes(op)) {
            op.judgement = expected(quantizedKernel(std::string(op.type)));
            return;
        }
        if (!support || !support->forms.contains(Form::Qdq) || !op.output()) {
            op.judgement = expected(withoutUnit(op, m_table));
            return;
        }
        const bool isWeighted = support->unit.weight.has_value();
        if (const auto judgement = isWeighted ? judgeWeightOnly(op) : std::nullopt) {
            op.judgement = expected(*judgement);
            return;
        }
        const std::size_t count = isWeighted ? 2 : support->unit.data.empty() ? op.inputs.size() : 1;
        const Value* missing = nullptr;
        for (std::size_t slot = count; slot-- > 0;)
            missing = isQuantized(op.input(slot)) || !op.input(slot) ? missing : op.input(slot);
        if (missing || (!isWeighted && !support->commutes && !reachesQuantize(op))) {
            op.judgement = expected(explainFloat(op, missing));
            return;
        }

        const auto misaligned = isWeighted && op.dequantizer(1)
                                    ? checkChannelAxis(op, *op.dequantizer(1), m_table.unsupportedStatus())
                                    : std::nullopt;
        op.judgement = expected(misaligned.value_or(quantizedKernel(support->kernel)));
        if (support->commutes)
            m_moved.insert(op.outputs.begin(), op.outputs.end());
        else
            m_kernelOutputs.insert(endOfKernel(op, isWeighted).output());
    }

    /// A Q also moves up through operators that commute with it, as far as the kernel that it fuses with.
    void moveQuantizeUp(Op& op)
    {
        const OperatorSupport* support = m_table.support(op.type);
        const auto isQuantizedLater = [&](const Value* output) {
            return output && !output->isOutput && !output->uses.empty() &&
                   std::ranges::all_of(output->uses, [&](const Edge& use) {
                       return isAccepted(use.op) || m_moved.contains(use.op->output());
                   });
        };
        if (!support || !support->commutes || op.judgement->status != Status::Float ||
            op.judgement->rule == RuleId::NotNumeric || !std::ranges::all_of(op.outputs, isQuantizedLater))
            return;
        op.judgement = expected(quantizedKernel(support->kernel));
        m_moved.insert(op.outputs.begin(), op.outputs.end());
    }

    Judgement judgeConversion(const Op& op) const
    {
        const Value& real = op.isQuantize ? *op.input(0) : *op.output();
        const Op* neighbour = op.isQuantize ? real.producer : real.soleConsumer();
        const bool fuses = op.isQuantize ? m_kernelOutputs.contains(&real) || m_moved.contains(&real)
                                         : neighbour && neighbour->judgement &&
                                               (neighbour->judgement->status == Status::Integer ||
                                                neighbour->judgement->status == Status::Absorbed ||
                                                neighbour->judgement->rule == RuleId::WeightOnly);
        return fuses ? fusedInto(*neighbour) : expected(loneConversion(op));
    }

    const TargetTable& m_table;
    std::vector<Op*> m_ops;
    std::unordered_set<const Value*> m_moved;
    std::unordered_set<const Value*> m_kernelOutputs;
};

class TensorRtEngine final : public Engine {
public:
    void judge(WorkGraph& graph, const TargetTable& table) const override
    {
        duplicateDequantizers(graph);
        // The parser sees the nodes that would fold too, unless ONNX Runtime has folded them before.
        for (Op& op : graph.ops())
            if (!op.removed || (!table.has(Trait::HostFallback) && op.type != "Constant"))
                if (auto refusal = checkImport(op, table))
                    op.judgement = std::move(refusal);
        Builder(graph, table).run();
        assignPartitions(graph);
    }

    std::string provider(const TargetTable& table) const override
    {
        return isRtx(table) ? "NvTensorRTRTXExecutionProvider" : tensorRtProvider;
    }

    std::optional<QString> whyNotObservable(const TargetTable& table, const VerifyOptions&) const override
    {
        if (table.has(Trait::HostFallback))
            return Tr::tr("NVIDIA's parser answers for TensorRT alone. Choose that as the target's runtime to verify.");
        return std::nullopt;
    }

    /// TensorRT for RTX shares the parser, so it answers for both. Its builder speaks only for itself.
    Observation observe(const Model& tagged, const TargetTable& table, const VerifyOptions& options,
                        const Task& task) const override
    {
        const QJsonObject answer =
            askJudge("tensorrt", tagged, isRtx(table) ? QStringList{"rtx"} : QStringList(), options.installation, task)
                .answer;
        Observation observation{.runtime = answer["runtime"].toString(),
                                .listsFusedNodes = true,
                                .listsKernels = false,
                                .failure = answer["failure"].toString()};
        const std::vector<const Node*> nodes = allNodes(tagged.graph);
        // Its other kernels are generated, and join dozens of nodes of any types.
        for (const auto& layer : answer["layers"].toArray()) {
            const QJsonObject fields = layer.toObject();
            const bool isInteger = fields["type"] == "i8";
            for (const auto& name : fields["nodes"].toArray())
                if (const auto position = positionInName(name.toString());
                    position && *position < nodes.size() && ruleFor(*nodes[*position]).family == OpFamily::Layer &&
                    isOneOf(fields["kernel"].toString().toStdString(), {"correlation", "gemm", "deconv"}))
                    observation.record(*position, {isInteger ? Status::Integer : Status::Float,
                                                   kernelText(fields["kernel"].toString(), isInteger)});
        }
        return observation;
    }

private:
    static bool isRtx(const TargetTable& table)
    {
        return table.values.contains("runtime") && table.values.at("runtime") == "rtx";
    }
};

} // namespace
} // namespace qs::replay

const qs::Engine& qs::tensorRtEngine()
{
    static const replay::TensorRtEngine engine;
    return engine;
}
