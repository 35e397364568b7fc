#include "core/workspace/project/Assignments.h"

namespace qs {
namespace {

QString valueText(const QJsonValue& value)
{
    if (value.isArray())
        return valueText(value[0]) + ".." + valueText(value[1]);
    return value.isDouble() ? exactText(value.toDouble()) : value.toVariant().toString();
}

} // namespace

QString exactText(double number)
{
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

QStringList assignmentsOf(const QJsonObject& choices)
{
    QStringList assignments;
    for (const QString& key : choices.keys())
        assignments << key + '=' + valueText(choices[key]);
    return assignments;
}

} // namespace qs
