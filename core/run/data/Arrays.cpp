#include "core/run/data/Arrays.h"

namespace qs {
namespace {

bool fits(const Shape& shape, const std::vector<Dim>& dims)
{
    return std::ranges::equal(shape, dims,
                              [](std::int64_t size, const Dim& dim) { return !dim.isFixed() || dim.size == size; });
}

Shape withFirst(Shape shape, std::int64_t size)
{
    shape.front() = size;
    return shape;
}

Tensor repeated(const Tensor& array, std::int64_t copies)
{
    const Shape shape = withFirst(array.shape(), copies);
    requireSampleSize(array.type(), shape);
    std::vector<std::byte> data;
    data.reserve(byteSize(array.type(), elementCount(shape)));
    for (std::int64_t copy = 0; copy < copies; ++copy)
        data.insert(data.end(), array.bytes().begin(), array.bytes().end());
    return Tensor::adopt(array.type(), shape, std::move(data));
}

Tensor withShapeOf(const Tensor& array, const std::string& inputName, const ValueType& input)
{
    if (!input.dims)
        return array;
    const std::vector<Dim>& dims = *input.dims;
    Shape shape = array.shape();
    if (shape.size() + 1 == dims.size())
        shape.insert(shape.begin(), 1);
    else if (shape.size() == dims.size() + 1 && shape.front() == 1)
        shape.erase(shape.begin());
    if (fits(shape, dims))
        return array.reshaped(shape);

    QString message = Tr::tr("The array has the shape %1, but the input “%2” takes %3.")
                          .arg(shapeText(array.shape()), qstr(inputName), input.dimsText());
    if (shape.size() == dims.size() && dims.size() > 1 && fits(withFirst(shape, dims.front().size), dims)) {
        if (shape.front() == 1 && array.type() != DataType::String)
            return repeated(array.reshaped(shape), dims.front().size);
        message += ' ' + Tr::tr("Save one sample in each file.");
    } else if (shape.size() == dims.size() + 1 && fits(Shape(shape.begin() + 1, shape.end()), dims)) {
        message +=
            ' ' + Tr::tr("Save one sample in each file. If the first axis counts the steps of a streaming model, "
                         "add --sequences, or say so in the data dialog's State tab.");
    } else if (shape.size() == 4 && (fits({shape[0], shape[3], shape[1], shape[2]}, dims) ||
                                     fits({shape[0], shape[2], shape[3], shape[1]}, dims))) {
        message += ' ' + Tr::tr("The channels seem to be on another axis: transpose the array.");
    }
    throw Error(message);
}

Tensor withTypeOf(const Tensor& array, const std::string& inputName, DataType wanted)
{
    if (array.type() == wanted || wanted == DataType::Undefined)
        return array;
    if (isFloat(array.type()) && isFloat(wanted))
        return array.converted(wanted);
    const auto isWhole = [](DataType type) { return isInteger(type) || type == DataType::Bool; };
    if (!isWhole(array.type()) || !isWhole(wanted))
        throw Error(Tr::tr("The array holds %1, but the input “%2” takes %3. Arrays are fed as they are, so they must "
                           "already be preprocessed.")
                        .arg(wordFor(array.type()), qstr(inputName), wordFor(wanted)));
    const auto values = array.toIntegers();
    Tensor result = Tensor::fromIntegers(array.shape(), values, wanted);
    if (result.toIntegers() != values)
        throw Error(Tr::tr("The array holds values that do not fit into %1, which the input “%2” takes.")
                        .arg(wordFor(wanted), qstr(inputName)));
    return result;
}

} // namespace

void requireSampleSize(DataType type, const Shape& shape)
{
    if (byteSize(type, elementCount(shape)) > maxSampleBytes)
        throw Error(
            Tr::tr("A sample of the shape %1 is larger than %2.").arg(shapeText(shape), formatBytes(maxSampleBytes)));
}

Tensor conformed(const Tensor& array, const std::string& inputName, const ValueType& input)
{
    return withTypeOf(withShapeOf(array, inputName, input), inputName, input.element);
}

} // namespace qs
