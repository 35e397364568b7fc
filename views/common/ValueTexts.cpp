#include "views/common/ValueTexts.h"

#include "core/workspace/project/TensorValues.h"

#include <QLocale>

namespace qs {
namespace {

constexpr std::int64_t mostValuesShown = 8;

QString listText(std::int64_t count, const std::function<QString(std::int64_t)>& textAt)
{
    QStringList parts;
    for (std::int64_t index = 0; index < std::min(count, mostValuesShown); ++index)
        parts << textAt(index);
    if (count > mostValuesShown)
        parts << Tr::tr("… (%L1 in all)").arg(count);
    return parts.join(QLocale().decimalPoint() == "," ? "; " : ", ");
}

struct AttributeText {
    QString operator()(std::int64_t value) const { return QString::number(value); }
    QString operator()(float value) const { return formatNumber(value); }
    QString operator()(const std::string& value) const { return qstr(value); }
    QString operator()(const Tensor& value) const { return formatValues(value); }
    QString operator()(const Subgraph& graph) const
    {
        return Tr::tr("A graph of %n node(s)", nullptr, int(graph->nodes.size()));
    }
    QString operator()(const OpaqueAttribute& value) const { return formatBytes(std::ssize(value.serialized)); }

    template <typename T>
    QString operator()(const std::vector<T>& values) const
    {
        return listText(std::ssize(values), [&](std::int64_t index) { return (*this)(values[index]); });
    }
};

} // namespace

QString formatNumber(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    constexpr double largestExactInteger = 1e15;
    if (std::abs(value) < largestExactInteger && value == std::trunc(value))
        return locale.toString(qint64(value));
    return locale.toString(value, 'g', 6);
}

QString formatRange(Range range)
{
    return QStringLiteral("%1 … %2").arg(QLocale().toString(range.min, 'g', 4), QLocale().toString(range.max, 'g', 4));
}

QString formatElement(const Tensor& tensor, std::int64_t index)
{
    if (tensor.type() == DataType::String)
        return qstr(tensor.strings().at(index));
    if (tensor.type() == DataType::Int64)
        return QString::number(tensor.elements<std::int64_t>()[index]);
    return isNumeric(tensor) ? formatNumber(tensor.at(index)) : QStringLiteral("?");
}

QString formatValues(const Tensor& tensor)
{
    return listText(tensor.size(), [&](std::int64_t index) { return formatElement(tensor, index); });
}

QString formatAttribute(const Attribute& attribute)
{
    return std::visit(AttributeText(), attribute);
}

} // namespace qs
