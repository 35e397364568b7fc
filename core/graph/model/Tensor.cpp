#include "core/graph/model/Tensor.h"

#include "core/graph/model/Elements.h"
#include "core/graph/model/Limits.h"

#include <QFloat16>

#include <atomic>
#include <cmath>
#include <mutex>

namespace qs {
namespace {

template <typename Values>
Tensor encode(DataType type, Shape shape, const Values& values)
{
    std::vector<std::byte> raw(byteSize(type, std::ssize(values)));
    for (std::int64_t i = 0; i < std::ssize(values); ++i)
        writeElement(type, raw.data(), i, double(values[i]));
    return Tensor::adopt(type, std::move(shape), std::move(raw));
}

template <typename Read>
Range finiteBounds(std::int64_t count, Read read)
{
    Range bounds{INFINITY, -INFINITY};
    for (std::int64_t i = 0; i < count; ++i)
        if (const auto value = float(read(i)); std::isfinite(value))
            bounds = bounds.united({value, value});
    return bounds.min <= bounds.max ? bounds : Range{};
}

} // namespace

std::int64_t elementCount(const Shape& shape)
{
    // A zero does not excuse the other sizes, which callers multiply too.
    std::int64_t count = 1;
    for (const std::int64_t size : shape)
        if (size < 0 || __builtin_mul_overflow(count, std::max<std::int64_t>(size, 1), &count) || count > maxElements)
            throw Error(Tr::tr("The shape %1 is negative or has more than 2^40 elements.").arg(shapeText(shape)));
    return std::ranges::contains(shape, 0) ? 0 : count;
}

std::int64_t byteSize(DataType type, std::int64_t elements)
{
    return ((elements * bitWidth(type)) + 7) / 8;
}

QString shapeText(const Shape& shape)
{
    QStringList sizes;
    for (const std::int64_t size : shape)
        sizes << QString::number(size);
    return '[' + sizes.join(',') + ']';
}

struct Tensor::Storage {
    std::span<const std::byte> bytes;
    std::shared_ptr<const void> owner;
    std::vector<std::string> strings;
    std::function<Tensor()> compute;
    std::optional<Range> bounds;
    std::atomic<bool> ready = true;
    std::mutex computing;
    std::mutex bounding;
};

Tensor::Tensor(DataType type, Shape shape, std::shared_ptr<Storage> storage)
    : m_type(type), m_shape(std::move(shape)), m_storage(std::move(storage))
{
}

Tensor Tensor::view(DataType type, Shape shape, std::span<const std::byte> bytes, std::shared_ptr<const void> owner)
{
    if (const std::int64_t needed = qs::byteSize(type, elementCount(shape)); std::ssize(bytes) != needed)
        throw Error(Tr::tr("A tensor of type %1 and shape %2 needs %3 bytes, but has %4.")
                        .arg(wordFor(type), shapeText(shape))
                        .arg(needed)
                        .arg(bytes.size()));
    auto storage = std::make_shared<Storage>();
    storage->bytes = bytes;
    storage->owner = std::move(owner);
    return {type, std::move(shape), std::move(storage)};
}

Tensor Tensor::fromFloats(Shape shape, std::vector<float> values, DataType type)
{
    if (type == DataType::Float32)
        return adopt(type, std::move(shape), std::move(values));
    if (type == DataType::Float16) {
        std::vector<qfloat16> halves(values.size());
        qFloatToFloat16(halves.data(), values.data(), std::ssize(values));
        return adopt(type, std::move(shape), std::move(halves));
    }
    return encode(type, std::move(shape), values);
}

Tensor Tensor::fromIntegers(Shape shape, const std::vector<std::int64_t>& values, DataType type)
{
    return type == DataType::Int64 ? adopt(type, std::move(shape), values) : encode(type, std::move(shape), values);
}

Tensor Tensor::fromStrings(Shape shape, std::vector<std::string> values)
{
    if (std::ssize(values) != elementCount(shape))
        throw Error(
            Tr::tr("A tensor of shape %1 has %n string(s).", nullptr, int(values.size())).arg(shapeText(shape)));
    auto storage = std::make_shared<Storage>();
    storage->strings = std::move(values);
    return {DataType::String, std::move(shape), std::move(storage)};
}

Tensor Tensor::deferred(DataType type, Shape shape, std::function<Tensor()> compute, std::optional<Range> bounds)
{
    auto storage = std::make_shared<Storage>();
    storage->compute = std::move(compute);
    storage->bounds = bounds;
    storage->ready = false;
    return {type, std::move(shape), std::move(storage)};
}

std::span<const std::byte> Tensor::bytes() const
{
    if (!m_storage)
        return {};
    if (!m_storage->ready) {
        const std::scoped_lock lock(m_storage->computing);
        if (!m_storage->ready) {
            const Tensor computed = m_storage->compute();
            m_storage->bytes = computed.bytes();
            m_storage->owner = computed.m_storage;
            m_storage->ready = true;
        }
    }
    return m_storage->bytes;
}

const std::vector<std::string>& Tensor::strings() const
{
    static const std::vector<std::string> none;
    return m_storage ? m_storage->strings : none;
}

double Tensor::at(std::int64_t index) const
{
    if (index < 0 || index >= size())
        throw Error(Tr::tr("A tensor of shape %1 has no element %2.").arg(shapeText(m_shape)).arg(index));
    return readElement(m_type, bytes().data(), index);
}

std::vector<float> Tensor::toFloats() const
{
    const std::byte* data = bytes().data();
    if (m_type == DataType::Float32)
        return {std::from_range, elements<float>()};
    std::vector<float> values(size());
    if (m_type == DataType::Float16)
        qFloatFromFloat16(values.data(), elements<qfloat16>().data(), std::ssize(values));
    else
        for (std::int64_t i = 0; i < std::ssize(values); ++i)
            values[i] = float(readElement(m_type, data, i));
    return values;
}

std::vector<std::int64_t> Tensor::toIntegers() const
{
    if (m_type == DataType::Int64)
        return {std::from_range, elements<std::int64_t>()};
    const std::byte* data = bytes().data();
    std::vector<std::int64_t> values(size());
    for (std::int64_t i = 0; i < std::ssize(values); ++i)
        values[i] = std::llrint(readElement(m_type, data, i));
    return values;
}

Range Tensor::bounds() const
{
    if (!m_storage)
        return {};
    const std::scoped_lock lock(m_storage->bounding);
    if (!m_storage->bounds) {
        const std::byte* data = bytes().data();
        if (m_type == DataType::Float32)
            m_storage->bounds = finiteBounds(size(), [values = elements<float>()](auto i) { return values[i]; });
        else if (m_type == DataType::Int8)
            m_storage->bounds = finiteBounds(size(), [values = elements<std::int8_t>()](auto i) { return values[i]; });
        else
            m_storage->bounds = finiteBounds(size(), [&](auto i) { return readElement(m_type, data, i); });
    }
    return *m_storage->bounds;
}

Tensor Tensor::converted(DataType type) const
{
    if (type == m_type)
        return *this;
    return isInteger(m_type) ? fromIntegers(m_shape, toIntegers(), type) : fromFloats(m_shape, toFloats(), type);
}

Tensor Tensor::reshaped(Shape shape) const
{
    if (elementCount(shape) != size())
        throw Error(Tr::tr("A tensor of shape %1 cannot take the shape %2.").arg(shapeText(m_shape), shapeText(shape)));
    return {m_type, std::move(shape), m_storage};
}

Tensor Tensor::uncached() const
{
    return !m_storage || m_storage->ready ? *this : m_storage->compute().reshaped(m_shape);
}

bool Tensor::operator==(const Tensor& other) const
{
    if (m_type != other.m_type || m_shape != other.m_shape)
        return false;
    return m_storage == other.m_storage || (std::ranges::equal(bytes(), other.bytes()) && strings() == other.strings());
}

} // namespace qs
