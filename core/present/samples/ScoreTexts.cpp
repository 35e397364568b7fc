#include "core/present/samples/ScoreTexts.h"

#include "core/base/Text.h"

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
    return score.labelled ? Tr::tr("%1 → %2").arg(points(score.reference), points(score.quantized))
                          : formatShare(score.quantized / 100);
}

QString scoreRemark(const Score& score)
{
    const auto [low, high] = score.interval;
    if (!std::isfinite(high))
        return Tr::tr("Drop: %1, with no interval").arg(points(score.drop));
    if (!score.labelled)
        return Tr::tr("95%: %1 to %2").arg(points(std::max(100 - high, 0.0)), points(std::min(100 - low, 100.0)));
    return Tr::tr("Drop: %1 (95%: %2 to %3)").arg(points(score.drop), points(low), points(high));
}

} // namespace qs
