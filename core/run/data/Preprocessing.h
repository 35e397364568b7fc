#pragma once

#include "core/base/Json.h"

#include <QSize>

#include <array>
#include <map>

namespace qs {

/// How an image of another aspect ratio is brought to the input's size.
enum class Resize { Crop, Stretch, Letterbox, LetterboxTopLeft };
std::span<const Spelling<Resize>> spellings(Resize);

enum class ChannelOrder { Rgb, Bgr };
std::span<const Spelling<ChannelOrder>> spellings(ChannelOrder);

enum class ImageLayout { Nchw, Nhwc };
std::span<const Spelling<ImageLayout>> spellings(ImageLayout);

/// Turns an image into one input: value = (pixel × scale − mean) / deviation, with pixels in 0..255.
/// An input with one channel gets the image's luma.
struct ImageSettings {
    static constexpr int maxSide = 16384;

    /// Absent: the input's size or, where that is not fixed, the image's own.
    std::optional<QSize> size;
    Resize resize = Resize::Crop;
    /// For Resize::Crop, how much of the largest centred crop is kept: 0.875 takes 224 out of 256.
    double cropFraction = 1;
    ChannelOrder channels = ChannelOrder::Rgb;
    /// Absent: told from the input's shape.
    std::optional<ImageLayout> layout;
    /// Absent: 1/255 for a float input, 1 for an integer one.
    std::optional<double> scale;
    /// In the order of `channels`.
    std::array<double, 3> mean{0, 0, 0};
    std::array<double, 3> deviation{1, 1, 1};

    /// Throws an Error for a value that makes no sense.
    void validate() const;
    bool operator==(const ImageSettings&) const = default;
};

/// Applies to images only. Arrays are fed as they are.
struct Preprocessing {
    ImageSettings images;
    /// Replaces `images` for the inputs that it names.
    std::map<std::string, ImageSettings> inputs;

    const ImageSettings& forInput(const std::string& name) const;
    bool operator==(const Preprocessing&) const = default;
};

/// The conventions of well-known model families.
enum class Preset { Unit, Imagenet, Caffe, Signed, Raw, Yolo, Yolox };
std::span<const Spelling<Preset>> spellings(Preset);
ImageSettings settingsOf(Preset preset);
QString titleOf(Preset preset);

QJsonObject toJson(const Preprocessing& preprocessing);
Preprocessing readPreprocessing(const JsonReader& json);

} // namespace qs
