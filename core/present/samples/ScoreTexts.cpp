#include "core/present/samples/ScoreTexts.h"

#include "core/base/Text.h"
#include "core/run/evaluate/Texts.h"

#include <QLocale>

#include <cmath>

namespace qs {
namespace {

QString points(double value)
{
    // Adding zero turns a negative zero into a plain one.
    return QLocale().toString((std::round(10 * value) / 10) + 0.0, 'f', 1);
}

} // namespace

QString scoreFigure(const Score& score)
{
    if (score.isCost)
        return score.reference == 0 ? formatValue(score.quantized)
                                    : Tr::tr("%1 → %2").arg(formatValue(score.reference), formatValue(score.quantized));
    return score.labelled ? Tr::tr("%1 → %2").arg(points(score.reference), points(score.quantized))
                          : formatShare(score.quantized / 100);
}

QString scoreRemark(const Score& score)
{
    const auto [low, high] = score.interval;
    if (score.isCost)
        return Tr::tr("Rise: %1 (95%: %2)").arg(formatValue(score.drop), intervalText(score));
    if (!std::isfinite(high))
        return Tr::tr("Drop: %1, with no interval").arg(points(score.drop));
    if (!score.labelled)
        return Tr::tr("95%: %1 to %2").arg(points(std::max(100 - high, 0.0)), points(std::min(100 - low, 100.0)));
    return Tr::tr("Drop: %1 (95%: %2 to %3)").arg(points(score.drop), points(low), points(high));
}

} // namespace qs
