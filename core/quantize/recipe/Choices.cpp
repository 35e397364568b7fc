#include "core/quantize/recipe/Choices.h"

namespace qs {
namespace {

constexpr int largestBlock = 65536;

template <typename Lower>
Lower overlay(Lower lower, const Choices& above)
{
    const auto take = [](auto& field, const auto& choice) {
        if (choice)
            field = auto(*choice);
    };
    take(lower.format, above.format);
    take(lower.activations, above.activations);
    take(lower.weights, above.weights);
    take(lower.granularity, above.granularity);
    take(lower.method, above.method);
    take(lower.percentile, above.percentile);
    take(lower.symmetricActivations, above.symmetricActivations);
    take(lower.symmetricWeights, above.symmetricWeights);
    take(lower.reducedRange, above.reducedRange);
    return lower;
}

} // namespace

std::span<const Spelling<Format>> spellings(Format)
{
    using enum Format;
    static constexpr Spelling<Format> words[] = {
        {Qdq, "qdq"}, {QOperator, "qoperator"}, {Dynamic, "dynamic"}, {WeightOnly, "weight-only"}, {Float, "float"}};
    return words;
}

Granularity Granularity::parse(const QString& text)
{
    const QString word = text.trimmed().toLower();
    if (word == "tensor")
        return {Kind::Tensor};
    if (word == "channel")
        return {Kind::Channel};
    if (const int size = word.section(':', 1).toInt(); word.startsWith("block:") && size >= 2 && size <= largestBlock)
        return {Kind::Block, size};
    throw Error(Tr::tr("“%1” is not tensor, channel, or block:N with N from 2 to %2.").arg(text).arg(largestBlock));
}

QString Granularity::text() const
{
    if (kind == Kind::Block)
        return QStringLiteral("block:%1").arg(blockSize);
    return kind == Kind::Tensor ? QStringLiteral("tensor") : QStringLiteral("channel");
}

std::span<const DataType> activationTypes()
{
    using enum DataType;
    static constexpr DataType types[] = {UInt8, Int8, UInt16, Int16, Float16, Float8E4M3FN};
    return types;
}

std::span<const DataType> weightTypes()
{
    using enum DataType;
    static constexpr DataType types[] = {Int8, UInt8, Int16, UInt16, Int4, UInt4, Float16, Float8E4M3FN};
    return types;
}

DataType parseActivationType(const QString& text)
{
    return parseAmong(text, activationTypes());
}

DataType parseWeightType(const QString& text)
{
    return parseAmong(text, weightTypes());
}

Choices Choices::overlaid(const Choices& above) const
{
    return overlay(*this, above);
}

Settings Settings::overlaid(const Choices& above) const
{
    return overlay(*this, above);
}

} // namespace qs
