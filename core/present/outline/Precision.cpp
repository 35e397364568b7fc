#include "core/present/outline/Precision.h"

namespace qs {

Precision precisionOf(DataType type)
{
    const int bits = bitWidth(type);
    if (isFloat(type))
        return bits == 16 ? Precision::Half : Precision::Float;
    if (type == DataType::Bool || bits == 0 || bits > 16)
        return Precision::Other;
    return bits == 16 ? Precision::Bits16 : bits == 8 ? Precision::Bits8 : Precision::Bits4;
}

QString titleOf(Precision precision)
{
    switch (precision) {
    case Precision::Bits4: return Tr::tr("4-bit or less");
    case Precision::Bits8: return Tr::tr("8-bit");
    case Precision::Bits16: return Tr::tr("16-bit integer");
    case Precision::Half: return Tr::tr("16-bit float");
    case Precision::Float: return Tr::tr("Float");
    case Precision::Other: break;
    }
    return Tr::tr("Indices and other");
}

} // namespace qs
