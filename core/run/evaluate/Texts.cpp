#include "core/run/evaluate/Texts.h"

#include <QLocale>

#include <cmath>

namespace qs {

QString sqnrText(const ErrorSums& error)
{
    return error.noise == 0 ? Tr::tr("exact") : QLocale().toString(error.sqnr(), 'f', 1);
}

QString cosineText(const ErrorSums& error)
{
    return QLocale().toString(error.cosine(), 'f', 5);
}

QString largestErrorText(const ErrorSums& error)
{
    return QLocale().toString(error.largestError, 'g', 4);
}

QString pointsText(const Score& score, double points)
{
    return score.name == "command" || score.isCost ? formatValue(points) : QLocale().toString(points, 'f', 1);
}

QString intervalText(const Score& score)
{
    const auto [low, high] = score.interval;
    return std::isfinite(high) ? Tr::tr("%1 to %2").arg(pointsText(score, low), pointsText(score, high))
                               : Tr::tr("unknown");
}

QString layerName(const TensorComparison& tensor)
{
    return qstr(tensor.nodes.empty() ? tensor.name : tensor.nodes.front());
}

} // namespace qs
