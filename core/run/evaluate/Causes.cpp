// Names why a layer's own error is large. Each test compares that error with what one cause would explain: the error
// with sums that cannot saturate, the magnitudes that share a scale, the clipping and rounding that the histogram
// predicts, the widths of the channels. The first test that holds gives the cause, with its evidence in the sentence.

#include "core/run/evaluate/Causes.h"

#include <QLocale>

namespace qs {
namespace {

/// A healthy 8-bit layer has 33 to 45 dB of its own.
constexpr double poorSqnr = 30;
/// Values that span less than this much of the range have lost three bits or more.
constexpr float smallPart = 1.0F / 8;

QString number(double value)
{
    return QLocale().toString(value, 'g', std::abs(value) < 1000 ? 3 : 6);
}

QString decibelText(double value)
{
    return QLocale().toString(value, 'f', 1);
}

RangeError storageError(const TensorComparison& tensor, const Evidence& evidence)
{
    RangeError error = evidence.range
                           ? estimateError(evidence.values.histogram, *evidence.range, {bitWidth(tensor.type)})
                           : RangeError();
    if (evidence.isClippingHarmless)
        error.clipping = 0;
    return error;
}

bool isCoarse(const TensorComparison& tensor, const Evidence& evidence)
{
    return evidence.range && bitWidth(tensor.type) <= 8 && !evidence.values.histogram.empty();
}

double meanNoise(const Evidence& evidence)
{
    return evidence.error.noise / double(evidence.error.count);
}

QString saturation(const TensorComparison& tensor, const Evidence& evidence)
{
    if (!evidence.unsaturated || evidence.unsaturated->sqnr() < tensor.own.sqnr() + 2 || tensor.own.sqnr() > 60)
        return {};
    return Tr::tr("This CPU's uint8 × int8 kernel saturates its 16-bit sums. Without that, the layer has %1 dB instead "
                  "of %2 dB. Use reduced-range (7-bit) weights.")
        .arg(decibelText(evidence.unsaturated->sqnr()), decibelText(tensor.own.sqnr()));
}

QString rangeClash(const TensorComparison& tensor, const Evidence& evidence)
{
    auto parts = evidence.parts;
    std::erase_if(parts, [](const auto& part) { return part.second == 0; });
    if (!isCoarse(tensor, evidence) || parts.size() < 2)
        return {};
    const auto [least, greatest] = std::ranges::minmax(parts, {}, [](const auto& part) { return part.second; });
    if (least.second > smallPart * greatest.second)
        return {};
    return Tr::tr("The Concat has one scale for “%1”, which reaches %2, and “%3”, which reaches only %4 and loses most "
                  "of its resolution. Give it 16 bits, or keep it in float.")
        .arg(qstr(greatest.first), number(greatest.second), qstr(least.first), number(least.second));
}

QString sharedRange(const TensorComparison& tensor, const Evidence& evidence)
{
    const auto& [other, reach] = evidence.widestSharer;
    const float own = evidence.values.histogram.bounds().magnitude();
    if (!isCoarse(tensor, evidence) || tensor.own.sqnr() > poorSqnr || own > smallPart * reach)
        return {};
    return Tr::tr("The values reach only %1, but share their scale with “%2”, which reaches %3, as the inputs of a "
                  "Concat do. Give them 16 bits, or keep them in float.")
        .arg(number(own), qstr(other), number(reach));
}

QString clipping(const TensorComparison& tensor, const Evidence& evidence)
{
    const RangeError storage = storageError(tensor, evidence);
    if (tensor.own.sqnr() > poorSqnr || storage.clipping < meanNoise(evidence) / 2)
        return {};
    const Range seen = evidence.values.histogram.bounds();
    return Tr::tr("The values run from %1 to %2, but the range ends at %3 and %4. Widen it, or calibrate on data like "
                  "this.")
        .arg(number(seen.min), number(seen.max), number(evidence.range->min), number(evidence.range->max));
}

QString weights(const TensorComparison& tensor, const Evidence& evidence)
{
    const RangeError storage = storageError(tensor, evidence);
    if (!evidence.hasWeights || tensor.own.sqnr() > poorSqnr ||
        storage.rounding + storage.clipping > meanNoise(evidence) / 3)
        return {};
    return Tr::tr("Most of the error is there before the output is rounded, so it comes from the weights, or from "
                  "inputs that are quantized at run time. Use finer scales, more bits or weight rounding.");
}

QString unevenChannels(const TensorComparison& tensor, const Evidence& evidence)
{
    // A channel with one value in each sample, as in class scores, has too few to have a range.
    constexpr std::uint64_t fewestValues = 16;
    const ChannelStatistics& channels = evidence.values.channels;
    std::vector<float> widths;
    for (const Range range : channels.ranges)
        if (range.width() > 0)
            widths.push_back(range.width());
    if (!isCoarse(tensor, evidence) || widths.size() < 2 ||
        channels.count < fewestValues * evidence.values.observations)
        return {};
    std::ranges::sort(widths);
    const float median = widths[(widths.size() - 1) / 2];
    if (median > smallPart * widths.back() / (tensor.own.sqnr() > poorSqnr ? 2 : 1))
        return {};
    return Tr::tr("The widest channel spans %1, but half of the channels span %2 or less, and all share one scale. Use "
                  "equalization or SmoothQuant, or 16 bits.")
        .arg(number(widths.back()), number(median));
}

QString outliers(const TensorComparison& tensor, const Evidence& evidence)
{
    if (!isCoarse(tensor, evidence) || tensor.own.sqnr() > poorSqnr)
        return {};
    const Histogram& histogram = evidence.values.histogram;
    const Range bulk{histogram.quantile(0.005), histogram.quantile(0.995)};
    if (bulk.width() > smallPart * evidence.range->width())
        return {};
    return Tr::tr("99% of the values lie from %1 to %2, but the range runs from %3 to %4. Narrow it, or use 16 bits.")
        .arg(number(bulk.min), number(bulk.max), number(evidence.range->min), number(evidence.range->max));
}

} // namespace

std::span<const Spelling<Cause>> spellings(Cause)
{
    static constexpr Spelling<Cause> all[] = {
        {Cause::Saturation, "saturation"},          {Cause::RangeClash, "range-clash"}, {Cause::Clipping, "clipping"},
        {Cause::UnevenChannels, "uneven-channels"}, {Cause::Outliers, "outliers"},      {Cause::Weights, "weights"}};
    return all;
}

QString titleOf(Cause cause)
{
    switch (cause) {
    case Cause::Saturation: return Tr::tr("Saturation");
    case Cause::RangeClash: return Tr::tr("Range clash");
    case Cause::Clipping: return Tr::tr("Clipping");
    case Cause::UnevenChannels: return Tr::tr("Uneven channels");
    case Cause::Outliers: return Tr::tr("Outliers");
    case Cause::Weights: return Tr::tr("Weights");
    }
    return {};
}

void explain(TensorComparison& tensor, const Evidence& evidence)
{
    // The more certain tests come first.
    static constexpr std::pair<Cause, QString (*)(const TensorComparison&, const Evidence&)> tests[] = {
        {Cause::Saturation, saturation}, {Cause::RangeClash, rangeClash}, {Cause::RangeClash, sharedRange},
        {Cause::Clipping, clipping},     {Cause::Weights, weights},       {Cause::UnevenChannels, unevenChannels},
        {Cause::Outliers, outliers}};
    for (const auto& [cause, test] : tests) {
        tensor.explanation = test(tensor, evidence);
        if (!tensor.explanation.isEmpty()) {
            tensor.cause = cause;
            return;
        }
    }
}

} // namespace qs
