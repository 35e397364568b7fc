// The classic DNN engine of OpenCV 4.13 with its TIM-VX backend. The importer makes a layer of each node, and fuses no
// Q or DQ with anything. Only a QOperator node becomes an Int8 layer, and TIM-VX takes only some Int8 layers:
//
//     QLinearConv    ⇒  ConvolutionInt8, on the NPU
//     DQ → Conv → Q  ⇒  Dequantize → Convolution → Quantize, all on the host
//
// The upstream files lie in modules/dnn/src of opencv/opencv: onnx/onnx_importer.cpp picks the layer, each file of
// int8layers/ says whether TIM-VX takes it, and op_timvx.cpp forms the NPU's graphs.
#include "core/targets/engines/Engine.h"
#include "core/targets/replay/Units.h"

namespace qs::replay {
namespace {

Judgement confirmed(Judgement judgement)
{
    judgement.confidence = Confidence::Confirmed;
    return judgement;
}

std::optional<Judgement> checkBlocks(const Parameters& parameters, const TargetTable& table)
{
    if (parameters.blockSize <= 0)
        return std::nullopt;
    if (!table.has(Trait::Blocks))
        return Judgement{
            .status = Status::Unsafe,
            .rule = RuleId::BlockedWeight,
            .reason =
                Tr::tr("“%1” is in blocks of %2. This release loads it, ignores the blocks and gives wrong numbers.")
                    .arg(qstr(parameters.codes->name), QString::number(parameters.blockSize))};
    const Shape shape = parameters.codes->shape.value_or(Shape());
    if (parameters.axis < 0 || parameters.axis >= std::ssize(shape) ||
        shape[std::size_t(parameters.axis)] % parameters.blockSize == 0)
        return std::nullopt;
    return Judgement{.status = Status::Rejected,
                     .rule = RuleId::BlockedWeight,
                     .reason = Tr::tr("Blocks of %1 do not divide the axis of length %2.")
                                   .arg(parameters.blockSize)
                                   .arg(shape[std::size_t(parameters.axis)])};
}

Judgement judgeConversion(const Op& op, const TargetTable& table)
{
    const Parameters parameters(op);
    const bool isConstant = op.input(0)->isConstant;
    if (!std::ranges::contains(table.types, parameters.type()) && !(isConstant && parameters.type() == DataType::Int32))
        return confirmed({.status = Status::Rejected,
                          .rule = RuleId::UnsupportedType,
                          .reason = Tr::tr("“%1” is %2, which %3 cannot import.")
                                        .arg(qstr(parameters.codes->name), wordFor(parameters.type()), table.title),
                          .topic = std::string(nameOf(parameters.type()))});
    if (auto judgement = checkBlocks(parameters, table))
        return confirmed(*judgement);
    if (isConstant)
        return confirmed({.status = Status::Absorbed,
                          .rule = RuleId::Constant,
                          .reason = Tr::tr("The weight is expanded to float as the model loads.")});
    Judgement judgement = loneConversion(op);
    if (judgement.rule == RuleId::IoConversion) {
        judgement = hostConversion(op);
    } else {
        judgement.status = Status::Fallback;
        judgement.reason = Tr::tr("The host does every conversion between float and integers.");
    }
    judgement.kernel = op.isQuantize ? "Quantize" : "Dequantize";
    return judgement;
}

/// What has to happen first before the cluster can be one QOperator node.
FixKind stepTowardQOperator(const Op& op)
{
    const Op* next = op.soleConsumer();
    const Op* after = next ? next->soleConsumer() : nullptr;
    if (after && after->isQuantize && activationBounds(*next) && !isRedundant(*next, *after))
        return FixKind::FoldActivation;
    const bool rescales = qOperatorOf(op.type).empty() && next && next->isQuantize && op.dequantizer(0) &&
                          !Parameters(*next).equals(Parameters(*op.dequantizer(0)));
    return rescales ? FixKind::AlignScales : FixKind::ToQOperator;
}

Judgement judgeFloat(const Op& op, const TargetTable& table)
{
    const bool hasOneRow =
        op.output() && op.output()->shape && !op.output()->shape->empty() && op.output()->shape->front() == 1;
    if (op.type == "Gemm" && !hasOneRow && op.dequantizer(2) && op.dequantizer(2)->input(0)->type == DataType::Int32)
        return confirmed({.status = Status::Unsafe,
                          .rule = RuleId::IntegerBias,
                          .reason = Tr::tr("%1 gives wrong numbers for a Gemm of more than one row whose bias “%2” is "
                                           "int32 behind a DequantizeLinear.")
                                        .arg(table.title, qstr(op.dequantizer(2)->input(0)->name)),
                          .fix = op.dequantizer(0) ? FixKind::ToQOperator : FixKind::FloatBias});
    Judgement judgement = withoutUnit(op, table);
    const std::string_view counterpart = qOperatorOf(op.type);
    const OperatorSupport* layer = table.support(counterpart.empty() ? op.type : counterpart);
    if (judgement.rule == RuleId::NoQuantizedKernel && layer && layer->forms.contains(Form::Integer)) {
        const bool isCluster =
            std::ranges::any_of(op.inputs,
                                [](const Value* in) { return in && in->dequantizer() && !in->isWeight(); }) &&
            op.output() && !op.output()->isOutput;
        if (isCluster && op.soleConsumer())
            judgement = confirmed(
                {.rule = RuleId::QdqFormat,
                 .reason =
                     Tr::tr(
                         "%1 does not fuse Q and DQ nodes with this %2; only the QOperator form becomes an Int8 layer.")
                         .arg(table.title, qstr(op.type)),
                 .fix = stepTowardQOperator(op)});
        else
            judgement = {.rule = RuleId::NotQuantized};
    }
    if (judgement.rule == RuleId::QdqFormat && judgement.fix != FixKind::ToQOperator)
        judgement.topic = nameOf(*judgement.fix);
    if (judgement.rule == RuleId::NotQuantized)
        judgement.reason = Tr::tr("It is in float, and the NPU takes only Int8 layers.");
    judgement.status = Status::Fallback;
    return judgement;
}

/// Operands of one shape make an Eltwise layer, and others a rescaling. Empty for a broadcast that neither can do.
std::string_view binaryLayer(const Value& first, const Value& second)
{
    const bool firstIsSmaller = first.isConstant || (!second.isConstant && first.bytes() < second.bytes());
    const Value& smaller = firstIsSmaller ? first : second;
    const Value& larger = firstIsSmaller ? second : first;
    if (!smaller.shape || !larger.shape)
        return "EltwiseInt8";
    if (!smaller.isConstant)
        return smaller.bytes() == larger.bytes()                                               ? "EltwiseInt8"
               : smaller.shape->size() > 2 && smaller.shape->at(1) == 1 && smaller.bytes() > 1 ? ""
                                                                                               : "ScaleInt8";
    if (smaller.bytes() == 1)
        return "Requantize";
    // The importer transposes a constant of rank 2, and gives a vector the shape [1, N].
    return smaller.bytes() == larger.bytes() && smaller.shape->size() != 2 ? "EltwiseInt8" : "ScaleInt8";
}

Judgement judgeInteger(const Op& op, const OperatorSupport& support, const TargetTable& table)
{
    const std::string layer(support.kernel == "EltwiseInt8" && op.input(3) ? binaryLayer(*op.input(0), *op.input(3))
                                                                           : support.kernel);
    if (layer.empty())
        return confirmed({.status = Status::Rejected,
                          .rule = RuleId::UnsupportedOperator,
                          .reason = Tr::tr("%1 cannot broadcast %2 against %3 in a %4.")
                                        .arg(table.title, shapeText(*op.input(0)->shape),
                                             shapeText(*op.input(3)->shape), qstr(op.type)),
                          .topic = std::string(op.type)});
    if (layer == "ScaleInt8" && !op.input(0)->isConstant && op.input(0)->bytes() < op.input(3)->bytes())
        return confirmed(
            {.status = Status::Rejected,
             .rule = RuleId::UnsupportedOperator,
             .reason = Tr::tr("%1 broadcasts only the second operand of a %2, and here the first is the smaller.")
                           .arg(table.title, qstr(op.type)),
             .fix = FixKind::TidyAttributes,
             .topic = std::string(op.type)});
    const bool onHost = support.onHost || layer != support.kernel;
    if (!onHost)
        return quantizedKernel(layer);
    return {.status = Status::Fallback,
            .rule = RuleId::HostKernel,
            .reason = Tr::tr("This %1 becomes the layer %2, which %3 runs on the host.")
                          .arg(qstr(op.type), qstr(layer), table.title),
            .topic = layer,
            .kernel = layer};
}

Judgement judgeOperator(const Op& op, const TargetTable& table)
{
    if (op.isConversion())
        return judgeConversion(op, table);
    const Form form = readsCodes(op) ? Form::Integer : Form::Float;
    if (!table.runs(op.type, form)) {
        // There is no runtime behind OpenCV to hand an unknown operator to.
        Judgement judgement = confirmed(unsupportedOperator(op, table));
        judgement.status = Status::Rejected;
        return judgement;
    }
    const OperatorSupport* support = table.support(op.type);
    const Judgement usual =
        form == Form::Integer && support ? judgeInteger(op, *support, table) : judgeFloat(op, table);
    Judgement judgement = checkLimits(op, form, table).value_or(usual);
    judgement.kernel = usual.kernel;
    return judgement;
}

class OpenCvEngine final : public Engine {
public:
    void judge(WorkGraph& graph, const TargetTable& table) const override
    {
        for (Op* op : graph.liveOps()) {
            op->judgement = judgeOperator(*op, table);
            op->removed = op->judgement->status == Status::Absorbed;
            const OperatorSupport* support = table.support(op->type);
            op->staysOnHost = !readsCodes(*op) || !support || support->onHost;
        }
        assignPartitions(graph);
    }

    /// The importer gives up at a node that it does not know, and never sees its subgraphs.
    bool entersBodies(Status owner) const override { return owner != Status::Fallback && owner != Status::Rejected; }
    std::string provider(const TargetTable&) const override { return {}; }
};

} // namespace
} // namespace qs::replay

const qs::Engine& qs::openCvEngine()
{
    static const replay::OpenCvEngine engine;
    return engine;
}
