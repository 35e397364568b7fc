#pragma once

#include "core/base/Range.h"
#include "core/graph/model/DataType.h"

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace qs {

using Shape = std::vector<std::int64_t>;

/// Throws an Error for a negative dimension or a count past the limit.
std::int64_t elementCount(const Shape& shape);
std::int64_t byteSize(DataType type, std::int64_t elements);
/// "[1,3,224,224]"
QString shapeText(const Shape& shape);

/// An immutable array in ONNX's raw layout. Copies share the data, and reading is thread-safe.
class Tensor {
public:
    Tensor() = default;

    /// Refers to `bytes`, which `owner` keeps alive: a mapped file, a runtime's output.
    static Tensor view(DataType type, Shape shape, std::span<const std::byte> bytes, std::shared_ptr<const void> owner);
    /// Adopts `elements`, which must have the layout of `type`.
    template <typename T>
    static Tensor adopt(DataType type, Shape shape, std::vector<T> elements)
    {
        auto owner = std::make_shared<const std::vector<T>>(std::move(elements));
        return view(type, std::move(shape), std::as_bytes(std::span(*owner)), owner);
    }
    /// Converts to `type`. Integers and float8 round to nearest and saturate.
    static Tensor fromFloats(Shape shape, std::vector<float> values, DataType type = DataType::Float32);
    static Tensor fromIntegers(Shape shape, const std::vector<std::int64_t>& values, DataType type = DataType::Int64);
    static Tensor fromStrings(Shape shape, std::vector<std::string> values);
    /// Calls `compute` when the data is first read. With `bounds`, asking for the bounds does not count as reading.
    static Tensor deferred(DataType type, Shape shape, std::function<Tensor()> compute,
                           std::optional<Range> bounds = {});

    DataType type() const { return m_type; }
    const Shape& shape() const { return m_shape; }
    std::int64_t rank() const { return std::ssize(m_shape); }
    std::int64_t size() const { return elementCount(m_shape); }
    std::int64_t byteSize() const { return qs::byteSize(m_type, size()); }

    std::span<const std::byte> bytes() const;
    /// The elements in place. T must have the layout of type().
    template <typename T>
    std::span<const T> elements() const
    {
        const auto raw = bytes();
        return {reinterpret_cast<const T*>(raw.data()), raw.size() / sizeof(T)};
    }
    const std::vector<std::string>& strings() const;

    /// One element of any numeric type.
    double at(std::int64_t index) const;
    std::vector<float> toFloats() const;
    std::vector<std::int64_t> toIntegers() const;
    /// The least and greatest finite values; computed once.
    Range bounds() const;

    /// Shares the data if the type is already `type`.
    Tensor converted(DataType type) const;
    Tensor reshaped(Shape shape) const;
    /// Deferred data computed for the caller alone, so that streaming a model out keeps none of it.
    Tensor uncached() const;

    /// Equal for tensors that share data: a key for caches.
    const void* identity() const { return m_storage.get(); }
    /// Same type, shape and bytes.
    bool operator==(const Tensor& other) const;

private:
    struct Storage;
    Tensor(DataType type, Shape shape, std::shared_ptr<Storage> storage);

    DataType m_type = DataType::Undefined;
    Shape m_shape;
    std::shared_ptr<Storage> m_storage;
};

} // namespace qs
