// Reads and writes single values of the types that C++ lacks: 2- and 4-bit integers, which share a byte, and the
// floats of 4 to 16 bits.

#include "core/graph/model/Elements.h"

#include <QFloat16>

#include <bit>
#include <cmath>
#include <cstring>

namespace qs {
namespace {

using enum DataType;

template <typename T>
T load(const std::byte* data, std::int64_t index)
{
    T value;
    std::memcpy(static_cast<void*>(&value), data + (index * sizeof(T)), sizeof(T));
    return value;
}

template <typename T>
void store(std::byte* data, std::int64_t index, T value)
{
    std::memcpy(data + (index * sizeof(T)), &value, sizeof(T));
}

unsigned loadBits(const std::byte* data, std::int64_t index, int bits)
{
    return (unsigned(data[index * bits / 8]) >> (index * bits % 8)) & ((1U << bits) - 1);
}

double smallFloat(unsigned code, int exponentBits, int mantissaBits, int bias)
{
    const int exponent = int((code >> mantissaBits) & ((1U << exponentBits) - 1));
    const unsigned mantissa = code & ((1U << mantissaBits) - 1);
    const double magnitude = exponent == 0
                                 ? std::ldexp(mantissa, 1 - bias - mantissaBits)
                                 : std::ldexp(mantissa + (1U << mantissaBits), exponent - bias - mantissaBits);
    return code >> (exponentBits + mantissaBits) ? -magnitude : magnitude;
}

[[noreturn]] void refuse(DataType type)
{
    throw Error(Tr::tr("Values of type %1 cannot be converted.").arg(wordFor(type)));
}

} // namespace

double readElement(DataType type, const std::byte* data, std::int64_t index)
{
    const auto code = [&] { return loadBits(data, index, bitWidth(type)); };
    switch (type) {
    case Float32: return load<float>(data, index);
    case Float64: return load<double>(data, index);
    case Float16: return float(load<qfloat16>(data, index));
    case BFloat16: return std::bit_cast<float>(std::uint32_t(load<std::uint16_t>(data, index)) << 16U);
    case Int16: return load<std::int16_t>(data, index);
    case UInt16: return load<std::uint16_t>(data, index);
    case Int32: return load<std::int32_t>(data, index);
    case UInt32: return load<std::uint32_t>(data, index);
    case Int64: return double(load<std::int64_t>(data, index));
    case UInt64: return double(load<std::uint64_t>(data, index));
    case Bool:
    case UInt8:
    case UInt4:
    case UInt2: return code();
    case Int8:
    case Int4:
    case Int2: {
        const unsigned sign = 1U << (bitWidth(type) - 1);
        return int(code() ^ sign) - int(sign);
    }
    case Float8E4M3FN: return (code() & 0x7FU) == 0x7F ? NAN : smallFloat(code(), 4, 3, 7);
    case Float8E4M3FNUZ: return code() == 0x80 ? NAN : smallFloat(code(), 4, 3, 8);
    case Float8E5M2: return float(std::bit_cast<qfloat16>(std::uint16_t(code() << 8U)));
    case Float8E5M2FNUZ: return code() == 0x80 ? NAN : smallFloat(code(), 5, 2, 16);
    case Float8E8M0: return code() == 0xFF ? NAN : std::ldexp(1.0, int(code()) - 127);
    case Float4E2M1: return smallFloat(code(), 2, 1, 1);
    default: refuse(type);
    }
}

void writeElement(DataType type, std::byte* data, std::int64_t index, double value)
{
    if (isInteger(type)) {
        const IntegerLimits limits = limitsOf(type);
        const auto whole =
            std::isnan(value) ? 0 : std::llrint(std::clamp(value, double(limits.min), double(limits.max)));
        const int bits = bitWidth(type);
        if (bits >= 8)
            std::memcpy(data + (index * bits / 8), &whole, bits / 8); // little-endian, like ONNX
        else
            data[index * bits / 8] |= std::byte((unsigned(whole) & ((1U << bits) - 1)) << (index * bits % 8));
        return;
    }
    switch (type) {
    case Float32: store(data, index, float(value)); break;
    case Float64: store(data, index, value); break;
    case Float16: store(data, index, qfloat16(float(value))); break;
    case BFloat16: {
        const auto bits = std::bit_cast<std::uint32_t>(float(value));
        store(data, index, std::uint16_t((bits + 0x7FFFU + ((bits >> 16U) & 1U)) >> 16U));
        break;
    }
    case Bool: store(data, index, value != 0); break;
    case Float8E4M3FN: store(data, index, toFloat8E4M3FN(float(value))); break;
    default: refuse(type);
    }
}

std::uint8_t toFloat8E4M3FN(float value)
{
    if (std::isnan(value))
        return 0x7F;
    const float magnitude = std::min(std::abs(value), 448.0F);
    // Below 2^-6 the steps stay those of that binade, which makes the subnormal codes.
    const int exponent = std::ilogb(std::max(magnitude, 0x1p-6F));
    const auto steps = int(std::nearbyint(std::ldexp(magnitude, 3 - exponent)));
    return std::uint8_t((((exponent + 6) * 8) + steps) | (std::signbit(value) ? 0x80 : 0));
}

} // namespace qs
