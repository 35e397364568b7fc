#include "core/data/Arrays.h"

#include "core/base/Files.h"

#include <QRegularExpression>
#include <QtEndian>

#include <zip.h>

#include <cstring>

namespace qs {
namespace {

struct NpyHeader {
    DataType type = DataType::Undefined;
    bool bigEndian = false;
    bool fortranOrder = false;
    Shape shape;
    qsizetype dataOffset = 0;
};

DataType typeOf(const QString& code)
{
    static const std::map<QString, DataType> types{
        {"f2", DataType::Float16}, {"f4", DataType::Float32}, {"f8", DataType::Float64}, {"i1", DataType::Int8},
        {"i2", DataType::Int16},   {"i4", DataType::Int32},   {"i8", DataType::Int64},   {"u1", DataType::UInt8},
        {"u2", DataType::UInt16},  {"u4", DataType::UInt32},  {"u8", DataType::UInt64},  {"b1", DataType::Bool}};
    const auto found = types.find(code);
    if (found == types.end())
        throw Error(Tr::tr("The array does not hold plain numbers. Save it without objects, text or named fields."));
    return found->second;
}

NpyHeader parseHeader(const QByteArray& bytes)
{
    if (bytes.size() < 12 || !bytes.startsWith("\x93NUMPY"))
        throw Error(Tr::tr("This is not a NumPy array."));
    const bool shortLength = bytes[6] == 1;
    const qsizetype start = shortLength ? 10 : 12;
    const qsizetype length =
        shortLength ? qFromLittleEndian<quint16>(bytes.data() + 8) : qFromLittleEndian<quint32>(bytes.data() + 8);
    if (start + length > bytes.size())
        throw Error(Tr::tr("The array is cut short."));
    const QString text = QString::fromLatin1(bytes.data() + start, length);

    static const QRegularExpression typePattern(R"('descr':\s*'([<>|=])(\w+)')");
    static const QRegularExpression orderPattern(R"('fortran_order':\s*True)");
    static const QRegularExpression shapePattern(R"('shape':\s*\(([\d,\sL]*)\))");
    const auto type = typePattern.match(text);
    const auto shape = shapePattern.match(text);
    if (!shape.hasMatch())
        throw Error(Tr::tr("The array's header is damaged."));
    NpyHeader header{.type = typeOf(type.captured(2)),
                     .bigEndian = type.captured(1) == ">",
                     .fortranOrder = text.contains(orderPattern),
                     .dataOffset = start + length};
    for (const QString& word : shape.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        header.shape.push_back(word.toLongLong(&isNumber));
        if (!isNumber)
            throw Error(Tr::tr("The array's header is damaged."));
    }
    return header;
}

void copyFromFortranOrder(const char* source, const Shape& shape, std::size_t width, std::span<std::byte> target)
{
    Shape strides(shape.size(), 1);
    for (std::size_t axis = 1; axis < shape.size(); ++axis)
        strides[axis] = strides[axis - 1] * shape[axis - 1];
    Shape index(shape.size(), 0);
    std::int64_t from = 0;
    for (std::size_t to = 0; to < target.size(); to += width) {
        std::memcpy(&target[to], source + from * width, width);
        for (std::size_t axis = shape.size(); axis-- > 0;) {
            from += strides[axis];
            if (++index[axis] < shape[axis])
                break;
            from -= strides[axis] * std::exchange(index[axis], 0);
        }
    }
}

Tensor parseNpy(const QByteArray& bytes)
{
    const NpyHeader header = parseHeader(bytes);
    const std::int64_t size = byteSize(header.type, elementCount(header.shape));
    if (size == 0)
        throw Error(Tr::tr("The array is empty: its shape is %1.").arg(shapeText(header.shape)));
    if (size > bytes.size() - header.dataOffset)
        throw Error(Tr::tr("The array is cut short."));

    const auto width = std::size_t(byteSize(header.type, 1));
    std::vector<std::byte> data(size);
    if (header.fortranOrder)
        copyFromFortranOrder(bytes.data() + header.dataOffset, header.shape, width, data);
    else
        std::memcpy(data.data(), bytes.data() + header.dataOffset, data.size());
    if (header.bigEndian)
        for (std::size_t at = 0; at < data.size(); at += width)
            std::ranges::reverse(std::span(data).subspan(at, width));
    return Tensor::adopt(header.type, header.shape, std::move(data));
}

Feed parseNpz(const Path& file)
{
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(file.c_str(), ZIP_RDONLY, nullptr),
                                                                 zip_discard);
    if (!archive)
        throw Error(Tr::tr("This is not a NumPy .npz archive, or it is cut short."));
    Feed arrays;
    zip_uint64_t allowance = maxSampleBytes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive.get(), index, 0, &entry) != 0)
            throw Error(Tr::tr("The archive is damaged."));
        std::string name = entry.name;
        if (!name.ends_with(".npy"))
            continue;
        name.resize(name.size() - 4);
        if (entry.size > allowance)
            throw Error(Tr::tr("Unpacked, the sample is larger than %1.").arg(formatBytes(maxSampleBytes)));
        allowance -= entry.size;

        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> member(zip_fopen_index(archive.get(), index, 0),
                                                                        zip_fclose);
        // The checksum is only tested by a read past the end.
        QByteArray bytes(qsizetype(entry.size) + 1, Qt::Uninitialized);
        if (!member || zip_fread(member.get(), bytes.data(), entry.size) != zip_int64_t(entry.size) ||
            zip_fread(member.get(), &bytes.back(), 1) != 0)
            throw Error(Tr::tr("The array “%1” is damaged.").arg(qstr(name)));
        bytes.chop(1);
        try {
            arrays[name] = parseNpy(bytes);
        } catch (const Error& error) {
            throw Error(QStringLiteral("%1: %2").arg(qstr(name), error.message()));
        }
    }
    return arrays;
}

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
                        .arg(qstr(nameOf(array.type())), qstr(inputName), qstr(nameOf(wanted))));
    const auto values = array.toIntegers();
    Tensor result = Tensor::fromIntegers(array.shape(), values, wanted);
    if (result.toIntegers() != values)
        throw Error(Tr::tr("The array holds values that do not fit into %1, which the input “%2” takes.")
                        .arg(qstr(nameOf(wanted)), qstr(inputName)));
    return result;
}

} // namespace

Tensor readNpy(const Path& file)
{
    const QByteArray bytes = readFile(file, maxSampleBytes);
    try {
        return parseNpy(bytes);
    } catch (const Error& error) {
        throw Error(file, error.message());
    }
}

Feed readNpz(const Path& file)
{
    requireFile(file);
    try {
        return parseNpz(file);
    } catch (const Error& error) {
        throw Error(file, error.message());
    }
}

Tensor conformed(const Tensor& array, const std::string& inputName, const ValueType& input)
{
    return withTypeOf(withShapeOf(array, inputName, input), inputName, input.element);
}

} // namespace qs
