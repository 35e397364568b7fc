// Matches a node unit: an operator with the DQ nodes before it and the Q nodes behind it, which a runtime replaces by
// one quantized kernel.
//
//     DQ(x), DQ(weight), DQ(bias) → Conv → [Relu | Clip] → Q   ⇒   one kernel
//
// The conditions are those of ONNX Runtime 1.24's selectors (in onnxruntime/core:
// optimizer/qdq_transformer/selectors_actions/qdq_selectors.cc and framework/node_unit.cc), with what differs by
// operator taken from the table's UnitShape. The runtime only says no. Here the first condition that fails becomes the
// reason, with the fix that would meet it.
#include "core/targets/replay/Units.h"

namespace qs::replay {
namespace {

using Miss = std::unexpected<Judgement>;

Judgement notQuantized()
{
    return {.rule = RuleId::NotQuantized, .reason = Tr::tr("It has no Q or DQ node around it.")};
}

/// What the quantizer puts beside a node that is to stay in float.
bool isGuard(const Op& op)
{
    const Value* floor = op.type == "Max" ? op.input(1) : nullptr;
    return floor && floor->type == DataType::Float32 && scalarOf(floor) == std::numeric_limits<float>::lowest();
}

std::vector<std::size_t> dataSlots(const Op& op, const UnitShape& shape)
{
    std::vector<std::size_t> positions = shape.data;
    for (std::size_t slot = 0; shape.data.empty() && slot < op.inputs.size(); ++slot)
        if (slot != shape.weight && slot != shape.bias)
            positions.push_back(slot);
    std::erase_if(positions, [&](std::size_t slot) { return !op.input(slot); });
    return positions;
}

Judgement inputNotQuantized(const Op& op, const Value& input)
{
    if (input.isOverridable)
        return {.rule = RuleId::ComputedParameters,
                .reason =
                    Tr::tr("“%1” is an initializer that is also a graph input, so it does not count as a constant.")
                        .arg(qstr(input.name)),
                .fix = FixKind::FreezeInitializers};
    return {.rule = RuleId::InputNotQuantized,
            .reason = input.isConstant
                          ? Tr::tr("The constant “%1” of this %2 is in float.").arg(qstr(input.name), qstr(op.type))
                          : Tr::tr("The input “%1” of this %2 does not come from a DequantizeLinear.")
                                .arg(qstr(input.name), qstr(op.type)),
            .topic = input.isConstant ? "constant" : "",
            .blame = input.isConstant ? nullptr : input.producer};
}

std::optional<Judgement> matchInputs(NodeUnit& unit, const UnitShape& shape)
{
    const Op& op = *unit.main;
    std::vector<std::size_t> needed = dataSlots(op, shape);
    if (needed.empty())
        return notQuantized();
    const std::size_t first = needed.front();
    if (shape.weight && op.input(*shape.weight))
        needed.push_back(*shape.weight);
    for (const std::size_t slot : needed)
        if (!op.dequantizer(slot))
            return inputNotQuantized(op, *op.input(slot));
    unit.type = Parameters(*op.dequantizer(first)).type();

    for (std::size_t slot = 0; slot < op.inputs.size(); ++slot) {
        Op* dequantize = op.dequantizer(slot);
        if (!dequantize)
            continue;
        if (slot != shape.bias && !shape.othersMayBeQuantized && !std::ranges::contains(needed, slot))
            return Judgement{.rule = RuleId::NoQuantizedKernel,
                             .reason = Tr::tr("No kernel takes input %1 of %2 quantized.").arg(slot).arg(qstr(op.type)),
                             .topic = std::string(op.type)};
        unit.dequantizers.push_back(dequantize);
    }
    return std::nullopt;
}

std::optional<Judgement> matchBias(const Op& op, const UnitShape& shape)
{
    if (!shape.bias || !op.input(*shape.bias))
        return std::nullopt;
    const Value& bias = *op.input(*shape.bias);
    const DataType type = bias.dequantizer() ? Parameters(*bias.dequantizer()).type() : bias.type;
    const auto fix = bias.isWeight() && op.node->op == op.type ? std::optional(FixKind::RepairBias) : std::nullopt;
    if (type != DataType::Int32)
        return Judgement{.rule = RuleId::BiasForm,
                         .reason =
                             op.node->op == op.type
                                 ? Tr::tr("The bias “%1” is %2, and the quantized kernel needs int32.")
                                       .arg(qstr(bias.name), wordFor(type))
                                 : Tr::tr("The runtime makes one Gemm of this MatMul and the Add behind it, whose "
                                          "operand “%1” is %2; the quantized Gemm needs int32.")
                                       .arg(qstr(bias.name), wordFor(type)),
                         .fix = fix};
    if (op.type == "Gemm" && op.floatOr("beta", 1) != 1)
        return Judgement{
            .rule = RuleId::BiasForm,
            .reason = Tr::tr("Its beta is %1, and the quantized kernel needs 1.").arg(double(op.floatOr("beta", 1))),
            .fix = fix};
    return std::nullopt;
}

std::optional<Judgement> matchActivation(NodeUnit& unit)
{
    Op* next = unit.main->soleConsumer();
    if (!next || (next->type != "Relu" && next->type != "Clip") || !next->soleConsumer())
        return std::nullopt;
    const Op& after = *next->soleConsumer();
    if (!after.isQuantize)
        return Judgement{.rule = RuleId::OutputNotQuantized,
                         .reason =
                             Tr::tr("No QuantizeLinear follows its %1 “%2”.").arg(qstr(next->type), next->name())};
    if (!isRedundant(*next, after))
        return Judgement{.rule = RuleId::ActivationKept,
                         .reason = Tr::tr("The %1 “%2” stands between it and a QuantizeLinear with %3, whose range "
                                          "reaches past the bounds of the %1.")
                                       .arg(qstr(next->type), next->name(), Parameters(after).text()),
                         .fix = FixKind::FoldActivation};
    unit.activation = next;
    return std::nullopt;
}

std::optional<Judgement> matchOutputs(NodeUnit& unit, const UnitShape& shape)
{
    const Op& last = unit.activation ? *unit.activation : *unit.main;
    const Value* unquantized = nullptr;
    const Value* shared = nullptr;
    for (const Value* output : last.outputs) {
        if (!output || (last.type == "TopK" && output != last.output()))
            continue;
        const auto count = std::ranges::count_if(output->uses, [](const Edge& use) { return use.op->isQuantize; });
        if (count == 0)
            unquantized = output;
        else if (output->soleConsumer())
            unit.quantizers.push_back(output->soleConsumer());
        else
            shared = output;
    }
    if (shared)
        return Judgement{
            .rule = RuleId::SharedOutput,
            .reason = shared->isOutput
                          ? Tr::tr("Its float output “%1” is also an output of the graph.").arg(qstr(shared->name))
                          : Tr::tr("Its float output “%1” has %2 readers, where the kernel needs one QuantizeLinear.")
                                .arg(qstr(shared->name), QString::number(shared->uses.size()))};
    if (unquantized && (shape.output == UnitShape::Output::Required || !unit.quantizers.empty()))
        return Judgement{.rule = RuleId::OutputNotQuantized,
                         .reason = Tr::tr("No QuantizeLinear reads its output “%1”.").arg(qstr(unquantized->name))};
    return std::nullopt;
}

std::optional<Judgement> matchTypes(const NodeUnit& unit, const UnitShape& shape)
{
    std::vector<const Op*> peers(unit.quantizers.begin(), unit.quantizers.end());
    for (const std::size_t slot : dataSlots(*unit.main, shape))
        peers.push_back(unit.main->dequantizer(slot));
    for (const Op* peer : peers)
        if (const Parameters other(*peer); other.type() != unit.type)
            return Judgement{.rule = RuleId::TypeMismatch,
                             .reason = Tr::tr("Its first input is %1, but “%2” is %3.")
                                           .arg(wordFor(unit.type), qstr(other.codes->name), wordFor(other.type())),
                             .fix = bitWidth(other.type()) == 8 && bitWidth(unit.type) == 8
                                        ? std::optional(FixKind::UnsignedActivations)
                                        : std::nullopt};

    const Op* weight = shape.weight ? unit.main->dequantizer(*shape.weight) : nullptr;
    if (weight && shape.signedNeedsSigned && unit.type == DataType::Int8 &&
        Parameters(*weight).type() != DataType::Int8)
        return Judgement{.rule = RuleId::WeightType,
                         .reason = Tr::tr("Its input is int8, which needs an int8 weight, but the weight is %1.")
                                       .arg(wordFor(Parameters(*weight).type())),
                         .fix = FixKind::UnsignedActivations};
    return std::nullopt;
}

std::optional<Judgement> matchParameters(const NodeUnit& unit, const UnitShape& shape)
{
    const Parameters input(*unit.dequantizers.front());
    for (const Op* quantize : unit.quantizers) {
        const Parameters output(*quantize);
        if (!input.areConstant() || !output.areConstant())
            return Judgement{.rule = RuleId::ComputedParameters,
                             .reason = Tr::tr("The scales and zero points around this %1 are not constants, so the "
                                              "runtime cannot tell that they are equal.")
                                           .arg(qstr(unit.main->type)),
                             .fix = input.scale->isOverridable || output.scale->isOverridable
                                        ? std::optional(FixKind::FreezeInitializers)
                                        : std::nullopt};
        const bool hasEqualScales =
            input.areKnownScalars() && output.areKnownScalars() && input.scaleValue() == output.scaleValue();
        if (hasEqualScales && !shape.ignoresZeroPoints && (!input.zero || !output.zero) &&
            input.zeroValue() == output.zeroValue())
            return Judgement{.rule = RuleId::MissingZeroPoint,
                             .reason = Tr::tr("Its input and output have one scale, but the runtime compares them only "
                                              "where both state a zero point."),
                             .fix = FixKind::WriteZeroPoints};
        if (shape.ignoresZeroPoints ? !hasEqualScales : !input.equals(output))
            return Judgement{.rule = RuleId::ScaleMismatch,
                             .reason = Tr::tr("This %1 only moves values, but its input has %2 and its output %3.")
                                           .arg(qstr(unit.main->type), input.text(), output.text()),
                             .fix = FixKind::AlignScales};
    }
    return std::nullopt;
}

bool isNumeric(const Op& op)
{
    const auto isReal = [](const Value* value) {
        return value && (isFloat(value->type) || value->type == DataType::Undefined);
    };
    return op.type != "Shape" && op.type != "Size" &&
           (std::ranges::any_of(op.inputs, isReal) || std::ranges::any_of(op.outputs, isReal));
}

Judgement notNumeric()
{
    return {.rule = RuleId::NotNumeric,
            .reason = Tr::tr("It works on shapes, indices or truth values, which are never quantized.")};
}

} // namespace

bool isRedundant(const Op& activation, const Op& quantize)
{
    const Parameters parameters(quantize);
    const auto bounds = activationBounds(activation);
    if (!bounds || !parameters.areKnownScalars() || parameters.scale->type != DataType::Float32 ||
        !isInteger(parameters.type()) || bitWidth(parameters.type()) > 16)
        return false;
    const IntegerLimits limits = limitsOf(parameters.type());
    const auto code = [&](float real) {
        return std::nearbyint(real / parameters.scaleValue()) + float(parameters.zeroValue());
    };
    return code(bounds->min) <= float(limits.min) && code(bounds->max) >= float(limits.max);
}

bool touchesConversion(const Op& op)
{
    const auto isQuantized = [](const Value* output) {
        return output && std::ranges::any_of(output->uses, [](const Edge& use) { return use.op->isQuantize; });
    };
    return std::ranges::any_of(op.inputs, [](const Value* input) { return input && input->dequantizer(); }) ||
           std::ranges::any_of(op.outputs, isQuantized);
}

bool readsCodes(const Op& op)
{
    const Value* data = op.input(dataSlot(op.type));
    return data && isInteger(data->type) && bitWidth(data->type) <= 16 && op.type != "Shape" && op.type != "Cast";
}

std::expected<NodeUnit, Judgement> matchUnit(WorkGraph& graph, Op& op, const OperatorSupport& support)
{
    if (!isNumeric(op))
        return Miss(notNumeric());
    if (!touchesConversion(op))
        return Miss(notQuantized());
    const UnitShape& shape = support.unit;
    NodeUnit unit{.main = &op};
    std::optional<Judgement> miss = matchInputs(unit, shape);
    if (!miss && shape.output != UnitShape::Output::None) {
        miss = matchActivation(unit);
        if (!miss && unit.activation && shape.equalParameters)
            miss = {.rule = RuleId::ActivationKept,
                    .reason = Tr::tr("The %1 “%2” stands between it and its QuantizeLinear.")
                                  .arg(qstr(unit.activation->type), unit.activation->name()),
                    .fix = FixKind::FoldActivation};
        if (!miss)
            miss = matchOutputs(unit, shape);
    }
    if (!miss)
        miss = matchBias(op, shape);
    if (!miss && !shape.schemaVersions.empty() && !std::ranges::contains(shape.schemaVersions, graph.versionOf(op)))
        miss = {.rule = RuleId::OperatorVersion,
                .reason = Tr::tr("In opset %1 it is %2 version %3, and only version %4 fuses.")
                              .arg(graph.opset())
                              .arg(qstr(op.type))
                              .arg(graph.versionOf(op))
                              .arg(shape.schemaVersions.back()),
                .fix = graph.versionOf(op) < shape.schemaVersions.back() ? std::optional(FixKind::RaiseOpset)
                                                                         : std::nullopt};
    if (!miss)
        miss = matchTypes(unit, shape);
    if (!miss && shape.equalParameters)
        miss = matchParameters(unit, shape);
    if (miss)
        return Miss(std::move(*miss));
    return unit;
}

std::optional<Judgement> checkUnitTypes(const NodeUnit& unit, const OperatorSupport& support)
{
    const Op& op = *unit.main;
    if (!std::ranges::contains(support.types, unit.type)) {
        const bool hasUnsigned = unit.type == DataType::Int8 && std::ranges::contains(support.types, DataType::UInt8);
        const bool hasSigned = unit.type == DataType::UInt8 && std::ranges::contains(support.types, DataType::Int8);
        return Judgement{.rule = RuleId::UnsupportedType,
                         .reason = Tr::tr("Its activations are %1, and the quantized %2 takes %3.")
                                       .arg(wordFor(unit.type), qstr(op.type), wordsFor(support.types)),
                         .fix = hasUnsigned ? std::optional(FixKind::UnsignedActivations)
                                : hasSigned ? std::optional(FixKind::SignedActivations)
                                            : std::nullopt,
                         .topic = std::string(nameOf(unit.type))};
    }
    const Op* weight = support.unit.weight ? op.dequantizer(*support.unit.weight) : nullptr;
    if (weight && !std::ranges::contains(support.weightTypes, Parameters(*weight).type()))
        return Judgement{
            .rule = RuleId::WeightType,
            .reason = Tr::tr("Its weight is %1, and the quantized %2 takes %3.")
                          .arg(wordFor(Parameters(*weight).type()), qstr(op.type), wordsFor(support.weightTypes)),
            .topic = std::string(nameOf(Parameters(*weight).type()))};
    return std::nullopt;
}

void settleUnit(const NodeUnit& unit, Judgement judgement)
{
    Judgement member{.status = Status::Absorbed,
                     .rule = RuleId::Fused,
                     .reason = Tr::tr("It is part of the quantized kernel of “%1”.").arg(unit.main->name()),
                     .confidence = judgement.confidence};
    if (judgement.status == Status::Fallback)
        member = {.status = Status::Fallback,
                  .rule = RuleId::Fused,
                  .reason = Tr::tr("It goes to the host together with “%1”.").arg(unit.main->name()),
                  .confidence = judgement.confidence,
                  .blame = unit.main};
    std::vector<Op*> members = unit.dequantizers;
    members.insert(members.end(), unit.quantizers.begin(), unit.quantizers.end());
    if (unit.activation)
        members.push_back(unit.activation);
    for (Op* op : members) {
        op->unit = unit.main;
        if (!op->judgement)
            op->judgement = member;
    }
    unit.main->unit = unit.main;
    unit.main->judgement = std::move(judgement);
}

Judgement quantizedKernel(std::string kernel)
{
    return {.status = Status::Integer,
            .rule = RuleId::QuantizedKernel,
            .reason = Tr::tr("It runs on integers, as %1.").arg(qstr(kernel)),
            .kernel = std::move(kernel)};
}

Judgement withoutUnit(const Op& op, const TargetTable& table)
{
    if (!isNumeric(op))
        return notNumeric();
    const Op* before = op.input(0) ? op.input(0)->producer : nullptr;
    if (!touchesConversion(op))
        return notQuantized();
    if (op.type == "Cast" && op.input(0) && op.input(0)->isInput)
        return {.rule = RuleId::IoConversion, .reason = Tr::tr("It converts an input of the graph.")};
    if (isGuard(op))
        return {.rule = RuleId::NotQuantized,
                .reason = Tr::tr("It changes no value, and keeps the runtime from quantizing the node beside it.")};
    const bool continuesIsland = before && !before->isDequantize && !before->removed;
    return {.rule = RuleId::NoQuantizedKernel,
            .reason = Tr::tr("%1 has no quantized kernel for %2.").arg(table.title, qstr(op.type)),
            .fix = (op.type == "Relu" || op.type == "Clip") && op.dequantizer(0) && op.soleConsumer() &&
                           op.soleConsumer()->isQuantize
                       ? std::optional(FixKind::FoldActivation)
                       : std::nullopt,
            .topic = std::string(op.type),
            .blame = continuesIsland ? before : nullptr};
}

Judgement loneConversion(const Op& op)
{
    const Value& real = op.isQuantize ? *op.input(0) : *op.output();
    if (op.isQuantize ? real.isInput : real.isOutput && real.uses.empty())
        return {.status = Status::Integer,
                .rule = RuleId::IoConversion,
                .reason = op.isQuantize ? Tr::tr("It quantizes an input of the graph.")
                                        : Tr::tr("It dequantizes an output of the graph."),
                .kernel = std::string(op.type)};
    return {.rule = RuleId::Conversion,
            .reason = op.isQuantize     ? Tr::tr("It runs as a step of its own, behind float work.")
                      : real.isWeight() ? Tr::tr("It expands a stored weight to float.")
                                        : Tr::tr("It runs as a step of its own, before float work."),
            .blame = op.isQuantize       ? real.producer
                     : real.uses.empty() ? nullptr
                                         : real.uses.front().op,
            .kernel = std::string(op.type)};
}

Judgement hostConversion(const Op& op)
{
    return {.status = Status::HostIo,
            .rule = RuleId::IoConversion,
            .reason = op.isQuantize
                          ? Tr::tr("The host quantizes this input, so that integers cross to the accelerator.")
                          : Tr::tr("The host dequantizes this output, so that integers cross from the accelerator."),
            .kernel = std::string(op.type)};
}

Judgement unsupportedOperator(const Op& op, const TargetTable& table)
{
    const std::string_view counterpart = floatOperatorOf(op.type);
    if (!counterpart.empty() && table.runs(counterpart, Form::Qdq))
        return {.status = table.unsupportedStatus(),
                .rule = RuleId::QOperatorFormat,
                .reason = Tr::tr("%1 has no %2; it takes a %3 between Q and DQ nodes.")
                              .arg(table.title, qstr(op.type), qstr(counterpart)),
                .fix = FixKind::ToQdq};
    if (!counterpart.empty() && table.runs(counterpart, Form::Float) &&
        std::ranges::contains(table.formats, Format::Qdq))
        return {.status = table.unsupportedStatus(),
                .rule = RuleId::QOperatorFormat,
                .reason = Tr::tr("%1 has no %2.").arg(table.title, qstr(op.type)),
                .fix = FixKind::ToQdq};
    if (readsCodes(op) && table.runs(op.type, Form::Qdq))
        return {.status = table.unsupportedStatus(),
                .rule = RuleId::QOperatorFormat,
                .reason = Tr::tr("%1 takes a %2 between Q and DQ nodes, but not on bare integers.")
                              .arg(table.title, qstr(op.type)),
                .fix = FixKind::ToQdq};
    const bool onlyTheForm = table.support(op.type) && !table.support(op.type)->forms.empty();
    return {.status = table.unsupportedStatus(),
            .rule = RuleId::UnsupportedOperator,
            .reason =
                onlyTheForm && op.input(0)
                    ? Tr::tr("%1 has no %2 for %3 tensors.").arg(table.title, qstr(op.type), wordFor(op.input(0)->type))
                    : Tr::tr("%1 has no %2.").arg(table.title, qstr(op.type)),
            .topic = std::string(op.type)};
}

} // namespace qs::replay
