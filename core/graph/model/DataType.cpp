#include "core/graph/model/DataType.h"

namespace qs {

using enum DataType;

std::span<const Spelling<DataType>> spellings(DataType)
{
    static constexpr Spelling<DataType> words[] = {{Undefined, "undefined"},
                                                   {Float32, "float32"},
                                                   {UInt8, "uint8"},
                                                   {Int8, "int8"},
                                                   {UInt16, "uint16"},
                                                   {Int16, "int16"},
                                                   {Int32, "int32"},
                                                   {Int64, "int64"},
                                                   {String, "string"},
                                                   {Bool, "bool"},
                                                   {Float16, "float16"},
                                                   {Float64, "float64"},
                                                   {UInt32, "uint32"},
                                                   {UInt64, "uint64"},
                                                   {Complex64, "complex64"},
                                                   {Complex128, "complex128"},
                                                   {BFloat16, "bfloat16"},
                                                   {Float8E4M3FN, "float8e4m3fn"},
                                                   {Float8E4M3FNUZ, "float8e4m3fnuz"},
                                                   {Float8E5M2, "float8e5m2"},
                                                   {Float8E5M2FNUZ, "float8e5m2fnuz"},
                                                   {UInt4, "uint4"},
                                                   {Int4, "int4"},
                                                   {Float4E2M1, "float4e2m1"},
                                                   {Float8E8M0, "float8e8m0"},
                                                   {UInt2, "uint2"},
                                                   {Int2, "int2"},
                                                   {Float6E2M3, "float6e2m3"},
                                                   {Float6E3M2, "float6e3m2"}};
    return words;
}

int bitWidth(DataType type)
{
    switch (type) {
    case UInt2:
    case Int2: return 2;
    case UInt4:
    case Int4:
    case Float4E2M1: return 4;
    case Float6E2M3:
    case Float6E3M2: return 6;
    case UInt8:
    case Int8:
    case Bool:
    case Float8E4M3FN:
    case Float8E4M3FNUZ:
    case Float8E5M2:
    case Float8E5M2FNUZ:
    case Float8E8M0: return 8;
    case UInt16:
    case Int16:
    case Float16:
    case BFloat16: return 16;
    case Float32:
    case Int32:
    case UInt32: return 32;
    case Int64:
    case UInt64:
    case Float64:
    case Complex64: return 64;
    case Complex128: return 128;
    case Undefined:
    case String: break;
    }
    return 0;
}

bool isFloat(DataType type)
{
    return type == Float32 || type == Float16 || type == BFloat16 || type == Float64;
}

bool isSignedInteger(DataType type)
{
    return type == Int2 || type == Int4 || type == Int8 || type == Int16 || type == Int32 || type == Int64;
}

bool isInteger(DataType type)
{
    return isSignedInteger(type) || type == UInt2 || type == UInt4 || type == UInt8 || type == UInt16 ||
           type == UInt32 || type == UInt64;
}

IntegerLimits limitsOf(DataType type)
{
    const std::int64_t levels = std::int64_t(1) << std::min(bitWidth(type), 62);
    return isSignedInteger(type) ? IntegerLimits{-levels / 2, (levels / 2) - 1} : IntegerLimits{0, levels - 1};
}

} // namespace qs
