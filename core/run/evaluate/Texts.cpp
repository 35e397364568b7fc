#include "core/run/evaluate/Texts.h"

#include <QLocale>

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

QString layerName(const TensorComparison& tensor)
{
    return qstr(tensor.nodes.empty() ? tensor.name : tensor.nodes.front());
}

} // namespace qs
