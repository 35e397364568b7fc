#include "views/inspector/TensorFacts.h"

#include "views/common/ValueTexts.h"
#include "views/inspector/ChoiceFields.h"

namespace qs {
namespace {

/// From the scale at input `position` of the node, and the zero point after it.
std::optional<TensorFacts::Stored> storedAt(const Node& node, std::size_t position, const GraphIndex& index)
{
    const Tensor* scale = index.constant(node.input(position));
    const Tensor* zeroPoint = index.constant(node.input(position + 1));
    if (!scale || !isFloat(scale->type()) || scale->size() == 0)
        return {};
    TensorFacts::Stored stored{
        .scale = *scale, .axis = node.intOr("axis", 1), .blockSize = node.intOr("block_size", 0)};
    if (zeroPoint && zeroPoint->size() > 0) {
        stored.zeroPoint = *zeroPoint;
        stored.type = zeroPoint->type();
    } else {
        stored.type = index.type(node.isQuantize() ? node.output() : node.input(0)).element;
    }
    return stored;
}

bool isQOperator(const Node& node)
{
    return node.op.starts_with("QLinear") || node.op == "QGemm";
}

std::optional<TensorFacts::Stored> storedOf(const std::string& tensor, const GraphIndex& index)
{
    if (const Node* from = index.producer(tensor); from && (from->isQuantize() || from->isDequantize()))
        return storedAt(*from, 1, index);
    const bool isQuantized = !isFloat(index.type(tensor).element);
    for (const Use& use : index.uses(tensor)) {
        const bool converts = (use.node->isQuantize() || use.node->isDequantize()) && use.input == 0;
        // A QOperator node lists each quantized input with its scale and zero point after it.
        if (converts ||
            (isQuantized && isQOperator(*use.node) && use.input % 3 == (use.node->op == "QLinearConcat" ? 2 : 0)))
            if (auto stored = storedAt(*use.node, use.input + 1, index))
                return stored;
    }
    return {};
}

QString gridText(DataType type, double scale, double zeroPoint)
{
    return Tr::tr("%1, scale %2, zero %3")
        .arg(wordFor(type), QLocale().toString(scale, 'g', 3), formatNumber(zeroPoint));
}

} // namespace

std::optional<Range> TensorFacts::Stored::range() const
{
    if (scale.size() != 1 || !isInteger(type) || bitWidth(type) > 32)
        return {};
    const IntegerLimits limits = limitsOf(type);
    const double zero = zeroPoint ? zeroPoint->at(0) : 0;
    return Range{float((double(limits.min) - zero) * scale.at(0)), float((double(limits.max) - zero) * scale.at(0))};
}

QString TensorFacts::brief() const
{
    constexpr std::int64_t mostValuesInline = 6;
    QStringList lines{type.text()};
    if (planned) {
        const QString how = planned->granularity.kind == Granularity::Kind::Tensor
                                ? wordFor(planned->type)
                                : wordFor(planned->type) + ", " + describe({.granularity = planned->granularity});
        lines.front() += QStringLiteral(" → ") + how;
    } else if (stored && stored->scale.size() == 1) {
        lines << gridText(stored->type, stored->scale.at(0), stored->zeroPoint ? stored->zeroPoint->at(0) : 0);
    } else if (stored) {
        lines << Tr::tr("%1, %n scale(s)", nullptr, int(stored->scale.size())).arg(wordFor(stored->type));
    } else if (values && values->size() > 0 && values->size() <= mostValuesInline) {
        lines << "= " + formatValues(*values);
    }
    return lines.join('\n');
}

TensorFacts factsOf(const std::string& tensor, const GraphIndex& index, const Analysis* analysis)
{
    TensorFacts facts{.name = tensor, .type = index.type(tensor), .stored = storedOf(tensor, index)};
    std::string_view origin = tensor;
    for (const Node* from = index.producer(origin); from && (from->isQuantize() || from->isDequantize());
         from = index.producer(origin))
        origin = from->input(0);
    if (const Tensor* constant = index.constant(origin))
        facts.values = *constant;
    if (analysis && analysis->plan)
        if (const auto found = analysis->plan->tensors.find(tensor); found != analysis->plan->tensors.end())
            facts.planned = found->second;
    return facts;
}

} // namespace qs
