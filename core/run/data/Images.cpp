#include "core/run/data/Images.h"

#include "core/base/Files.h"
#include "core/run/data/Arrays.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <cstring>

namespace qs {
namespace {

constexpr std::int64_t maxImageBytes = 256 << 20;
/// Qt's readers allocate 256 MiB at most, and take four bytes for a pixel.
constexpr std::int64_t maxImagePixels = 67'000'000;
/// The grey that YOLO's own loaders pad with.
constexpr QRgb letterboxGrey = qRgb(114, 114, 114);

bool isChannelCount(const Dim& dim)
{
    return dim.size == 1 || dim.size == 3;
}

/// ITU-R BT.601, as OpenCV and Pillow compute it.
int lumaOf(QRgb pixel)
{
    return (299 * qRed(pixel) + 587 * qGreen(pixel) + 114 * qBlue(pixel) + 500) / 1000;
}

QImage stretched(const QImage& image, QSize size)
{
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// In the photograph.
QRect cropOf(QSize photograph, QSize size, double fraction)
{
    const QSize kept = (QSizeF(size).scaled(photograph, Qt::KeepAspectRatio) * fraction).toSize().expandedTo({1, 1});
    return {QPoint((photograph.width() - kept.width()) / 2, (photograph.height() - kept.height()) / 2), kept};
}

/// In the input.
QRect letterboxOf(QSize photograph, QSize size, Resize resize)
{
    const QSize inner = photograph.scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QSize spare = resize == Resize::Letterbox ? size - inner : QSize(0, 0);
    return {QPoint(spare.width() / 2, spare.height() / 2), inner};
}

QImage letterboxed(const QImage& image, QSize size, Resize resize)
{
    const QRect place = letterboxOf(image.size(), size, resize);
    const QImage inner = stretched(image, place.size());
    QImage result(size, QImage::Format_RGB32);
    result.fill(letterboxGrey);
    const auto [left, top] = place.topLeft();
    for (int y = 0; y < inner.height(); ++y)
        std::memcpy(result.scanLine(top + y) + left * sizeof(QRgb), inner.scanLine(y), inner.width() * sizeof(QRgb));
    return result;
}

/// The decoder fills what is missing from a JPEG with grey, and says nothing.
bool isCutShort(const QByteArray& jpeg)
{
    // The segments before the scan may hold a whole thumbnail, end marker and all.
    qsizetype at = 2;
    while (at + 4 <= jpeg.size() && jpeg[at] == '\xFF' && jpeg[at + 1] != '\xDA' && jpeg[at + 1] != '\xFF')
        at += 2 + qFromBigEndian<quint16>(jpeg.data() + at + 2);
    return jpeg.indexOf("\xFF\xD9", at) < 0;
}

/// Qt takes floats to run from 0 to 1 and 16 bits to be full. Depth maps and sensors' raw frames are neither.
void requireEightBitsServe(const QImage& image, const Path& file)
{
    if (image.pixelFormat().typeInterpretation() == QPixelFormat::FloatingPoint)
        throw Error(
            file,
            Tr::tr(
                "The image holds floating-point values, whose range is not known. Give such samples as .npy files."));
    if (image.format() != QImage::Format_Grayscale16 && image.depth() != 64)
        return;
    const QImage wide = image.convertToFormat(QImage::Format_RGBA64);
    int largest = 0;
    for (int y = 0; y < wide.height(); ++y)
        for (const QRgba64 pixel : std::span(reinterpret_cast<const QRgba64*>(wide.scanLine(y)), wide.width()))
            largest = std::max<int>({largest, pixel.red(), pixel.green(), pixel.blue()});
    if (largest > 0 && largest < 1 << 12)
        throw Error(file,
                    Tr::tr("The image has 16 bits, but its values reach only %1, so it would be read as nearly black. "
                           "Scale them to 16 or 8 bits, or give such samples as .npy files.")
                        .arg(largest));
}

} // namespace

bool isImageFile(const Path& file)
{
    static const QStringList suffixes{"bmp", "gif", "jfif", "jpeg", "jpg",  "pbm",
                                      "pgm", "png", "ppm",  "tif",  "tiff", "webp"};
    return suffixes.contains(QFileInfo(pathText(file)).suffix(), Qt::CaseInsensitive);
}

QImage decodeImage(const Path& file)
{
    QByteArray bytes = readFile(file, maxImageBytes);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    if (reader.format() == "jpeg" && isCutShort(bytes))
        throw Error(file, Tr::tr("The image is cut short."));
    if (const QSize size = reader.size(); std::int64_t(size.width()) * size.height() > maxImagePixels)
        throw Error(file, Tr::tr("The image is %L1 by %L2 pixels, and the limit is %L3 million pixels. Scale it down.")
                              .arg(size.width())
                              .arg(size.height())
                              .arg(maxImagePixels / 1'000'000));
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        throw Error(file, Tr::tr("The image cannot be read: %1.").arg(reader.errorString()));
    return image;
}

QImage readImage(const Path& file)
{
    QImage image = decodeImage(file);
    requireEightBitsServe(image, file);
    // A direct conversion of some formats would blend with black.
    if (image.hasAlphaChannel())
        image.convertTo(QImage::Format_ARGB32);
    image.convertTo(QImage::Format_RGB32);
    return image;
}

ImageInput::ImageInput(const std::string& name, const ValueType& type, const ImageSettings& settings)
    : m_settings(settings), m_element(type.element)
{
    settings.validate();
    std::vector<Dim> dims = type.dims.value_or(std::vector<Dim>(4));
    const auto refuse = [&] {
        throw Error(Tr::tr("The input “%1” is %2, which is no image with 1 or 3 channels. Give the samples as .npy or "
                           ".npz files instead.")
                        .arg(qstr(name), type.text()));
    };
    m_rank = dims.size();
    if (m_rank < 3 || m_rank > 4 || !(isFloat(m_element) || isInteger(m_element)))
        refuse();
    if (m_rank == 4) {
        m_batch = std::max<std::int64_t>(dims.front().size, 1);
        dims.erase(dims.begin());
    }

    const bool looksInterleaved = isChannelCount(dims.back()) && !isChannelCount(dims.front());
    m_layout = settings.layout.value_or(looksInterleaved ? ImageLayout::Nhwc : ImageLayout::Nchw);
    if (m_layout == ImageLayout::Nhwc)
        std::ranges::rotate(dims, dims.end() - 1);
    if (dims[0].isFixed() && !isChannelCount(dims[0])) {
        if (settings.layout)
            throw Error(Tr::tr("The input “%1” is %2, which does not have the layout %3.")
                            .arg(qstr(name), type.text(), wordFor(m_layout)));
        refuse();
    }
    if (std::max(dims[1].size, dims[2].size) > ImageSettings::maxSide || dims[1].size == 0 || dims[2].size == 0)
        refuse();
    m_channels = dims[0].isFixed() ? int(dims[0].size) : 3;
    m_size = QSize(int(dims[2].size), int(dims[1].size));

    if (settings.size) {
        const auto clashes = [](int fixed, int wanted) { return fixed > 0 && fixed != wanted; };
        if (clashes(m_size.width(), settings.size->width()) || clashes(m_size.height(), settings.size->height()))
            throw Error(Tr::tr("The input “%1” is %2, so it cannot take images that are %3 wide and %4 high.")
                            .arg(qstr(name), type.text())
                            .arg(settings.size->width())
                            .arg(settings.size->height()));
        m_size = *settings.size;
    }
}

QSize ImageInput::sizeFor(QSize photograph) const
{
    if (m_size.isValid())
        return m_size;
    if (m_size.width() < 0 && m_size.height() < 0)
        return photograph;
    const auto open = [](int side) { return side < 0 ? ImageSettings::maxSide : side; };
    return photograph.scaled(open(m_size.width()), open(m_size.height()), Qt::KeepAspectRatio).expandedTo({1, 1});
}

Framing ImageInput::framing(QSize photograph) const
{
    Framing framing{photograph, sizeFor(photograph), QRectF(QPointF(), photograph)};
    if (m_settings.resize == Resize::Crop) {
        framing.region = cropOf(photograph, framing.input, m_settings.cropFraction);
    } else if (m_settings.resize != Resize::Stretch) {
        const QRect place = letterboxOf(photograph, framing.input, m_settings.resize);
        framing.region =
            Framing{photograph, place.size(), framing.region}.toPhotograph(QRect(-place.topLeft(), framing.input));
    }
    return framing;
}

Shape ImageInput::shapeFor(QSize size) const
{
    Shape shape = m_layout == ImageLayout::Nchw ? Shape{m_channels, size.height(), size.width()}
                                                : Shape{size.height(), size.width(), m_channels};
    if (m_rank == 4)
        shape.insert(shape.begin(), m_batch);
    return shape;
}

QImage ImageInput::fitted(const QImage& image) const
{
    const QImage source = image.convertToFormat(QImage::Format_RGB32);
    const QSize size = sizeFor(source.size());
    QImage result = m_settings.resize == Resize::Crop
                        ? stretched(source.copy(cropOf(source.size(), size, m_settings.cropFraction)), size)
                    : m_settings.resize == Resize::Stretch ? stretched(source, size)
                                                           : letterboxed(source, size, m_settings.resize);
    if (m_channels == 1)
        for (int y = 0; y < result.height(); ++y)
            for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(result.scanLine(y)), result.width()))
                pixel = qRgb(lumaOf(pixel), lumaOf(pixel), lumaOf(pixel));
    return result;
}

Tensor ImageInput::toTensor(const QImage& image) const
{
    const QImage picture = fitted(image);
    const Shape shape = shapeFor(picture.size());
    requireSampleSize(DataType::Float32, shape);
    std::vector<float> values(elementCount(shape));
    const std::size_t pixels = std::size_t(picture.width()) * picture.height();
    const bool planar = m_layout == ImageLayout::Nchw;
    const double scale = m_settings.scale.value_or(isFloat(m_element) ? 1.0 / 255 : 1.0);

    for (int channel = 0; channel < m_channels; ++channel) {
        std::array<float, 256> valueOf{};
        for (int level = 0; level < 256; ++level)
            valueOf[level] = float((level * scale - m_settings.mean[channel]) / m_settings.deviation[channel]);
        const int shift = 8 * (m_settings.channels == ChannelOrder::Rgb ? 2 - channel : channel);
        std::size_t position = planar ? channel * pixels : channel;
        for (int y = 0; y < picture.height(); ++y)
            for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(picture.scanLine(y)), picture.width())) {
                values[position] = valueOf[(pixel >> shift) & 0xFF];
                position += planar ? 1 : m_channels;
            }
    }
    // A fixed batch is filled with copies.
    for (std::int64_t copy = 1; copy < m_batch; ++copy)
        std::copy_n(values.begin(), pixels * m_channels, values.begin() + copy * pixels * m_channels);
    return Tensor::fromFloats(shape, std::move(values), m_element);
}

} // namespace qs
