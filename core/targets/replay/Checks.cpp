// Checks of one Op that every engine needs: the limits of the target's table, whose conditions are evaluated here; Q
// and DQ nodes that are not valid ONNX; and weights and biases whose scales a fused kernel would misread.
#include "core/targets/replay/Units.h"

namespace qs::replay {
namespace {

using Property = Condition::Property;

QStringList attributeValues(const Op& op, const Condition& condition)
{
    const Node& node = *op.node;
    const std::string& key = condition.attribute;
    QStringList values;
    if (const auto* number = node.attribute<std::int64_t>(key))
        values << QString::number(*number);
    else if (const auto* real = node.attribute<float>(key))
        values << QString::number(double(*real));
    else if (const auto* text = node.attribute<std::string>(key))
        values << qstr(*text);
    else if (const auto* numbers = node.attribute<std::vector<std::int64_t>>(key))
        for (const std::int64_t element : *numbers)
            values << QString::number(element);
    else if (condition.fallback)
        values << *condition.fallback;
    return values;
}

QStringList slotsWhere(const Op& op, bool (*test)(const Value&))
{
    QStringList positions;
    for (std::size_t slot = 0; slot < op.inputs.size(); ++slot)
        if (op.inputs[slot] && test(*op.inputs[slot]))
            positions << QString::number(slot);
    return positions;
}

/// The stored codes, scale and zero point of the weight, in either format.
struct WeightView {
    const Value* codes = nullptr;
    const Value* scale = nullptr;
    const Value* zero = nullptr;
    bool isBlocked = false;
};

WeightView weightOf(const Op& op, const TargetTable& table)
{
    const OperatorSupport* support = table.support(op.type);
    if (!support || !support->unit.weight)
        return {};
    const std::size_t slot = *support->unit.weight;
    if (const Op* dequantize = op.dequantizer(slot)) {
        const Parameters parameters(*dequantize);
        return {parameters.codes, parameters.scale, parameters.zero, parameters.blockSize > 0};
    }
    return floatOperatorOf(op.type).empty() ? WeightView{}
                                            : WeightView{op.input(slot), op.input(slot + 1), op.input(slot + 2)};
}

QStringList weightValues(const WeightView& weight, Property property)
{
    if (!weight.codes || !weight.scale)
        return {};
    if (property == Property::WeightType)
        return {wordFor(weight.codes->type)};
    if (property == Property::WeightGranularity)
        return {weight.isBlocked ? (weight.scale->dequantizer() ? "two-level" : "block")
                : weight.scale->bytes() * 8 > bitWidth(weight.scale->type) ? "channel"
                                                                           : "tensor"};
    const Range zeros = weight.zero && weight.zero->data ? weight.zero->data->bounds() : Range{};
    return {QString::number(double(zeros.min)), QString::number(double(zeros.max))};
}

QStringList shapeValues(const Op& op, Property property)
{
    const Value* input = op.input(qOperatorForm(op.type) ? dataSlot(op.type) : 0);
    const Value* output = op.output();
    if (!input || !input->shape)
        return {};
    const std::int64_t rank = std::ssize(*input->shape);
    const std::int64_t outputRank = output && output->shape ? std::ssize(*output->shape) : 0;
    if (property == Property::Rank)
        return {QString::number(std::max(rank, outputRank))};
    QStringList axes;
    if (property == Property::InnerAxis) {
        const std::int64_t given = op.node->op == op.type ? op.intOr("axis", -1) : op.axis;
        if (const std::int64_t axis = given < 0 ? given + rank : given; axis != rank - 1)
            axes << QString::number(axis);
    } else {
        for (std::int64_t axis = 0; axis < std::min(rank, outputRank); ++axis)
            if (input->shape->at(std::size_t(axis)) != output->shape->at(std::size_t(axis)))
                axes << QString::number(axis);
    }
    return axes;
}

QStringList zeroPointShifts(const Op& op)
{
    const Op* quantize = op.soleConsumer();
    if (!op.dequantizer(0) || !quantize || !quantize->isQuantize)
        return {};
    const Parameters input(*op.dequantizer(0));
    const Parameters output(*quantize);
    if (!input.areKnownScalars() || !output.areKnownScalars())
        return {};
    return {QString::number(output.zeroValue() - input.zeroValue())};
}

QStringList valuesOf(const Op& op, const Condition& condition, const TargetTable& table)
{
    const auto given = [](const std::vector<Value*>& values) {
        return QStringList{QString::number(std::ssize(values) - std::ranges::count(values, nullptr))};
    };
    switch (condition.property) {
    case Property::Attribute: return op.node ? attributeValues(op, condition) : QStringList();
    case Property::MissingAttribute: {
        QStringList missing = condition.values;
        missing.removeIf(
            [&](const QString& key) { return !op.node || op.node->attributes.contains(key.toStdString()); });
        return missing;
    }
    case Property::Opset: return {QString::number(op.opset)};
    case Property::InputCount: return given(op.inputs);
    case Property::OutputCount: return given(op.outputs);
    case Property::GivenInput: return slotsWhere(op, [](const Value&) { return true; });
    case Property::ComputedInput:
        return slotsWhere(op, [](const Value& input) { return !input.isWeight() || input.isOverridable; });
    case Property::ConstantInput: return slotsWhere(op, [](const Value& input) { return input.isWeight(); });
    case Property::Type: {
        const Value* input = op.dequantizer(0) && op.unit ? op.dequantizer(0)->input(0) : op.input(0);
        return input ? QStringList{wordFor(input->type)} : QStringList();
    }
    case Property::WeightType:
    case Property::WeightGranularity:
    case Property::WeightZeroPoint: return weightValues(weightOf(op, table), condition.property);
    case Property::ZeroPointShift: return zeroPointShifts(op);
    case Property::DequantizedInput:
        return slotsWhere(op, [](const Value& input) { return input.dequantizer() != nullptr; });
    case Property::Domain: return op.node ? QStringList{qstr(op.node->domain)} : QStringList();
    case Property::SecondInput:
        return scalarOf(op.input(1))
            .transform([](double value) { return QStringList{QString::number(value, 'g', 12)}; })
            .value_or(QStringList());
    case Property::Rank:
    case Property::ResizedAxis:
    case Property::InnerAxis: return op.node ? shapeValues(op, condition.property) : QStringList();
    }
    return {};
}

QString describe(const Condition& condition, const QString& value)
{
    switch (condition.property) {
    case Property::Attribute: return QStringLiteral("%1 = %2").arg(qstr(condition.attribute), value);
    case Property::MissingAttribute: return Tr::tr("the attribute %1 is left out").arg(value);
    case Property::Opset: return Tr::tr("opset %1").arg(value);
    case Property::Rank: return Tr::tr("rank %1").arg(value);
    case Property::InputCount: return Tr::tr("%n input(s)", nullptr, value.toInt());
    case Property::OutputCount: return Tr::tr("%n output(s)", nullptr, value.toInt());
    case Property::GivenInput: return Tr::tr("input %1 is given").arg(value);
    case Property::ComputedInput: return Tr::tr("input %1 is not a constant").arg(value);
    case Property::ConstantInput: return Tr::tr("input %1 is a constant").arg(value);
    case Property::Type: return Tr::tr("%1 data").arg(value);
    case Property::WeightType: return Tr::tr("%1 weights").arg(value);
    case Property::WeightGranularity:
        return value == "block" || value == "two-level" ? Tr::tr("weight scales per block")
               : value == "channel"                     ? Tr::tr("weight scales per channel")
                                                        : Tr::tr("one weight scale");
    case Property::WeightZeroPoint: return Tr::tr("a weight zero point of %1").arg(value);
    case Property::ZeroPointShift: return Tr::tr("the zero points of input and output differ by %1").arg(value);
    case Property::DequantizedInput: return Tr::tr("input %1 comes from a DequantizeLinear").arg(value);
    case Property::Domain: return Tr::tr("the domain is “%1”").arg(value);
    case Property::SecondInput: return Tr::tr("its second input is %1").arg(value);
    case Property::ResizedAxis: return Tr::tr("axis %1 is resized").arg(value);
    case Property::InnerAxis: return Tr::tr("axis %1 is not the last").arg(value);
    }
    return {};
}

/// What the Op has that meets the limit's conditions; empty unless it meets them all.
QStringList breaches(const Op& op, const Limit& limit, const TargetTable& table)
{
    QStringList facts;
    for (const Condition& condition : limit.conditions) {
        const QStringList values = valuesOf(op, condition, table);
        const auto found =
            std::ranges::find_if(values, [&](const QString& value) { return condition.holdsFor(value); });
        if (found == values.end())
            return {};
        facts << describe(condition, *found);
    }
    return facts;
}

std::optional<Judgement> checkScaleShape(const Parameters& parameters)
{
    if (parameters.isPerTensor() || !parameters.scale->isFixed() || !parameters.codes->shape)
        return std::nullopt;
    const Shape& shape = *parameters.codes->shape;
    const Shape& scales = *parameters.scale->shape;
    const bool hasAxis = parameters.axis >= 0 && parameters.axis < std::ssize(shape);
    const std::int64_t length = hasAxis ? shape[std::size_t(parameters.axis)] : 0;
    if (length < 0 || (parameters.blockSize > 0 && !parameters.codes->isFixed()))
        return std::nullopt;
    Shape expected{length};
    if (hasAxis && parameters.blockSize > 0) {
        expected = shape;
        expected[std::size_t(parameters.axis)] = (length - 1) / parameters.blockSize + 1;
    }
    if (hasAxis && scales == expected)
        return std::nullopt;

    Judgement judgement{.status = Status::Rejected, .rule = RuleId::InvalidScales, .confidence = Confidence::Confirmed};
    judgement.reason =
        Tr::tr("Its scales have the shape %1, which does not fit axis %2 of “%3” %4.")
            .arg(shapeText(scales), QString::number(parameters.axis), qstr(parameters.codes->name), shapeText(shape));
    if (const auto fitting = std::ranges::find(shape, scales.front()); scales.size() == 1 && fitting != shape.end()) {
        judgement.reason += ' ' + Tr::tr("They would fit axis %1.").arg(fitting - shape.begin());
        judgement.fix = FixKind::RepairAxis;
    }
    return judgement;
}

} // namespace

std::optional<Judgement> checkLimits(const Op& op, Form form, const TargetTable& table)
{
    std::optional<Judgement> worst;
    for (const Limit& limit : table.limits) {
        const Status status = limit.status.value_or(table.unsupportedStatus());
        if (!limit.covers(op.type, form) || (worst && severityOf(status) <= severityOf(worst->status)))
            continue;
        const QStringList facts = breaches(op, limit, table);
        if (facts.isEmpty())
            continue;
        const QString sentence = status == Status::Unsafe     ? Tr::tr("%1 gives wrong numbers for this %2: %3.")
                                 : status == Status::Rejected ? Tr::tr("%1 fails on this %2: %3.")
                                 : status == Status::Float    ? Tr::tr("%1 computes this %2 in float: %3.")
                                                              : Tr::tr("%1 does not take this %2: %3.");
        worst = {.status = status,
                 .rule = RuleId::Limit,
                 .reason = sentence.arg(table.title, qstr(op.type), facts.join(", ")),
                 .fix = limit.fix,
                 .topic = std::string(op.type),
                 .confidence = limit.confidence,
                 .limit = limit.rule};
        const auto overridable =
            std::ranges::find_if(op.inputs, [](const Value* input) { return input && input->isOverridable; });
        if (limit.conditions.front().property == Property::ComputedInput && overridable != op.inputs.end())
            worst = {
                .status = status,
                .rule = RuleId::ComputedParameters,
                .reason =
                    Tr::tr("“%1” is an initializer that is also a graph input, so it does not count as a constant.")
                        .arg(qstr((*overridable)->name)),
                .fix = FixKind::FreezeInitializers};
    }
    return worst;
}

std::optional<Judgement> checkConversion(const WorkGraph& graph, const Op& op)
{
    if (!op.node)
        return std::nullopt;
    const Parameters parameters(op);
    const int bits = bitWidth(parameters.type());
    const std::int64_t needed = bits == 4 || bits == 16 || parameters.blockSize > 0                 ? 21
                                : !parameters.isPerTensor() || op.node->attributes.contains("axis") ? 13
                                                                                                    : 10;
    if (op.node->domain.empty() && graph.opset() < needed)
        return Judgement{.status = Status::Rejected,
                         .rule = RuleId::OpsetTooOld,
                         .reason =
                             Tr::tr("This %1 needs opset %2 for its type or its scales, and the model has opset %3.")
                                 .arg(qstr(op.type))
                                 .arg(needed)
                                 .arg(graph.opset()),
                         .fix = FixKind::RaiseOpset,
                         .confidence = Confidence::Confirmed};
    return checkScaleShape(parameters);
}

std::optional<Judgement> checkInputSizes(const WorkGraph& graph, const Op& op, const TargetTable& table)
{
    for (const Value* input : op.inputs)
        if (table.has(Trait::StaticShapes) && input && input->isInput && !input->isFixed())
            return Judgement{
                .status = table.unsupportedStatus(),
                .rule = RuleId::DynamicShape,
                .reason = Tr::tr("The input “%1” is %2, and %3 needs every size to be fixed.")
                              .arg(qstr(input->name), graph.index().type(std::string(input->name)).text(), table.title),
                .fix = FixKind::PinDimensions};
    return std::nullopt;
}

std::optional<Judgement> checkChannelAxis(const Op& op, const Op& weight, Status status)
{
    const Parameters parameters(weight);
    if (parameters.isPerTensor() || parameters.blockSize > 0 || !parameters.codes->shape)
        return std::nullopt;
    const Shape& shape = *parameters.codes->shape;
    const std::int64_t expected = op.type == "MatMul" ? std::ssize(shape) - 1
                                  : op.type == "ConvTranspose" || (op.type == "Gemm" && op.intOr("transB", 0) == 0) ? 1
                                                                                                                    : 0;
    if (parameters.axis == expected || expected < 0 || expected >= std::ssize(shape))
        return std::nullopt;
    // A kernel that ignores the axis notices only when the number of scales is wrong too.
    const bool countFits = *parameters.scale->shape == Shape{shape[std::size_t(expected)]};
    return Judgement{
        .status = status == Status::Unsafe && !countFits ? Status::Rejected : status,
        .rule = RuleId::ChannelAxis,
        .reason =
            Tr::tr(
                "The scales of “%1” run along axis %2, and the kernel needs them along the output channels, axis %3.")
                .arg(qstr(parameters.codes->name), QString::number(parameters.axis), QString::number(expected))};
}

std::optional<Judgement> checkBiasScale(const Op& op)
{
    std::array<const Tensor*, 3> scales{};
    for (std::size_t slot = 0; slot < scales.size(); ++slot) {
        const Op* dequantize = op.dequantizer(slot);
        if (!dequantize || !dequantize->input(1)->data || dequantize->input(1)->data->size() == 0)
            return std::nullopt;
        scales[slot] = &*dequantize->input(1)->data;
    }
    const double factor = scales[0]->at(0) * double(op.floatOr("alpha", 1));
    const std::vector<float> weight = scales[1]->toFloats();
    const std::vector<float> bias = scales[2]->toFloats();
    const Value& codes = *op.dequantizer(2)->input(0);
    for (std::size_t channel = 0; channel < std::max(weight.size(), bias.size()); ++channel) {
        const double expected = factor * double(weight[channel % weight.size()]);
        const double actual = bias[channel % bias.size()];
        // Wide enough for scales that were rounded to float16.
        if (std::abs(actual - expected) <= 2e-3 * std::abs(expected))
            continue;
        if (codes.data && std::int64_t(channel) < codes.data->size() && weight.size() + bias.size() > 2
                ? codes.data->at(std::int64_t(channel)) == 0
                : codes.data && codes.data->bounds() == Range{})
            continue;
        return Judgement{.status = Status::Unsafe,
                         .rule = RuleId::BiasScale,
                         .reason =
                             Tr::tr("The bias “%1” has the scale %2, but the kernel takes it to be %3, which makes "
                                    "the bias %4 times what it should be.")
                                 .arg(qstr(codes.name), QString::number(actual), QString::number(expected),
                                      QString::number(expected / actual, 'g', 3)),
                         .fix = FixKind::RepairBias};
    }
    return std::nullopt;
}

} // namespace qs::replay
