#include "core/project/TensorValues.h"

#include "core/base/Files.h"

#include <QIODevice>
#include <QtEndian>

namespace qs {
namespace {

/// Null for a type that NumPy does not have.
const char* numpyCode(DataType type)
{
    switch (type) {
    case DataType::Bool: return "|b1";
    case DataType::Int8: return "|i1";
    case DataType::UInt8: return "|u1";
    case DataType::Int16: return "<i2";
    case DataType::UInt16: return "<u2";
    case DataType::Int32: return "<i4";
    case DataType::UInt32: return "<u4";
    case DataType::Int64: return "<i8";
    case DataType::UInt64: return "<u8";
    case DataType::Float16: return "<f2";
    case DataType::Float32: return "<f4";
    case DataType::Float64: return "<f8";
    case DataType::Complex64: return "<c8";
    case DataType::Complex128: return "<c16";
    default: return nullptr;
    }
}

QByteArray npyHeader(const Tensor& tensor)
{
    QByteArray shape;
    for (const std::int64_t size : tensor.shape())
        shape += QByteArray::number(qint64(size)) + ',';
    QByteArray text =
        QByteArray("{'descr': '") + numpyCode(tensor.type()) + "', 'fortran_order': False, 'shape': (" + shape + ")}";
    // The data starts at a multiple of 64 bytes, after the magic, the version, a length and a closing newline.
    constexpr qsizetype alignment = 64;
    constexpr qsizetype frame = 11;
    text += QByteArray((alignment - (text.size() + frame) % alignment) % alignment, ' ') + '\n';
    const quint16 length = qToLittleEndian(quint16(text.size()));
    return QByteArray("\x93NUMPY\x01\x00", 8) + QByteArray(reinterpret_cast<const char*>(&length), 2) + text;
}

} // namespace

bool isNumeric(const Tensor& tensor)
{
    using enum DataType;
    return !std::ranges::contains(std::array{Undefined, String, Complex64, Complex128}, tensor.type());
}

ValueStatistics measureValues(const Tensor& tensor, const Task& task)
{
    constexpr double mostBins = 64;
    constexpr std::int64_t checkEvery = 1 << 20;
    ValueStatistics result{.bounds = tensor.bounds()};
    const double least = result.bounds.min;
    const double span = double(result.bounds.max) - least;
    const bool whole = isInteger(tensor.type());
    const double binWidth = whole ? std::ceil((span + 1) / mostBins) : span > 0 ? span / mostBins : 1;
    const double binCount = whole ? std::ceil((span + 1) / binWidth) : mostBins;
    result.bins.resize(std::isfinite(binCount) ? std::size_t(binCount) : 1);

    // Sums are taken about the middle, so that a large offset does not swallow a small deviation.
    const double middle = least + span / 2;
    double sum = 0;
    double squares = 0;
    const std::int64_t size = tensor.size();
    for (std::int64_t index = 0; index < size; ++index) {
        if (index % checkEvery == 0)
            task.throwIfStopped();
        const double value = tensor.at(index);
        if (!std::isfinite(value)) {
            ++result.nonFinite;
            continue;
        }
        result.zeros += value == 0;
        sum += value - middle;
        squares += (value - middle) * (value - middle);
        const double bin = std::fmin(std::fmax((value - least) / binWidth, 0), double(result.bins.size() - 1));
        ++result.bins[std::size_t(bin)];
    }
    if (const auto count = double(size - result.nonFinite); count > 0) {
        result.mean = middle + sum / count;
        result.deviation = std::sqrt(std::max(0.0, squares / count - (sum / count) * (sum / count)));
    }
    return result;
}

void saveNpy(const Tensor& tensor, const Path& path)
{
    if (!numpyCode(tensor.type()) && !isNumeric(tensor))
        throw Error(path,
                    Tr::tr("values of type %1 cannot be written as a NumPy array.").arg(qstr(nameOf(tensor.type()))));
    const Tensor stored = numpyCode(tensor.type())         ? tensor
                          : isSignedInteger(tensor.type()) ? tensor.converted(DataType::Int8)
                          : isInteger(tensor.type())       ? tensor.converted(DataType::UInt8)
                                                           : tensor.converted(DataType::Float32);
    writeAtomically(path, [&](QIODevice& file) {
        file.write(npyHeader(stored));
        file.write(reinterpret_cast<const char*>(stored.bytes().data()), std::ssize(stored.bytes()));
    });
}

} // namespace qs
