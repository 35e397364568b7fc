#include "views/inspector/TensorFacts.h"

#include "views/common/ValueTexts.h"
#include "views/inspector/ChoiceFields.h"

namespace qs {
namespace {

QString gridText(DataType type, double scale, double zeroPoint)
{
    return Tr::tr("%1, scale %2, zero %3")
        .arg(wordFor(type), QLocale().toString(scale, 'g', 3), formatNumber(zeroPoint));
}

} // namespace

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
        lines << gridText(stored->type(), stored->scale.at(0), stored->zero.at(0));
    } else if (stored) {
        lines << Tr::tr("%1, %n scale(s)", nullptr, int(stored->scale.size())).arg(wordFor(stored->type()));
    } else if (values && values->size() > 0 && values->size() <= mostValuesInline) {
        lines << "= " + formatValues(*values);
    }
    return lines.join('\n');
}

TensorFacts factsOf(const std::string& tensor, const GraphIndex& index, const Analysis* analysis)
{
    TensorFacts facts{
        .name = tensor, .type = index.type(tensor), .stored = QuantizationParameters::ofTensor(tensor, index)};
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
