#include "core/diagnose/Engines.h"

/// OpenCV's classic engine makes Int8 layers only of QOperator nodes, and TIM-VX takes only Int8 layers.
namespace qs::replay {
namespace {

Outcome confirmed(Outcome outcome)
{
    outcome.confidence = Confidence::Confirmed;
    return outcome;
}

std::optional<Outcome> checkBlocks(const Parameters& parameters, const TargetTable& table)
{
    if (parameters.blockSize <= 0)
        return std::nullopt;
    if (!table.has(Trait::Blocks))
        return Outcome{
            .status = Status::Unsafe,
            .rule = RuleId::BlockedWeight,
            .reason =
                Tr::tr("“%1” is in blocks of %2. This release loads it, ignores the blocks and gives wrong numbers.")
                    .arg(qstr(parameters.codes->name), QString::number(parameters.blockSize))};
    const Shape shape = parameters.codes->shape.value_or(Shape());
    if (parameters.axis < 0 || parameters.axis >= std::ssize(shape) ||
        shape[std::size_t(parameters.axis)] % parameters.blockSize == 0)
        return std::nullopt;
    return Outcome{.status = Status::Rejected,
                   .rule = RuleId::BlockedWeight,
                   .reason = Tr::tr("Blocks of %1 do not divide the axis of length %2.")
                                 .arg(parameters.blockSize)
                                 .arg(shape[std::size_t(parameters.axis)])};
}

Outcome judgeConversion(const Op& op, const TargetTable& table)
{
    const Parameters parameters(op);
    const bool isConstant = op.input(0)->isConstant;
    if (!std::ranges::contains(table.types, parameters.type()) && !(isConstant && parameters.type() == DataType::Int32))
        return confirmed({.status = Status::Rejected,
                          .rule = RuleId::UnsupportedType,
                          .reason = Tr::tr("“%1” is %2, which %3 cannot import.")
                                        .arg(qstr(parameters.codes->name), typeName(parameters.type()), table.title),
                          .topic = std::string(nameOf(parameters.type()))});
    if (auto outcome = checkBlocks(parameters, table))
        return confirmed(*outcome);
    if (isConstant)
        return confirmed({.status = Status::Absorbed,
                          .rule = RuleId::Constant,
                          .reason = Tr::tr("The weight is expanded to float as the model loads.")});
    Outcome outcome = loneConversion(op);
    if (outcome.rule == RuleId::IoConversion) {
        outcome = hostConversion(op);
    } else {
        outcome.status = Status::Fallback;
        outcome.reason = Tr::tr("The host does every conversion between float and integers.");
    }
    outcome.kernel = op.isQuantize ? "Quantize" : "Dequantize";
    return outcome;
}

Outcome judgeFloat(const Op& op, const TargetTable& table)
{
    if (op.type == "Gemm" && op.dequantizer(2) && op.dequantizer(2)->input(0)->type == DataType::Int32)
        return confirmed(
            {.status = Status::Unsafe,
             .rule = RuleId::IntegerBias,
             .reason = Tr::tr("%1 gives wrong numbers for a Gemm whose bias “%2” is int32 behind a DequantizeLinear.")
                           .arg(table.title, qstr(op.dequantizer(2)->input(0)->name)),
             .fix = op.dequantizer(0) ? FixKind::ToQOperator : FixKind::FloatBias});
    Outcome outcome = withoutUnit(op, table);
    const std::string_view twin = quantizedTwinOf(op.type);
    const OperatorSupport* layer = table.support(twin.empty() ? op.type : twin);
    if (outcome.rule == RuleId::NoQuantizedKernel && layer && layer->forms.contains(Form::Integer)) {
        const bool isCluster =
            std::ranges::any_of(op.inputs,
                                [](const Value* in) { return in && in->dequantizer() && !in->isWeight(); }) &&
            op.output() && !op.output()->isOutput;
        if (isCluster)
            outcome = confirmed(
                {.rule = RuleId::QdqFormat,
                 .reason =
                     Tr::tr(
                         "%1 does not fuse Q and DQ nodes with this %2; only the QOperator form becomes an Int8 layer.")
                         .arg(table.title, qstr(op.type)),
                 .fix = FixKind::ToQOperator});
        else
            outcome = {.rule = RuleId::NotQuantized,
                       .reason = Tr::tr("It is in float, and the NPU takes only Int8 layers.")};
    }
    if (outcome.rule == RuleId::NotQuantized)
        outcome.reason = Tr::tr("It is in float, and the NPU takes only Int8 layers.");
    outcome.status = Status::Fallback;
    return outcome;
}

Outcome judgeInteger(const Op& op, const OperatorSupport& support, const TargetTable& table)
{
    std::string layer = support.kernel;
    bool onHost = support.onHost;
    if (layer == "EltwiseInt8") {
        // With a constant it is a rescaling, and only a single factor is a layer that the NPU has.
        for (const Value* operand : {op.input(0), op.input(3)})
            if (operand && operand->isConstant)
                layer = operand->bytes() == 1 ? "Requantize" : "ScaleInt8";
        onHost = layer != support.kernel;
    }
    if (!onHost)
        return quantizedKernel(layer);
    return {.status = Status::Fallback,
            .rule = RuleId::HostKernel,
            .reason = Tr::tr("This %1 becomes the layer %2, which %3 runs on the host.")
                          .arg(qstr(op.type), qstr(layer), table.title),
            .topic = layer,
            .kernel = layer};
}

Outcome judge(const Op& op, const TargetTable& table)
{
    if (op.isConversion())
        return judgeConversion(op, table);
    const Form form = readsCodes(op) ? Form::Integer : Form::Float;
    if (!table.runs(op.type, form)) {
        // There is no runtime behind OpenCV to hand an unknown operator to.
        Outcome outcome = confirmed(unsupportedOperator(op, table));
        outcome.status = Status::Rejected;
        return outcome;
    }
    const OperatorSupport* support = table.support(op.type);
    const Outcome usual = form == Form::Integer && support ? judgeInteger(op, *support, table) : judgeFloat(op, table);
    Outcome outcome = checkLimits(op, form, table).value_or(usual);
    outcome.kernel = usual.kernel;
    return outcome;
}

} // namespace

void judgeForOpenCv(WorkGraph& graph, const TargetTable& table)
{
    for (Op* op : graph.liveOps()) {
        op->outcome = judge(*op, table);
        op->removed = op->outcome->status == Status::Absorbed;
        const OperatorSupport* support = table.support(op->type);
        op->staysOnHost = !readsCodes(*op) || !support || support->onHost;
    }
    assignPartitions(graph);
}

} // namespace qs::replay
