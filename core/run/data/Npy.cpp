#include "core/run/data/Npy.h"

#include "core/base/Files.h"
#include "core/base/System.h"
#include "core/graph/model/Limits.h"
#include "core/run/data/Arrays.h"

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

using enum DataType;
constexpr Spelling<DataType> typeCodes[] = {{Bool, "b1"},      {Int8, "i1"},       {UInt8, "u1"},   {Int16, "i2"},
                                            {UInt16, "u2"},    {Int32, "i4"},      {UInt32, "u4"},  {Int64, "i8"},
                                            {UInt64, "u8"},    {Float16, "f2"},    {Float32, "f4"}, {Float64, "f8"},
                                            {Complex64, "c8"}, {Complex128, "c16"}};

DataType typeOf(const QString& code)
{
    const auto* found = std::ranges::find(typeCodes, code.toStdString(), &Spelling<DataType>::name);
    if (found == std::end(typeCodes) || code.startsWith('c'))
        throw Error(Tr::tr("The array does not hold plain numbers. Save it without objects, text or named fields."));
    return found->value;
}

/// Empty for a type that NumPy does not have.
QByteArray codeOf(DataType type)
{
    const auto* found = std::ranges::find(typeCodes, type, &Spelling<DataType>::value);
    return found == std::end(typeCodes) ? QByteArray()
                                        : QByteArray(bitWidth(type) == 8 ? "|" : "<").append(found->name);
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
    if (std::ssize(header.shape) > maxRank)
        throw Error(Tr::tr("The array's header is damaged."));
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
        return Tensor::adopt(header.type, header.shape, std::vector<std::byte>());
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
        arrays[name] = withFileName(name, [&] { return parseNpy(bytes); });
    }
    return arrays;
}

QByteArray npyHeader(const Tensor& tensor)
{
    QByteArray shape;
    for (const std::int64_t size : tensor.shape())
        shape += QByteArray::number(qint64(size)) + ',';
    QByteArray text =
        QByteArray("{'descr': '") + codeOf(tensor.type()) + "', 'fortran_order': False, 'shape': (" + shape + ")}";
    // The data starts at a multiple of 64 bytes, after the magic, the version, a length and a closing newline.
    constexpr qsizetype alignment = 64;
    constexpr qsizetype frame = 11;
    text += QByteArray((alignment - (text.size() + frame) % alignment) % alignment, ' ') + '\n';
    const quint16 length = qToLittleEndian(quint16(text.size()));
    return QByteArray("\x93NUMPY\x01\x00", 8) + QByteArray(reinterpret_cast<const char*>(&length), 2) + text;
}

Tensor asNumPyHoldsIt(const Tensor& tensor, const Path& path)
{
    if (bitWidth(tensor.type()) == 0)
        throw Error(path, Tr::tr("values of type %1 cannot be written as a NumPy array.").arg(wordFor(tensor.type())));
    return !codeOf(tensor.type()).isEmpty() ? tensor
           : isSignedInteger(tensor.type()) ? tensor.converted(Int8)
           : isInteger(tensor.type())       ? tensor.converted(UInt8)
                                            : tensor.converted(Float32);
}

} // namespace

Tensor readNpy(const Path& file)
{
    const QByteArray bytes = readFile(file, maxSampleBytes);
    return withFileName(file, [&] { return parseNpy(bytes); });
}

Feed readNpz(const Path& file)
{
    requireFile(file);
    return withFileName(file, [&] { return parseNpz(file); });
}

void saveNpy(const Tensor& tensor, const Path& path)
{
    const Tensor stored = asNumPyHoldsIt(tensor, path);
    writeAtomically(path, [&](QIODevice& file) {
        file.write(npyHeader(stored));
        file.write(reinterpret_cast<const char*>(stored.bytes().data()), std::ssize(stored.bytes()));
    });
}

void saveNpz(const Feed& arrays, const Path& path)
{
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr),
                                                           zip_discard);
    if (!archive)
        throw cannotWrite(path, os::lastError());
    // The archive reads them when it is closed.
    QByteArrayList members;
    for (const auto& [name, tensor] : arrays) {
        const Tensor stored = asNumPyHoldsIt(tensor, path);
        members << npyHeader(stored) + QByteArrayView(stored.bytes().data(), std::ssize(stored.bytes()));
        zip_source_t* source = zip_source_buffer(archive.get(), members.back().constData(), members.back().size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), (name + ".npy").c_str(), source, ZIP_FL_ENC_GUESS);
        if (index < 0) {
            zip_source_free(source);
            throw cannotWrite(path, qstr(zip_strerror(archive.get())));
        }
        zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0);
    }
    if (zip_close(archive.get()) != 0)
        throw cannotWrite(path, qstr(zip_strerror(archive.get())));
    std::ignore = archive.release();
}

} // namespace qs
