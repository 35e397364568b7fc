// ONNX Runtime's CPU provider, as of 1.24; the table says what later releases changed. After the basic optimizations it
// runs its extended ones (level 2), in this order:
//
// 1. A Relu or Clip that the next Q makes redundant goes.
// 2. On x86, int8 activations become uint8; with x64quantprecision, weights do too.
// 3. Selectors replace each node unit by an integer kernel, or a MatMul with a 4-bit weight by MatMulNBits.
// 4. A DQ → Q that changes nothing goes.
//
// What is left runs in float, since the provider has every operator. The upstream files that are named below lie in
// onnxruntime/core/optimizer/qdq_transformer.
#include "core/targets/engines/Engine.h"
#include "core/targets/engines/OrtCpuFaults.h"
#include "core/targets/replay/OrtRewrites.h"
#include "core/targets/replay/Units.h"
#include "core/targets/target/ProviderNames.h"

namespace qs::replay {
namespace {

/// relu_quantizelinear.cc, clip_quantizelinear.cc. Only if the Q cannot represent anything outside the bounds.
///     Relu | Clip → Q  ⇒  Q
void removeCoveredActivation(WorkGraph& graph, Op& activation)
{
    const Op* quantize = activation.soleConsumer();
    const auto bounds =
        quantize && quantize->isQuantize && activation.input(0) ? activationBounds(activation) : std::nullopt;
    if (!bounds)
        return;
    const Parameters parameters(*quantize);
    if (!parameters.zero || !parameters.areKnownScalars() || !isInteger(parameters.type()) ||
        bitWidth(parameters.type()) > 16)
        return;
    const IntegerLimits limits = limitsOf(parameters.type());
    const auto real = [&](std::int64_t code) { return parameters.scaleValue() * float(code - parameters.zeroValue()); };
    constexpr float slack = std::numeric_limits<float>::epsilon();
    const bool isCovered = activation.type == "Relu"
                               ? parameters.zeroValue() == limits.min
                               : parameters.scale->type == DataType::Float32 && parameters.scale->shape->empty() &&
                                     parameters.zero->shape->empty() && bounds->min - real(limits.min) <= slack &&
                                     real(limits.max) - bounds->max <= slack;
    if (isCovered)
        graph.bypass(activation, *activation.input(0), Tr::tr("The range of “%1” does its work.").arg(quantize->name()),
                     RuleId::Fused);
}

/// qdq_s8_to_u8.cc. Only for a Q with a single DQ. True if it was converted.
///     Q(int8, zero) → DQ  ⇒  Q(uint8, zero + 128) → DQ
bool makeUnsigned(WorkGraph& graph, Op& quantize, int release)
{
    Op* dequantize = quantize.isQuantize ? quantize.soleConsumer() : nullptr;
    if (!dequantize || !dequantize->isDequantize || quantize.output()->type != DataType::Int8)
        return false;
    const auto zero = scalarOf(quantize.input(2));
    if (!zero || zero != (release >= 30 && !dequantize->input(2) ? 0 : scalarOf(dequantize->input(2))))
        return false;
    quantize.output()->type = DataType::UInt8;
    Value& shifted = graph.addConstant(Tensor::fromIntegers({}, {std::int64_t(*zero) + 128}, DataType::UInt8));
    graph.setInput(quantize, 2, &shifted);
    graph.setInput(*dequantize, 2, &shifted);
    return true;
}

/// The conversion leaves the attribute as it is. A Q that the runtime added is blamed on the node that it serves.
std::pair<Op*, Judgement> blameStatedType(Op& quantize)
{
    Op* blamed = &quantize;
    while (blamed && (!blamed->node || (blamed != &quantize && blamed->isConversion())))
        blamed = blamed->soleConsumer();
    for (Op* before = &quantize; !blamed && before; before = before->input(0)->producer)
        blamed = before->node ? before : nullptr;
    return {blamed ? blamed : &quantize,
            {.status = Status::Rejected,
             .rule = RuleId::StatedType,
             .reason = quantize.node ? Tr::tr("On x86 the runtime turns its zero point into uint8 but leaves its "
                                              "output_dtype, and fails to load the model.")
                                     : Tr::tr("The runtime adds a QuantizeLinear with the output_dtype int8 beside it, "
                                              "turns that one's zero point into uint8, and fails to load the model."),
             .fix = FixKind::UnsignedActivations}};
}

/// avx2_weight_s8_to_u8.cc, s8_to_u8.h. The runtime names each converted constant after the original, and fails when it
/// needs one name twice: those failures are returned.
///     int8 weight past ±64  ⇒  uint8 weight + 128
std::vector<std::pair<Op*, Judgement>> makeWeightsUnsigned(WorkGraph& graph, const TargetTable& table)
{
    std::vector<std::pair<Op*, Judgement>> failures;
    std::unordered_set<const Value*> converted;
    for (Op* op : graph.liveOps()) {
        const auto own = weightSlot(op->type);
        const std::size_t slot = own.value_or(0);
        const Value* weight =
            own || (op->isDequantize && table.has(Trait::SignedToUnsigned)) ? op->input(slot) : nullptr;
        if (!weight || !weight->isConstant || weight->type != DataType::Int8 ||
            codeBounds(*weight).value_or(Range{}).magnitude() <= largestSafeWeight)
            continue;
        for (const Value* constant : {weight, static_cast<const Value*>(op->input(slot + 2))})
            if (constant && !converted.insert(constant).second)
                failures.emplace_back(
                    op,
                    Judgement{.status = Status::Rejected,
                              .rule = RuleId::SharedWeight,
                              .reason = Tr::tr("Another node reads the int8 constant “%1” too. With x64quantprecision "
                                               "the runtime converts it twice, and fails to load the model.")
                                            .arg(qstr(constant->name)),
                              .fix = FixKind::UnsignedWeights});
        Value& changed = graph.addValue(*weight);
        changed.type = DataType::UInt8;
        changed.isConstant = true;
        op->inputs[slot] = &changed;
    }
    return failures;
}

/// The cause behind a clash of types on x86: the tensor that stayed int8 while its neighbours became uint8.
std::optional<Judgement> blameSignedTensor(const Op& op, const UnitShape& shape)
{
    for (const Op* conversion : activationConversions(op, shape)) {
        const Value& codes = *Parameters(*conversion).codes;
        if (codes.type != DataType::Int8)
            continue;
        const QString name = qstr(codes.name);
        if (codes.uses.size() > 1)
            return Judgement{
                .rule = RuleId::Int8FanOut,
                .reason = Tr::tr("The int8 tensor “%1” has %2 readers. On x86 the runtime turns int8 into uint8 only "
                                 "where there is one, and the nodes around a tensor that stays int8 do not fuse.")
                              .arg(name, QString::number(codes.uses.size())),
                .fix = FixKind::UnsignedActivations};
        const QString sentence = codes.isConstant ? Tr::tr("On x86 the runtime turns int8 activations into uint8, but "
                                                           "not the constant “%1”, so the types differ.")
                                 : codes.isInput || codes.isOutput
                                     ? Tr::tr("On x86 the runtime turns int8 activations into uint8, but not “%1”, "
                                              "which is an input or output of the graph.")
                                     : Tr::tr("On x86 the runtime turns int8 into uint8 only between a Q and a DQ with "
                                              "one constant zero point, which does not hold for “%1”.");
        if (const Value* zero = conversion->input(2); zero && zero->isOverridable)
            return Judgement{
                .rule = RuleId::ComputedParameters, .reason = sentence.arg(name), .fix = FixKind::FreezeInitializers};
        return Judgement{
            .rule = RuleId::Int8Unconverted, .reason = sentence.arg(name), .fix = FixKind::UnsignedActivations};
    }
    return std::nullopt;
}

/// selectors_actions/qdq_selectors.cc and qdq_actions.cc. False unless the weight alone is quantized.
///     MatMul(x, DQ(4-bit weight in blocks))  ⇒  MatMulNBits(x)
bool judgeWeightOnly(Op& op, const TargetTable& table)
{
    if (const Op* table = op.type == "Gather" ? op.dequantizer(0) : nullptr;
        table && table->input(0)->isConstant && !(op.soleConsumer() && op.soleConsumer()->isQuantize)) {
        op.judgement = {.rule = RuleId::WeightOnlyForm,
                        .reason = Tr::tr("Its whole table is expanded on every run, where GatherBlockQuantized would "
                                         "expand only the rows that it picks."),
                        .topic = "Gather"};
        return true;
    }
    const bool isWeighted = op.type == "MatMul" || op.type == "Gemm" || op.type == "Conv";
    // From 1.32 on, it is also what becomes of a cluster with 16-bit activations.
    const bool isLastResort = ortRelease(table) >= 32 && op.type != "Conv" && op.dequantizer(0) &&
                              bitWidth(Parameters(*op.dequantizer(0)).type()) == 16;
    Op* weight = isWeighted && (!op.dequantizer(0) || isLastResort) ? op.dequantizer(1) : nullptr;
    if (!weight || !weight->input(0)->isConstant)
        return false;
    const Parameters parameters(*weight);
    const bool isRequantized =
        !isLastResort && op.output() &&
        std::ranges::any_of(op.output()->uses, [](const Edge& use) { return use.op->isQuantize; });
    if (parameters.blockSize == 0 && isRequantized)
        return false;

    const WeightOnlySupport& support = table.weightOnly;
    const Op* next = op.soleConsumer();
    const bool takesAny = table.has(Trait::PacksAnyWeights);
    const bool isPlainGemm = op.floatOr("alpha", 1) == 1 && op.floatOr("beta", 1) == 1 &&
                             op.intOr("transA", 0) + op.intOr("transB", 0) == 0 &&
                             (!op.input(2) || op.input(2)->shape.value_or(Shape()).size() == 1);
    const bool isPerColumn = parameters.blockSize == 0 && (parameters.isPerTensor() || weight->intOr("axis", 1) == 1);
    const bool hasFittingBlocks = parameters.blockSize >= 16 &&
                                  std::has_single_bit(std::uint64_t(parameters.blockSize)) &&
                                  weight->intOr("axis", 1) == 0;
    QString flaw;
    if (op.type == "Gemm" && takesAny && !isPlainGemm)
        flaw = Tr::tr("The weight-only kernel takes no Gemm that scales or transposes, or whose bias is no vector.");
    else if (op.type != op.node->op && !takesAny)
        flaw = Tr::tr("The runtime makes one Gemm of this MatMul and the Add behind it, and has no weight-only Gemm.");
    else if (!support.ops.contains(op.type))
        flaw = Tr::tr("Only its weight is quantized, and there is no weight-only kernel for %1.").arg(qstr(op.type));
    else if (!std::ranges::contains(support.types, parameters.type()))
        flaw = Tr::tr("Only its weight is quantized, to %1, and the weight-only kernel is chosen only for: %2.")
                   .arg(wordFor(parameters.type()), wordsFor(support.types));
    else if (!(hasFittingBlocks || (takesAny && isPerColumn)) ||
             parameters.codes->shape.value_or(Shape()).size() != 2 || !parameters.areConstant())
        flaw = Tr::tr("Its weight has blocks of %1 along axis %2, and the weight-only kernel needs a power of two from "
                      "16 up, along axis 0.")
                   .arg(parameters.blockSize)
                   .arg(weight->intOr("axis", 1));
    else if (isRequantized ||
             (!isLastResort && next && (next->type == "Relu" || next->type == "Clip") && next->soleConsumer()))
        flaw = Tr::tr("The weight-only kernel is not chosen when a QuantizeLinear, Relu or Clip is the next node.");
    if (!flaw.isEmpty()) {
        op.judgement = {.rule = RuleId::WeightOnlyForm, .reason = flaw, .topic = std::string(op.type)};
        return true;
    }
    Judgement judgement = quantizedKernel("MatMulNBits");
    if (parameters.blockSize > 0 && !std::ranges::contains(support.blockSizes, parameters.blockSize)) {
        if (support.otherBlocks == Status::Float) {
            op.judgement = {.rule = RuleId::WeightOnlyForm,
                            .reason = Tr::tr("The weight-only kernel takes no blocks of %1.").arg(parameters.blockSize),
                            .topic = std::string(op.type)};
            return true;
        }
        const QString sentence = support.otherBlocks == Status::Rejected
                                     ? Tr::tr("It becomes MatMulNBits, which fails for blocks of %1.")
                                     : Tr::tr("It becomes MatMulNBits, which gives wrong numbers for blocks of %1.");
        judgement = {.status = support.otherBlocks,
                     .rule = RuleId::BlockedWeight,
                     .reason = sentence.arg(parameters.blockSize),
                     .kernel = judgement.kernel};
    }
    settleUnit({.main = &op, .dequantizers = {weight}}, std::move(judgement));
    return true;
}

Judgement judgeIntegerOperator(const Op& op, const OperatorSupport* support, const TargetTable& table)
{
    std::optional<Judgement> judgement = checkIntegerOperator(op, support, table);
    if (!judgement)
        return quantizedKernel(std::string(op.type));
    judgement->kernel = op.type;
    return *judgement;
}

/// selectors_actions/qdq_selector_action_transformer.cc lists the operators.
///     DQ → Conv → Q  ⇒  QLinearConv
void judgeCluster(WorkGraph& graph, Op& op, const OperatorSupport& support, const TargetTable& table)
{
    const bool convertsSigned = table.has(Trait::SignedToUnsigned);
    const auto unit = matchUnit(graph, op, support);
    if (!unit) {
        const RuleId rule = unit.error().rule;
        const bool isClash = convertsSigned && (rule == RuleId::TypeMismatch || rule == RuleId::WeightType);
        op.judgement = (isClash ? blameSignedTensor(op, support.unit) : std::nullopt).value_or(unit.error());
        return;
    }
    op.judgement = checkUnitTypes(*unit, support);
    if (!op.judgement && unit->activation && !Parameters(*unit->quantizers.front()).scale->shape->empty())
        op.judgement = {.rule = RuleId::ActivationKept,
                        .reason = Tr::tr("The %1 “%2” stays, because the scale behind it has the shape [1].")
                                      .arg(qstr(unit->activation->type), unit->activation->name()),
                        .fix = FixKind::ScalarScales};
    if (!op.judgement && convertsSigned && unit->type == DataType::Int8 && (op.type == "Conv" || op.type == "MatMul"))
        op.judgement = blameSignedTensor(op, support.unit);
    if (op.judgement)
        return;
    const std::string kernel =
        op.type == "MatMul" && unit->quantizers.empty() ? "MatMulIntegerToFloat" : support.kernel;
    Judgement judgement = checkFused(*unit, support.unit, table).value_or(quantizedKernel(kernel));
    if (judgement.status == Status::Float) {
        op.judgement = std::move(judgement);
        return;
    }
    judgement.kernel = kernel;
    settleUnit(*unit, std::move(judgement));
}

/// ../matmul_integer_to_float.cc. Behind a ConvInteger the same nodes stay, as its conversion to float.
///     MatMulInteger → Cast → Mul(scales)  ⇒  MatMulIntegerToFloat
void judgeDynamicScaling(Op& op)
{
    const auto adopt = [&](Op& helper) {
        if (op.type == "MatMulInteger")
            helper.judgement = {.status = Status::Absorbed,
                                .rule = RuleId::Fused,
                                .reason = Tr::tr("It is part of the quantized kernel of “%1”.").arg(op.name())};
        else
            helper.judgement = {.rule = RuleId::Conversion,
                                .reason = Tr::tr("It turns the integer result of “%1” into float.").arg(op.name())};
    };
    Op* cast = op.soleConsumer();
    Op* scaling = cast && cast->type == "Cast" ? cast->soleConsumer() : nullptr;
    if (!scaling || scaling->type != "Mul")
        return;
    for (const Value* factor : scaling->inputs)
        if (factor && factor->producer && !factor->producer->removed && factor->soleConsumer() &&
            (factor->producer == cast || factor->producer->type == "Mul"))
            adopt(*factor->producer);
    adopt(*scaling);
}

void judgeOperator(WorkGraph& graph, Op& op, const TargetTable& table)
{
    const OperatorSupport* support = table.support(op.type);
    const bool isQuantizedOperator = support && !support->forms.contains(Form::Float);
    if (op.type == "DynamicQuantizeLinear") {
        op.judgement = quantizedKernel(std::string(op.type));
    } else if (isQuantizedOperator ? support->forms.contains(Form::Integer)
                                   : readsCodes(op) && table.runs(op.type, Form::Integer)) {
        op.judgement = judgeIntegerOperator(op, support, table);
        if (op.type == "MatMulInteger" || op.type == "ConvInteger")
            judgeDynamicScaling(op);
    } else if (!table.runs(op.type, Form::Float)) {
        op.judgement = unsupportedOperator(op, table);
    } else if (!support || !support->forms.contains(Form::Qdq)) {
        op.judgement = withoutUnit(op, table);
    } else if (!judgeWeightOnly(op, table)) {
        judgeCluster(graph, op, *support, table);
    }
    if (op.judgement->status == Status::Float)
        if (auto breach = checkLimits(op, Form::Float, table))
            op.judgement = std::move(breach);
}

/// qdq_final_cleanup.cc, once the units have fused. Only for equal parameters.
///     x → DQ → Q → y  ⇒  x → y
void judgeRequantization(WorkGraph& graph, Op& dequantize)
{
    Op* quantize = dequantize.soleConsumer();
    if (!quantize || !quantize->isQuantize || quantize->judgement)
        return;
    const Parameters before(dequantize);
    const Parameters after(*quantize);
    const Value& result = *quantize->output();
    if (!before.equals(after) || result.uses.size() + std::size_t(result.isOutput) != 1)
        return;
    const QString reason = Tr::tr("A DQ and a Q with the same parameters cancel out.");
    graph.bypass(*quantize, *dequantize.input(0), reason);
    graph.remove(dequantize, reason);
}

class OrtCpuEngine final : public Engine {
public:
    Loader loader() const override { return Loader::OnnxRuntime; }

    void judge(WorkGraph& graph, const TargetTable& table) const override
    {
        const int release = ortRelease(table);
        applyBasicRewrites(graph, release);
        for (Op* op : graph.liveOps() | std::views::reverse)
            removeCoveredActivation(graph, *op);
        const std::vector<Op*> ops = graph.liveOps();
        std::vector<std::pair<Op*, Judgement>> failures;
        for (Op* op : ops)
            if (table.has(Trait::SignedToUnsigned) && makeUnsigned(graph, *op, release) && op->statesType)
                failures.push_back(blameStatedType(*op));
        if (table.has(Trait::UnsignedWeights))
            failures.append_range(makeWeightsUnsigned(graph, table));
        for (Op* op : ops)
            if (!op->judgement && !op->isConversion())
                judgeOperator(graph, *op, table);
        for (Op* op : ops)
            if (!op->judgement && op->isDequantize)
                judgeRequantization(graph, *op);
        for (Op* op : ops)
            if (!op->judgement)
                op->judgement = loneConversion(*op);
        if (!table.mended.contains(RuleId::MissingZeroPoint))
            blameLostSigns(graph);
        for (auto& [op, failure] : failures)
            op->judgement = std::move(failure);
    }

    /// A weight's scales along the wrong axis, but as many as it has output channels: the kernel reads no axis.
    bool ignoresFlaw(const Op& conversion, const Judgement& flaw) const override
    {
        return flaw.rule == RuleId::InvalidScales && conversion.unit &&
               conversion.unit->judgement->rule == RuleId::ChannelAxis &&
               conversion.unit->judgement->status == Status::Unsafe;
    }

    std::string provider(const TargetTable&) const override { return cpuProvider; }
    bool runsInSession() const override { return true; }

    std::optional<QString> whyNotObservable(const TargetTable& table, const VerifyOptions&) const override
    {
        if (table.has(Trait::SignedToUnsigned) && hostCpu() == "arm")
            return Tr::tr("Only an x86 computer can show what ONNX Runtime does on x86.");
        return std::nullopt;
    }

    Observation observe(const Model& tagged, const TargetTable& table, const VerifyOptions& options,
                        const Task& task) const override
    {
        return observeCpu(tagged, table, options.runtime, task);
    }
};

} // namespace
} // namespace qs::replay

const qs::Engine& qs::ortCpuEngine()
{
    static const replay::OrtCpuEngine engine;
    return engine;
}
