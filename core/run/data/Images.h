#pragma once

#include "core/run/data/Preprocessing.h"
#include "core/run/data/Sample.h"

#include <QImage>

namespace qs {

bool isImageFile(const Path& file);

/// Upright by its Exif orientation, in the file's own format of pixels.
QImage decodeImage(const Path& file);

/// The same as 8-bit RGB. Alpha is dropped, as OpenCV and Pillow do. Throws an Error for values that 8 bits would
/// lose: floats, and 16-bit pixels that use only their lower bits.
QImage readImage(const Path& file);

/// A model's input that is fed with images.
class ImageInput {
public:
    /// Throws an Error when the input cannot take an image with these settings.
    ImageInput(const std::string& name, const ValueType& type, const ImageSettings& settings);

    /// The picture that the model gets to see: resized, and grey for one channel.
    QImage fitted(const QImage& image) const;
    Tensor toTensor(const QImage& image) const;
    Framing framing(QSize photograph) const;

    ImageLayout layout() const { return m_layout; }

private:
    QSize sizeFor(QSize photograph) const;
    Shape shapeFor(QSize size) const;

    ImageSettings m_settings;
    DataType m_element;
    ImageLayout m_layout = ImageLayout::Nchw;
    std::size_t m_rank = 4;
    std::int64_t m_batch = 1;
    int m_channels = 3;
    /// A side that is not fixed is negative.
    QSize m_size;
};

} // namespace qs
